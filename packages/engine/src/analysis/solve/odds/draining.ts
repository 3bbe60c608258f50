import type { Budget } from '../budget';
import type { BlockEdges, BlockMethod } from './block-edges';
import { ValueIteration } from './value-iteration';

/** A chance is measured against 1, unless it is below this. */
const RARE = 1e-3;
const TRIAL_SWEEPS = 1_000;

/**
 * Value iteration for a block that play soon leaves. Values that a further step raises by at most `r` are off by at
 * most `r` times the steps that play stays, so a bound on those steps is proved first. Undefined if it is not soon found.
 * The `tolerance` is beside the value of the last state, where the block is entered.
 */
export function draining(edges: BlockEdges, tolerance: number, budget: Budget): BlockMethod | undefined {
  const { size, first, cost } = edges;
  const firstAction = new Int32Array(size + 1).map((_, state) => state);
  const iteration = new ValueIteration({ ...edges, firstAction, firstEdge: first }, budget);
  const steps = new Float64Array(size);
  const most = Math.min(TRIAL_SWEEPS * cost, budget.arithmetic.left / 5);
  if (!iteration.settle(steps, new Float64Array(size).fill(1), 0.9, most)) return undefined;
  const mostSteps = 10 * steps.reduce((longest, each) => Math.max(longest, each));

  const boundOf = (rewards: Float64Array): number => mostSteps * rewards.reduce((a, b) => Math.max(a, b));
  const scaleOf = (values: Float64Array): number =>
    values.every((value) => value <= 1) ? Math.min(1, values[size - 1]! / RARE) : values[size - 1]!;
  const total = (rewards: Float64Array): Float64Array => {
    const values = new Float64Array(size);
    // A rare chance keeps its digits: once its size is known, it is settled again to that scale.
    for (let scale = boundOf(rewards), before = Infinity; scale < before / 2; scale = scaleOf(values))
      iteration.settle(values, rewards, ((before = scale) * tolerance) / mostSteps, Infinity);
    return values;
  };
  return (rewards, roughly) => {
    if (roughly) return new Float64Array(size).fill(boundOf(rewards));
    const gains = total(rewards.map((reward) => Math.max(0, reward)));
    if (rewards.every((reward) => reward >= 0)) return gains;
    return total(rewards.map((reward) => Math.max(0, -reward))).map((loss, state) => gains[state]! - loss);
  };
}
