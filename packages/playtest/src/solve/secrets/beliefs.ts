import { ChanceSums } from '../explore/chance-sums';
import { EDGE_BYTES } from '../explore/outcomes';
import { floats, ints } from '../growing';
import { BeliefTable, type Spread } from './belief-table';
import { Filter } from './filter';
import { ShownKind, type ShownGame } from './shown-game';

/** What is known of the states that matter to the rules, each by its node. */
export interface Bounds {
  /** What a player gets who sees all. */
  readonly upper: Float64Array;
  /** What some one way of playing gets that does not peek. */
  readonly lower: Float64Array;
  /** Whether a player who knows the state may come to be in doubt again. */
  readonly doubtful: Uint8Array;
  /** Of an ending or a fault of the shown game. */
  worthOf(game: ShownGame, node: number): number;
}

/** A state that is this unlikely is given its bounds and left out, so that a belief can become certain. */
const NEGLIGIBLE = 1e-12;
const BELIEF_BYTES = 100;
/** How many beliefs in the middle of a turn are unfolded together with the answer that leads to them. */
const MOST_AT_ONCE = 200;

/**
 * The graph of what a player may believe. A belief at a prompt gives each position its chance. One in the middle of a
 * turn, where chance is about to fall, does so for nodes of the shown game, and has one action.
 */
export class Beliefs {
  readonly filter: Filter;
  /** By belief. The bounds are on what best play gets from it. */
  readonly lower = floats();
  readonly upper = floats();
  /** -1 until it is unfolded. */
  readonly firstAction = ints();
  readonly actionCount = ints();
  /** One prompt that it was made from, or -1 in the middle of a turn. */
  readonly prompts = ints();
  /** By action: the chance that play comes to no further belief, and the bounds on what it gets that way. */
  readonly ended = floats();
  readonly lowPrize = floats();
  readonly highPrize = floats();
  readonly firstEdge = ints();
  readonly to = ints();
  readonly chance = floats();
  /** Whether any answer has left a player in doubt about what matters to the rules. */
  hasDoubt = false;
  /** By belief, the states of the prompts that it was first made from. A position may stand for others too. */
  private readonly firstState = ints();
  private readonly states = ints();
  private readonly table = new BeliefTable();
  private readonly sums = new ChanceSums();
  private readonly outcome = { ended: 0, low: 0, high: 0 };

  constructor(
    readonly game: ShownGame,
    readonly bounds: Bounds,
  ) {
    this.filter = new Filter(game);
    this.firstEdge.push(0);
    this.firstState.push(0);
    this.inMidTurn({ items: [game.states.start], chances: [1] });
    this.sums.clear();
  }

  get size(): number {
    return this.table.size;
  }

  isUnfolded(belief: number): boolean {
    return this.firstAction.data[belief]! >= 0;
  }

  /** Positions, or in the middle of a turn nodes. */
  spreadOf(belief: number): Spread {
    const { items, chances } = this.table.spreadOf(belief);
    return { items: items.map((item) => item >> 1), chances };
  }

  /** States, among those that matter to the rules, that a player with this belief cannot tell apart. */
  statesOf(belief: number): number[] {
    return [...new Set(this.states.data.subarray(this.firstState.data[belief], this.firstState.data[belief + 1]))];
  }

  /** The belief that has these positions, or -1. */
  find({ items, chances }: Spread): number {
    const total = chances.reduce((sum, chance) => sum + chance);
    const kept = items.flatMap((_, at) => (chances[at]! < NEGLIGIBLE * total ? [] : at));
    const rest = kept.reduce((sum, at) => sum + chances[at]!, 0);
    return this.table.find({ items: kept.map((at) => 2 * items[at]!), chances: kept.map((at) => chances[at]! / rest) });
  }

  /** Whether a player who knows that the game is at this position can never be in doubt again. */
  staysCertain(position: number): boolean {
    return this.bounds.doubtful[this.game.plainNodeOf(this.game.positions[position]!.node)] === 0;
  }

  /** What an action is worth at least, or at most. */
  worthOf(action: number, side: 'lower' | 'upper'): number {
    const [values, to, chance] = [this[side].data, this.to.data, this.chance.data];
    let sum = (side === 'lower' ? this.lowPrize : this.highPrize).data[action]!;
    for (let edge = this.firstEdge.data[action]!; edge < this.firstEdge.data[action + 1]!; edge++)
      sum += chance[edge]! * values[to[edge]!]!;
    return sum;
  }

  /** Gives a belief its actions. Throws an Unsolvable or a ClueFound, and then leaves it as it was. */
  unfold(belief: number, mostAtOnce = MOST_AT_ONCE): void {
    const unfolded = [belief];
    let next = this.size;
    this.addActions(belief);
    for (; next < this.size && unfolded.length <= mostAtOnce; next++) {
      if (this.prompts.data[next]! >= 0) continue;
      this.addActions(next);
      unfolded.push(next);
    }
    for (const each of unfolded.reverse()) this.backUp(each);
  }

  /** Narrows the bounds of an unfolded belief to what those of its actions allow. */
  backUp(belief: number): void {
    const first = this.firstAction.data[belief]!;
    let [lower, upper] = [this.lower.data[belief]!, 0];
    for (let action = first; action < first + this.actionCount.data[belief]!; action++) {
      lower = Math.max(lower, this.worthOf(action, 'lower'));
      upper = Math.max(upper, this.worthOf(action, 'upper'));
    }
    this.lower.data[belief] = lower;
    this.upper.data[belief] = Math.max(lower, Math.min(upper, this.upper.data[belief]!));
  }

  private addActions(belief: number): void {
    const { filter } = this;
    const spread = this.spreadOf(belief);
    const first = this.ended.length;
    const answers = this.prompts.data[belief]! < 0 ? undefined : filter.answersAt(spread);
    if (answers) answers.forEach((_, index) => this.addAction(filter.answer(spread, answers, index)));
    else this.addAction(spread);
    this.firstAction.data[belief] = first;
    this.actionCount.data[belief] = this.ended.length - first;
  }

  private addAction(spread: Spread): void {
    const { filter, outcome, game } = this;
    outcome.ended = outcome.low = outcome.high = 0;
    this.sums.clear();
    const groups = filter.split(filter.pastChance(spread), this.end);
    for (let group = groups.pop(); group; group = groups.pop()) {
      if (game.states.kinds.data[group.items[0]!] === ShownKind.prompt) this.atPrompt(group);
      else if (filter.hasChance((group = filter.readOn(group)))) this.inMidTurn(group);
      else for (const part of filter.split(group, this.end)) groups.push(part);
    }
    game.budget.memory.spend(EDGE_BYTES * (2 + this.sums.size));
    this.sums.drain(this.addEdge);
    this.firstEdge.push(this.to.length);
    this.ended.push(outcome.ended);
    this.lowPrize.push(outcome.low);
    this.highPrize.push(outcome.high);
  }

  private readonly addEdge = (belief: number, chance: number): void => {
    this.to.push(belief);
    this.chance.push(chance);
  };

  private readonly end = (node: number, chance: number): void => {
    const worth = this.bounds.worthOf(this.game, node);
    this.leave(chance, worth, worth);
  };

  private leave(chance: number, lower: number, upper: number): void {
    this.outcome.ended += chance;
    this.outcome.low += chance * lower;
    this.outcome.high += chance * upper;
  }

  private atPrompt(group: Spread): void {
    const { game, bounds } = this;
    const { items, chances } = group;
    const first = game.plainNodeOf(items[0]!);
    let [total, lower, upper, isCertain] = [0, 0, 0, true];
    for (let at = 0; at < items.length; at++) {
      const [node, chance] = [game.plainNodeOf(items[at]!), chances[at]!];
      total += chance;
      lower += chance * (bounds.lower[node] ?? 0);
      upper += chance * (bounds.upper[node] ?? 1);
      isCertain &&= node === first;
    }
    this.hasDoubt ||= !isCertain;
    if (isCertain && bounds.doubtful[first] === 0) lower = upper;
    this.lead(this.filter.positionsOf(group), items, lower / total, upper / total);
  }

  private inMidTurn(spread: Spread): void {
    this.lead(spread, [], 0, 1);
  }

  /** Leads the present action to the belief that a spread comes to. The spread is used up. */
  private lead({ items, chances }: Spread, prompts: readonly number[], lower: number, upper: number): void {
    const { table, game } = this;
    const prompt = prompts[0] ?? -1;
    let [total, rest, kept] = [0, 0, 0];
    for (const chance of chances) total += chance;
    for (let at = 0; at < items.length; at++) {
      const chance = chances[at]!;
      if (chance < NEGLIGIBLE * total) this.leave(chance, 0, 1);
      else {
        // The lowest bit keeps positions and nodes apart.
        items[kept] = 2 * items[at]! + Number(prompt < 0);
        rest += chances[kept++] = chance;
      }
    }
    if (kept < items.length) items.length = chances.length = kept;
    for (let at = 0; at < kept; at++) chances[at]! /= rest;
    game.budget.play.spend(8 + kept);
    let belief = table.find({ items, chances });
    if (belief < 0) {
      game.budget.memory.spend(BELIEF_BYTES + EDGE_BYTES * kept + 4 * prompts.length);
      belief = table.add({ items, chances });
      this.lower.push(lower);
      this.upper.push(upper);
      this.firstAction.push(-1);
      this.actionCount.push(0);
      this.prompts.push(prompt);
      for (const each of prompts) this.states.push(game.plainNodeOf(each));
      this.firstState.push(this.states.length);
    }
    this.sums.add(belief, rest);
  }
}
