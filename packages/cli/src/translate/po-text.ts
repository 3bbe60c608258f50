import type { PoEntry } from '@turnwright/engine/load/po';
import { po, type GetTextTranslation } from 'gettext-parser';

/** As it stands after `#|`. */
const inQuotes = (text: string): string => `"${text.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`;

function blockOf({
  context,
  source,
  translation,
  previous,
  flags,
  remarks,
  notes,
  files,
}: PoEntry): GetTextTranslation {
  const comments = {
    translator: remarks.join('\n'),
    extracted: notes.join('\n'),
    reference: files.join('\n'),
    flag: flags.join(', '),
    previous: previous === undefined ? '' : `msgid ${inQuotes(previous)}`,
  };
  return { msgctxt: context, msgid: source, msgstr: [translation], comments };
}

/** The library keeps entries by context and source. Numbers for keys keep them in the order given. */
const inOrder = (entries: readonly PoEntry[]): Record<string, GetTextTranslation> =>
  ({ ...entries.map(blockOf) }) as never;

/** The text of a .po file whose first entry is its header. */
export function poText([header, ...entries]: readonly PoEntry[]): string {
  const fields = [...header!.translation.matchAll(/^([^:\n]+): *(.*)$/gm)].map(([, name, value]) => [name!, value!]);
  const table = {
    charset: 'utf-8',
    headers: { ...Object.fromEntries(fields), 'Content-Type': 'text/plain; charset=UTF-8' },
    translations: { '': { '': blockOf(header!) }, all: inOrder(entries.filter(({ isObsolete }) => !isObsolete)) },
    obsolete: { all: inOrder(entries.filter(({ isObsolete }) => isObsolete)) },
  };
  // Folding would cut a `${...}` in two.
  return po.compile(table, { foldLength: 0 }).toString().replace(/^# $/gm, '#');
}
