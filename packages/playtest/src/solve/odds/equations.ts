import type { Budget } from '../budget';
import { componentsOf, type Components } from '../graph';
import { BlockEdges, type BlockMethod } from './block-edges';
import type { Block, Chain, Order } from './chain';
import { draining } from './draining';
import { Elimination } from './elimination';
import { orderIfWide } from './layers';
import { minimumDegree } from './minimum-degree';
import { Mixing } from './mixing';

/** What each method may take before the next is tried: work for each edge, and work in all. */
const PLAIN_ORDER_WORK = 8;
const LITTLE_WORK = 50_000;
const MODEST_WORK = 30_000_000;
/** With more edges than this, even finding a good order takes longer than trying iteration. */
const MANY_EDGES = 30_000;
/** What the errors of value iteration in all blocks may add up to, beside the value. */
const TOLERANCE = 4e-10;

/** Gives the expected sum of rewards from each node of a chain. The costly part is done once, for all rewards. */
export class Equations {
  private readonly components: Components;
  private readonly order: Order;
  private readonly elimination: Elimination;
  /** By component, for those that would take too long to eliminate. */
  private readonly iterations = new Map<number, { edges: BlockEdges; method: BlockMethod }>();

  constructor(
    private readonly chain: Chain,
    private readonly budget: Budget,
  ) {
    budget.arithmetic.spend(20 * (chain.size + chain.to.length));
    const { count, nodes, bounds } = (this.components = componentsOf(chain));
    this.order = { nodes, places: new Int32Array(chain.size) };
    for (let place = 0; place < chain.size; place++) this.order.places[nodes[place]!] = place;
    this.elimination = new Elimination(chain, this.order, budget);
    for (let component = 0; component < count; component++) {
      const iteration = this.prepare({ begin: bounds[component]!, end: bounds[component + 1]! });
      if (iteration) this.iterations.set(component, iteration);
    }
  }

  /** With `roughly`, a bound from above will do. */
  solve(rewards: Float64Array, roughly = false): Float64Array {
    const { count, nodes, bounds } = this.components;
    const { size } = this.chain;
    const byPlace = new Float64Array(size);
    for (let place = 0; place < size; place++) byPlace[place] = rewards[nodes[place]!]!;
    this.budget.arithmetic.spend(4 * size + this.elimination.size);
    for (let component = 0; component < count; component++) {
      const iteration = this.iterations.size > 0 ? this.iterations.get(component) : undefined;
      if (iteration) byPlace.set(iteration.method(iteration.edges.rewards(byPlace), roughly), bounds[component]);
      else this.elimination.solve(bounds[component]!, bounds[component + 1]!, byPlace);
    }
    const values = new Float64Array(size);
    for (let place = 0; place < size; place++) values[nodes[place]!] = byPlace[place]!;
    return values;
  }

  /** Eliminates a block, or else gives the iteration for it. The cheapest method that suits its shape is used. */
  private prepare(block: Block): { edges: BlockEdges; method: BlockMethod } | undefined {
    const { chain, order, elimination, budget } = this;
    let edges = 0;
    for (let place = block.begin; place < block.end; place++)
      edges += chain.first[order.nodes[place]! + 1]! - chain.first[order.nodes[place]!]!;
    // The order of the search suits rows, rings, trees, and loops that few states lead back into.
    if (elimination.add(block, LITTLE_WORK + PLAIN_ORDER_WORK * edges)) return undefined;
    if (edges < MANY_EDGES && this.eliminateInGoodOrder(block, MODEST_WORK)) return undefined;
    const wide = orderIfWide(chain, order.nodes.subarray(block.begin, block.end));
    if (wide) this.reorder(block, wide);
    const inside = new BlockEdges(chain, order, block, edges);
    const mixing = new Mixing(inside, budget);
    const method = mixing.settlesSoon()
      ? mixing.solve
      : wide && draining(inside, (TOLERANCE * edges) / chain.to.length, budget);
    if (!method && this.eliminateInGoodOrder(block, Infinity)) return undefined;
    return { edges: inside, method: method ?? mixing.solve };
  }

  private eliminateInGoodOrder(block: Block, most: number): boolean {
    const { chain, order, budget } = this;
    const work = Math.min(most, budget.arithmetic.left * 0.7);
    const better = minimumDegree(chain, order, block, work, budget);
    if (!better) return false;
    const before = order.nodes.slice(block.begin, block.end);
    this.reorder(block, better);
    if (this.elimination.add(block, work * 1.25)) return true;
    this.reorder(block, before);
    return false;
  }

  private reorder({ begin }: Block, nodes: Int32Array): void {
    this.order.nodes.set(nodes, begin);
    nodes.forEach((node, index) => (this.order.places[node] = begin + index));
  }
}
