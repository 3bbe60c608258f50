import type { Budget } from '../budget';
import { NodeKind } from '../explore/states';
import type { Graph } from '../graph';
import { tooRare } from '../unsolvable';
import { Equations } from './equations';

/** Chances below 1e-300 are lost to underflow. Over fewer steps than this, that adds up to nothing. */
const MOST_STEPS = 1e270;

/** The Markov chain of a player who picks evenly. It stops at an ending, at a fault, and where there is no hope. */
export class RandomPlay {
  private readonly equations: Equations;

  constructor(
    graph: Graph,
    private readonly kinds: Int32Array,
    hopeless: Uint8Array,
    budget: Budget,
  ) {
    const { size, first, firstAction } = graph;
    const to = graph.to.slice();
    const chance = graph.chance.slice();
    const exit = new Float64Array(size);
    for (let node = 0; node < size; node++) {
      const actions = firstAction[node + 1]! - firstAction[node]!;
      if (actions === 0 || hopeless[node]) exit[node] = 1;
      for (let edge = first[node]!; edge < first[node + 1]!; edge++) {
        chance[edge]! /= actions;
        if (hopeless[node]) to[edge] = node;
      }
    }
    this.equations = new Equations({ size, first, to, chance, exit }, budget);
  }

  /** Throws an Unsolvable if play goes on so long that no figure of this chain can be trusted. */
  expectedTurns(start: number): number {
    const visits = (wanted: number): Float64Array =>
      new Float64Array(this.kinds).map((kind) => Number(kind === wanted));
    const turns = this.equations.solve(visits(NodeKind.prompt))[start]!;
    const entries = this.equations.solve(visits(NodeKind.entry), true)[start]!;
    if (!(turns + entries < MOST_STEPS)) throw tooRare();
    return turns;
  }

  /** For each node, the chance of coming to one of these endings. */
  chancesOf(endings: readonly number[]): Float64Array {
    const rewards = new Float64Array(this.kinds.length);
    for (const ending of endings) rewards[ending] = 1;
    const chances = this.equations.solve(rewards);
    for (let node = 0; node < chances.length; node++) if (chances[node]! > 1) chances[node] = 1;
    return chances;
  }
}
