import { limits } from '../../base/limits';
import type { Machine } from '../../model/machine';
import type { AskQuestion, Option, Question } from '../../model/scene';
import { nameOfOption } from '../../runtime/answers';
import { choose, reply, settle } from '../../runtime/flow';

/** An enabled option, or a valid value for an `ask`. */
export type Move = Option | number | string;

/** Answers the open question, and plays on to the next one or to an ending. */
export function makeMove(machine: Machine, move: Move): void {
  if (typeof move === 'object') choose(machine, move);
  else reply(machine, machine.question as AskQuestion, move);
  settle(machine);
}

/** What a player types to make a move. */
export function inputFor(question: Question, move: Move): string {
  if (typeof move === 'object') return nameOfOption(question.options!, move);
  // Every digit and no exponent, so that the very same number is read back.
  return typeof move === 'string'
    ? move
    : move.toLocaleString('en-US', { useGrouping: false, maximumSignificantDigits: 21 });
}

/** A turn costs about this many units of work besides those that its content counts. */
const TURN_WORK = 80;

/** What the last turn cost. Searches are bounded by this and not by the clock, so they go alike on every machine. */
export function workOfTurn(machine: Machine): number {
  return TURN_WORK + limits.work - machine.work;
}
