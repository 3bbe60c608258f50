/** What can join a code point to its neighbour. Text without any needs no segmenter. It is slow to make, so it waits. */
const joiners = (): RegExp =>
  /[\r\p{M}\p{Cf}\p{Gr_Ext}\p{RI}\p{EMod}\u{11000}-\u{16d7f}]|[\u1100-\u11ff]|[\ua960-\ua97f]|[\ud7b0-\ud7ff]|\u0d4e|\u0e33|\u0eb3/u;
const BEYOND_ASCII = /[\u0080-\uffff]/;
/** The segmenter takes the square of a text's length. */
const SEGMENTED_AT_ONCE = 500;

let segmenter: Intl.Segmenter | undefined;

/** The characters as a reader counts them: a letter with its accents, or a whole emoji. */
export function graphemes(text: string): string[] {
  if ((isAscii(text) && !text.includes('\r')) || !joiners().test(text)) return [...text];
  segmenter ??= new Intl.Segmenter('en');
  const found: string[] = [];
  for (let start = 0, end: number; start < text.length; start = end) {
    end = start + SEGMENTED_AT_ONCE;
    if (text.codePointAt(end - 1)! > 0xffff) end++;
    // The last one may go on in this part.
    const open = (found.at(-1)?.length ?? Infinity) < SEGMENTED_AT_ONCE ? found.pop()! : '';
    for (const { segment } of segmenter.segment(open + text.slice(start, end))) found.push(segment);
  }
  return found;
}

export const isAscii = (text: string): boolean => !BEYOND_ASCII.test(text);

export const graphemeCount = (text: string): number => (isAscii(text) ? text.length : graphemes(text).length);

/** An accented letter may be one code point or several, as the keyboard or the editor pleases. */
export function isSameText(a: string, b: string): boolean {
  if (a === b) return true;
  let at = 0;
  while (a.charCodeAt(at) === b.charCodeAt(at)) at++;
  // Most texts part at a plain letter, which has no other form.
  if ((a.charCodeAt(at) | b.charCodeAt(at)) < 0x80) return false;
  return !isAscii(a) && !isAscii(b) && a.normalize() === b.normalize();
}
