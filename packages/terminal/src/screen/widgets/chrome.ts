import { lineWidth, splitBottom, splitTop, type Canvas, type Line, type Rect } from '../canvas';
import type { Key } from '../input';
import type { Skin } from '../skin';
import { widthOf } from '../text';

/** A key as it is shown, what it does, and the name of the key that a click on it presses. */
export type Hint = readonly [shown: string, meaning: string, press?: string];

/** Draws the top row, and gives what is below it. */
export function drawHeader(canvas: Canvas, area: Rect, title: string, status: Line): Rect {
  const [row, rest] = splitTop(area, 1);
  const width = lineWidth(status) <= row.width / 2 ? lineWidth(status) : 0;
  canvas.write(row.x + 1, row.y, canvas.skin.fit(title, row.width - width - 3), canvas.skin.accent);
  canvas.lines({ ...row, x: row.x + row.width - width - 1, width }, [status]);
  return rest;
}

/** Draws the bottom row, and gives what is above it. The last two hints stay when there is no room for all. */
export function drawKeyLine(canvas: Canvas, area: Rect, hints: readonly Hint[], press: (key: Key) => void): Rect {
  const { skin } = canvas;
  const [rest, row] = splitBottom(area, 1);
  const sizeOf = ([shown, meaning]: Hint): number => widthOf(shown) + widthOf(meaning) + 3;
  const fitting = [...hints];
  while (fitting.length > 2 && fitting.reduce((total, hint) => total + sizeOf(hint), 0) > row.width + 1)
    fitting.splice(-3, 1);
  canvas.write(row.x, row.y, ' '.repeat(row.width), skin.text);
  let x = row.x + 1;
  for (const hint of fitting) {
    const [shown, meaning, name] = hint;
    canvas.write(canvas.write(x, row.y, shown, skin.accent), row.y, ` ${meaning}`, skin.muted);
    if (name) canvas.onMouse({ ...row, x, width: sizeOf(hint) - 2 }, { click: () => press({ name }) });
    x += sizeOf(hint);
  }
  return rest;
}

/** A drawing from a theme, coloured in bands from top to bottom. All its lines have the same width. */
export function artLines(skin: Skin, art: readonly string[] = [], colors: readonly (string | undefined)[]): Line[] {
  const lines = art.map((line) => skin.clean(line));
  const width = lines.reduce((most, line) => Math.max(most, widthOf(line)), 0);
  return lines.map((line, index) => {
    const color = colors[Math.floor((index * colors.length) / lines.length)] ?? skin.accent.color;
    return [[line + ' '.repeat(width - widthOf(line)), { color }]];
  });
}

export const titleArt = (skin: Skin): Line[] => artLines(skin, skin.theme.art.title, skin.theme.gradient);
