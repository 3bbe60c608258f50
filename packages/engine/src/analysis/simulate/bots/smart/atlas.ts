import type { Dice } from '../../../../base/dice';
import { Fault } from '../../../../base/fault';
import { Machine } from '../../../../model/machine';
import { settle } from '../../../../runtime/flow';
import { ByteTable } from '../../../solve/explore/byte-table';
import { Codec } from '../../../solve/explore/codec';
import { CountingDice } from '../../../solve/explore/counting-dice';
import { makeMove, workOfTurn } from '../../moves';
import type { Table } from '../../table';
import { candidatesOf } from '../candidates';
import { FAILED, FIRST_LINE, outcomeOf, type Ended } from './imagine';

/** A game that takes more work than this to map is too large. */
const MOST_WORK = 20_000_000;
const MOST_PROMPTS = 50_000;
/** The ways in which the dice may fall in one turn are counted through up to this many; of more, a sample is taken. */
const MOST_OUTCOMES = 300;
/** Up to this many whole numbers are all tried at an `ask`. */
const MOST_NUMBERS = 300;

/** A state at a prompt, or a way for the game to end. */
export interface Place {
  routes: Route[];
  outcome: Ended | undefined;
  worth: number;
  best: Route | undefined;
}

/** One answer, and where it may lead. */
export interface Route {
  /** The index of an option, or the value for an `ask`. */
  answer: number | string;
  to: Place[];
  chances: number[];
}

const newPlace = (outcome?: Ended): Place => ({ routes: [], outcome, worth: 0, best: undefined });

/** A map of a game, made by trying every answer on copies of it. */
export class Atlas {
  readonly prompts: Place[] = [];
  readonly ends = new Map<string, Place>();
  /** By prompt, until its answers have been tried. */
  private machines: (Machine | undefined)[] = [];
  private readonly states = new ByteTable();
  private readonly codec: Codec;
  private work = 0;

  constructor(
    private readonly table: Table,
    private readonly dice: Dice,
  ) {
    this.codec = new Codec(table.program);
  }

  /** False if the game is too large, and then nothing is kept. */
  draw(): boolean {
    const first = new Machine(this.table.program, this.dice, undefined);
    this.table.setUp(first);
    this.spread(first, settle);
    for (let index = 0; index < this.prompts.length && this.hasRoom(); index++) {
      const machine = this.machines[index]!;
      this.machines[index] = undefined;
      this.prompts[index]!.routes = this.routesFrom(machine);
    }
    const isComplete = this.hasRoom();
    this.machines = [];
    if (!isComplete) this.prompts.length = 0;
    return isComplete;
  }

  find(machine: Machine): Place | undefined {
    return this.prompts[this.indexOf(machine)];
  }

  private hasRoom(): boolean {
    return this.work < MOST_WORK && this.prompts.length < MOST_PROMPTS;
  }

  private routesFrom(machine: Machine): Route[] {
    const question = machine.question!;
    try {
      return candidatesOf(machine, question, this.dice, MOST_NUMBERS).map(({ move }) => ({
        answer: typeof move === 'object' ? question.options!.indexOf(move) : move,
        ...this.spread(machine, (copy) => makeMove(copy, move)),
      }));
    } catch (error) {
      if (error instanceof Fault) return [];
      throw error;
    }
  }

  /** Where playing on from a machine leads, and how likely each place is. */
  private spread(machine: Machine, playOn: (copy: Machine) => void): Pick<Route, 'to' | 'chances'> {
    const chances = new Map<Place, number>();
    const add = (copy: Machine | undefined, chance: number): void => {
      const place = this.placeOf(copy);
      chances.set(place, (chances.get(place) ?? 0) + chance);
    };
    const counted = this.countThrough(machine, playOn);
    for (const [copy, chance] of counted ?? []) add(copy, chance);
    for (let left = counted ? 0 : MOST_OUTCOMES; left > 0 && this.hasRoom(); left--)
      add(this.played(machine, this.dice, playOn), 1 / MOST_OUTCOMES);
    return { to: [...chances.keys()], chances: [...chances.values()] };
  }

  /** Every way in which the dice can fall, with its chance. Undefined if there are too many. */
  private countThrough(machine: Machine, playOn: (copy: Machine) => void): [Machine | undefined, number][] | undefined {
    const dice = new CountingDice(MOST_OUTCOMES);
    const outcomes: [Machine | undefined, number][] = [];
    try {
      do {
        if (outcomes.length >= MOST_OUTCOMES || dice.overflowed || !this.hasRoom()) return undefined;
        outcomes.push([this.played(machine, dice, playOn), dice.probability]);
      } while (dice.advance());
    } catch (error) {
      if (!dice.overflowed) throw error;
    }
    return dice.overflowed ? undefined : outcomes;
  }

  /** A copy that has been played on, or undefined for a fault. */
  private played(machine: Machine, dice: Dice, playOn: (copy: Machine) => void): Machine | undefined {
    const copy = machine.copy(dice, FIRST_LINE);
    copy.question = machine.question;
    try {
      playOn(copy);
      return copy;
    } catch (error) {
      if (error instanceof Fault) return undefined;
      throw error;
    } finally {
      this.work += workOfTurn(copy);
    }
  }

  private placeOf(machine: Machine | undefined): Place {
    if (machine?.question) {
      const index = this.indexOf(machine);
      this.work += this.codec.writer.length;
      if (index >= 0) return this.prompts[index]!;
      this.states.add(this.codec.writer);
      this.machines.push(machine);
      this.prompts.push(newPlace());
      return this.prompts.at(-1)!;
    }
    const outcome = machine ? outcomeOf(machine) : FAILED;
    const key = `${outcome.result} ${outcome.score}`;
    if (!this.ends.has(key)) this.ends.set(key, newPlace(outcome));
    return this.ends.get(key)!;
  }

  private indexOf(machine: Machine): number {
    this.codec.write(machine);
    return this.states.find(this.codec.writer);
  }
}
