import type { Budget } from '../budget';
import type { BlockEdges } from './block-edges';

/** How far apart the bounds may be, beside the value. */
const TOLERANCE = 2e-13;
/** The share of a state's amount that stays put in a pass, which keeps a periodic chain from swinging for ever. */
const LAZINESS = 0.125;
const TRIAL_PASSES = 100;
/** A trial is given up if after this many passes one bound is still so many times the other. */
const FIRST_LOOK = 10;
const FAR_APART = 1e6;
/** Bounds that are further apart than this after an eighth of the budget will not meet within the rest. */
const HOPELESS = 0.5;
const SIGNED_SLACK = 1_000;
const UNDERFLOW = 1e-290;

/**
 * Gauss-Seidel iteration with bounds from both sides. Each pass adds the reward that is collected in one more round.
 * Beside it goes the chance of leaving the block in that round. If the one is between `low` and `high` times the other
 * in every state, the same holds in all later rounds, so all that is still to come lies between `low` and `high` times
 * the chance of not having left. The two meet as soon as the chain has mixed, however rare it is to leave.
 */
export class Mixing {
  constructor(
    private readonly edges: BlockEdges,
    private readonly budget: Budget,
  ) {}

  settlesSoon(): boolean {
    return this.total(new Float64Array(this.edges.size).fill(1), true) !== undefined;
  }

  readonly solve = (rewards: Float64Array): Float64Array => this.total(rewards, false)!;

  private total(rewards: Float64Array, isTrial: boolean): Float64Array | undefined {
    const { size, first, to, chance: shares, leaving, cost } = this.edges;
    const { budget } = this;
    const lastLook = TRIAL_PASSES + Math.floor(budget.arithmetic.left / (2 * cost) / 8);
    const total = new Float64Array(size);
    const isSigned = rewards.some((reward) => reward < 0);
    const largest = rewards.reduce((most, reward) => Math.max(most, Math.abs(reward)), 0);
    if (largest === 0) return total;
    /** For each state: the reward of this round, the chance of leaving in it, and of not having left after it. */
    const round = new Float64Array(3 * size).map((_, index) => Number(index % 3 === 2));
    for (let pass = 0; !isTrial || pass < TRIAL_PASSES; pass++) {
      budget.arithmetic.spend(2 * cost);
      let low = Infinity;
      let high = -Infinity;
      for (let state = 0; state < size; state++) {
        let reward = pass === 0 ? rewards[state]! : 0;
        let leaves = pass === 0 ? leaving[state]! : 0;
        let stays = 0;
        for (let edge = first[state]!; edge < first[state + 1]!; edge++) {
          const at = 3 * to[edge]!;
          reward += shares[edge]! * round[at]!;
          leaves += shares[edge]! * round[at + 1]!;
          stays += shares[edge]! * round[at + 2]!;
        }
        const at = 3 * state;
        total[state]! += reward = round[at] = LAZINESS * round[at]! + (1 - LAZINESS) * reward;
        leaves = round[at + 1] = LAZINESS * round[at + 1]! + (1 - LAZINESS) * leaves;
        round[at + 2] = LAZINESS * round[at + 2]! + (1 - LAZINESS) * stays;
        low = Math.min(low, leaves < UNDERFLOW ? -Infinity : reward / leaves);
        high = Math.max(high, leaves < UNDERFLOW ? Infinity : reward / leaves);
      }
      if (isTrial && pass === FIRST_LOOK && !(high < FAR_APART * low)) return undefined;
      // Corrections have both signs and may cancel, so they are measured against the largest of them.
      const scale = isSigned ? Math.max(largest, Math.abs(low), Math.abs(high)) * SIGNED_SLACK : 0;
      const isWithin = (tolerance: number, sum: number, state: number): boolean =>
        (high - low) * round[3 * state + 2]! <= tolerance * (scale || sum + low * round[3 * state + 2]!);
      if (pass === lastLook && !total.every((sum, state) => isWithin(HOPELESS, sum, state))) budget.arithmetic.refuse();
      if (high - low < Infinity && total.every((sum, state) => isWithin(TOLERANCE, sum, state)))
        return total.map((sum, state) => sum + ((low + high) / 2) * round[3 * state + 2]!);
    }
    return undefined;
  }
}
