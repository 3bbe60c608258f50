import type { TextEdit } from 'vscode-languageserver';

/** A file's text as the engine and an editor see it: with line feeds, and without a byte-order mark. */
export const plainText = (raw: string): string => raw.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');

/** Makes edits that are given by line and character in a file's raw text. New lines end as the line that they are in. */
export function editedText(raw: string, edits: readonly TextEdit[]): string {
  const breaks = [...raw.matchAll(/\r\n?|\n/g)];
  const offsetOf = ({ line, character }: TextEdit['range']['start']): number => {
    const before = breaks[line - 1];
    const start = line === 0 ? Number(raw.startsWith('\ufeff')) : before ? before.index + before[0].length : raw.length;
    return Math.min(start + character, breaks[line]?.index ?? raw.length);
  };
  const splices = edits.map(({ range, newText }) => ({
    start: offsetOf(range.start),
    end: offsetOf(range.end),
    text: newText.replace(/\r\n?|\n/g, (breaks[range.start.line] ?? breaks.at(-1))?.[0] ?? '\n'),
  }));
  splices.sort((a, b) => a.start - b.start);
  const parts = splices.map(({ start, text }, index) => raw.slice(splices[index - 1]?.end ?? 0, start) + text);
  return parts.join('') + raw.slice(splices.at(-1)?.end ?? 0);
}
