import { limits } from '../base/limits';
import type { Machine } from '../model/machine';
import type { AskQuestion, Option, Question } from '../model/scene';
import { nameOfOption } from '../runtime/answers';
import { choose, reply, settle } from '../runtime/flow';

/** A value for an `ask`. */
export type Reply = number | string;

/** An enabled option, or a valid reply. */
export type Action = Option | Reply;

/** Answers the open question, and plays on to the next one or to an ending. */
export function takeAction(machine: Machine, action: Action): void {
  if (typeof action === 'object') choose(machine, action);
  else reply(machine, machine.question as AskQuestion, action);
  settle(machine);
}

/** What a player types to take an action. */
export function inputFor(question: Question, action: Action): string {
  if (typeof action === 'object') return nameOfOption(question.options!, action);
  // Every digit and no exponent, so that the very same number is read back.
  return typeof action === 'string'
    ? action
    : action.toLocaleString('en-US', { useGrouping: false, maximumSignificantDigits: 21 });
}

/** A turn costs about this many units of work besides those that its content counts. */
const TURN_WORK = 80;

/** What the last turn cost. Searches are bounded by this and not by the clock, so they go alike on every machine. */
export function workOfTurn(machine: Machine): number {
  return TURN_WORK + limits.work - machine.work;
}
