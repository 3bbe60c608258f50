import { Fault } from '@turnwright/engine/base/fault';
import { limits } from '@turnwright/engine/base/limits';
import { withCommas } from '@turnwright/engine/base/numbers';
import { quote } from '@turnwright/engine/base/words';
import type { Machine } from '@turnwright/engine/model/machine';
import { textOf } from '@turnwright/engine/model/rich-text';
import type { AskQuestion, ChoiceQuestion } from '@turnwright/engine/model/scene';
import { refusalOf } from '@turnwright/engine/runtime/answers';
import { choose, reopen, reply } from '@turnwright/engine/runtime/flow';
import { inputFor, type Reply } from '../../actions';
import { besideTurn } from '@turnwright/engine/runtime/meter';
import { triedReplies } from '@turnwright/engine/runtime/scenario';
import type { Budget } from '../budget';
import { Unsolvable } from '../unsolvable';

function isValid(question: AskQuestion, value: Reply, machine: Machine): boolean {
  try {
    return refusalOf(question, value, machine) === undefined;
  } catch (error) {
    // The player can give this answer, and then meets the fault.
    if (error instanceof Fault) return true;
    throw error;
  }
}

function validReplies(question: AskQuestion, machine: Machine, budget: Budget): Reply[] {
  const { scene } = machine;
  const tried = triedReplies(machine, question)?.filter((value) =>
    besideTurn(machine, () => isValid(question, value, machine)),
  );
  if (tried?.length === 0) {
    const message = `The scene ${quote(scene.id)} can refuse all the answers that are to be tried there.`;
    throw new Unsolvable('open-question', message, 'Add one that it always accepts.', scene.at);
  }
  if (tried) return tried;
  const { type, integer, min, max } = question;
  const asks = `The scene ${quote(scene.id)} asks for`;
  if (type === 'text' || !integer || min === undefined || max === undefined) {
    const what = type === 'text' ? 'text' : `a number that ${integer ? 'has no bound' : 'need not be whole'}`;
    const help = 'Name the answers to try there, or give the `ask` `integer: true`, a `min` and a `max`.';
    throw new Unsolvable('open-question', `${asks} ${what}, so its answers cannot be counted.`, help, scene.at);
  }
  const [low, high] = [Math.ceil(min), Math.floor(max)];
  if (high - low >= budget.outcomes || !Number.isSafeInteger(low) || !Number.isSafeInteger(high)) {
    const message = `${asks} one of ${withCommas(high - low + 1)} numbers, which are too many or too large to try.`;
    throw new Unsolvable('too-large', message, 'Bring its `min` and `max` closer together.', scene.at);
  }
  const values: number[] = [];
  const { work } = machine;
  for (let value = low; value <= high; value++) {
    machine.work = work;
    if (isValid(question, value, machine)) values.push(value + 0);
    budget.play.spend(4 + work - machine.work);
  }
  return values;
}

/** Gives valid values that stand for all those of an `ask`, where it knows any. */
export type Replies = (machine: Machine, question: AskQuestion) => Reply[] | undefined;

/** The actions at the machine's open question: the indexes of its enabled options, or its valid values. */
export function answersOf(machine: Machine, budget: Budget, replies: Replies | undefined): Reply[] {
  const question = machine.question!;
  const { options } = question;
  if (!options) return replies?.(machine, question) ?? validReplies(question, machine, budget);
  const enabled: number[] = [];
  for (let index = 0; index < options.length; index++) if (options[index]!.enabled) enabled.push(index);
  return enabled;
}

/** Gives what takes one of `answersOf` at the open question, each time that its state has been loaded again. */
export function answering(machine: Machine, budget: Budget): (answer: Reply) => void {
  const question = machine.question!;
  if (!question.options) {
    return (value) => {
      // Asked again for the fault that it may raise.
      question.refuse?.(machine, value);
      reply(machine, question, value);
    };
  }
  // An option may hold a member, a created entry or a plugin's data, and loading a state makes those anew.
  const { groups, states, kinds } = machine.program;
  const holdsState =
    states.length > 0 ||
    groups.some((group) => machine.membersOf(group).length > 0) ||
    kinds.some((kind) => machine.entriesOf(kind) !== kind.entries);
  if (!holdsState) return (index) => choose(machine, question.options[index as number]!);
  return (index) => {
    reopen(machine);
    budget.play.spend(question.options.length + limits.work - machine.work);
    choose(machine, (machine.question as ChoiceQuestion).options[index as number]!);
  };
}

/** One of `answersOf`, as a player would type it and read it. */
export function nameAnswer(machine: Machine, answer: Reply): { answer: string; label: string } {
  const question = machine.question!;
  const option = question.options?.[answer as number];
  const input = inputFor(question, option ?? answer);
  return { answer: input, label: option ? textOf(option.label(machine)) : input };
}
