import { isHeader, type PoEntry } from '@turnwright/engine/load/po';
import { inPoQuotes } from '@turnwright/engine/load/po-string';

/** A text is broken only at its own line ends, since folding would cut a `${...}` in two. */
function fieldLines(keyword: string, text: string): string[] {
  const parts = text.split(/(?<=\n)/).map(inPoQuotes);
  return parts.length > 1 ? [`${keyword} ""`, ...parts] : [`${keyword} ${parts[0]}`];
}

function entryText(entry: PoEntry): string {
  const { context, source, translation, previous, flags, isObsolete } = entry;
  const marked = (mark: string, lines: readonly string[]): string[] => lines.map((line) => `${mark} ${line}`.trimEnd());
  const fields = [
    ...(context ? fieldLines('msgctxt', context) : []),
    ...fieldLines('msgid', source),
    ...fieldLines('msgstr', isHeader(entry) ? translation.replace(/(charset=).*/i, '$1utf-8') : translation),
  ];
  return [
    ...marked('#', entry.remarks),
    ...marked('#:', entry.files),
    ...marked('#.', entry.notes),
    ...marked('#,', flags.length > 0 ? [flags.join(', ')] : []),
    ...marked(isObsolete ? '#~|' : '#|', previous === undefined ? [] : [`msgid ${inPoQuotes(previous)}`]),
    ...(isObsolete ? marked('#~', fields) : fields),
  ].join('\n');
}

/** The text of a .po file. */
export function poText(entries: readonly PoEntry[], leftovers: readonly string[] = []): string {
  return `${[...entries.map(entryText), ...leftovers].join('\n\n')}\n`;
}
