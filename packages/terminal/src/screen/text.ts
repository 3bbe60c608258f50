import { graphemes } from '@turnwright/engine/play-api';
import stringWidth from 'string-width';

/** Characters that every terminal gives one column: Latin letters, common punctuation, lines and blocks. */
const ORDINARY = /^[ -~\u00a0-\u00ac\u00ae-\u024f\u2010-\u2027\u2190-\u2193\u2500-\u25a9\u25b2-\u25b5\u25b8-\u25bf]*$/;

export const isOrdinary = (text: string): boolean => ORDINARY.test(text);

export { graphemes };

const widths = new Map<string, number>();

/** Emoji and Korean syllables, whose parts a terminal draws as one sign. */
const FUSED = /[\p{Extended_Pictographic}\p{Regional_Indicator}\p{sc=Hangul}]|\u20e3/u;

/** In other scripts each letter and each vowel beside it has a cell, so a syllable of Hindi may take four. */
function measure(grapheme: string): number {
  if (FUSED.test(grapheme)) return Math.min(2, stringWidth(grapheme));
  return [...grapheme].reduce((total, character) => total + stringWidth(character), 0);
}

/** The columns that one grapheme takes. */
export function cellsOf(grapheme: string): number {
  if (isOrdinary(grapheme)) return 1;
  let width = widths.get(grapheme);
  if (width === undefined) widths.set(grapheme, (width = measure(grapheme)));
  return width;
}

export function widthOf(text: string): number {
  return isOrdinary(text) ? text.length : graphemes(text).reduce((total, each) => total + cellsOf(each), 0);
}

export const widest = (texts: readonly string[]): number =>
  texts.reduce((most, text) => Math.max(most, widthOf(text)), 0);

export function truncate(text: string, width: number, ellipsis: string): string {
  if (widthOf(text) <= width) return text;
  let [kept, room] = ['', width - ellipsis.length];
  for (const grapheme of graphemes(text)) {
    if ((room -= cellsOf(grapheme)) < 0) break;
    kept += grapheme;
  }
  return width < 1 ? '' : kept + ellipsis;
}

const LOOKALIKES: readonly [RegExp, string][] = [
  [/[\u2018-\u201b\u2032]/g, "'"],
  [/[\u201c-\u201f\u00ab\u00bb]/g, '"'],
  [/\u2014/g, '--'],
  [/[\u2010-\u2015\u2212\u2500\u2501\u2550\u00b7]/g, '-'],
  [/[\u2502\u2503\u2551]/g, '|'],
  [/[\u2500-\u257f]/g, '+'],
  [/[\u2580-\u259f]/g, '#'],
  [/[\u2022\u2605\u2665]/g, '*'],
  [/[\u00a1\u00bf]/g, ''],
  [/\u00d7/g, 'x'],
  [/\u00df/g, 'ss'],
];

/** The nearest that ASCII has, or else a question mark for each character. */
export function toAscii(text: string): string {
  if (/^[ -~\n]*$/.test(text)) return text;
  const bare = text.normalize('NFKD').replace(/\p{M}/gu, '');
  const near = LOOKALIKES.reduce((result, [pattern, ascii]) => result.replace(pattern, ascii), bare);
  return near.replace(/[^ -~\n]+/g, (run) => '?'.repeat(graphemes(run).length));
}
