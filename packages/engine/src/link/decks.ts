import { Fault } from '../base/fault';
import type { Node } from '../base/node';
import { printNumber } from '../base/numbers';
import { quote } from '../base/words';
import { probabilityAdvice } from '../expression/functions';
import type { Compiler } from '../model/compiler';
import type { Deck } from '../model/flow';
import type { Play } from '../model/machine';
import { exitTo, type Evaluate, type Exit, type Scene } from '../model/scene';
import type { SemanticModel } from '../model/semantics';
import { checkTotal, compileWeight } from '../model/weights';

interface Card {
  scene: Scene;
  exit: Exit;
  once: boolean;
  when: Evaluate<boolean> | undefined;
  isChance: boolean;
  amount: Evaluate<number>;
}

/** Chances such as 0.1, 0.2 and 0.7 add up to 1, whatever rounding leaves over. */
const ROUNDING = 1e-14;

/** The probability of each card, and last that of none. Undefined if no card is eligible. */
function odds(cards: readonly Card[], machine: Play): number[] | undefined {
  const amounts: number[] = [];
  let chances = 0;
  let weights = 0;
  for (const card of cards) {
    const eligible = !(card.once && machine.marks.has(card.scene.id)) && (!card.when || card.when(machine));
    const amount = eligible ? card.amount(machine) : 0;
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

export class Decks {
  readonly all = new Map<string, Deck>();
  private readonly cards = new Map<string, Card[]>();
  private readonly fixedChances = new Map<string, number>();

  constructor(private readonly model: SemanticModel) {}

  declare(scene: Scene, node: Node): void {
    const id = node.get('deck').string;
    if (id === undefined) return;
    if (!this.all.has(id)) {
      this.all.set(id, { id, events: [], certain: false });
      this.cards.set(id, []);
      this.model.define({ is: 'deck', id, at: node.get('deck') }, this.all.get(id)!);
    }
    const deck = this.model.lookUp(this.all, node.get('deck'))!;
    const written = (key: string): string | undefined => node.pairs.get(key)?.text;
    const once = node.get('once').boolean ?? false;
    const chance = written('chance');
    deck.events.push({
      scene,
      once,
      when: written('when'),
      chance,
      weight: chance === undefined ? (written('weight') ?? '1') : undefined,
    });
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
    this.cards
      .get(node.get('deck').string ?? '')
      ?.push({ scene, exit: exitTo(scene, scene.at), once, when, isChance, amount });
  }

  /** A deck is drawn from in order of id, so that moving an event to another file changes no seeded game. */
  sort(): void {
    const byId = (a: { scene: Scene }, b: { scene: Scene }): number => (a.scene.id < b.scene.id ? -1 : 1);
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

  drawing(deck: Deck): (machine: Play) => Exit | undefined {
    const cards = this.cards.get(deck.id)!;
    return (machine) => {
      machine.work -= cards.length;
      const weights = odds(cards, machine);
      if (!weights) return undefined;
      const forced = machine.observer?.draw?.(
        deck.id,
        cards.filter((_, index) => weights[index]! > 0).map((card) => card.scene),
      );
      const card = forced ? cards.find(({ scene }) => scene === forced) : cards[machine.dice.weighted(weights)];
      if (card?.once) machine.mark([card.scene.id]);
      return card?.exit;
    };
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
