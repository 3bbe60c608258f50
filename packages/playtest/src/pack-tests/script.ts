import type { Dice } from '@turnwright/engine/base/dice';
import { oneOf, quote } from '@turnwright/engine/base/words';
import type { Scene } from '@turnwright/engine/model/scene';
import type { Miss } from './failure';
import type { PlayStep, Roll, Written } from '@turnwright/engine/test-section/model';

/** Dice that give what a test has forced, in order, and otherwise what the seeded dice give. */
export class Script implements Dice {
  /** The first thing that could not be forced. Play goes on to the next prompt, so that no plugin sees an exception. */
  miss: Miss | undefined;
  /** Whether this game has left the one that the seed alone gives. */
  hasForced = false;
  private readonly events: PlayStep['events'] = [];
  private readonly rolls: Written<Roll>[] = [];
  private isDrawing = false;

  constructor(private readonly seeded: Dice) {}

  add({ events, rolls }: PlayStep): void {
    this.events.push(...events);
    this.rolls.push(...rolls);
  }

  /** The first thing that was forced and has not come about. */
  leftOver(): Miss | undefined {
    const [event] = this.events;
    const [roll] = this.rolls;
    const help = 'Write it before the answer that leads to it, or take it out.';
    if (!event)
      return roll && { at: roll.at, expected: 'this roll to be used', actual: 'no more dice were rolled', help };
    const { scene, deck } = event.value;
    const actual = `nothing more was drawn from ${quote(deck.id)}`;
    return { at: event.at, expected: `the event ${quote(scene.id)} to be drawn`, actual, help };
  }

  draw(deck: string, eligible: readonly Scene[]): Scene | undefined {
    const index = this.events.findIndex(({ value }) => value.deck.id === deck);
    const [event] = index < 0 ? [] : this.events.splice(index, 1);
    if (event && eligible.includes(event.value.scene)) {
      this.hasForced = true;
      return event.value.scene;
    }
    this.miss ??= event && {
      at: event.at,
      expected: `the event ${quote(event.value.scene.id)} to be drawn`,
      actual: `only ${oneOf(eligible.map(({ id }) => id))} could be`,
      help: 'An event is forced only where play could draw it: look at its `when`, `once`, `chance` and `weight`.',
    };
    // The draw that follows at once is no roll.
    this.isDrawing = true;
    return undefined;
  }

  int(count: number, first = 1): number {
    const roll = count > 1 ? this.next() : undefined;
    if (!roll) return this.seeded.int(count);
    const { value } = roll;
    if (typeof value === 'string') return value === 'lowest' ? 0 : count - 1;
    if (typeof value === 'number' && value >= first && value < first + count) return value - first;
    this.refuse(roll, `a number from ${first} to ${first + count - 1}`);
    return 0;
  }

  weighted(weights: readonly number[]): number {
    const possible = weights.flatMap((weight, index) => (weight > 0 ? index : []));
    const roll = possible.length > 1 && !this.isDrawing ? this.next() : undefined;
    this.isDrawing = false;
    if (!roll) return this.seeded.weighted(weights);
    const { value } = roll;
    if (typeof value === 'string') return possible.at(value === 'lowest' ? 0 : -1)!;
    if (typeof value === 'number' && possible.includes(value - 1)) return value - 1;
    this.refuse(roll, `outcome ${oneOf(possible.map((index) => String(index + 1)))} of a list`);
    return possible[0]!;
  }

  chance(probability: number): boolean {
    const roll = probability > 0 && probability < 1 ? this.next() : undefined;
    if (!roll) return this.seeded.chance(probability);
    if (typeof roll.value !== 'boolean') this.refuse(roll, '`yes` or `no`, for a `chance`');
    return roll.value === true;
  }

  private next(): Written<Roll> | undefined {
    this.hasForced ||= this.rolls.length > 0;
    return this.rolls.shift();
  }

  private refuse({ at, value }: Written<Roll>, possible: string): void {
    const written = typeof value === 'boolean' ? (value ? 'yes' : 'no') : String(value);
    this.miss ??= {
      at,
      expected: `the dice to give ${quote(written)}`,
      actual: `the next roll gives ${possible}`,
      help: 'Rolls are used in the order in which the game makes them. One with a single possible result uses none.',
    };
  }
}
