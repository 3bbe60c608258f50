import { limits } from '../base/limits';
import { intendedNumber, printNumber, withCommas } from '../base/numbers';
import { graphemeCount } from '../base/unicode';
import { characterCount, cleanText, nearest, oneOf, quote } from '../base/words';
import type { Machine } from '../model/machine';
import type { AskQuestion, ChoiceQuestion, Option } from '../model/scene';

/** An answer that is valid, with the form in which a recording keeps it, or the reason why it is not. */
export type Reading<Answer> = { answer: Answer; recorded: string } | { error: string };

function tidy(input: string): string | { error: string } {
  const text = cleanText(input)
    .replace(/[\n\t]/g, ' ')
    .trim();
  return characterCount(text) > limits.answerLength
    ? { error: `An answer has a limit of ${withCommas(limits.answerLength)} characters.` }
    : text;
}

/** How a recording names an option. Two items of a list can give the same id, and then only the number tells them apart. */
export function nameOfOption(options: readonly Option[], option: Option): string {
  const first = options.find(({ id, enabled }) => enabled && id === option.id);
  return first === option && !/^\d+$/.test(option.id) ? option.id : String(options.indexOf(option) + 1);
}

export function readChoice({ options }: ChoiceQuestion, input: string, machine: Machine): Reading<Option> {
  const text = tidy(input);
  if (typeof text !== 'string') return text;
  const named = options.filter(({ id }) => id.toLowerCase() === text.toLowerCase());
  const option = /^\d+$/.test(text) ? options[Number(text) - 1] : (named.find(({ enabled }) => enabled) ?? named[0]);
  if (option?.enabled) return { answer: option, recorded: nameOfOption(options, option) };
  if (option)
    return { error: `${quote(option.label(machine))} is not possible now. ${option.reason?.(machine) ?? ''}`.trim() };

  const numbers = options.length === 1 ? '1' : `a number from 1 to ${options.length}`;
  if (text === '' || /^[-+\d.]+$/.test(text))
    return { error: `${text ? `There is no choice ${quote(text)}. ` : ''}Answer with ${numbers}.` };
  const ids = options.filter(({ enabled }) => enabled).map(({ id }) => id);
  const guess = nearest(text, ids);
  return {
    error: `${quote(text)} is not one of the choices. ${guess ? `Did you mean ${quote(guess)}?` : `Answer with ${numbers}, or with ${oneOf(ids)}.`}`,
  };
}

const TYPED_NUMBER = /^(?:[-+]?\$?|\$[-+])(?:(?:[1-9]\d{0,2}(?:,\d{3})+|\d+)(?:\.\d*)?|\.\d+)$/;

function readTypedNumber(text: string): number | string {
  const value = TYPED_NUMBER.test(text) ? Number(text.replace(/[$,]/g, '')) + 0 : undefined;
  if (value !== undefined) return Number.isFinite(value) ? value : 'That number is too large.';
  if (text === '') return 'Type a number.';
  if (text.endsWith('%')) return `${quote(text)} is not a number: leave out the % sign.`;
  const meant = intendedNumber(text);
  if (meant === undefined && !/\d,/.test(text)) return `${quote(text)} is not a number. Type it in digits.`;
  const rule = 'a comma goes only between groups of three digits, and decimals follow a point';
  return `${quote(text)} is not a number: ${rule}${meant === undefined ? '' : `, as in ${printNumber(meant)}`}.`;
}

function boundsInWords({ min, max }: AskQuestion): string {
  if (min !== undefined && max !== undefined)
    return min === max ? `exactly ${printNumber(min)}` : `from ${printNumber(min)} to ${printNumber(max)}`;
  return min === undefined ? `at most ${printNumber(max!)}` : `at least ${printNumber(min)}`;
}

/** Why a value does not answer the question, if it does not. */
export function refusalOf(question: AskQuestion, value: number | string, machine: Machine): string | undefined {
  const size = typeof value === 'string' ? graphemeCount(value) : value;
  if (question.integer && !Number.isInteger(size)) return 'It must be a whole number.';
  if (size < (question.min ?? -Infinity) || size > (question.max ?? Infinity)) {
    if (typeof value === 'number') return `The number must be ${boundsInWords(question)}.`;
    return `The answer must be ${boundsInWords(question)} character${(question.max ?? question.min) === 1 ? '' : 's'} long.`;
  }
  return question.refuse?.(machine, value);
}

/** A bound of two thirds is printed a little above itself. Typing what is printed means the bound. */
function boundAsPrinted({ min = -Infinity, max = Infinity }: AskQuestion, typed: number): number {
  const within = Math.min(max, Math.max(min, typed));
  return within !== typed && Number(printNumber(within)) === typed ? within : typed;
}

export function readReply(question: AskQuestion, input: string, machine: Machine): Reading<number | string> {
  const text = tidy(input);
  if (typeof text !== 'string') return text;
  const typed = question.type === 'text' ? text : readTypedNumber(text);
  const value = typeof typed === 'number' ? boundAsPrinted(question, typed) : typed;
  const error = question.type === 'number' && typeof value === 'string' ? value : refusalOf(question, value, machine);
  return error === undefined ? { answer: value, recorded: text } : { error };
}
