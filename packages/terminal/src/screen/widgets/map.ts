import type { Look, Picture } from '@turnwright/engine';
import type { Aim, Cell } from '@turnwright/player';
import { clamp, inside, type Canvas, type Line, type Rect, type Span } from '../canvas';
import { isColor, mix } from '../colors';
import type { Skin, Style } from '../skin';
import { graphemes, truncate, widthOf } from '../text';

const NIGHT = '#080820';
/** How much of the night is mixed in at full dark. Pieces stay brighter than the ground, to be told apart. */
const DEEPEST = { ground: 0.85, piece: 0.45 };
/** The share of the dark that is at the focus, and how much more there is for each cell away from it. */
const [AT_FOCUS, PER_CELL] = [0.45, 0.1];
const SHADES = 12;

/** What a cell can be marked with. Each has a sign for open ground, so that none depends on colour. */
const MARKS = {
  next: { sign: '! ', tint: '#870000', share: 0.9 },
  later: { sign: ': ', tint: '#d78700', share: 0.4 },
  route: { sign: '* ', tint: '#000000', share: 0 },
};
type Mark = keyof typeof MARKS;

export interface MapControls {
  aim?: Aim;
  onClick(cell: Cell): void;
}

/** A cell is two columns wide, so that it looks square. */
export function glyphOf({ symbol, glyph }: Look, skin: Skin): string {
  const canShow = glyph && (skin.display.unicode || /^[ -~]+$/.test(glyph));
  const text = truncate(skin.fit(canShow ? glyph : symbol), 2, '');
  return text + ' '.repeat(2 - widthOf(text));
}

export function shaded({ color, background }: Look, skin: Skin, dark: number, ground?: string): Style {
  const fade = (own: string | undefined, depth: number): string | undefined =>
    isColor(own) && dark > 0 ? mix(own, NIGHT, dark * depth) : own;
  return {
    color: fade(color ?? skin.text.color ?? (dark > 0 ? 'gray' : undefined), DEEPEST.piece),
    background: fade(background ?? ground, DEEPEST.ground),
  };
}

/** A mark does not fade with the light. */
export function markedSpan(look: Look, mark: Mark, skin: Skin): Span {
  const { sign, tint, share } = MARKS[mark];
  const ground = look.background ?? skin.theme.colors.ground;
  const background = share > 0 ? mix(isColor(ground) ? ground : '#000000', tint, share) : ground;
  const ink = mark === 'route' ? skin.accent.color : 'bright-white';
  return look.name
    ? [glyphOf(look, skin), { color: look.color ?? ink, background }]
    : [sign, { color: ink, background, bold: mark !== 'later' }];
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

/** Names each landmark that is out of view in the lower edge, with how far it is each way. */
function drawPointers(canvas: Canvas, box: Rect, { landmarks = [], legend, focus }: Picture, view: Rect): void {
  const { skin } = canvas;
  const { left, right, up, down } = skin.glyphs;
  const far = (cells: number, less: string, more: string): string =>
    cells === 0 ? '' : ` ${cells < 0 ? less : more}${Math.abs(cells)}`;
  const pointers = landmarks
    .filter(({ x, y }) => x < view.x || x >= view.x + view.width || y < view.y || y >= view.y + view.height)
    .flatMap(({ symbol, x, y }): Line => {
      const look = legend.find((each) => each.symbol === symbol) ?? { symbol };
      const way = focus ? far(x - focus.x, left, right) + far(y - focus.y, up, down) : '';
      return [
        [` ${glyphOf(look, skin).trimEnd()}`, { color: look.color }],
        [` ${look.name ?? ''}${way} `, skin.accent],
      ];
    });
  canvas.lines({ x: box.x + 2, y: box.y + box.height - 1, width: box.width - 7, height: 1 }, [pointers]);
}

/** Draws the part of the picture round its focus, or round the cell that is being picked. */
export function drawMap(canvas: Canvas, box: Rect, picture: Picture, controls?: MapControls): void {
  const { skin } = canvas;
  const { rows, focus, legend } = picture;
  const space = { ...inside(box), x: box.x + 1, width: box.width - 2 };
  const size = mapColumns(picture);
  const [across, down] = [Math.min(size, space.width >> 1), Math.min(rows.length, space.height)];
  const { cell: aimed, route = [] } = controls?.aim ?? {};
  const center = aimed ?? focus;
  const [left, top] = [firstInView(size, across, center?.x), firstInView(rows.length, down, center?.y)];
  const origin = { x: space.x + ((space.width - 2 * across) >> 1), y: space.y + ((space.height - down) >> 1) };
  const looks = new Map(legend.map((look) => [look.symbol, look]));
  const spans = new Map<string, Span>();
  const marks = new Map<number, Mark>(route.map(({ x, y }) => [y * size + x, 'route']));
  for (const { x, y, isNext } of controls ? (picture.threats ?? []) : [])
    marks.set(y * size + x, isNext ? 'next' : 'later');

  canvas.box(box, picture.title);
  for (let y = top; y < top + down; y++) {
    const line = cellsOfRow(rows[y]!)
      .slice(left, left + across)
      .map((symbol, offset): Span => {
        const dark = darknessAt(picture, left + offset, y);
        const isFocus = focus?.x === left + offset && focus.y === y;
        const isAimed = aimed?.x === left + offset && aimed.y === y;
        const mark = marks.get(y * size + left + offset);
        const key = `${symbol} ${dark} ${isFocus} ${isAimed} ${mark}`;
        if (!spans.has(key)) {
          const look = looks.get(symbol) ?? { symbol };
          const [text, style] = mark
            ? markedSpan(look, mark, skin)
            : [glyphOf(look, skin), shaded(look, skin, dark, skin.theme.colors.ground)];
          const focused = isFocus ? { ...style, bold: true, inverse: !skin.display.color } : style;
          spans.set(key, isAimed ? [look.name ? text : '[]', skin.selected] : [text, focused]);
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
  drawPointers(canvas, box, picture, { x: left, y: top, width: across, height: down });
  if (!controls) return;
  canvas.onMouse(
    { ...origin, width: 2 * across, height: down },
    { click: (x, y) => controls.onClick({ x: left + (x >> 1), y: top + y }) },
  );
}
