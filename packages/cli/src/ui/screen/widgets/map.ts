import type { Look, Picture } from '@turnwright/engine';
import { clamp, inside, type Canvas, type Line, type Rect, type Span } from '../canvas';
import { isColor, mix } from '../colors';
import type { Skin, Style } from '../skin';
import { graphemes, truncate, widest, widthOf } from '../text';
import type { Card } from './panels';

const NIGHT = '#080820';
/** How much of the night is mixed in at full dark. Pieces stay brighter than the ground, to be told apart. */
const DEEPEST = { ground: 0.85, piece: 0.45 };
/** The share of the dark that is at the focus, and how much more there is for each cell away from it. */
const [AT_FOCUS, PER_CELL] = [0.45, 0.1];
const SHADES = 12;

/** A cell is two columns wide, so that it looks square. */
function glyphOf({ symbol, glyph }: Look, skin: Skin): string {
  const canShow = glyph && (skin.display.unicode || /^[ -~]+$/.test(glyph));
  const text = truncate(skin.fit(canShow ? glyph : symbol), 2, '');
  return text + ' '.repeat(2 - widthOf(text));
}

function shaded({ color, background }: Look, skin: Skin, dark: number, ground?: string): Style {
  const fade = (own: string | undefined, depth: number): string | undefined =>
    isColor(own) && dark > 0 ? mix(own, NIGHT, dark * depth) : own;
  return {
    color: fade(color ?? skin.text.color ?? (dark > 0 ? 'gray' : undefined), DEEPEST.piece),
    background: fade(background ?? ground, DEEPEST.ground),
  };
}

/** From 0 to 1. A terminal has few dark colours, so the dark closes in on the focus, which shows every step of it. */
function darknessAt({ light = 1, focus }: Picture, x: number, y: number): number {
  const depth = focus ? AT_FOCUS + Math.hypot(x - focus.x, y - focus.y) * PER_CELL : 1;
  return Math.round(clamp((1 - light) * depth, 0, 1) * SHADES) / SHADES;
}

/** The first cell in view, so that the focus is in the middle as far as the edges allow. */
const firstInView = (size: number, room: number, focus = 0): number =>
  clamp(Math.round(focus) - (room >> 1), 0, Math.max(0, size - room));

const cellsOfRow = (row: string): string[] => (/^[ -~]*$/.test(row) ? row.split('') : graphemes(row));

const mapColumns = ({ rows }: Picture): number =>
  rows.reduce((most, row) => (row.length > most ? Math.max(most, cellsOfRow(row).length) : most), 0);

/** Draws the part of the picture round its focus. A click gives the way from the focus to the cell under it. */
export function drawMap(canvas: Canvas, box: Rect, picture: Picture, onClick?: (dx: number, dy: number) => void): void {
  const { skin } = canvas;
  const { rows, focus, legend } = picture;
  const space = { ...inside(box), x: box.x + 1, width: box.width - 2 };
  const size = mapColumns(picture);
  const [across, down] = [Math.min(size, space.width >> 1), Math.min(rows.length, space.height)];
  const [left, top] = [firstInView(size, across, focus?.x), firstInView(rows.length, down, focus?.y)];
  const origin = { x: space.x + ((space.width - 2 * across) >> 1), y: space.y + ((space.height - down) >> 1) };
  const looks = new Map(legend.map((look) => [look.symbol, look]));
  const spans = new Map<string, Span>();

  canvas.box(box, picture.title);
  for (let y = top; y < top + down; y++) {
    const line = cellsOfRow(rows[y]!)
      .slice(left, left + across)
      .map((symbol, offset): Span => {
        const dark = darknessAt(picture, left + offset, y);
        const isFocus = focus?.x === left + offset && focus.y === y;
        const key = `${symbol} ${dark} ${isFocus}`;
        if (!spans.has(key)) {
          const look = looks.get(symbol) ?? { symbol };
          const style = {
            ...shaded(look, skin, dark, skin.theme.colors.ground),
            bold: isFocus,
            inverse: isFocus && !skin.display.color,
          };
          spans.set(key, [glyphOf(look, skin), style]);
        }
        return spans.get(key)!;
      });
    canvas.lines({ x: origin.x, y: origin.y + y - top, width: 2 * across, height: 1 }, [line]);
  }

  // An arrow in the frame shows where the map goes on.
  const [middle, level] = [box.x + box.width - 4, box.y + (box.height >> 1)];
  if (top > 0) canvas.write(middle, box.y, skin.glyphs.up, skin.accent);
  if (top + down < rows.length) canvas.write(middle, box.y + box.height - 1, skin.glyphs.down, skin.accent);
  if (left > 0) canvas.write(box.x, level, skin.glyphs.left, skin.accent);
  if (left + across < size) canvas.write(box.x + box.width - 1, level, skin.glyphs.right, skin.accent);
  if (!focus || !onClick) return;
  canvas.onMouse(
    { ...origin, width: 2 * across, height: down },
    { click: (x, y) => onClick(left + (x >> 1) - focus.x, top + y - focus.y) },
  );
}

/** The named symbols, in as many columns as fit. */
export function legendCard({ legend }: Picture, skin: Skin): Card[] {
  const named = legend.filter(({ name }) => name);
  const names = named.map(({ name }) => skin.fit(name!));
  const lines = (width: number, roominess: number): Line[] => {
    const cellWidth = widest(names) + 4;
    const columns = roominess > 2 ? 1 : Math.max(1, Math.floor((width + 1) / cellWidth));
    const height = Math.ceil(named.length / columns);
    const rows: Span[][] = Array.from({ length: height }, () => []);
    named.forEach((look, index) => {
      const name = skin.fit(names[index]!, width - 3);
      const padded = ` ${name}${' '.repeat(cellWidth - 3 - widthOf(name))}`;
      rows[index % height]!.push([glyphOf(look, skin), shaded(look, skin, 0)], [padded, skin.text]);
    });
    return rows;
  };
  return named.length > 0 ? [{ title: 'Legend', isOptional: true, lines }] : [];
}
