import type { RunRange } from '@turnwright/engine';

/** A batch grows until it takes this long: enough to make handing it out free, and little enough to share evenly. */
const BATCH_MILLISECONDS = 10;

const NEXT = 0;
const END = 1;
const PLAYED = 2;

/** The runs that are left to play, in memory that threads share. Each takes a batch whenever it is free. */
export class RunQueue {
  constructor(readonly cells: BigInt64Array) {}

  static of({ from, runs }: RunRange): RunQueue {
    const cells = new BigInt64Array(new SharedArrayBuffer(3 * BigInt64Array.BYTES_PER_ELEMENT));
    cells[NEXT] = BigInt(from);
    cells[END] = BigInt(from + runs);
    return new RunQueue(cells);
  }

  get played(): number {
    return this.read(PLAYED);
  }

  get left(): number {
    return this.read(END) - this.read(NEXT);
  }

  /** Batches that end at multiples of `stretch`. `afterEach` is called when one has been played. */
  *batches(stretch: number, afterEach?: () => void): Generator<RunRange> {
    for (let size = 1; this.left > 0;) {
      const from = this.read(NEXT);
      const to = Math.min(this.read(END), Math.ceil((from + size) / stretch) * stretch);
      if (to === from || Atomics.compareExchange(this.cells, NEXT, BigInt(from), BigInt(to)) !== BigInt(from)) continue;
      // A long stretch is played in pieces, so that progress shows.
      for (let start = from; start < to;) {
        const runs = Math.min(size, to - start);
        const began = performance.now();
        yield { from: start, runs };
        size = performance.now() - began < BATCH_MILLISECONDS ? Math.max(size, 2 * runs) : Math.ceil(size * 0.75);
        start += runs;
        Atomics.add(this.cells, PLAYED, BigInt(runs));
        afterEach?.();
      }
    }
  }

  private read(cell: number): number {
    return Number(Atomics.load(this.cells, cell));
  }
}
