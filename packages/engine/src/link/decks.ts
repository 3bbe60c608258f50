import { Fault } from '../base/fault';
import type { Node } from '../base/node';
import { printNumber } from '../base/numbers';
import { quote } from '../base/words';
import { probabilityAdvice } from '../expression/functions';
import type { Compiler } from '../model/compiler';
import type { Deck, Event } from '../model/flow';
import type { Play } from '../model/machine';
import { exitTo, newScene, type Evaluate, type Exit, type Scene } from '../model/scene';
import type { SemanticModel } from '../model/semantics';
import { checkTotal, compileWeight } from '../model/weights';

interface Card {
  scene: Scene;
  exit: Exit;
  once: boolean;
  when: Evaluate<boolean> | undefined;
  isChance: boolean;
  amount: Evaluate<number>;
  /** Whether its odds are the same in every state. */
  isFixed: boolean;
}

/** Chances such as 0.1, 0.2 and 0.7 add up to 1, whatever rounding leaves over. */
const ROUNDING = 1e-14;

/** Past this size, the solver takes every draw of a deck through its dealer, and so counts the events once. */
const LARGE = 64;

type Odds = Omit<Card, 'exit' | 'isFixed'>;

function amountOf(card: Odds, machine: Play): number {
  const eligible = !(card.once && machine.marks.has(card.scene.id)) && (!card.when || card.when(machine));
  return eligible ? card.amount(machine) : 0;
}

function chanceOfAny(cards: readonly Card[], machine: Play): number {
  let chances = 0;
  for (const card of cards) {
    machine.work--;
    const amount = amountOf(card, machine);
    if (amount > 0 && !card.isChance) return 1;
    chances += amount;
  }
  return 1 - chances < ROUNDING ? 1 : chances;
}

/** The probability of each card, and last that of none. Undefined if no card is eligible. */
function odds(cards: readonly Odds[], machine: Play): number[] | undefined {
  const amounts: number[] = [];
  let chances = 0;
  let weights = 0;
  for (const card of cards) {
    const amount = amountOf(card, machine);
    if (card.isChance) chances += amount;
    else weights += amount;
    amounts.push(amount);
  }
  if (chances + weights === 0) return undefined;
  checkTotal(chances + weights, cards[0]!.scene.at);
  if (chances === 0) return amounts;
  const rest = 1 - chances < ROUNDING ? 0 : 1 - chances;
  if (weights === 0) return [...amounts, rest];
  return amounts.map((amount, index) => (cards[index]!.isChance ? amount : (amount / weights) * rest));
}

/** For an editor: the probability of each event of a deck in this state, were none held back by its `when` or `once`. */
export function oddsOfAll({ events }: Deck, machine: Play): number[] {
  const cards = events.map(({ scene, chance, amount }) => ({
    scene,
    once: false,
    when: undefined,
    isChance: chance !== undefined,
    amount: amount!,
  }));
  const amounts = odds(cards, machine) ?? [];
  const total = amounts.reduce((sum, amount) => sum + amount, 0);
  return events.map((_, index) => (total > 0 ? amounts[index]! / total : 0));
}

type Draw = (machine: Play) => Exit | undefined;

/** `cards` is filled as the events are compiled. */
function drawFrom({ id, dealer, certain }: Deck, cards: readonly Card[]): Draw {
  const take = (card: Card | undefined, machine: Play): Exit | undefined => {
    if (card?.once) machine.mark([card.scene.id]);
    return card?.exit;
  };
  let isFixed: boolean | undefined;
  let fixedOdds: readonly number[] | undefined;
  const hasFixedOdds = (): boolean => (isFixed ??= cards.every((card) => card.isFixed));
  const oddsNow = (machine: Play): readonly number[] | undefined => {
    machine.work -= cards.length;
    return hasFixedOdds() ? (fixedOdds ??= odds(cards, machine)) : odds(cards, machine);
  };
  dealer.enter = (machine) =>
    take(cards[machine.dice.weightedOnce!(() => oddsNow(machine)!.slice(0, cards.length))], machine);
  const toDealer = exitTo(dealer, dealer.at);
  let fixedChance = certain ? 1 : undefined;

  return (machine) => {
    if (cards.length > LARGE && machine.dice.weightedOnce) {
      const chance = fixedChance ?? chanceOfAny(cards, machine);
      if (hasFixedOdds()) fixedChance = chance;
      return machine.dice.chance(chance) ? toDealer : undefined;
    }
    const weights = oddsNow(machine);
    if (!weights) return undefined;
    const forced = machine.observer?.draw?.(
      id,
      cards.filter((_, index) => weights[index]! > 0).map((card) => card.scene),
    );
    return take(forced ? cards.find(({ scene }) => scene === forced) : cards[machine.dice.weighted(weights)], machine);
  };
}

export class Decks {
  readonly all = new Map<string, Deck>();
  private readonly cards = new Map<string, Card[]>();
  private readonly events = new Map<Scene, Event>();
  private readonly draws = new Map<Deck, Draw>();
  private readonly ranks = new Map<Scene, string | undefined>();
  private readonly fixedChances = new Map<string, number>();

  constructor(private readonly model: SemanticModel) {}

  declare(scene: Scene, node: Node): void {
    const id = node.get('deck').string;
    if (id === undefined) return;
    if (!this.all.has(id)) {
      this.all.set(id, { id, events: [], certain: false, dealer: newScene(`draw: ${id}`, scene.at, -1) });
      this.cards.set(id, []);
      this.model.define({ is: 'deck', id, at: node.get('deck') }, this.all.get(id)!);
    }
    const deck = this.model.lookUp(this.all, node.get('deck'))!;
    this.ranks.set(scene, node.get('sorts_as').string);
    const written = (key: string): string | undefined => node.pairs.get(key)?.text;
    const once = node.get('once').boolean ?? false;
    const chance = written('chance');
    const event = {
      scene,
      once,
      when: written('when'),
      chance,
      weight: chance === undefined ? (written('weight') ?? '1') : undefined,
    };
    deck.events.push(event);
    this.events.set(scene, event);
    if (once || node.has('when')) return;
    const total = (this.fixedChances.get(id) ?? 0) + (node.get('chance').number ?? 0);
    this.fixedChances.set(id, total);
    deck.certain ||=
      chance === undefined ? !node.has('weight') || (node.get('weight').number ?? 0) > 0 : 1 - total < ROUNDING;
  }

  /** Compiles the keys that only `draw` looks at. The compiler stands in the event's scene. */
  compile(scene: Scene, node: Node, compiler: Compiler): void {
    const isChance = node.has('chance');
    if (isChance && node.has('weight')) {
      const help = 'Keep `chance` for an exact probability, or `weight` for a share of what the chances leave.';
      compiler.error(
        'conflicting-keys',
        node.get('weight').head,
        'An event has a `chance` or a `weight`, not both.',
        help,
      );
    }
    const amount = isChance ? compileChance(node.get('chance'), compiler) : compileWeight(node.get('weight'), compiler);
    const when = compiler.query(node.get('when'), 'boolean');
    const once = node.get('once').boolean ?? false;
    const isFixed = !once && !when && [node.get('chance'), node.get('weight')].every((each) => !each.string);
    Object.assign(this.events.get(scene) ?? {}, { amount });
    this.cards
      .get(node.get('deck').string ?? '')
      ?.push({ scene, exit: exitTo(scene, scene.at), once, when, isChance, amount, isFixed });
  }

  /** A deck is drawn from in order of id, so that moving an event to another file changes no seeded game. */
  sort(): void {
    const rank = ({ scene }: { scene: Scene }): string => `${this.ranks.get(scene) ?? scene.id} ${scene.id}`;
    const byId = (a: { scene: Scene }, b: { scene: Scene }): number => (rank(a) < rank(b) ? -1 : 1);
    for (const deck of this.all.values()) deck.events.sort(byId);
    for (const cards of this.cards.values()) cards.sort(byId);
  }

  named(node: Node): Deck | undefined {
    const advice = `Give an event ${quote(`deck: ${node.text}`)}.`;
    return this.model.resolve(
      { names: this.all, code: 'unknown-deck', lack: 'No event is in a deck called', advice },
      node,
    );
  }

  drawing(deck: Deck): Draw {
    if (!this.draws.has(deck)) this.draws.set(deck, drawFrom(deck, this.cards.get(deck.id)!));
    return this.draws.get(deck)!;
  }
}

function compileChance(node: Node, compiler: Compiler): Evaluate<number> {
  const known = node.number;
  if (known !== undefined && (known < 0 || known > 1)) {
    compiler.error(
      'out-of-bounds',
      node,
      `\`chance\` must be from 0 to 1, but it is ${quote(node.text)}.`,
      probabilityAdvice(known),
    );
  }
  const chance = compiler.query(node, 'number')!;
  return (play) => {
    const value = chance(play);
    if (value >= 0) return value;
    throw new Fault(
      'negative-weight',
      node,
      `This chance is negative: ${printNumber(value)}.`,
      'Keep it at 0 or above with `max(0, ...)`.',
    );
  };
}
