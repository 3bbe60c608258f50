import type { Budget } from '../budget';
import { componentsOf, type Components } from '../graph';
import type { Block, Chain, Order } from './chain';
import { Elimination } from './elimination';
import { Iteration } from './iteration';
import { minimumDegree } from './minimum-degree';

/** What each method may take before the next is tried: work for each edge, work in all, and sweeps. */
const PLAIN_ORDER_WORK = 8;
const LITTLE_WORK = 50_000;
const MODEST_WORK = 30_000_000;
const TRIAL_SWEEPS = 100;
/** With more edges than this, even finding a good order takes longer than trying iteration. */
const MANY_EDGES = 30_000;

/** Gives the expected sum of rewards from each node of a chain. The costly part is done once, for all rewards. */
export class Equations {
  private readonly components: Components;
  private readonly order: Order;
  private readonly elimination: Elimination;
  /** By component, for those that would take too long to eliminate. */
  private readonly iterations = new Map<number, Iteration>();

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

  solve(rewards: Float64Array): Float64Array {
    const { count, nodes, bounds } = this.components;
    const { size } = this.chain;
    const byPlace = new Float64Array(size);
    for (let place = 0; place < size; place++) byPlace[place] = rewards[nodes[place]!]!;
    this.budget.arithmetic.spend(4 * size + this.elimination.size);
    for (let component = 0; component < count; component++) {
      const iteration = this.iterations.size > 0 ? this.iterations.get(component) : undefined;
      if (iteration) iteration.solve(byPlace);
      else this.elimination.solve(bounds[component]!, bounds[component + 1]!, byPlace);
    }
    const values = new Float64Array(size);
    for (let place = 0; place < size; place++) values[nodes[place]!] = byPlace[place]!;
    return values;
  }

  /** Eliminates a block, or else gives the iteration for it. The cheapest method that suits its shape is used. */
  private prepare(block: Block): Iteration | undefined {
    const { chain, order, elimination, budget } = this;
    let edges = 0;
    for (let place = block.begin; place < block.end; place++)
      edges += chain.first[order.nodes[place]! + 1]! - chain.first[order.nodes[place]!]!;
    // The order of the search suits rows, rings, trees, and loops that few states lead back into.
    if (elimination.add(block, LITTLE_WORK + PLAIN_ORDER_WORK * edges)) return undefined;
    if (edges < MANY_EDGES && this.eliminateInGoodOrder(block, MODEST_WORK)) return undefined;
    // What fills up in any order mostly mixes quickly, which suits iteration.
    const iteration = new Iteration(chain, order, block, budget);
    if (iteration.settlesWithin(TRIAL_SWEEPS)) return iteration;
    return this.eliminateInGoodOrder(block, Infinity) ? undefined : iteration;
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
