import type { Machine } from '@turnwright/engine/model/machine';
import type { Option, Question } from '@turnwright/engine/model/scene';
import { nameOfOption, readChoice, readReply } from '@turnwright/engine/runtime/answers';
import { give, settle } from '@turnwright/engine/runtime/flow';
import { besideTurn } from '@turnwright/engine/runtime/meter';

/** A value for an `ask`. */
export type Reply = number | string;

/** An enabled option, or a valid reply. */
export type Action = Option | Reply;

/** Answers the open question, and plays on to the next one or to an ending. */
export function takeAction(machine: Machine, action: Action): void {
  give(machine, action);
  settle(machine);
}

/** What a player types to take an action. */
export function inputFor(question: Question, action: Action): string {
  if (typeof action === 'object') return nameOfOption(question.options!, action);
  // Every digit and no exponent, so that the very same number is read back.
  return typeof action === 'string' || Number.isSafeInteger(action)
    ? String(action)
    : action.toLocaleString('en-US', { useGrouping: false, maximumSignificantDigits: 21 });
}

/** The action that a player takes by typing this, if it is accepted. */
export function actionFor(machine: Machine, question: Question, input: string): Action | undefined {
  const reading = besideTurn(machine, () =>
    question.options ? readChoice(question, input, machine) : readReply(question, input, machine),
  );
  return 'answer' in reading ? reading.answer : undefined;
}

/** The option among `others`, which are the same in another order, that stands for the one at this place. */
export function sameOption(options: readonly Option[], place: number, others: readonly Option[]): Option {
  const { id } = options[place]!;
  const copy = options.slice(0, place).filter((option) => option.id === id).length;
  return others.filter((option) => option.id === id)[copy]!;
}
