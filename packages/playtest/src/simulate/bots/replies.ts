import type { Dice } from '@turnwright/engine/base/dice';
import { Fault } from '@turnwright/engine/base/fault';
import { limits } from '@turnwright/engine/base/limits';
import type { Machine } from '@turnwright/engine/model/machine';
import type { AskQuestion } from '@turnwright/engine/model/scene';
import { refusalOf } from '@turnwright/engine/runtime/answers';
import type { Reply } from '../../actions';
import { besideTurn } from '@turnwright/engine/runtime/meter';
import { triedReplies } from '@turnwright/engine/runtime/scenario';
import { guessesAt } from './guesses';
import { literalsOf } from './literals';

/** Where a number has no bound, it is taken from a stretch of this length. */
const OPEN_REACH = 100;
/** Text is no longer than this unless it has to be. */
const USUAL_LENGTH = 12;
const RANDOM_TRIES = 200;
/** Whole numbers are tried one by one, up to this many, before the bot gives up. */
const MOST_SCANNED = 10_000;
/** It gives up sooner where `accept` has taken this much work. */
const MOST_WORK = 10 * limits.work;

/** The value that each fault in an `accept` was met with, since a recording needs it and no move was made. */
export const faultyReplies = new WeakMap<Fault, Reply>();

export function accepts(machine: Machine, question: AskQuestion, value: Reply): boolean {
  if (machine.work < -MOST_WORK) return false;
  try {
    return besideTurn(machine, () => refusalOf(question, value, machine)) === undefined;
  } catch (error) {
    if (error instanceof Fault) faultyReplies.set(error, value);
    throw error;
  }
}

/** The least and the greatest number to try; for text, its length. */
function reachOf({ type, min, max, integer }: AskQuestion): [low: number, high: number] {
  if (type === 'text') {
    const high = Math.min(Math.floor(max ?? Infinity), limits.answerLength);
    const low = Math.min(high, Math.max(1, Math.ceil(min ?? 1)));
    return [low, Math.min(high, Math.max(low, USUAL_LENGTH))];
  }
  const low = min ?? Math.min(0, max ?? 0) - OPEN_REACH;
  const high = max ?? Math.max(0, low) + OPEN_REACH;
  return integer ? [Math.ceil(low), Math.floor(high)] : [low, high];
}

function randomWord(length: number, dice: Dice): string {
  let word = '';
  while (word.length < length)
    word += (word.length % 2 ? 'aeiou' : 'bdfgklmnprstvz')[dice.int(word.length % 2 ? 5 : 14)];
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** The number that lies this share of the way through the reach, with no more digits than a player would type. */
function numberAt(share: number, question: AskQuestion): number {
  const [low, high] = reachOf(question);
  const exact = low * (1 - share) + high * share;
  const rounded = question.integer
    ? Math.round(exact)
    : Number(high - low < 1 ? exact.toPrecision(6) : exact.toFixed(2));
  return Math.min(high, Math.max(low, rounded)) + 0;
}

const SHARES = 1_000_000;

function anyValue(question: AskQuestion, dice: Dice): Reply {
  const [low, high] = reachOf(question);
  if (question.type === 'text') return randomWord(low + dice.int(high - low + 1), dice);
  if (question.integer && Number.isSafeInteger(high - low + 1)) return low + dice.int(high - low + 1);
  return numberAt(dice.int(SHARES + 1) / SHARES, question);
}

const isTypable = (value: Reply): boolean =>
  typeof value === 'number' || (value === value.trim() && !/[\n\t]/.test(value) && value.length <= limits.answerLength);

/** Values that the content writes or holds, among which a password or the answer to a riddle is likely to be. */
function hints(machine: Machine, { type }: AskQuestion): Reply[] {
  const { numbers, texts } = literalsOf(machine.program);
  const held = machine.variables.flat();
  if (type === 'number')
    return [...numbers, ...held.filter((value) => typeof value === 'number').map((value) => value + 0)];
  return [...texts, ...held.filter((value) => typeof value === 'string')].filter(isTypable);
}

function wholeNumbers(question: AskQuestion, most: number): number[] {
  const [low, high] = reachOf(question);
  const first = Math.ceil(low);
  return Array.from({ length: Math.min(most, Math.floor(high) - first + 1) }, (_, index) => first + index);
}

/** A valid value, each as likely as far as that can be had. Undefined if none that was tried is accepted. */
export function randomReply(machine: Machine, question: AskQuestion, dice: Dice): Reply | undefined {
  const tried = triedReplies(machine, question)?.filter((value) => accepts(machine, question, value));
  if (tried) return tried[dice.int(tried.length)];
  for (let tries = 0; tries < RANDOM_TRIES; tries++) {
    const value = anyValue(question, dice);
    if (accepts(machine, question, value)) return value;
  }
  const scanned = question.type === 'number' ? wholeNumbers(question, MOST_SCANNED) : [''];
  const valid = [...new Set([...scanned, ...hints(machine, question)])].filter((value) =>
    accepts(machine, question, value),
  );
  return valid[dice.int(valid.length)];
}

const SPREAD = [0, 1, 0.5, 0.25, 0.75, 0.1, 0.9];

/**
 * Valid values that are worth telling apart, by names that mean the same each time that the question comes. Up to
 * `most` whole numbers are all given, and otherwise up to `most` guesses.
 */
export function notableReplies(
  machine: Machine,
  question: AskQuestion,
  dice: Dice,
  most: number,
  secret?: ReadonlySet<string>,
): Map<string, Reply> {
  const [low, high] = reachOf(question);
  const named = (value: Reply): [string, Reply] => [`=${value}`, value];
  const valid = (replies: [string, Reply][]): Map<string, Reply> =>
    new Map(replies.filter(([, value]) => accepts(machine, question, value)));
  const tried = triedReplies(machine, question);
  if (tried) return valid(tried.map(named));
  const isBounded = question.min !== undefined && question.max !== undefined;
  if (question.integer && isBounded && high - low < most) return valid(wholeNumbers(question, most).map(named));

  const usual: [string, Reply][] =
    question.type === 'text'
      ? []
      : [...SPREAD.map((share): [string, Reply] => [`${share}`, numberAt(share, question)]), named(0)];
  const replies = valid(usual);
  const guessed = new Set<Reply>();
  for (const [name, value] of guessesAt(machine, question.type, secret)) {
    if (guessed.size >= most) break;
    if (!guessed.has(value) && isTypable(value) && accepts(machine, question, value)) replies.set(name, value);
    guessed.add(value);
  }
  const other = randomReply(machine, question, dice);
  return other === undefined ? replies : replies.set('any', other);
}
