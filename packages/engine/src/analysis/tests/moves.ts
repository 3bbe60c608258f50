import type { Machine } from '../../model/machine';
import { readChoice, readReply } from '../../runtime/answers';
import { choose, reply } from '../../runtime/flow';

export type PendingAnswer = { recorded: string; take(): void } | { error: string };

/** Reads an answer as play does, without giving it yet. */
export function readMove(machine: Machine, input: string): PendingAnswer {
  const { question } = machine;
  if (!question) return { error: 'The game is over.' };
  if (question.options) {
    const reading = readChoice(question, input, machine);
    return 'error' in reading ? reading : { ...reading, take: () => choose(machine, reading.answer) };
  }
  const reading = readReply(question, input, machine);
  return 'error' in reading ? reading : { ...reading, take: () => reply(machine, question, reading.answer) };
}
