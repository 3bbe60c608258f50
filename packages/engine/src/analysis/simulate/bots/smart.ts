import { SeededDice, streams, type Dice } from '../../../base/dice';
import { Fault } from '../../../base/fault';
import type { Machine } from '../../../model/machine';
import type { Question } from '../../../model/scene';
import { reopen } from '../../../runtime/flow';
import { makeMove, type Move } from '../moves';
import type { Bot } from './bot';
import { candidatesOf, type Candidate } from './candidates';

const ROUNDS = 30;
const HORIZON = 20;

/** Plays each answer out on copies of the game, with dice of its own, and gives the one that won most often. */
export class SmartBot implements Bot {
  readonly stretch = 1;
  private dice!: Dice;

  begin(seed: number): void {
    this.dice = SeededDice.from(seed, streams.bot);
  }

  answer(machine: Machine, question: Question): Move | undefined {
    const candidates = candidatesOf(machine, question, this.dice);
    if (candidates.length < 2) return candidates[0]?.move;
    const wins = candidates.map((each) => Array.from({ length: ROUNDS }).filter(() => this.wins(machine, each)).length);
    return candidates[wins.indexOf(Math.max(...wins))]!.move;
  }

  private wins(machine: Machine, { move }: Candidate): boolean {
    const copy = machine.copy(this.dice, this.dice);
    try {
      reopen(copy);
      makeMove(copy, move);
      for (let turn = 0; turn < HORIZON && copy.question; turn++) {
        const candidates = candidatesOf(copy, copy.question, this.dice);
        if (candidates.length === 0) break;
        makeMove(copy, candidates[this.dice.int(candidates.length)]!.move);
      }
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
    }
    return copy.ending?.result === 'win';
  }
}
