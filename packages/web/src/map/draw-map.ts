import { graphemes, type Look, type Picture } from '@turnwright/engine/play-api';
import { isColor, mix, type Cell } from '@turnwright/player';
import { readableOn, type Palette } from '../palette';
import type { Viewport } from './viewport';

const NIGHT = '8 8 32';
/** How much of the night there is at full dark, at the focus and from `REACH` cells away. */
const [AT_FOCUS, FAR_OFF, REACH] = [0.25, 0.8, 6];
/** In CSS pixels: below this, a cell is a patch of colour, and the player and the landmarks are drawn larger. */
export const LEGIBLE = 10;

/** What a look is drawn on and in. One without a name is only texture, and may be faint. */
export function colorsOf(
  { color, background, name }: Look,
  { colors }: Palette,
): { color: string; background: string } {
  const ground = isColor(background) ? mix(background, background, 0) : colors.ground;
  return { background: ground, color: readableOn(isColor(color) ? color : colors.text, ground, name ? undefined : 1) };
}

export const dangerColor = ({ colors }: Palette): string => readableOn(colors.bad, colors.ground, 3);

export interface Drawing {
  picture: Picture;
  view: Viewport;
  palette: Palette;
  /** The cell that is being picked, and the way to it. */
  aim?: { cell: Cell; route?: readonly Cell[] };
  /** The images that stand for symbols. */
  tiles?: ReadonlyMap<string, HTMLImageElement>;
}

/** Draws in cells: the unit is the side of one, and the origin is that of the whole picture. */
type Pen = CanvasRenderingContext2D;
/** Glyphs are set at this size and scaled down, since browsers round small fonts. */
const FONT_SIZE = 70;

function drawLook(pen: Pen, look: Look & { color: string }, { x, y }: Cell, { tiles }: Drawing, size = 1): void {
  const tile = tiles?.get(look.symbol);
  if (tile) {
    const scale = size / Math.max(tile.naturalWidth, tile.naturalHeight);
    const [width, height] = [tile.naturalWidth * scale, tile.naturalHeight * scale];
    return pen.drawImage(tile, x + 0.5 - width / 2, y + 0.5 - height / 2, width, height);
  }
  pen.save();
  pen.translate(x + 0.5, y + 0.5);
  pen.scale(size / 100, size / 100);
  pen.fillStyle = look.color;
  pen.fillText(look.glyph ?? look.symbol, 0, 5, 95);
  pen.restore();
}

function lookAt({ picture, palette }: Drawing): (symbol: string) => Look & ReturnType<typeof colorsOf> {
  const looks = new Map(picture.legend.map((look) => [look.symbol, { ...look, ...colorsOf(look, palette) }]));
  return (symbol) => looks.get(symbol) ?? { symbol, ...colorsOf({ symbol }, palette) };
}

function drawCells(pen: Pen, drawing: Drawing, pixels: number): void {
  const { left, top, across, down, cell } = drawing.view;
  const lookOf = lookAt(drawing);
  // A pixel of a vast map stands for several cells.
  const step = Math.ceil(1 / pixels);
  for (let y = top; y < top + down; y += step) {
    const symbols = graphemes(drawing.picture.rows[y]!);
    for (let x = left; x < left + across; x += step) {
      const look = lookOf(symbols[x] ?? ' ');
      const isPatch = cell < LEGIBLE;
      pen.fillStyle = isPatch && look.name ? mix(look.background, look.color, 0.6) : look.background;
      pen.fillRect(x, y, step + 1, step + 1);
      if (isPatch) continue;
      pen.fillStyle = '#00000012';
      if ((x + y) % 2) pen.fillRect(x, y, 1, 1);
      drawLook(pen, look, { x, y }, drawing);
    }
  }
}

function drawNight(pen: Pen, { picture: { focus, light = 1 }, view }: Drawing): void {
  const night = (depth: number): string => `rgb(${NIGHT} / ${(1 - light) * depth})`;
  pen.fillStyle = night(FAR_OFF);
  if (focus) {
    const [x, y] = [focus.x + 0.5, focus.y + 0.5];
    const glow = pen.createRadialGradient(x, y, 0.5, x, y, REACH);
    glow.addColorStop(0, night(AT_FOCUS));
    glow.addColorStop(1, night(FAR_OFF));
    pen.fillStyle = glow;
  }
  pen.fillRect(view.left, view.top, view.across, view.down);
}

function outline(pen: Pen, { x, y }: Cell, side: number, radius: number): void {
  pen.beginPath();
  pen.roundRect(x + 0.5 - side / 2, y + 0.5 - side / 2, side, side, radius * side);
}

/** Danger shows through the dusk, and by the kind of line as well as by colour. */
function drawThreats(pen: Pen, { picture: { threats = [] }, palette }: Drawing): void {
  pen.save();
  pen.strokeStyle = pen.fillStyle = dangerColor(palette);
  for (const threat of threats) {
    outline(pen, threat, 0.86, 0.2);
    pen.setLineDash(threat.isNext ? [] : [1 / 12, 1 / 8]);
    [pen.lineWidth, pen.globalAlpha] = threat.isNext ? [1 / 16, 1] : [1 / 24, 0.6];
    pen.stroke();
    pen.globalAlpha = 0.16;
    if (threat.isNext) pen.fill();
  }
  pen.restore();
}

/** The player, the way that they would go, and its end. A ring has two colours, so that it shows on any ground. */
function drawMarks(pen: Pen, drawing: Drawing): void {
  const { picture, view, palette, aim } = drawing;
  const { accent, background, text } = palette.colors;
  const size = view.cell < LEGIBLE ? (2 * LEGIBLE) / view.cell : 1;
  const ring = (cell: Cell, color: string, radius: number): void => {
    outline(pen, cell, size, radius);
    [pen.strokeStyle, pen.lineWidth] = [background, size / 6];
    pen.stroke();
    [pen.strokeStyle, pen.lineWidth] = [color, size / 11];
    pen.stroke();
  };
  if (size > 1) {
    const lookOf = lookAt(drawing);
    for (const { x, y } of [...(picture.landmarks ?? []), ...(picture.focus ? [picture.focus] : [])]) {
      const look = lookOf(graphemes(picture.rows[y] ?? '')[x] ?? ' ');
      outline(pen, { x, y }, size, 0.5);
      pen.fillStyle = look.background;
      pen.fill();
      drawLook(pen, look, { x, y }, drawing, size);
    }
  }
  pen.fillStyle = readableOn(accent, palette.colors.ground);
  for (const cell of aim?.route ?? []) {
    outline(pen, cell, Math.max(0.24, size / 8), 0.5);
    pen.fill();
  }
  if (picture.focus) ring(picture.focus, accent, 0.5);
  if (aim) ring(aim.cell, text, 0.1);
}

export function drawMap(canvas: HTMLCanvasElement, drawing: Drawing): void {
  const { left, top, across, down, cell } = drawing.view;
  if (cell <= 0) return;
  const exact = cell * devicePixelRatio;
  const pixels = exact < 1 ? exact : Math.ceil(exact);
  [canvas.width, canvas.height] = [across * pixels, down * pixels];
  const pen = canvas.getContext('2d')!;
  pen.setTransform(pixels, 0, 0, pixels, -left * pixels, -top * pixels);
  pen.font = `600 ${FONT_SIZE}px ${getComputedStyle(canvas).fontFamily}`;
  [pen.textAlign, pen.textBaseline] = ['center', 'middle'];
  drawCells(pen, drawing, pixels);
  drawNight(pen, drawing);
  drawThreats(pen, drawing);
  drawMarks(pen, drawing);
}
