import { limits } from '../base/limits';
import { inAsciiDigits, intendedNumber, printNumber } from '../base/numbers';
import { graphemeCount } from '../base/unicode';
import { characterCount, cleanText, nearest, oneOf, quote } from '../base/words';
import type { Machine } from '../model/machine';
import { presented } from '../model/presenter';
import type { RichText } from '../model/rich-text';
import type { AskQuestion, ChoiceQuestion, Option } from '../model/scene';
import type { TextRun } from '../model/view';
import type { Words } from '../model/words';

export interface Refusal {
  error: string;
  styledError?: TextRun[];
}

/** An answer that is valid, with the form in which a recording keeps it. */
interface Accepted<Answer> {
  answer: Answer;
  recorded: string;
}

export type Reading<Answer> = Accepted<Answer> | Refusal;

export type Move = Accepted<Option | number | string>;

function tidy(input: string, words: Words): string | Refusal {
  const text = cleanText(input)
    .replace(/[\n\t]/g, ' ')
    .trim();
  return characterCount(text) > limits.answerLength
    ? { error: words('answerTooLong', { n: limits.answerLength }) }
    : text;
}

/** The first enabled option with just this id. Digits are never an id: they count the options. */
function optionWithId(options: readonly Option[], id: string): Option | undefined {
  if (id.charAt(0) <= '9' && /^\d+$/.test(id)) return undefined;
  for (let index = 0; index < options.length; index++) {
    const option = options[index]!;
    if (option.enabled && option.id === id) return option;
  }
  return undefined;
}

/** How a recording names an option. Two items of a list can give the same id, and then only the number tells them apart. */
export function nameOfOption(options: readonly Option[], option: Option): string {
  return optionWithId(options, option.id) === option ? option.id : String(options.indexOf(option) + 1);
}

export function readChoice({ options }: ChoiceQuestion, input: string, machine: Machine): Reading<Option> {
  const exact = optionWithId(options, input);
  if (exact) return { answer: exact, recorded: exact.id };
  const { words } = machine;
  const text = tidy(inAsciiDigits(input), words);
  if (typeof text !== 'string') return text;
  const named = options.filter(({ id }) => id.toLowerCase() === text.toLowerCase());
  const option = /^\d+$/.test(text) ? options[Number(text) - 1] : (named.find(({ enabled }) => enabled) ?? named[0]);
  if (option?.enabled) return { answer: option, recorded: nameOfOption(options, option) };
  if (option) {
    const label = presented(option.label(machine), machine).text;
    const reason = presented(option.reason?.(machine) ?? '', machine).text;
    return { error: `${words('notPossible', { choice: quote(label) })} ${reason}`.trim() };
  }

  const answer = quote(text);
  const numbers = options.length === 1 ? '1' : words('numberUpTo', { last: String(options.length) });
  if (text === '' || /^[-+\d.]+$/.test(text))
    return { error: `${text ? `${words('noSuchChoice', { answer })} ` : ''}${words('answerWith', { numbers })}` };
  const ids = options.filter(({ enabled }) => enabled).map(({ id }) => id);
  const guess = nearest(text, ids);
  const advice = guess
    ? words('didYouMean', { guess: quote(guess) })
    : words('answerWithEither', { numbers, ids: oneOf(ids, words('or'), (n) => words('more', { n })) });
  return { error: `${words('notAChoice', { answer })} ${advice}` };
}

const TYPED_NUMBER = /^(?:[-+]?\$?|\$[-+])(?:(?:[1-9]\d{0,2}(?:,\d{3})+|\d+)(?:\.\d*)?|\.\d+)$/;

function readTypedNumber(text: string, words: Words): number | string {
  const value = TYPED_NUMBER.test(text) ? Number(text.replace(/[$,]/g, '')) + 0 : undefined;
  if (value !== undefined) return Number.isFinite(value) ? value : words('numberTooLarge');
  if (text === '') return words('typeNumber');
  const answer = quote(text);
  if (text.endsWith('%')) return words('noPercent', { answer });
  const meant = intendedNumber(text);
  if (meant === undefined && !/\d,/.test(text)) return words('typeDigits', { answer });
  return words('badComma', {
    answer,
    example: meant === undefined ? '' : words('asIn', { number: printNumber(meant) }),
  });
}

/** The numbers are as they must be typed, which is the same in every language. */
export function boundsInWords(question: Pick<AskQuestion, 'min' | 'max'>, words: Words): string {
  const [min, max] = [question.min, question.max].map((bound) => (bound === undefined ? bound : printNumber(bound)));
  if (min && max) return min === max ? words('exactly', { min }) : words('fromTo', { min, max });
  return min ? words('atLeast', { min }) : words('atMost', { max: max! });
}

/** Why a value does not answer the question, if it does not. */
export function refusalOf(
  question: AskQuestion,
  value: number | string,
  machine: Machine,
): string | RichText | undefined {
  const size = typeof value === 'string' ? graphemeCount(value) : value;
  if (question.integer && !Number.isInteger(size)) return machine.words('mustBeWhole');
  if (size < (question.min ?? -Infinity) || size > (question.max ?? Infinity)) {
    const bounds = boundsInWords(question, machine.words);
    if (typeof value === 'number') return machine.words('numberMustBe', { bounds });
    return machine.words('lengthMustBe', { bounds, n: (question.max ?? question.min)! });
  }
  return question.refuse?.(machine, value);
}

/** A bound of two thirds is printed a little above itself. Typing what is printed means the bound. */
function boundAsPrinted({ min = -Infinity, max = Infinity }: AskQuestion, typed: number): number {
  const within = Math.min(max, Math.max(min, typed));
  return within !== typed && Number(printNumber(within)) === typed ? within : typed;
}

export function readReply(question: AskQuestion, input: string, machine: Machine): Reading<number | string> {
  const text = tidy(question.type === 'text' ? input : inAsciiDigits(input), machine.words);
  if (typeof text !== 'string') return text;
  const typed = question.type === 'text' ? text : readTypedNumber(text, machine.words);
  const value = typeof typed === 'number' ? boundAsPrinted(question, typed) : typed;
  const error = question.type === 'number' && typeof value === 'string' ? value : refusalOf(question, value, machine);
  if (error === undefined) return { answer: value, recorded: text };
  const refusal = presented(error, machine);
  return { error: refusal.text, ...(refusal.runs && { styledError: refusal.runs }) };
}

/** Reads an answer to whatever is asked, without giving it yet. */
export function readMove(machine: Machine, input: string): Move | Refusal {
  const { question } = machine;
  if (!question) return { error: machine.words('gameOver') };
  return question.options ? readChoice(question, input, machine) : readReply(question, input, machine);
}
