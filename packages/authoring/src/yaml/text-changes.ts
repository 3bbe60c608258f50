/** Replaces a stretch of a text; `end` is the offset after its last character. */
export interface TextChange {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** The changes are in order, and do not overlap. */
export function applyChanges(text: string, changes: readonly TextChange[]): string {
  const parts = changes.map((change, index) => text.slice(changes[index - 1]?.end ?? 0, change.start) + change.text);
  return parts.join('') + text.slice(changes.at(-1)?.end ?? 0);
}

/** Joins to `changes` a later one, whose offsets are in the text as they left it. */
export function addChange(changes: TextChange[], later: TextChange): void {
  const growth = ({ start, end, text }: TextChange): number => text.length - (end - start);
  let first = 0;
  let shift = 0;
  while (first < changes.length && changes[first]!.start + shift + changes[first]!.text.length < later.start)
    shift += growth(changes[first++]!);
  let { text } = later;
  let start = later.start - shift;
  let end = later.end - shift;
  let next = first;
  for (; next < changes.length && changes[next]!.start + shift <= later.end; next++) {
    const touched = changes[next]!;
    const from = touched.start + shift;
    text = touched.text.slice(0, Math.max(0, later.start - from)) + text + touched.text.slice(later.end - from);
    start = Math.min(start, touched.start);
    shift += growth(touched);
    end = Math.max(touched.end, later.end - shift);
  }
  changes.splice(first, next - first, { start, end, text });
}

/** A text as the engine reads it: with line feeds, and no byte-order mark. */
export const withLineFeeds = (text: string): string => text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');

/** Turns changes to `withLineFeeds(text)`, which are in order, into changes to `text`. */
export function inOwnLineEnds(text: string, changes: readonly TextChange[], lineEnd: string): TextChange[] {
  let shift = Number(text.startsWith('\ufeff'));
  let next = text.indexOf('\r\n');
  const offsetOf = (plain: number): number => {
    for (; next >= 0 && next < plain + shift; next = text.indexOf('\r\n', next + 2)) shift++;
    return plain + shift;
  };
  return changes.map((change) => ({
    start: offsetOf(change.start),
    end: offsetOf(change.end),
    text: change.text.replaceAll('\n', lineEnd),
  }));
}

export const lineStart = (text: string, offset: number): number =>
  offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;

export function lineEnd(text: string, offset: number): number {
  const end = text.indexOf('\n', offset);
  return end < 0 ? text.length : end;
}
