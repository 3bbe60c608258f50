import type { PanelView, RowView } from '@turnwright/engine';
import { isTableRow, runsOf, type TableRow } from '@turnwright/player';
import { inside, type Canvas, type Line, type Rect } from '../canvas';
import type { Skin } from '../skin';
import { blank, paragraph, type Styled, unwrapped } from '../styled';
import { widest, widthOf } from '../text';
import { chartLines, gaugeLines, type Gauge } from './meters';
import { tableLines, tableWidth } from './table';

/** How much space a card may take. */
export interface Room {
  /** One for every four rows that the window has beyond 24. It alone sets the height of a chart, which so stays steady. */
  extra: number;
  /** Whether the cards do not all fit, so that drawings must give way. */
  isTight?: boolean;
}

/** For a card that is read in a box of its own, which scrolls. */
export const READING_ROOM: Room = { extra: 4 };

export const roomIn = ({ area }: Canvas): Room => ({ extra: Math.floor((area.height - 24) / 4) });

/** Something for the side of the screen. */
export interface Card {
  title: Styled;
  /** The width that it needs within its frame, if it cannot simply wrap. */
  width?: number;
  /** Whether it gives way altogether before another card is cut short. */
  isOptional?: boolean;
  /** Whether it is cut short only when no other can be. */
  isFirm?: boolean;
  lines(width: number, room: Room): Line[];
}

const CHART_HEIGHT = 2;

type TextRow = Extract<RowView, { type: 'text' }>;

const drawnLines = ({ text }: TextRow, skin: Skin): string[] => skin.clean(text).split('\n');

/** A drawing keeps its shape. Where there is no room it gives way to its label, or to nothing if that is empty. */
function drawingLines(row: TextRow, skin: Skin, width: number, { isTight }: Room): Line[] {
  const style = row.color ? { color: row.color } : skin.text;
  const lines = drawnLines(row, skin);
  const spare = width - widest(lines);
  const isPortrait = row.drawing!.align === 'center';
  if (row.label !== undefined && (spare < 0 || (isTight && (lines.length > 1 || !row.label))))
    return row.label ? paragraph(skin, row.styledLabel ?? row.label, width, style) : [];
  const margin = blank(isPortrait ? spare >> 1 : 0, style);
  return unwrapped(skin, row.styledText ?? row.text, width, style).map((line) => [margin, ...line]);
}

export function panelCard({ title, styledTitle, rows }: PanelView, skin: Skin): Card {
  const runs = runsOf(rows);
  const gauges = rows.filter((row): row is Gauge => row.type === 'gauge');
  const tables = runs.filter((run): run is TableRow[] => isTableRow(run[0]));
  return {
    title: styledTitle ?? title,
    width: Math.max(
      tables.reduce((most, table) => Math.max(most, tableWidth(table, skin)), 0),
      widest(rows.flatMap((row) => (row.type === 'text' && row.drawing ? drawnLines(row, skin) : []))),
    ),
    isFirm: rows.some(({ type }) => type === 'chart'),
    lines: (width, room) =>
      runs.flatMap((run) => {
        const row = run[0]!;
        if (row.type === 'gauge')
          return gaugeLines(row, gauges, skin, width, room.isTight ? 'tight' : room.extra >= 2 ? 'roomy' : 'fair');
        if (row.type === 'chart')
          return chartLines(row, skin, width, Math.max(1, (row.height ?? CHART_HEIGHT) + room.extra));
        if (row.drawing) return drawingLines(row, skin, width, room);
        if (row.columns) return tableLines(run as TableRow[], skin, width);
        return paragraph(skin, row.styledText ?? row.text, width, row.color ? { color: row.color } : skin.text);
      }),
  };
}

const total = (heights: readonly number[]): number => heights.reduce((sum, height) => sum + height, 0);

/** The rows that the cards take, with their frames. One line parts a card from the next. */
export function cardsHeight(cards: readonly Card[], width: number, room: Room): number {
  return total(cards.map((card) => card.lines(width - 4, room).length + 1)) + Math.sign(cards.length);
}

/** Cuts the longest down until all fit: first among the optional cards, and last among the firm ones. */
function shareOut(cards: readonly Card[], wanted: readonly number[], room: number): number[] {
  const heights = wanted.map((height) => Math.min(height, room));
  const orders: ((card: Card) => unknown)[] = [({ isOptional }) => isOptional, ({ isFirm }) => !isFirm, () => true];
  for (const mayCut of orders) {
    while (total(heights) > room) {
      const open = heights.map((height, index) => (mayCut(cards[index]!) ? height : 0));
      if (Math.max(...open) <= 1) break;
      heights[open.lastIndexOf(Math.max(...open))]!--;
    }
  }
  heights[heights.length - 1]! += room - total(heights);
  return heights;
}

/** Stacks the cards in one frame. A card that is cut short says how much is missing. */
export function drawCards(canvas: Canvas, rect: Rect, all: readonly Card[]): void {
  const { skin } = canvas;
  const usual = roomIn(canvas);
  const room = {
    ...usual,
    isTight:
      cardsHeight(
        all.filter(({ isOptional }) => !isOptional),
        rect.width,
        usual,
      ) > rect.height,
  };
  const laid = all
    .map((card) => ({ card, lines: card.lines(rect.width - 4, room) }))
    .filter(({ lines }) => !room.isTight || lines.length > 0);
  const needed = laid.filter(({ card }) => !card.isOptional);
  const isCrowded = needed.length > 0 && total(needed.map(({ lines }) => lines.length + 1)) + 3 > rect.height;
  const cards = isCrowded ? needed : laid;
  const shown = cards.slice(0, (rect.height - 1) >> 1);
  if (shown.length === 0 || rect.height < 3) return;
  const heights = shareOut(
    shown.map(({ card }) => card),
    shown.map(({ lines }) => lines.length),
    rect.height - shown.length - 1,
  );
  const missing = shown.map(({ lines }, index) => Math.max(0, lines.length - heights[index]!));
  missing[missing.length - 1]! += total(cards.slice(shown.length).map(({ lines }) => lines.length));
  let { y } = rect;
  shown.forEach(({ card, lines }, index) => {
    const box = { ...rect, y, height: heights[index]! + 2 };
    canvas.box(box, card.title, missing[index] ? skin.words('moreRows', { n: missing[index] }) : '');
    canvas.lines(inside(box), lines);
    if (index > 0) {
      // This edge has replaced the note of the card above, so a shorter one stands beside the title.
      const note = missing[index - 1] ? ` +${missing[index - 1]}: Tab ` : '';
      canvas.write(box.x, y, skin.frame[6]!, skin.border);
      canvas.write(
        canvas.write(box.x + box.width - 2 - widthOf(note), y, note, skin.muted) + 1,
        y,
        skin.frame[7]!,
        skin.border,
      );
    }
    y += box.height - 1;
  });
}
