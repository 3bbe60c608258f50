import type { Budget } from '../budget';
import type { Graph } from '../graph';

/** Nodes are swept in chunks of 2 to this power. */
const CHUNK_BITS = 7;

/**
 * Gauss-Seidel value iteration: each node in turn gets the best, over its actions, of the reward and the values that
 * follow. A chunk of nodes is swept only when what it reads has risen, so the parts that have settled cost nothing.
 */
export class ValueIteration {
  /** By chunk, the chunks that read it. */
  private readonly readers: number[][];

  constructor(
    private readonly graph: Graph,
    private readonly budget: Budget,
  ) {
    const { size, first, to } = graph;
    this.readers = Array.from({ length: ((size - 1) >> CHUNK_BITS) + 1 }, () => []);
    const lastReader = new Int32Array(this.readers.length).fill(-1);
    for (let node = 0; node < size; node++) {
      const chunk = node >> CHUNK_BITS;
      for (let edge = first[node]!; edge < first[node + 1]!; edge++) {
        const read = to[edge]! >> CHUNK_BITS;
        if (lastReader[read] !== chunk) this.readers[read]!.push((lastReader[read] = chunk));
      }
    }
  }

  /**
   * Goes on until a further step would raise no value by more than `residual`. No value is taken past `ceiling`.
   * False if that takes more work than `most`.
   */
  settle(values: Float64Array, rewards: Float64Array, residual: number, most: number, ceiling = Infinity): boolean {
    const { readers, budget } = this;
    const { size, first } = this.graph;
    /** By chunk, a bound on how far any value that it reads has risen since it was swept. */
    const stale = new Float64Array(readers.length).fill(Infinity);
    /** The part of that from the last round, in which no value rose twice. */
    const fresh = new Float64Array(readers.length);
    for (let left = most; left > 0;) {
      let work = 0;
      for (let chunk = 0; chunk < readers.length; chunk++) {
        stale[chunk]! += fresh[chunk]!;
        fresh[chunk] = 0;
        if (stale[chunk]! <= residual) continue;
        const begin = chunk << CHUNK_BITS;
        const end = Math.min(size, (chunk + 1) << CHUNK_BITS);
        const rise = this.sweep(begin, end, values, rewards, ceiling);
        stale[chunk] = 0;
        for (const reader of readers[chunk]!) if (rise > fresh[reader]!) fresh[reader] = rise;
        work += first[end]! - first[begin]! + 2 * (end - begin);
      }
      if (work === 0) return true;
      budget.arithmetic.spend(work);
      left -= work;
    }
    return false;
  }

  /** Gives the largest rise. Nearly all the time goes here. */
  private sweep(begin: number, end: number, values: Float64Array, rewards: Float64Array, ceiling: number): number {
    const { firstAction, firstEdge, to, chance } = this.graph;
    let rise = 0;
    let action = firstAction[begin]!;
    let edge = firstEdge[action]!;
    for (let node = begin; node < end; node++) {
      let best = -Infinity;
      for (const last = firstAction[node + 1]!; action < last; action++) {
        let sum = rewards[action]!;
        for (const stop = firstEdge[action + 1]!; edge < stop; edge++) sum += chance[edge]! * values[to[edge]!]!;
        if (sum > best) best = sum;
      }
      if (best > ceiling) best = ceiling;
      if (best - values[node]! > rise) rise = best - values[node]!;
      values[node] = best;
    }
    return rise;
  }
}
