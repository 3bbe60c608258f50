import { canonicalTag, isSameLanguage } from '@turnwright/engine/base/language-tags';
import { PSEUDO_TAG } from '@turnwright/engine/translation/pseudo';
import { languageOf, languagesOf, quote, UsageError, type Language, type Pack } from '@turnwright/engine/play-api';
import { reportNotice } from '../report/failure';

/** The tag that `--lang` means. Throws a UsageError. */
export function requireTag(written: string): string {
  const tag = written === 'pseudo' ? PSEUDO_TAG : canonicalTag(written);
  if (tag) return tag;
  throw new UsageError(`${quote(written)} is not the tag of a language.`, 'Give its code, such as `es` or `pt-BR`.');
}

/** The languages that the player's system asks for, in the order of gettext's variables. Windows sets none of them. */
export function preferredTags(env: NodeJS.ProcessEnv, platform: string = process.platform): string[] {
  const locale = env.LC_ALL || env.LC_MESSAGES || env.LANG;
  if (!locale && platform === 'win32') return [Intl.DateTimeFormat().resolvedOptions().locale];
  if (!locale || locale === 'C' || locale === 'POSIX') return [];
  return [...(env.LANGUAGE?.split(':') ?? []), locale].flatMap((name) => canonicalTag(name) ?? []);
}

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
