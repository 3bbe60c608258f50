import type { PanelView } from '@turnwright/engine';
import { isTableRow, runsOf, type TableRow } from '@turnwright/session';
import { inside, splitTop, type Canvas, type Line, type Rect } from '../canvas';
import type { Skin } from '../skin';
import { paragraph } from './chrome';
import { chartLines, gaugeLines, type Gauge } from './meters';
import { tableLines, tableWidth } from './table';

/** Something for the side of the screen. `roominess` is the height of a chart, and from 3 a gauge takes two lines. */
export interface Card {
  title: string;
  /** The width that it needs within its frame, if it cannot simply wrap. */
  width?: number;
  /** Whether it gives way altogether before another card is cut short. */
  isOptional?: boolean;
  lines(width: number, roominess: number): Line[];
}

const MOST_ROOMINESS = 10;

export function panelCard({ title, rows }: PanelView, skin: Skin): Card {
  const runs = runsOf(rows);
  const gauges = rows.filter((row): row is Gauge => row.type === 'gauge');
  const tables = runs.filter((run): run is TableRow[] => isTableRow(run[0]));
  return {
    title,
    width: tables.reduce((most, table) => Math.max(most, tableWidth(table, skin)), 0),
    lines: (width, roominess) =>
      runs.flatMap((run) => {
        const row = run[0]!;
        if (row.type === 'gauge') return gaugeLines(row, gauges, skin, width, roominess >= 3);
        if (row.type === 'chart') return chartLines(row, skin, width, roominess);
        if (row.columns) return tableLines(run as TableRow[], skin, width);
        return paragraph(skin, row.text, width, row.color ? { color: row.color } : skin.text);
      }),
  };
}

const total = (heights: readonly number[]): number => heights.reduce((sum, height) => sum + height, 0);

/** The rows that the cards take, with their frames. */
export function cardsHeight(cards: readonly Card[], width: number, roominess: number): number {
  return total(cards.map((card) => card.lines(width - 4, roominess).length + 2));
}

/** Cuts the tallest down until all fit, and then leaves out the last ones. */
function shareOut(wanted: readonly number[], room: number): number[] {
  const heights = wanted.slice(0, Math.max(1, Math.floor(room / 3))).map((height) => Math.min(height, room));
  while (total(heights) > room) heights[heights.lastIndexOf(Math.max(...heights))]!--;
  heights[heights.length - 1]! += room - total(heights);
  return heights;
}

/** Stacks the cards, as roomy as they can be. A card that is cut short says how much is missing. */
export function drawCards(canvas: Canvas, rect: Rect, all: readonly Card[]): void {
  const needed = all.filter(({ isOptional }) => !isOptional);
  const cards = needed.length > 0 && cardsHeight(needed, rect.width, 1) + 3 > rect.height ? needed : all;
  if (cards.length === 0 || rect.height < 3) return;
  let roominess = 1;
  while (roominess < MOST_ROOMINESS && cardsHeight(cards, rect.width, roominess + 1) <= rect.height) roominess++;
  const contents = cards.map((card) => card.lines(rect.width - 4, roominess));
  const wanted = contents.map((lines) => lines.length + 2);
  const spare = rect.height - cardsHeight(needed, rect.width, roominess);
  const heights = shareOut(
    wanted.map((height, index) => (cards[index]!.isOptional ? Math.min(height, Math.max(3, spare)) : height)),
    rect.height,
  );
  let rest = rect;
  heights.forEach((height, index) => {
    const [box, below] = splitTop(rest, height);
    const leftOut = index === heights.length - 1 ? total(wanted.slice(heights.length).map((each) => each - 2)) : 0;
    const missing = Math.max(0, wanted[index]! - height) + leftOut;
    canvas.box(box, cards[index]!.title, missing > 0 ? `${missing} more: Tab` : '');
    canvas.lines(inside(box), contents[index]!);
    rest = below;
  });
}
