import type { Budget } from '../budget';
import { floats, ints } from '../growing';
import type { Block, Chain, Order } from './chain';

/** How far apart the bounds may be, beside the value. */
const TOLERANCE = 2e-13;
/** The share of a state's amount that stays put in a sweep, which keeps a periodic chain from swinging for ever. */
const LAZINESS = 0.125;
const SIGNED_SLACK = 1_000;
const UNDERFLOW = 1e-290;

/**
 * Gauss-Seidel iteration with bounds from both sides. Each sweep adds the reward that is collected in one more round.
 * Beside it goes the chance of leaving the block in that round. If the one is between `low` and `high` times the other
 * in every state, the same holds in all later rounds, so all that is still to come lies between `low` and `high` times
 * the chance of not having left. The two meet as soon as the chain has mixed, however rare it is to leave.
 */
export class Iteration {
  private readonly size: number;
  /** The edges inside the block, as shares of the chance of moving on. */
  private readonly first = ints();
  private readonly to = ints();
  private readonly shares = floats();
  private readonly moving: Float64Array;
  private readonly leaving: Float64Array;

  constructor(
    private readonly chain: Chain,
    private readonly order: Order,
    private readonly block: Block,
    private readonly budget: Budget,
  ) {
    const { first, to, chance, exit } = chain;
    this.size = block.end - block.begin;
    this.moving = new Float64Array(this.size);
    this.leaving = new Float64Array(this.size);
    this.first.push(0);
    for (let state = 0; state < this.size; state++) {
      const node = order.nodes[block.begin + state]!;
      let [leaving, inside] = [exit[node]!, 0];
      for (let edge = first[node]!; edge < first[node + 1]!; edge++) {
        const other = order.places[to[edge]!]! - block.begin;
        if (other < 0) leaving += chance[edge]!;
        if (other < 0 || other === state) continue;
        inside += chance[edge]!;
        this.to.push(other);
        this.shares.push(chance[edge]!);
      }
      const moving = (this.moving[state] = leaving + inside);
      this.leaving[state] = leaving / moving;
      for (let edge = this.first.data[state]!; edge < this.to.length; edge++) this.shares.data[edge]! /= moving;
      this.first.push(this.to.length);
    }
  }

  settlesWithin(sweeps: number): boolean {
    return this.total(new Float64Array(this.size).fill(1), sweeps) !== undefined;
  }

  /** Turns the block's rewards into its values, by place. The blocks before it have theirs already. */
  solve(values: Float64Array): void {
    const { first, to, chance } = this.chain;
    const { nodes, places } = this.order;
    const { begin } = this.block;
    const rewards = this.moving.map((moving, state) => {
      const node = nodes[begin + state]!;
      let sum = values[begin + state]!;
      for (let edge = first[node]!; edge < first[node + 1]!; edge++)
        if (places[to[edge]!]! < begin) sum += chance[edge]! * values[places[to[edge]!]!]!;
      return sum / moving;
    });
    values.set(this.total(rewards, Infinity)!, begin);
  }

  private total(rewards: Float64Array, sweeps: number): Float64Array | undefined {
    const { size } = this;
    const first = this.first.data;
    const to = this.to.data;
    const shares = this.shares.data;
    const total = new Float64Array(size);
    const isSigned = rewards.some((reward) => reward < 0);
    const largest = rewards.reduce((most, reward) => Math.max(most, Math.abs(reward)), 0);
    if (largest === 0) return total;
    /** For each state: the reward of this round, the chance of leaving in it, and of not having left after it. */
    const round = new Float64Array(3 * size).map((_, index) => Number(index % 3 === 2));
    for (let sweep = 0; sweep < sweeps; sweep++) {
      this.budget.arithmetic.spend(2 * this.to.length + 6 * size);
      let low = Infinity;
      let high = -Infinity;
      for (let state = 0; state < size; state++) {
        let reward = sweep === 0 ? rewards[state]! : 0;
        let leaves = sweep === 0 ? this.leaving[state]! : 0;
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
      // Corrections have both signs and may cancel, so they are measured against the largest of them.
      const scale = isSigned ? Math.max(largest, Math.abs(low), Math.abs(high)) * SIGNED_SLACK : 0;
      const isTight = (sum: number, state: number): boolean =>
        (high - low) * round[3 * state + 2]! <= TOLERANCE * (scale || sum + low * round[3 * state + 2]!);
      if (high - low < Infinity && total.every(isTight))
        return total.map((sum, state) => sum + ((low + high) / 2) * round[3 * state + 2]!);
    }
    return undefined;
  }
}
