import type { Budget } from '../budget';
import type { BlockEdges, BlockMethod } from './block-edges';
import { Passes, ROUNDING, STRETCH, weightedSum, type Updater } from './passes';

/** A chance is measured against 1, unless it is below this. */
const RARE = 1e-3;
const TRIAL_PASSES = 1_000;

/** By state, its factor of over-relaxation. The states that are updated after it will move much as it does. */
function stretchesOf({ size, first, to, chance }: BlockEdges): Float64Array {
  const stretches = new Float64Array(size).fill(1);
  for (let state = 0; state < size; state++) {
    for (let edge = first[state]!; edge < first[state + 1]!; edge++)
      if (to[edge]! > state) stretches[state]! += STRETCH * chance[edge]!;
  }
  return stretches;
}

/** Stretched steps halve the passes of most blocks. In one where they swing ever wider, they are given up. */
class ChainUpdater implements Updater {
  constructor(
    private readonly edges: BlockEdges,
    private readonly stretches: Float64Array,
    private readonly values: Float64Array,
    private readonly rewards: Float64Array,
    /** No value is higher than this. */
    private readonly bound: number,
  ) {}

  update(begin: number, end: number, round: number): number {
    const { values, rewards, stretches } = this;
    const { first, to, chance } = this.edges;
    let longest = 0;
    for (let state = begin; state < end; state++) {
      const value = values[state]!;
      const step = rewards[state]! + weightedSum(to, chance, values, first[state]!, first[state + 1]!) - value;
      if (Math.abs(step) <= ROUNDING * value) continue;
      if (Math.abs(step) > longest) longest = Math.abs(step);
      values[state] = Math.max(0, value + stretches[state]! * step);
    }
    if (longest > this.bound || round > TRIAL_PASSES / 2) stretches.fill(1, begin, end);
    // The move of what a state reads, and its own overshoot.
    return (1 + 2 * STRETCH) * longest;
  }
}

/**
 * Value iteration for a block that play soon leaves. Values that a further step moves by at most `r` are off by at
 * most `r` times the steps that play stays, so a bound on those steps is proved first. Undefined if it is not soon found.
 * The `tolerance` is beside the value of the last state, where the block is entered.
 */
export function draining(edges: BlockEdges, tolerance: number, budget: Budget): BlockMethod | undefined {
  const { size, cost } = edges;
  const passes = new Passes(edges, budget);
  const stretches = stretchesOf(edges);
  const updater = (values: Float64Array, rewards: Float64Array, bound: number): Updater =>
    new ChainUpdater(edges, stretches, values, rewards, bound);
  const steps = new Float64Array(size);
  const most = Math.min(TRIAL_PASSES * cost, budget.arithmetic.left / 5);
  if (!passes.settle(updater(steps, new Float64Array(size).fill(1), size), 0.9, most)) return undefined;
  const mostSteps = 10 * steps.reduce((longest, each) => Math.max(longest, each));

  const boundOf = (rewards: Float64Array): number => mostSteps * rewards.reduce((a, b) => Math.max(a, b));
  const total = (rewards: Float64Array): Float64Array => {
    const values = new Float64Array(size);
    const bound = boundOf(rewards);
    // A rare chance keeps its digits: as its size comes to be known, it is settled again to that scale.
    for (let scale = bound, before = Infinity; scale < before / 2;) {
      const error = (before = scale) * tolerance;
      passes.settle(updater(values, rewards, bound), error / mostSteps, Infinity);
      const entered = values[size - 1]! + error;
      scale = values.every((value) => value <= 1 + error) ? Math.min(1, entered / RARE) : entered;
    }
    return values;
  };
  return (rewards, roughly) => {
    if (roughly) return new Float64Array(size).fill(boundOf(rewards));
    const gains = total(rewards.map((reward) => Math.max(0, reward)));
    if (rewards.every((reward) => reward >= 0)) return gains;
    return total(rewards.map((reward) => Math.max(0, -reward))).map((loss, state) => gains[state]! - loss);
  };
}
