import { UsageError, type Diagnostic, type Pack } from '@turnwright/engine';
import { PSEUDO_TAG } from '@turnwright/engine/translation/pseudo';
import { isFuzzy, type PoEntry } from '@turnwright/engine/load/po';
import { updateCatalogue } from '@turnwright/authoring/translation/update';
import { dirname, join } from 'node:path';
import { diskSource, displayPath } from '../host/disk-source';
import { isInstalled } from '../host/installation';
import { writeOutput } from '../host/write-file';
import { requireTag } from '../host/language';

export interface TranslateOptions {
  /** A tag such as `de` or `pt-BR`. Without one, a .pot template is written. */
  lang?: string;
  /** For a mod: whether to list the text of the packs that it extends as well. */
  all?: boolean;
}

export interface TranslateResult {
  file: string;
  /** Whether the file was written. It is left alone if it is up to date, or if there are `diagnostics`. */
  changed: boolean;
  /** The entries of the file, by their state. */
  translated: number;
  fuzzy: number;
  missing: number;
  obsolete: number;
  /** The slips that keep the file from being read whole. */
  diagnostics: Diagnostic[];
}

function stateOf(entry: PoEntry): 'translated' | 'fuzzy' | 'missing' | 'obsolete' {
  return entry.isObsolete
    ? 'obsolete'
    : entry.translation.trim() === ''
      ? 'missing'
      : isFuzzy(entry)
        ? 'fuzzy'
        : 'translated';
}

/** Throws a UsageError. */
export function tagToWrite(lang: string): string {
  const tag = requireTag(lang);
  if (tag !== PSEUDO_TAG) return tag;
  throw new UsageError('The pseudo-language needs no file.', 'See it with `play PACK --lang pseudo`.');
}

/** Writes or updates `locales/TAG.po` in the folder of a pack that was loaded from the disk. Throws a UsageError. */
export function translate(pack: Pack, { lang, all }: TranslateOptions = {}): TranslateResult {
  const tag = lang === undefined ? undefined : tagToWrite(lang);
  if (isInstalled(pack.folder)) {
    const help = `Translate a mod that has only \`extends: ${pack.id}\`. \`turnwright translate ${pack.id}\` makes one.`;
    throw new UsageError(`${pack.title} is part of Turnwright, whose next update would delete the file.`, help);
  }
  const { path, isNew, text, entries, diagnostics } = updateCatalogue(pack, { source: diskSource, tag, all });
  const file = join(pack.folder, path);
  const folder = diskSource.list(pack.folder, '').find(({ name }) => name === dirname(path));
  if (folder?.type === 'refused')
    throw new UsageError(`${displayPath(dirname(file))} ${folder.reason}.`, 'Put a real folder there.');
  if (text !== undefined) writeOutput(displayPath(file), text, { what: '.po file', isOwn: () => !isNew });
  const counts = { translated: 0, fuzzy: 0, missing: 0, obsolete: 0 };
  for (const entry of entries) counts[stateOf(entry)]++;
  return { file, changed: text !== undefined, ...counts, diagnostics };
}
