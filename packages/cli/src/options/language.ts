import { isSameLanguage } from '@turnwright/engine/base/language-tags';
import { PSEUDO_TAG } from '@turnwright/engine/translation/pseudo';
import { languageOf, languagesOf, quote, type Language, type Pack } from '@turnwright/engine/play-api';
import { requireTag } from '../host/language';
import { reportNotice } from '../report/failure';

/** The language for `--lang`, with a warning if the game's own text is not to be had in it. Throws a UsageError. */
export function languageAsked(pack: Pack, written: string): Language {
  const tag = requireTag(written);
  const language = languageOf(pack, [tag]);
  if (tag === PSEUDO_TAG || isSameLanguage(tag, language.storyTag)) return language;
  const tags = languagesOf(pack).map((each) => each.tag);
  const message = `This game has no translation into ${quote(tag)}, so its text is in ${quote(language.storyTag)}.`;
  reportNotice({ message, help: `It has ${tags.join(', ')}. \`turnwright translate PACK --lang ${tag}\` begins one.` });
  return language;
}
