import { UsageError, type Diagnostic, type Pack } from '@turnwright/engine';
import { PSEUDO_TAG } from '@turnwright/engine/translation/pseudo';
import { isFuzzy, isHeader, type PoEntry } from '@turnwright/engine/load/po';
import { updateCatalogue } from '@turnwright/engine/translation/update';
import { dirname, join } from 'node:path';
import { diskSource, displayPath } from '../host/disk-source';
import { writeOutput } from '../host/write-file';
import { requireTag } from '../host/language';
import { poText } from './po-text';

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

/** Writes or updates `locales/TAG.po` in the folder of a pack that was loaded from the disk. Throws a UsageError. */
export function translate(pack: Pack, { lang, all }: TranslateOptions = {}): TranslateResult {
  const tag = lang === undefined ? undefined : requireTag(lang);
  if (tag === PSEUDO_TAG)
    throw new UsageError('The pseudo-language needs no file.', 'See it with `play PACK --lang pseudo`.');
  const { path, before, after, diagnostics } = updateCatalogue(pack, tag, all);
  const file = join(pack.folder, path);
  const folder = diskSource.list(pack.folder, '').find(({ name }) => name === dirname(path));
  if (folder?.type === 'refused')
    throw new UsageError(`${displayPath(dirname(file))} ${folder.reason}.`, 'Put a real folder there.');
  const text = poText(after);
  // What an editor has wrapped or ended its lines with is no change.
  const changed = diagnostics.length === 0 && !(before?.[0] && isHeader(before[0]) && poText(before) === text);
  const isOwn = (old: Buffer): boolean =>
    before !== undefined || (lang === undefined && /^msgid ""\r?$/m.test(old.toString()));
  if (changed) writeOutput(displayPath(file), text, { what: '.po file', isOwn });
  const counts = { translated: 0, fuzzy: 0, missing: 0, obsolete: 0 };
  for (const entry of after.slice(1)) counts[stateOf(entry)]++;
  return { file, changed, ...counts, diagnostics };
}
