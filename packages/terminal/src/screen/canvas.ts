import type { Line, Skin, Style } from './skin';
import { oneLine, plainOf, type Styled } from './styled';
import { cellsOf, graphemes, widthOf } from './text';

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type { Line, Span } from './skin';

/** The further columns of a wide character have no text. */
export interface Cell {
  text: string;
  style: Style;
}

/** Coordinates are counted from the corner of the region. */
interface MouseHandlers {
  click?(x: number, y: number): void;
  wheel?(lines: number): void;
}

export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

export const lineWidth = (line: Line): number => line.reduce((total, [text]) => total + widthOf(text), 0);

/** The part of a box that is within its frame and its margins. */
export function inside({ x, y, width, height }: Rect): Rect {
  return { x: x + 2, y: y + 1, width: width - 4, height: height - 2 };
}

/** The first `height` rows, and the rest. */
export function splitTop(rect: Rect, height: number): [Rect, Rect] {
  const top = clamp(height, 0, rect.height);
  return [
    { ...rect, height: top },
    { ...rect, y: rect.y + top, height: rect.height - top },
  ];
}

/** The rest, and the last `height` rows. */
export const splitBottom = (rect: Rect, height: number): [Rect, Rect] => splitTop(rect, rect.height - height);

/** The rest, and the last `width` columns. */
export function splitRight(rect: Rect, width: number): [Rect, Rect] {
  return [
    { ...rect, width: rect.width - width },
    { ...rect, x: rect.x + rect.width - width, width },
  ];
}

export function centered(rect: Rect, mostWidth: number, mostHeight: number): Rect {
  const [width, height] = [Math.min(mostWidth, rect.width), Math.min(mostHeight, rect.height)];
  return { x: rect.x + ((rect.width - width) >> 1), y: rect.y + ((rect.height - height) >> 1), width, height };
}

/** Blanks a wide character that reaches across the left edge of this column, since no part of one may be left. */
function blankAcross(row: Cell[], x: number): void {
  if (row[x]?.text !== '') return;
  while (row[x]!.text === '') x--;
  do row[x] = { ...row[x]!, text: ' ' };
  while (row[++x]?.text === '');
}

/** One frame of the screen. All text comes through `write`, which cleans it and keeps it within bounds. */
export class Canvas {
  readonly rows: Cell[][];
  readonly area: Rect;
  cursor: { x: number; y: number } | undefined;
  private regions: (Rect & MouseHandlers)[] = [];

  constructor(
    width: number,
    height: number,
    readonly skin: Skin,
  ) {
    this.area = { x: 0, y: 0, width, height };
    this.rows = Array.from({ length: height }, () => Array<Cell>(width).fill({ text: ' ', style: skin.text }));
  }

  /** Gives the column after the text. */
  write(x: number, y: number, text: string, style: Style, width = Infinity): number {
    const row = this.rows[y];
    if (!row || x < 0) return x;
    const end = Math.min(x + width, row.length);
    for (const grapheme of graphemes(this.skin.fit(text))) {
      const cells = cellsOf(grapheme);
      if (x + cells > end) break;
      if (cells === 0) continue;
      blankAcross(row, x);
      blankAcross(row, x + cells);
      row[x] = { text: grapheme, style };
      row.fill({ text: '', style }, x + 1, (x += cells));
    }
    return x;
  }

  lines({ x, y, width, height }: Rect, lines: readonly Line[]): void {
    lines.slice(0, Math.max(0, height)).forEach((line, index) => {
      let at = x;
      for (const [text, style] of line) at = this.write(at, y + index, text, style, x + width - at);
    });
  }

  /** Each line in the middle of its row. */
  centerLines(rect: Rect, lines: readonly Line[]): void {
    lines.slice(0, Math.max(0, rect.height)).forEach((line, index) => {
      this.lines(centered({ ...rect, y: rect.y + index, height: 1 }, lineWidth(line), 1), [line]);
    });
  }

  /** Draws a frame round a cleared space. `note` stands in its lower edge. */
  box(rect: Rect, title: Styled = '', note = '', style = this.skin.border): void {
    const { x, y, width, height } = rect;
    if (width < 4 || height < 2) return;
    const { skin } = this;
    const [topLeft, topRight, bottomRight, bottomLeft, level, upright] = skin.frame;
    const across = level!.repeat(width - 2);
    const bottom = y + height - 1;
    this.write(x, y, topLeft + across + topRight, style);
    for (let row = y + 1; row < bottom; row++) this.write(x, row, upright + ' '.repeat(width - 2) + upright, style);
    this.write(x, bottom, bottomLeft + across + bottomRight, style);
    const footing = skin.fit(note, width - 6);
    const heading = oneLine(skin, title, width - 6, style === skin.border ? skin.accent : style);
    if (plainOf(title) && width > 6)
      this.lines({ x: x + 2, y, width, height: 1 }, [[[' ', style], ...heading, [' ', style]]]);
    if (footing) this.write(x + width - 4 - widthOf(footing), bottom, ` ${footing} `, skin.accent);
  }

  /** Greys out all that has been drawn and takes it out of the mouse's reach, for a dialog to go on top. */
  recede(): void {
    for (const row of this.rows) row.forEach(({ text }, x) => (row[x] = { text, style: this.skin.muted }));
    this.regions = [];
    this.cursor = undefined;
  }

  onMouse(rect: Rect, handlers: MouseHandlers): void {
    this.regions.push({ ...rect, ...handlers });
  }

  /** The region drawn last at a point, among those that take this kind of event. */
  regionAt(x: number, y: number, event: keyof MouseHandlers): (Rect & MouseHandlers) | undefined {
    return this.regions.findLast(
      (each) => each[event] && x >= each.x && x < each.x + each.width && y >= each.y && y < each.y + each.height,
    );
  }
}
