import type { RunRange } from '@turnwright/playtest';
import type { Simulator } from '@turnwright/playtest/simulate/simulate';

/** A batch grows until it takes this long: enough to make handing it out free, and little enough to share evenly. */
const BATCH_MILLISECONDS = 10;

const NEXT = 0;
const END = 1;
const PLAYED = 2;
const SPENT = 3;
const STOPPED = 4;

/** The runs that are left to play, in memory that threads share. Each takes a batch whenever it is free. */
export class RunQueue {
  constructor(readonly cells: BigInt64Array) {}

  static of({ from, runs }: RunRange): RunQueue {
    const cells = new BigInt64Array(new SharedArrayBuffer(5 * BigInt64Array.BYTES_PER_ELEMENT));
    cells[NEXT] = BigInt(from);
    cells[END] = BigInt(from + runs);
    return new RunQueue(cells);
  }

  get played(): number {
    return this.read(PLAYED);
  }

  get left(): number {
    return this.read(STOPPED) ? 0 : this.read(END) - this.read(NEXT);
  }

  /** No thread begins another batch. */
  stop(): void {
    Atomics.store(this.cells, STOPPED, 1n);
  }

  /** Plays batches until none is left, and calls `afterEach` when one has been played. All threads share one budget. */
  async playWith(simulator: Simulator, afterEach?: () => Promise<void>): Promise<void> {
    const { meter } = simulator;
    for (const batch of this.batches(simulator.stretch)) {
      const before = (meter.spent = this.read(SPENT));
      simulator.play(batch);
      Atomics.add(this.cells, SPENT, BigInt(Math.round(meter.spent - before)));
      Atomics.add(this.cells, PLAYED, BigInt(batch.runs));
      if (simulator.stopped) this.stop();
      await afterEach?.();
    }
  }

  /** Takes the indexes one at a time, for work in which each is long. One counts as played when the next is asked for. */
  *singly(): Generator<number> {
    for (
      let index;
      (index = Number(Atomics.add(this.cells, NEXT, 1n))) < this.read(END);
      Atomics.add(this.cells, PLAYED, 1n)
    )
      yield index;
  }

  /** Batches that end at multiples of `stretch`. */
  private *batches(stretch: number): Generator<RunRange> {
    for (let size = 1; this.left > 0;) {
      const from = this.read(NEXT);
      const to = Math.min(this.read(END), Math.ceil((from + size) / stretch) * stretch);
      if (to === from || Atomics.compareExchange(this.cells, NEXT, BigInt(from), BigInt(to)) !== BigInt(from)) continue;
      // A long stretch is played in pieces, so that progress shows.
      for (let start = from; start < to && !this.read(STOPPED);) {
        const runs = Math.min(size, to - start);
        const began = performance.now();
        yield { from: start, runs };
        size = performance.now() - began < BATCH_MILLISECONDS ? Math.max(size, 2 * runs) : Math.ceil(size * 0.75);
        start += runs;
      }
    }
  }

  private read(cell: number): number {
    return Number(Atomics.load(this.cells, cell));
  }
}
