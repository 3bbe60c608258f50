import type { TextRun } from '@turnwright/engine';
import { withAddresses } from '../telling';
import type { Line, Skin, Span, Style } from './skin';
import { truncate, widthOf } from './text';
import { lineRanges } from './wrap';

/** Text, or its runs where it has styles. */
export type Styled = string | readonly TextRun[];

export const runsIn = (text: Styled): readonly TextRun[] => (typeof text === 'string' ? [{ text }] : text);

export const plainOf = (text: Styled): string =>
  typeof text === 'string' ? text : text.map((run) => run.text).join('');

function styleOf({ bold, italic, color }: TextRun, skin: Skin, around: Style): Style {
  if (!bold && !italic && !color) return around;
  // Reversed, each colour would be a patch of background.
  return {
    ...around,
    ...(bold && { bold }),
    ...(italic && { italic }),
    ...(color && !around.inverse && { color: skin.colorNamed(color) }),
  };
}

function spansOf(skin: Skin, text: Styled, style: Style): Span[] {
  return withAddresses(runsIn(text)).map((run) => [skin.clean(run.text), styleOf(run, skin, style)]);
}

const textOf = (spans: Line): string => spans.map(([text]) => text).join('');

/** Gives parts of the spans by offsets into their text. The parts must be asked for in order. */
function cutter(spans: Line, style: Style): (start: number, end: number) => Line {
  let [index, offset] = [0, 0];
  return (start, end) => {
    const line: Span[] = [];
    for (; index < spans.length; offset += spans[index++]![0].length) {
      const [text, own] = spans[index]!;
      const part = text.slice(Math.max(0, start - offset), Math.max(0, end - offset));
      if (part) line.push([part, own]);
      if (offset + text.length > end) break;
    }
    return line.length > 0 ? line : [['', style]];
  };
}

/** Clean text in lines of at most `width` columns. */
export function paragraph(skin: Skin, text: Styled, width: number, style: Style = skin.text): Line[] {
  const spans = spansOf(skin, text, style);
  const cut = cutter(spans, style);
  return lineRanges(textOf(spans), width).map(({ start, end }) => cut(start, end));
}

/** Each line of clean text as it is, cut short at `width` columns. */
export function unwrapped(skin: Skin, text: Styled, width: number, style: Style): Line[] {
  const spans = spansOf(skin, text, style);
  const cut = cutter(spans, style);
  const { ellipsis } = skin.glyphs;
  let start = 0;
  return textOf(spans)
    .split('\n')
    .map((whole): Line => {
      const isCut = widthOf(whole) > width;
      const line = cut(start, start + (isCut ? truncate(whole, width - ellipsis.length, '') : whole).length);
      start += whole.length + 1;
      return isCut && width > 0 ? [...line, [ellipsis, style]] : line;
    });
}

/** Clean text on one line of at most `width` columns. */
export function oneLine(skin: Skin, text: Styled, width: number, style: Style): Line {
  const runs = runsIn(text).map((run) => ({ ...run, text: skin.clean(run.text).replaceAll('\n', ' ') }));
  return unwrapped(skin, runs, width, style)[0]!;
}

export const blank = (columns: number, style: Style): Span => [' '.repeat(Math.max(0, columns)), style];
