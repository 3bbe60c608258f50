import type { Point } from './geometry';

export const BLOCKED = 0;
export const OPEN = 1;
/** A cell that can be walked onto but not through. */
export const DEAD_END = 2;

/**
 * Finds the cells that can be walked to. A diagonal needs both cells beside it open, so it reaches nothing that two
 * straight steps do not, unless those lead through a dead end.
 */
export class Flood {
  /** The straight steps to each cell from where the flood began, plus 1. It is 0 for a cell that was not reached. */
  readonly steps: Int32Array;
  private readonly queue: Int32Array;
  private size = 0;

  /** `ways` has BLOCKED, OPEN or DEAD_END for each cell, in reading order. */
  constructor(
    private readonly ways: Uint8Array,
    private readonly width: number,
  ) {
    this.steps = new Int32Array(ways.length);
    this.queue = new Int32Array(ways.length);
  }

  has({ x, y }: Point): boolean {
    return this.steps[y * this.width + x]! > 0;
  }

  /** Spreads from one more cell, and returns the numbers of the cells that this adds. */
  from({ x, y }: Point): Int32Array {
    const { ways, width, steps, queue } = this;
    const first = this.size;
    const add = (cell: number, count: number): void => {
      if (steps[cell] !== 0 || ways[cell] === BLOCKED) return;
      steps[cell] = count;
      queue[this.size++] = cell;
    };
    const start = y * width + x;
    if (steps[start] === 0) [steps[start], queue[this.size++]] = [1, start];
    for (let next = first; next < this.size; next++) {
      const cell = queue[next]!;
      const column = cell % width;
      const count = steps[cell]! + 1;
      if (ways[cell] === DEAD_END && cell !== start) continue;
      if (cell >= width) add(cell - width, count);
      if (cell + width < ways.length) add(cell + width, count);
      if (column > 0) add(cell - 1, count);
      if (column < width - 1) add(cell + 1, count);
      // A diagonal may pass the corner of a dead end.
      if (ways[cell - 1] !== DEAD_END && ways[cell + 1] !== DEAD_END) continue;
      for (let down = -width; down <= width; down += 2 * width) {
        for (let across = column > 0 ? -1 : 1; across <= (column < width - 1 ? 1 : -1); across += 2) {
          if (ways[cell + down] === DEAD_END && ways[cell + across] === DEAD_END) add(cell + down + across, count + 1);
        }
      }
    }
    return queue.subarray(first, this.size);
  }
}
