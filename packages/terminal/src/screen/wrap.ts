import { LineBreaker } from 'linebreak';
import { cellsOf, graphemes, isOrdinary, widthOf } from './text';

/** The part of a text that one line shows. */
export interface LineRange {
  start: number;
  end: number;
}

/** Scripts without spaces, where only a dictionary knows the ends of words. The segmenter slows down on long text. */
const UNSPACED = /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]{1,500}/gu;

let dictionary: Intl.Segmenter | undefined;

/** The offsets at which a new line may begin, in order, and last the paragraph's length. */
function breaksIn(paragraph: string): number[] {
  const breaks: number[] = [];
  const indent = paragraph.search(/[^ ]/);
  for (const { position } of new LineBreaker(paragraph)) {
    // Unicode allows a break after a hyphen or a slash, which would cut up flags and paths.
    const isInWord = paragraph[position - 1] !== ' ' && isOrdinary(paragraph.slice(position - 1, position + 1));
    if (position === paragraph.length || (position > indent && !isInWord)) breaks.push(position);
  }
  for (const found of paragraph.matchAll(UNSPACED)) {
    dictionary ??= new Intl.Segmenter(undefined, { granularity: 'word' });
    for (const { index, isWordLike } of dictionary.segment(found[0]))
      if (index > 0 && isWordLike) breaks.push(found.index + index);
  }
  return breaks.sort((a, b) => a - b);
}

function wrapParagraph(paragraph: string, offset: number, width: number, lines: LineRange[]): void {
  let [start, end, used, from] = [0, 0, 0, 0];
  const breakBefore = (next: number): void => {
    if (end > start) lines.push({ start: offset + start, end: offset + end });
    [start, end, used] = [next, next, 0];
  };
  for (const to of breaksIn(paragraph)) {
    let wordEnd = to;
    while (wordEnd > from && paragraph[wordEnd - 1] === ' ') wordEnd--;
    const word = paragraph.slice(from, wordEnd);
    const size = widthOf(word);
    // A word that no line can hold is cut where the line ends.
    for (const piece of size > width ? graphemes(word) : [word]) {
      const cells = size > width ? cellsOf(piece) : size;
      if (used + from - end + cells > width) breakBefore(from);
      used += from - end + cells;
      end = from += piece.length;
    }
    from = to;
  }
  lines.push({ start: offset + start, end: offset + end });
}

/** Breaks text into lines of at most `width` columns, where its script allows. Line breaks and indentation are kept. */
export function lineRanges(text: string, width: number): LineRange[] {
  const lines: LineRange[] = [];
  let offset = 0;
  for (const paragraph of text.split('\n')) {
    wrapParagraph(paragraph.trimEnd(), offset, Math.max(2, width), lines);
    offset += paragraph.length + 1;
  }
  return lines;
}

export const wrap = (text: string, width: number): string[] =>
  lineRanges(text, width).map(({ start, end }) => text.slice(start, end));
