import type { Links } from '../graph';

/**
 * A Markov chain that is left in the end, from wherever it starts. An edge from a node to itself is never read: the
 * chance of moving on is the sum of the other edges and the exit, which is exact where one minus it would not be.
 */
export interface Chain extends Links {
  readonly chance: Float64Array;
  /** By node, the chance of leaving the chain. */
  readonly exit: Float64Array;
}

/** A strongly connected component of a chain: its places from `begin` up to `end` in the order of solving. */
export interface Block {
  readonly begin: number;
  readonly end: number;
}

/** The order of solving. */
export interface Order {
  /** By place. */
  readonly nodes: Int32Array;
  /** By node. */
  readonly places: Int32Array;
}
