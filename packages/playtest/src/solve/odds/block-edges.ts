import type { Block, Chain, Order } from './chain';

/** Gives the values of a block's states from their rewards. With `roughly`, a bound from above will do. */
export type BlockMethod = (rewards: Float64Array, roughly: boolean) => Float64Array;

/** The edges inside a block, as shares of the chance of moving on, for the methods that iterate. States count from 0. */
export class BlockEdges {
  readonly size: number;
  readonly first: Int32Array;
  readonly to: Int32Array;
  readonly chance: Float64Array;
  /** By state, the share that leaves the block. */
  readonly leaving: Float64Array;
  /** The work of one pass. */
  readonly cost: number;
  private readonly moving: Float64Array;

  constructor(
    private readonly chain: Chain,
    private readonly order: Order,
    private readonly block: Block,
    edges: number,
  ) {
    const { first, to, chance, exit } = chain;
    this.size = block.end - block.begin;
    this.cost = edges + 2 * this.size;
    this.first = new Int32Array(this.size + 1);
    this.to = new Int32Array(edges);
    this.chance = new Float64Array(edges);
    this.moving = new Float64Array(this.size);
    this.leaving = new Float64Array(this.size);
    let count = 0;
    for (let state = 0; state < this.size; state++) {
      const node = order.nodes[block.begin + state]!;
      let [leaving, inside] = [exit[node]!, 0];
      for (let edge = first[node]!; edge < first[node + 1]!; edge++) {
        const other = order.places[to[edge]!]! - block.begin;
        if (other < 0) leaving += chance[edge]!;
        if (other < 0 || other === state) continue;
        inside += chance[edge]!;
        this.to[count] = other;
        this.chance[count++] = chance[edge]!;
      }
      const moving = (this.moving[state] = leaving + inside);
      this.leaving[state] = leaving / moving;
      for (let edge = this.first[state]!; edge < count; edge++) this.chance[edge]! /= moving;
      this.first[state + 1] = count;
    }
  }

  /** By state, what it collects before it moves on inside the block. `values` has those of the blocks before. */
  rewards(values: Float64Array): Float64Array {
    const { first, to, chance } = this.chain;
    const { nodes, places } = this.order;
    const { begin } = this.block;
    return this.moving.map((moving, state) => {
      const node = nodes[begin + state]!;
      let sum = values[begin + state]!;
      if (this.leaving[state] === 0) return sum / moving;
      for (let edge = first[node]!; edge < first[node + 1]!; edge++)
        if (places[to[edge]!]! < begin) sum += chance[edge]! * values[places[to[edge]!]!]!;
      return sum / moving;
    });
  }
}
