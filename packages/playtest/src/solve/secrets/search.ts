import { SeededDice } from '@turnwright/engine/base/dice';
import { componentsOf, GraphBuilder } from '../graph';
import { bestPlay } from '../odds/best-play';
import { Unsolvable } from '../unsolvable';
import type { Beliefs } from './beliefs';
import { Heap } from './heap';

/** How many beliefs the first round may unfold. Each later one may double them. */
const FIRST_ROUND = 200;
/** The share of a round that goes on single games, played as far as they go, and the most answers of one. */
const DIVING = 0.25;
const LONGEST_DIVE = 300;
/** The share of those games that, of answers with the same hope, take the one that tells the most. */
const CURIOUS = 0.7;
/** How much less an answer is looked at for having less hope than the best. */
const OPTIMISM = 4;
/** Answers this close in hope are taken to have the same, though a discount may part them. */
const TIE = 1e-7;
/** A gap between bounds that is mere rounding. */
const NO_GAP = 1e-13;

/** Unfolds beliefs where that is likeliest to bring the bounds of some of them together. */
export class Search {
  /** Set once the budget has run out. The bounds then hold, but stay as they are. */
  isExhausted = false;
  private unfolded = 0;
  private readonly dice = SeededDice.from(1, 0);

  /** `discount` is the chance that each step ends the game with nothing. */
  constructor(
    readonly beliefs: Beliefs,
    private readonly mostBeliefs: number,
    private readonly discount = 0,
  ) {}

  gapOf(belief: number): number {
    return this.beliefs.upper.data[belief]! - this.beliefs.lower.data[belief]!;
  }

  /** False if the budget does not allow it. */
  unfold(belief: number, mostAtOnce?: number): boolean {
    if (this.beliefs.isUnfolded(belief)) return true;
    this.isExhausted ||= this.beliefs.size > this.mostBeliefs;
    this.unfolded++;
    return !this.isExhausted && this.withinBudget(() => this.beliefs.unfold(belief, mostAtOnce));
  }

  /** Unfolds the beliefs that are wanted, in the order that they were met, for as long as it may go on. True if none is left. */
  unfoldInOrder(goesOn: () => boolean, isWanted: (belief: number) => boolean = () => true): boolean {
    for (let belief = 0; belief < this.beliefs.size; belief++)
      if (!this.beliefs.isUnfolded(belief) && isWanted(belief) && !(goesOn() && this.unfold(belief))) return false;
    return true;
  }

  /** Whether no answer that matters leaves a player in doubt, as the text tells what the prompts and the panels do not. */
  findsNoDoubt(): boolean {
    const { beliefs } = this;
    return (
      this.unfoldInOrder(
        () => !beliefs.hasDoubt,
        (belief) => this.gapOf(belief) > 0,
      ) && !beliefs.hasDoubt
    );
  }

  /** Goes on until the bounds of these beliefs are close, or that has taken this much `work`. */
  narrow(roots: readonly number[], isClose: (belief: number) => boolean, work = Infinity): void {
    const { play } = this.beliefs.game.budget;
    const limit = play.spent + work;
    for (
      let open = roots.filter((root) => !isClose(root));
      open.length > 0;
      open = open.filter((root) => !isClose(root))
    ) {
      const before = this.unfolded;
      const size = Math.max(FIRST_ROUND, before);
      this.dive(open, before + DIVING * size);
      this.unfoldLikeliest(open, before + size);
      this.solve();
      if (this.isExhausted || this.unfolded === before || play.spent > limit) return;
    }
  }

  /** Works out both bounds for every belief, from those of the beliefs that are not unfolded. */
  solve(): void {
    const { beliefs, discount } = this;
    const { size, lower, upper } = beliefs;
    // One more node stands for a win. The two sides differ only in the chances of their edges to it.
    const builder = new GraphBuilder(beliefs.to.length + beliefs.ended.length);
    const actions: number[] = [];
    for (let belief = 0; belief < size; belief++) {
      for (const action of this.actionsOf(belief)) {
        for (let edge = beliefs.firstEdge.data[action]!; edge < beliefs.firstEdge.data[action + 1]!; edge++)
          builder.addEdge(beliefs.to.data[edge]!, beliefs.chance.data[edge]!);
        if (beliefs.highPrize.data[action]! > 0) builder.addEdge(size, 0);
        builder.endAction();
        actions.push(action);
      }
      builder.endNode();
    }
    const graph = builder.finish(size + 1);
    const components = componentsOf(graph);
    const valuesWith = (prizes: Float64Array, edge: Float64Array): Float64Array => {
      const exit = new Float64Array(actions.length);
      actions.forEach((action, index) => {
        if (beliefs.highPrize.data[action]! > 0) graph.chance[graph.firstEdge[index + 1]! - 1] = prizes[action]!;
        exit[index] = Math.max(0, beliefs.ended.data[action]! - prizes[action]!) + discount;
      });
      // Backing up has left the discount out, so with one the lower bounds of unfolded beliefs are no floor.
      const floorOf = (belief: number): number =>
        !beliefs.isUnfolded(belief) ? edge[belief]! : discount > 0 ? 0 : lower.data[belief]!;
      const floor = new Float64Array(size + 1).map((_, belief) => (belief === size ? 1 : floorOf(belief)));
      return bestPlay({ ...graph, exit }, components, floor, beliefs.game.budget).subarray(0, size);
    };
    this.withinBudget(() => {
      lower.data.set(valuesWith(beliefs.lowPrize.data, lower.data));
      valuesWith(beliefs.highPrize.data, upper.data).forEach((value, belief) => {
        upper.data[belief] = Math.max(lower.data[belief]!, Math.min(value, upper.data[belief]!));
      });
    });
  }

  actionsOf(belief: number): number[] {
    const first = this.beliefs.firstAction.data[belief]!;
    const actions: number[] = [];
    for (let index = 0; index < this.beliefs.actionCount.data[belief]!; index++) actions.push(first + index);
    return actions;
  }

  private withinBudget(work: () => void): boolean {
    try {
      work();
      return true;
    } catch (error) {
      if (!(error instanceof Unsolvable)) throw error;
      this.isExhausted = true;
      return false;
    }
  }

  /** A belief counts by the chance of coming to it, by the hope in the answers on the way, and by its own gap. */
  private unfoldLikeliest(roots: readonly number[], limit: number): void {
    const { beliefs } = this;
    const heap = new Heap<number>();
    const weights = new Map<number, number>();
    const offer = (belief: number, weight: number): void => {
      if (this.gapOf(belief) <= NO_GAP || (weights.get(belief) ?? -1) >= weight) return;
      weights.set(belief, weight);
      heap.push(belief, weight * this.gapOf(belief));
    };
    for (const root of roots) offer(root, 1);
    for (let belief = heap.pop(); belief !== undefined && this.unfolded < limit; belief = heap.pop()) {
      const weight = weights.get(belief)!;
      if (weight === Infinity) continue;
      weights.set(belief, Infinity);
      if (!this.unfold(belief)) return;
      const [lower, gap] = [beliefs.lower.data[belief]!, this.gapOf(belief)];
      for (const action of gap > NO_GAP ? this.actionsOf(belief) : []) {
        const hope = beliefs.worthOf(action, 'upper') - lower;
        if (hope <= NO_GAP) continue;
        const share = weight * Math.min(1, hope / gap) ** OPTIMISM;
        for (let edge = beliefs.firstEdge.data[action]!; edge < beliefs.firstEdge.data[action + 1]!; edge++)
          offer(beliefs.to.data[edge]!, share * beliefs.chance.data[edge]!);
      }
    }
  }

  /** Where many answers have the same hope, only going far along some of them raises the lower bound. */
  private dive(roots: readonly number[], limit: number): void {
    const { beliefs, dice } = this;
    for (let dives = 0, steps = 20 * (limit - this.unfolded); this.unfolded < limit && steps > 0; dives++) {
      const path = [roots[dives % roots.length]!];
      // It follows the best play that is known for a while, and then tries what has hope.
      const known = dice.int(2) * dice.int(LONGEST_DIVE >> dice.int(6));
      const isCurious = dice.chance(CURIOUS);
      for (let belief = path[0]!; path.length < LONGEST_DIVE && this.unfolded < limit; path.push(belief)) {
        if (!this.unfold(belief)) return;
        const action = this.pickAction(belief, path.length < known ? 'lower' : 'upper', isCurious);
        const first = beliefs.firstEdge.data[action ?? 0]!;
        const next =
          action === undefined ? [] : [...beliefs.to.data.subarray(first, beliefs.firstEdge.data[action + 1])];
        const weights = next.map((each, index) => beliefs.chance.data[first + index]! * this.gapOf(each));
        if (!weights.some((weight) => weight > NO_GAP)) break;
        belief = next[dice.weighted(weights)]!;
      }
      steps -= path.length;
      for (const belief of path.reverse()) if (beliefs.isUnfolded(belief)) beliefs.backUp(belief);
    }
  }

  /** Any of the best by one bound, among those that have hope. */
  private pickAction(belief: number, side: 'lower' | 'upper', isCurious: boolean): number | undefined {
    const { beliefs } = this;
    const hopeful = this.actionsOf(belief).filter(
      (action) => beliefs.worthOf(action, 'upper') > beliefs.lower.data[belief]! + NO_GAP,
    );
    const worths = hopeful.map((action) => beliefs.worthOf(action, side));
    const best = worths.reduce((most, worth) => Math.max(most, worth), 0);
    const tied = hopeful.filter((_, index) => worths[index]! >= best - TIE);
    if (!isCurious) return tied[this.dice.int(tied.length)];
    const surprises = tied.map((action) => this.surpriseOf(action));
    const greatest = surprises.reduce((most, surprise) => Math.max(most, surprise), 0);
    const telling = tied.filter((_, index) => surprises[index]! >= greatest - 1e-9);
    // Where answers tell anything, keeping to one of them lets later games build on the earlier.
    return telling[greatest > 1e-9 ? 0 : this.dice.int(telling.length)];
  }

  /** The entropy of the belief that an action leads to. */
  private surpriseOf(action: number): number {
    const { firstEdge, chance } = this.beliefs;
    const chances = chance.data.subarray(firstEdge.data[action], firstEdge.data[action + 1]);
    return chances.reduce((sum, each) => sum - each * Math.log(each), 0);
  }
}
