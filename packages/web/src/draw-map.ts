import { graphemes, type Look, type Picture } from '@turnwright/engine/play-api';
import { isColor, mix, type Cell } from '@turnwright/player';
import { readableOn, type Palette } from './palette';

/** The part of a picture that is on show, in cells, and the side of a cell in CSS pixels. */
export interface Viewport {
  left: number;
  top: number;
  across: number;
  down: number;
  cell: number;
  columns: number;
}

/** In pixels: the least that can be read, the least that a finger can hit, and the most. */
const [LEGIBLE, TAPPABLE, LARGEST] = [18, 26, 52];
const NIGHT = '8 8 32';
/** How much of the night there is at full dark, at the focus and from `REACH` cells away. */
const [AT_FOCUS, FAR_OFF, REACH] = [0.25, 0.8, 6];

/** All of the picture if it fits at a fair size, and otherwise the part round its focus. */
export function viewportOf({ rows, focus }: Picture, width: number, height: number, isTapped: boolean): Viewport {
  const columns = rows.reduce((most, row) => (row.length > most ? Math.max(most, graphemes(row).length) : most), 1);
  const cell = Math.floor(
    Math.max(isTapped ? TAPPABLE : LEGIBLE, Math.min(LARGEST, width / columns, height / rows.length)),
  );
  const fit = (size: number, room: number, middle = 0): [first: number, count: number] => {
    const count = Math.min(size, Math.max(3, Math.floor(room / cell)));
    return [Math.max(0, Math.min(size - count, Math.round(middle) - (count >> 1))), count];
  };
  const [[left, across], [top, down]] = [fit(columns, width, focus?.x), fit(rows.length, height, focus?.y)];
  return { left, top, across, down, cell, columns };
}

/** What a look is drawn on and in. One without a name is only texture, and may be faint. */
export function colorsOf(
  { color, background, name }: Look,
  { colors }: Palette,
): { color: string; background: string } {
  const ground = isColor(background) ? mix(background, background, 0) : colors.ground;
  return { background: ground, color: readableOn(isColor(color) ? color : colors.text, ground, name ? undefined : 1) };
}

export const dangerColor = ({ colors }: Palette): string => readableOn(colors.bad, colors.ground, 3);

/** `route` is the way that a click would take. */
export function drawMap(
  canvas: HTMLCanvasElement,
  picture: Picture,
  view: Viewport,
  palette: Palette,
  route: readonly Cell[],
): void {
  const { left, top, across, down, cell } = view;
  const { rows, legend, focus, threats = [], light = 1 } = picture;
  const size = Math.round(cell * devicePixelRatio);
  [canvas.width, canvas.height] = [across * size, down * size];
  const pen = canvas.getContext('2d')!;
  const looks = new Map(legend.map((look) => [look.symbol, { ...look, ...colorsOf(look, palette) }]));
  const middleOf = (x: number, y: number): [number, number] => [(x - left + 0.5) * size, (y - top + 0.5) * size];
  pen.font = `600 ${size * 0.7}px ${getComputedStyle(canvas).fontFamily}`;
  [pen.textAlign, pen.textBaseline] = ['center', 'middle'];

  for (let y = top; y < top + down; y++) {
    const symbols = graphemes(rows[y]!);
    for (let x = left; x < left + across; x++) {
      const symbol = symbols[x] ?? ' ';
      const look = looks.get(symbol) ?? { symbol, glyph: symbol, ...colorsOf({ symbol }, palette) };
      const [middle, level] = middleOf(x, y);
      const isFocus = focus?.x === x && focus.y === y;
      pen.fillStyle = mix(look.background, isFocus ? 'bright-white' : 'black', isFocus ? 0.25 : ((x + y) % 2) * 0.08);
      pen.fillRect(middle - size / 2, level - size / 2, size, size);
      pen.fillStyle = look.color;
      pen.fillText(look.glyph ?? symbol, middle, level + size * 0.05, size * 0.95);
    }
  }

  const [x, y] = focus ? middleOf(focus.x, focus.y) : [-Infinity, 0];
  const night = (depth: number): string => `rgb(${NIGHT} / ${(1 - light) * depth})`;
  pen.fillStyle = night(FAR_OFF);
  if (focus) {
    const glow = pen.createRadialGradient(x, y, size / 2, x, y, REACH * size);
    glow.addColorStop(0, night(AT_FOCUS));
    glow.addColorStop(1, night(FAR_OFF));
    pen.fillStyle = glow;
  }
  pen.fillRect(0, 0, canvas.width, canvas.height);

  // Danger shows through the dusk, and by the kind of line as well as by colour.
  pen.strokeStyle = pen.fillStyle = dangerColor(palette);
  for (const { x, y, isNext } of threats) {
    const [middle, level] = middleOf(x, y);
    const side = size * 0.86;
    pen.beginPath();
    pen.roundRect(middle - side / 2, level - side / 2, side, side, size / 6);
    pen.setLineDash(isNext ? [] : [size / 12, size / 8]);
    [pen.lineWidth, pen.globalAlpha] = isNext ? [size / 16, 1] : [size / 24, 0.6];
    pen.stroke();
    pen.globalAlpha = 0.16;
    if (isNext) pen.fill();
  }

  [pen.fillStyle, pen.globalAlpha] = [readableOn(palette.colors.accent, palette.colors.ground), 0.9];
  for (const { x, y } of route) {
    pen.beginPath();
    pen.arc(...middleOf(x, y), size / 9, 0, 2 * Math.PI);
    pen.fill();
  }
}
