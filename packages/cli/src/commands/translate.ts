import { translationProgress, UsageError, type Pack, type TranslationCounts } from '@turnwright/engine';
import { basename } from 'node:path';
import type { PackFlags } from '../flags';
import { displayPath } from '../host/disk-source';
import { bundledIds, isInstalled } from '../host/installation';
import { requirePack } from '../host/load';
import { reportDiagnostics, reportNotice, Status } from '../report/failure';
import { printable } from '../report/style';
import { tagToWrite, translate } from '../translate/translate';
import { translationMod } from '../translate/translation-mod';

interface Flags extends PackFlags {
  lang?: string;
  template?: boolean;
  all?: boolean;
  format: 'pretty' | 'json';
}

const say = (text: string): void => void process.stdout.write(`${text}\n`);

function inWords({ total, translated, fuzzy, missing }: TranslationCounts): string {
  // Only a whole translation is 100%.
  const share = total === 0 ? 100 : Math.floor((100 * translated) / total);
  const rest = [fuzzy > 0 && `${fuzzy} fuzzy`, missing > 0 && `${missing} missing`].filter(Boolean);
  return [`${share}% (${translated} of ${total})`, ...rest].join(', ');
}

function reportProgress(pack: Pack, { format }: Flags): number {
  const languages = translationProgress(pack);
  const width = Math.max(...languages.map(({ language }) => language.length)) + 2;
  if (format === 'json') say(JSON.stringify({ languages }, undefined, 2));
  else if (languages.length === 0)
    say('There are no translations yet. To begin one, add `--lang` and a tag such as `es`.');
  else
    for (const each of languages)
      say(`${each.language.padEnd(width)}the game: ${inWords(each)}; the engine's words: ${inWords(each.engine)}`);
  return Status.ok;
}

export async function run(reference: string, flags: Flags): Promise<number> {
  const { lang, template, all, allowPlugins } = flags;
  if (lang !== undefined && template)
    throw new UsageError(
      '`--lang` and `--template` do not go together.',
      'A template is for no language: choose one of the two.',
    );
  let { pack } = await requirePack(reference, flags);
  if (lang === undefined && !template) return reportProgress(pack, flags);

  // An update would replace a file in the bundled pack's own folder.
  const isBundled = bundledIds().includes(reference) || isInstalled(pack.folder);
  if (isBundled) pack = await translationMod(pack, lang === undefined ? lang : tagToWrite(lang), flags);
  // A line that another mod replaces is still one of this pack's.
  const isBare = pack.translations.packs.some((each) => each.isBare && each.info.folder === pack.folder);
  if (flags.with && !isBundled && !isBare && !all) ({ pack } = await requirePack(reference, { allowPlugins }));
  const { diagnostics, ...result } = translate(pack, { lang, all });
  const { changed, translated, fuzzy, missing, obsolete } = result;
  const file = displayPath(result.file);
  if (diagnostics.length > 0) {
    reportDiagnostics(diagnostics);
    reportNotice(
      {
        message: `${file} has not been changed, since some of it would be lost.`,
        help: 'Mend it, and run this again.',
      },
      'error',
    );
    return Status.problem;
  }
  const counts = `${translated} translated, ${fuzzy} fuzzy, ${missing} to translate, ${obsolete} obsolete.`;
  if (flags.format === 'json') say(JSON.stringify({ ...result, file }, undefined, 2));
  else say(printable(changed ? `Wrote ${file}: ${counts}` : `${file} is up to date: ${counts}`));
  if (isBundled && flags.format !== 'json')
    say(
      `That is in a mod, where an update cannot replace it. Play it with: turnwright play ./${basename(pack.folder)}`,
    );
  return Status.ok;
}
