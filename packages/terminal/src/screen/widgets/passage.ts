import type { Game } from '@turnwright/engine';
import { beatsOf, type Passage } from '@turnwright/player';
import { toldItems, type Told } from '../../telling';
import { lineWidth, type Line } from '../canvas';
import type { Skin } from '../skin';
import { blank, paragraph, runsIn } from '../styled';
import { artLines } from './chrome';

/** A passage in lines. */
export interface LaidPassage {
  /** The answer that led to it. */
  echo: Line[];
  /** Its stretches between pauses. */
  beats: Line[][];
}

/** Longer lines are hard to read, however wide the window. */
const MOST_COLUMNS = 100;
/** A portrait is left out where it would leave the words fewer columns. */
const LEAST_BESIDE_PORTRAIT = 28;

const layouts = new WeakMap<Passage, LaidPassage & { skin: Skin; width: number }>();

/** A longer question is read with the story, where it can scroll. */
export const isLong = (question = ''): boolean => question.length > 200 || question.split('\n').length > 3;

/** With an empty line between each two that have anything. */
export const spaced = (parts: readonly (readonly Line[])[]): Line[] =>
  parts.filter((lines) => lines.length > 0).flatMap((lines, index) => (index > 0 ? [[], ...lines] : lines));

function linesOf({ runs, art, portrait }: Told, skin: Skin, width: number): Line[] {
  const drawing = artLines(skin, art ?? portrait, [(portrait && skin.colorNamed(runs[0]!.color!)) ?? skin.text.color]);
  const columns = drawing[0] ? lineWidth(drawing[0]) : Infinity;
  if (art && columns <= width) return drawing;
  if (!portrait || width - columns - 2 < LEAST_BESIDE_PORTRAIT)
    return runs.length > 0 ? paragraph(skin, runs, width) : [];
  const words = paragraph(skin, runs, width - columns - 2);
  return Array.from({ length: Math.max(drawing.length, words.length) }, (_, row) => [
    ...(drawing[row] ?? [blank(columns, skin.text)]),
    blank(2, skin.text),
    ...(words[row] ?? []),
  ]);
}

function echoOf({ asked, answer, styledAnswer }: Passage, skin: Skin, width: number): Line[] {
  const said =
    answer === undefined ? undefined : [{ text: `${skin.glyphs.answer} ` }, ...runsIn(styledAnswer ?? answer)];
  return [
    ...(asked && !isLong(asked) ? paragraph(skin, asked, width, skin.muted) : []),
    ...(said ? paragraph(skin, said, width, { color: skin.accent.color }) : []),
  ];
}

/** For a box of this width. */
export function layOut(passage: Passage, game: Game, skin: Skin, boxWidth: number): LaidPassage {
  const width = Math.min(boxWidth - 4, MOST_COLUMNS);
  const known = layouts.get(passage);
  if (known?.skin === skin && known.width === width) return known;
  const parts = beatsOf(passage).map(({ items }) => toldItems(items, game).map((told) => linesOf(told, skin, width)));
  if (isLong(passage.question)) parts.at(-1)!.push(paragraph(skin, passage.styledQuestion ?? passage.question!, width));
  const laid = { skin, width, echo: echoOf(passage, skin, width), beats: parts.map(spaced) };
  layouts.set(passage, laid);
  return laid;
}
