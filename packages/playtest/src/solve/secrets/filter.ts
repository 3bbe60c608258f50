import type { Reply } from '../../actions';
import { ints } from '../growing';
import type { Subject } from '../relevance/reads';
import type { Spread } from './belief-table';
import { ShownKind, type ShownGame } from './shown-game';
import { cluesBetween } from './sight';

/** Values that were taken for decorations have turned out to be able to tell a player something. */
export class ClueFound extends Error {
  constructor(readonly clues: readonly Subject[]) {
    super('a decoration is a clue');
  }
}

/** Adds up chances by item. */
class Sums {
  private byItem = new Float64Array(64);
  private items: number[] = [];

  add(item: number, chance: number): void {
    if (item >= this.byItem.length) {
      const wider = new Float64Array(2 * item);
      wider.set(this.byItem);
      this.byItem = wider;
    }
    if (this.byItem[item] === 0) this.items.push(item);
    this.byItem[item]! += chance || Number.MIN_VALUE;
  }

  /** It is then empty. */
  take(): Spread {
    const { items, byItem } = this;
    const chances: number[] = [];
    for (const item of items) {
      chances.push(byItem[item]!);
      byItem[item] = 0;
    }
    this.items = [];
    return { items, chances };
  }
}

/** Bayes' rule: moves the chances of where a game may be through its answers, and parts them by what is then shown. */
export class Filter {
  /** Whether `split` throws a ClueFound. */
  looksForClues = true;
  private readonly sums = new Sums();
  /** By look, its place among the groups of a split, plus 1. */
  private readonly groupOf = ints();
  private readonly comparedSights = new Set<number>();
  private readonly placesIn = new Map<readonly Reply[], Map<Reply, number>>();

  constructor(private readonly game: ShownGame) {}

  /** The answers that any of these positions has. Only the answers that a scenario has a player try can differ. */
  answersAt({ items }: Spread): readonly Reply[] {
    const lists = new Set(items.map((position) => this.game.positions[position]!.answers));
    return lists.size === 1 ? [...lists][0]! : [...new Set([...lists].flat())];
  }

  /** The nodes that one of `answers` leads to from these positions. */
  answer({ items, chances }: Spread, answers: readonly Reply[], index: number): Spread {
    const { positions, nowhere } = this.game;
    for (let at = 0; at < items.length; at++) {
      const position = positions[items[at]!]!;
      const place = position.answers === answers ? index : this.placeOf(answers[index]!, position.answers);
      if (place === undefined) this.sums.add(nowhere, chances[at]!);
      else this.addAction(position.firstAction + place, chances[at]!);
    }
    return this.sums.take();
  }

  /** The nodes that follow these lines. */
  readOn({ items, chances }: Spread): Spread {
    const follows = this.game.follows.data;
    if (items.length === 1) return { items: [follows[items[0]!]!], chances };
    for (let at = 0; at < items.length; at++) this.sums.add(follows[items[at]!]!, chances[at]!);
    return this.sums.take();
  }

  /** The positions of these prompts. */
  positionsOf({ items, chances }: Spread): Spread {
    const positions = items.map((prompt) => this.game.positionOf(prompt));
    for (let at = 0; at < items.length; at++) this.sums.add(positions[at]!, chances[at]!);
    return this.sums.take();
  }

  hasChance({ items }: Spread): boolean {
    for (const node of items) if (this.game.isSilent(node)) return true;
    return false;
  }

  /** Lets all chance fall that comes before the next thing to be seen. */
  pastChance(spread: Spread): Spread {
    if (!this.hasChance(spread)) return spread;
    const { game } = this;
    const actions = spread.items.map((node) => (game.isSilent(node) ? game.actionPast(node) : -1));
    actions.forEach((action, at) => {
      if (action < 0) this.sums.add(spread.items[at]!, spread.chances[at]!);
      else this.addAction(action, spread.chances[at]!);
    });
    return this.sums.take();
  }

  /** Groups lines and prompts by their look, and hands the rest to `end`. Throws a ClueFound. */
  split({ items, chances }: Spread, end: (node: number, chance: number) => void): Spread[] {
    const { game, groupOf } = this;
    const { lookOf } = game.narrator;
    const groups: Spread[] = [];
    const sights: number[] = [];
    const looks: number[] = [];
    game.budget.play.spend(4 + items.length);
    try {
      for (let at = 0; at < items.length; at++) {
        const node = items[at]!;
        if (game.states.kinds.data[node]! <= ShownKind.fault) {
          end(node, chances[at]!);
          continue;
        }
        const sight = game.sightOf(node);
        const look = lookOf[sight]!;
        while (groupOf.length <= look) groupOf.push(0);
        if (groupOf.data[look] === 0) {
          groupOf.data[look] = groups.push({ items: [], chances: [] });
          sights.push(sight);
          looks.push(look);
        }
        const place = groupOf.data[look]! - 1;
        if (sight !== sights[place]) this.compare(sights[place]!, sight);
        groups[place]!.items.push(node);
        groups[place]!.chances.push(chances[at]!);
      }
    } finally {
      for (const look of looks) groupOf.data[look] = 0;
    }
    if (sights.length > 1) this.compareAll(sights);
    return groups;
  }

  /** The positions that are left of these nodes once lines and then a prompt have had these looks, if any are. */
  follow(nodes: Spread, looks: readonly number[]): Spread | undefined {
    const { game } = this;
    let spread = nodes;
    for (const [index, look] of looks.entries()) {
      const groups = this.split(this.pastChance(spread), () => {});
      const group = groups.find(({ items }) => game.narrator.lookOf[game.sightOf(items[0]!)] === look);
      if (!group) return undefined;
      spread = index < looks.length - 1 ? this.readOn(group) : this.positionsOf(group);
    }
    return spread;
  }

  private compareAll(sights: readonly number[]): void {
    const { dependencesOf } = this.game.narrator;
    if (sights.every((sight) => dependencesOf[sight] === dependencesOf[sights[0]!])) return;
    this.game.budget.play.spend(sights.length ** 2);
    sights.forEach((one, index) => {
      for (const other of sights.slice(index + 1))
        if (dependencesOf[one] !== dependencesOf[other]) this.compare(one, other);
    });
  }

  private compare(one: number, other: number): void {
    const pair = one * 2 ** 26 + other;
    if (!this.looksForClues || this.comparedSights.has(pair)) return;
    const { sights } = this.game.narrator;
    const clues = cluesBetween(sights[one]!, sights[other]!);
    if (clues.length > 0) throw new ClueFound(clues);
    if (this.comparedSights.size < 1e6) this.comparedSights.add(pair);
  }

  private addAction(action: number, share: number): void {
    const [to, chance, firstEdge] = [this.game.to.data, this.game.chance.data, this.game.firstEdge.data];
    const end = firstEdge[action + 1]!;
    for (let edge = firstEdge[action]!; edge < end; edge++) this.sums.add(to[edge]!, share * chance[edge]!);
    this.game.budget.play.left -= 1 + end - firstEdge[action]!;
  }

  private placeOf(answer: Reply, answers: readonly Reply[]): number | undefined {
    if (!this.placesIn.has(answers)) this.placesIn.set(answers, new Map(answers.map((each, place) => [each, place])));
    return this.placesIn.get(answers)!.get(answer);
  }
}
