import { clamp, type Canvas, type Rect } from '../canvas';
import type { Key } from '../input';

/** The position of a window on more lines than it can show. */
export class Scroller {
  top = 0;
  private height = 1;
  private total = 0;

  get hasMore(): boolean {
    return this.top + this.height < this.total;
  }

  /** Takes the sizes of this frame, and gives the lines in view. */
  window<Item>(lines: readonly Item[], height: number): Item[] {
    [this.height, this.total] = [Math.max(0, height), lines.length];
    this.scroll(0);
    return lines.slice(this.top, this.top + this.height);
  }

  scroll(lines: number): void {
    this.top = clamp(this.top + lines, 0, Math.max(0, this.total - this.height));
  }

  /** False for a key that does not scroll. */
  key({ name }: Key): boolean {
    const page = Math.max(1, this.height - 1);
    const moves = new Map([
      ...(['up', 'shift-up', 'k'] as const).map((key) => [key, -1] as const),
      ...(['down', 'shift-down', 'j'] as const).map((key) => [key, 1] as const),
      ...(['page-up', '['] as const).map((key) => [key, -page] as const),
      ...(['page-down', ']', ' '] as const).map((key) => [key, page] as const),
      ['home', -this.total],
      ['end', this.total],
    ] as [string, number][]);
    this.scroll(moves.get(name) ?? 0);
    return moves.has(name);
  }

  /** Marks the place in the right edge of a box, and lets the wheel move it. */
  drawBar(canvas: Canvas, box: Rect, wheel = (lines: number): void => this.scroll(lines)): void {
    canvas.onMouse(box, { wheel });
    const track = box.height - 2;
    if (this.total <= this.height || track < 2) return;
    const size = clamp(Math.round((track * this.height) / this.total), 1, track - 1);
    const start = Math.round(((track - size) * this.top) / (this.total - this.height));
    for (let row = 0; row < size; row++)
      canvas.write(box.x + box.width - 1, box.y + 1 + start + row, canvas.skin.glyphs.full, canvas.skin.border);
  }
}
