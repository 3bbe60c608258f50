import { SeededDice, streams, type Dice } from '../../../../base/dice';
import type { Machine } from '../../../../model/machine';
import type { Question } from '../../../../model/scene';
import type { Move } from '../../moves';
import type { Table } from '../../table';
import type { Bot } from '../bot';
import { candidatesOf } from '../candidates';
import { Lookahead } from './lookahead';
import { Plan } from './plan';
import { rehearse } from './rehearse';

/**
 * Plays to win: by a plan where the game is small, and otherwise by rehearsed habits and a short look ahead. It never
 * sees the game's dice, and it learns nothing from real games, so what it prepares follows from the seed alone.
 */
export class SmartBot implements Bot {
  readonly stretch = 1;
  private dice!: Dice;
  private turns = 0;
  private plan: Plan | undefined;
  private lookahead: Lookahead | undefined;

  constructor(
    private readonly table: Table,
    private readonly seed: number,
  ) {}

  begin(seed: number): void {
    this.dice = SeededDice.from(seed, streams.bot);
    this.turns = 0;
  }

  answer(machine: Machine, question: Question): Move | undefined {
    const { table } = this;
    const turns = this.turns++;
    const candidates = candidatesOf(machine, question, this.dice);
    if (candidates.length === 0 || (question.options && candidates.length === 1)) return candidates[0]?.move;
    this.plan ??= new Plan(table, SeededDice.from(this.seed, streams.bot));
    const planned = this.plan.answer(machine);
    if (planned !== undefined) return planned;
    this.lookahead ??= new Lookahead(rehearse(table, SeededDice.from(this.seed, streams.bot)));
    return this.lookahead.pick(machine, turns, candidates, this.dice).move;
  }
}
