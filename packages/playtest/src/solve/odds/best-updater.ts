import type { Graph } from '../graph';
import { weightedSum, type Updater } from './passes';

/** The best action seldom changes, so in the rounds between these the others are not looked at. */
const THOROUGH_EVERY = 6;

/** Gives each node the best, over its actions, of the reward and the values that follow. Only a rise unsettles. */
export class BestUpdater implements Updater {
  private readonly policy: Int32Array;

  /** No value is taken past `ceiling`. */
  constructor(
    private readonly graph: Graph,
    private readonly values: Float64Array,
    private readonly rewards: Float64Array,
    private readonly ceiling: number,
  ) {
    this.policy = new Int32Array(graph.size);
  }

  shareIn(round: number): number {
    const { size, firstAction } = this.graph;
    return round % THOROUGH_EVERY === 0 ? 1 : size / firstAction[size]!;
  }

  update(begin: number, end: number, round: number): number {
    const { values, rewards, policy, ceiling } = this;
    const { firstAction, firstEdge, to, chance } = this.graph;
    const isThorough = this.shareIn(round) === 1;
    let rise = 0;
    for (let node = begin; node < end; node++) {
      let best = -Infinity;
      let action = isThorough ? firstAction[node]! : policy[node]!;
      for (const last = isThorough ? firstAction[node + 1]! : action + 1; action < last; action++) {
        const sum = rewards[action]! + weightedSum(to, chance, values, firstEdge[action]!, firstEdge[action + 1]!);
        if (sum <= best) continue;
        best = sum;
        policy[node] = action;
      }
      if (best > ceiling) best = ceiling;
      if (best - values[node]! > rise) rise = best - values[node]!;
      values[node] = best;
    }
    return rise;
  }
}
