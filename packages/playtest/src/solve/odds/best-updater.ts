import type { Graph } from '../graph';
import { ROUNDING, STRETCH, weightedSum, type Updater } from './passes';

/** The best action seldom changes, so in the rounds between these the others are not looked at. */
const THOROUGH_EVERY = 6;
/** Stretched steps that have not settled by this round are taken to swing. */
const STRETCHED_ROUNDS = 1_000;

/** What the values are to become. A bound is unsettled only by a move that loosens it. */
export type Aim = 'guess' | 'lower' | 'upper';

export interface Limits {
  readonly floor: Float64Array;
  readonly ceiling: number;
}

/** Gives each node the best, over its actions, of the reward and the values that follow. */
export class BestUpdater implements Updater {
  private readonly policy: Int32Array;
  /** By action, its factor of over-relaxation. */
  private readonly stretches: Float64Array;

  constructor(
    private readonly graph: Graph,
    private readonly values: Float64Array,
    private readonly rewards: Float64Array,
    private readonly limits: Limits,
    private readonly aim: Aim,
  ) {
    const { size, firstAction, firstEdge, to, chance } = graph;
    this.policy = new Int32Array(size);
    this.stretches = new Float64Array(rewards.length).fill(1);
    for (let node = 0; aim === 'guess' && node < size; node++) {
      for (let action = firstAction[node]!; action < firstAction[node + 1]!; action++) {
        for (let edge = firstEdge[action]!; edge < firstEdge[action + 1]!; edge++)
          if (to[edge]! > node) this.stretches[action]! += STRETCH * chance[edge]!;
      }
    }
  }

  shareIn(round: number): number {
    const { size, firstAction } = this.graph;
    return round % THOROUGH_EVERY === 0 ? 1 : size / firstAction[size]!;
  }

  update(begin: number, end: number, round: number): number {
    const { values, rewards, policy, stretches, aim } = this;
    const { floor, ceiling } = this.limits;
    const { firstAction, firstEdge, to, chance } = this.graph;
    const isThorough = this.shareIn(round) === 1;
    if (round > STRETCHED_ROUNDS) stretches.fill(1, firstAction[begin], firstAction[end]);
    let [rise, fall] = [0, 0];
    for (let node = begin; node < end; node++) {
      let best = -Infinity;
      let action = isThorough ? firstAction[node]! : policy[node]!;
      for (const last = isThorough ? firstAction[node + 1]! : action + 1; action < last; action++) {
        const sum = rewards[action]! + weightedSum(to, chance, values, firstEdge[action]!, firstEdge[action + 1]!);
        if (sum <= best) continue;
        best = sum;
        policy[node] = action;
      }
      const value = values[node]!;
      if (Math.abs(best - value) > ROUNDING * value) best = value + stretches[policy[node]!]! * (best - value);
      best = best > ceiling ? ceiling : best < floor[node]! ? floor[node]! : best;
      if (best - value > rise) rise = best - value;
      if (value - best > fall) fall = value - best;
      values[node] = best;
    }
    return aim === 'upper' ? rise : aim === 'lower' ? fall : Math.max(rise, fall);
  }
}
