// Draws the part of a map that is in the window. A map may have a million cells, so no canvas holds it all.
import type { Cells } from './cells';
import type { Sprites } from './sprites';

export interface Scene {
  cells: Cells;
  cutOff: Uint8Array;
  sprites: Sprites;
  /** The side of a cell in CSS pixels. */
  size: number;
  /** The cells to draw. */
  left: number;
  top: number;
  across: number;
  down: number;
}

/** Stripes that join up from cell to cell, and show on any ground. */
function hatching(pixels: number): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: pixels, height: pixels });
  const pen = canvas.getContext('2d')!;
  pen.scale(pixels, pixels);
  pen.fillStyle = '#00000059';
  pen.fillRect(0, 0, 1, 1);
  for (let at = 0; at <= 2; at += pixels < 20 ? 1 : 0.5) {
    pen.moveTo(at + 1, -1);
    pen.lineTo(at - 2, 2);
  }
  [pen.strokeStyle, pen.lineWidth] = ['#ff8f7db3', Math.max(1 / pixels, 0.05)];
  pen.stroke();
  return canvas;
}

/** Where the window is as it was, only the cells that differ from `before` are drawn. */
export function draw(canvas: HTMLCanvasElement, scene: Scene, before: Scene | undefined): void {
  const { cells, cutOff, sprites, size, left, top, across, down } = scene;
  const [pixels, width] = [Math.ceil(size * devicePixelRatio), cells[0]!.length];
  const isInPlace =
    before?.cells[0]!.length === width &&
    canvas.width === across * pixels &&
    (['sprites', 'size', 'left', 'top', 'across', 'down'] as const).every((key) => before[key] === scene[key]);
  if (!isInPlace) [canvas.width, canvas.height] = [across * pixels, down * pixels];
  const pen = canvas.getContext('2d')!;
  let stripes: HTMLCanvasElement | undefined;
  for (let y = top; y < top + down; y++) {
    for (let x = left; x < left + across; x++) {
      const [symbol, isCutOff] = [cells[y]![x]!, cutOff[y * width + x]];
      if (isInPlace && before.cells[y]![x] === symbol && before.cutOff[y * width + x] === isCutOff) continue;
      const place = [(x - left) * pixels, (y - top) * pixels, pixels, pixels] as const;
      pen.drawImage(sprites.of(symbol, size, (x + y) % 2 === 1), ...place);
      if (isCutOff) pen.drawImage((stripes ??= hatching(pixels)), ...place);
    }
  }
}
