import type { Budget } from '../budget';
import type { Links } from '../graph';

/** Nodes are updated in chunks of 2 to this power. */
const CHUNK_BITS = 7;
/** How far a state's step is stretched if all that it reads has yet to take its own. */
export const STRETCH = 0.6;
/** Beside a value, a step that is mere rounding. */
export const ROUNDING = 2e-15;

/** One way of bringing the values of a graph's nodes nearer to where they settle. */
export interface Updater {
  /** Updates these nodes in turn, and gives a bound on how far that unsettles them and the nodes that read them. */
  update(begin: number, end: number, round: number): number;
  /** The share of the actions that a round looks at. Only one that looks at all can show that a node has settled. */
  shareIn?(round: number): number;
}

/** The sum of the values at the ends of these edges, each times its chance. Nearly all the time goes here. */
export function weightedSum(
  to: Int32Array,
  chance: Float64Array,
  values: Float64Array,
  edge: number,
  end: number,
): number {
  let sum = 0;
  // Four at a time take a fifth less long.
  for (; edge + 3 < end; edge += 4) {
    const one = chance[edge]! * values[to[edge]!]! + chance[edge + 1]! * values[to[edge + 1]!]!;
    sum += one + (chance[edge + 2]! * values[to[edge + 2]!]! + chance[edge + 3]! * values[to[edge + 3]!]!);
  }
  for (; edge < end; edge++) sum += chance[edge]! * values[to[edge]!]!;
  return sum;
}

/** Gauss-Seidel iteration. A chunk of nodes is updated only when what it reads has moved, so what has settled is free. */
export class Passes {
  /** By chunk, the chunks that read it, and itself. */
  private readonly readers: number[][];

  constructor(
    private readonly graph: Links,
    private readonly budget: Budget,
  ) {
    const { size, first, to } = graph;
    this.readers = Array.from({ length: ((size - 1) >> CHUNK_BITS) + 1 }, (_, chunk) => [chunk]);
    const lastReader = new Int32Array(this.readers.length).fill(-1);
    for (let node = 0; node < size; node++) {
      const chunk = node >> CHUNK_BITS;
      for (let edge = first[node]!; edge < first[node + 1]!; edge++) {
        const read = to[edge]! >> CHUNK_BITS;
        if (read !== chunk && lastReader[read] !== chunk) this.readers[read]!.push((lastReader[read] = chunk));
      }
    }
  }

  /** Goes on until no node is unsettled by more than `residual`. False if that takes more work than `most`. */
  settle(updater: Updater, residual: number, most: number): boolean {
    const { readers, budget } = this;
    const { size, first } = this.graph;
    /** By chunk, a bound on how far it has been unsettled since its last thorough pass. */
    const stale = new Float64Array(readers.length).fill(Infinity);
    /** The part of that from the last round, in which no value moved twice. */
    const fresh = new Float64Array(readers.length);
    for (let left = most, round = 0; left > 0; round++) {
      const share = updater.shareIn?.(round) ?? 1;
      let work = 0;
      for (let chunk = 0; chunk < readers.length; chunk++) {
        stale[chunk]! += fresh[chunk]!;
        fresh[chunk] = 0;
        if (stale[chunk]! <= residual) continue;
        const begin = chunk << CHUNK_BITS;
        const end = Math.min(size, (chunk + 1) << CHUNK_BITS);
        const move = updater.update(begin, end, round);
        if (share === 1) stale[chunk] = 0;
        for (const reader of readers[chunk]!) if (move > fresh[reader]!) fresh[reader] = move;
        work += share * (first[end]! - first[begin]!) + 2 * (end - begin);
      }
      if (work === 0) return true;
      budget.arithmetic.spend(work);
      left -= work;
    }
    return false;
  }
}
