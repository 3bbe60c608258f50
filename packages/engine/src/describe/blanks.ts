import { intendedNumber, numberAdvice, readNumber } from '../base/numbers';
import { capitalise, cleanText, didYouMean, nearest, oneOf, quote } from '../base/words';
import { brokenRule } from '../schema/rules';
import type { Schema } from '../schema/schema';
import { rulesInWords } from './annotations';
import type { Filling } from './fill';

export type Reading = { answer: Filling } | { refusal: string };

/** One thing that `new` can be told. */
export interface Blank {
  readonly id: string;
  readonly description: string | undefined;
  /** What it accepts, in words. */
  readonly accepts: string;
  readonly example: string | undefined;
  /** What it is where no answer is given. */
  readonly default: Filling | undefined;
  readonly need: 'required' | 'optional' | 'flag-only';
  readonly isBoolean: boolean;
  /** Whether its answer is a drawing, or other text of several lines. */
  readonly isLong: boolean;
  read(typed: string): Reading;
}

const YES_OR_NO = /^(?:(y|yes|true)|n|no|false)$/i;

function readScalar(typed: string, rules: Schema): Reading {
  if (rules.type === 'boolean') {
    const found = YES_OR_NO.exec(typed);
    return found ? { answer: found[1] !== undefined } : { refusal: 'It must be `yes` or `no`.' };
  }
  if (rules.type !== 'number' && rules.type !== 'integer') {
    const options = rules.enum?.map(String);
    if (!options || options.includes(typed)) return { answer: typed };
    const guess = nearest(typed, options);
    return {
      refusal: guess
        ? didYouMean(guess)
        : `It must be ${options.length > 0 ? oneOf(options) : 'an id, but there is none yet'}.`,
    };
  }
  const number = readNumber(typed);
  if (number !== undefined && Number.isFinite(number)) return { answer: number };
  const meant = intendedNumber(typed);
  return { refusal: meant === undefined ? `It must be ${rulesInWords(rules)}.` : numberAdvice(typed, meant) };
}

function read(typed: string, rules: Schema): Reading {
  if (rules.type === 'array') {
    const items = typed.split(',').map((item) => item.trim());
    const readings = items.filter(Boolean).map((item) => read(item, rules.items ?? {}));
    const answer = readings.flatMap((reading) => ('answer' in reading ? [reading.answer] : []));
    return readings.find((reading) => 'refusal' in reading) ?? { answer };
  }
  const reading = readScalar(typed, rules);
  if ('refusal' in reading) return { refusal: `${quote(typed)} will not do. ${reading.refusal}` };
  const rule = brokenRule(rules, reading.answer);
  return rule ? { refusal: `${quote(typed)} will not do. ${capitalise(`it must ${rule}.`)}` } : reading;
}

/** Whether a value with these rules can be typed. */
export function isTypable({ type, items }: Schema): boolean {
  return type === 'array' ? items?.type !== 'array' && isTypable(items ?? {}) : type !== undefined && type !== 'object';
}

export function blankOf(id: string, rules: Schema, need: Blank['need']): Blank {
  const example = rules.examples?.[0];
  const isLong = typeof example === 'string' && cleanText(example).includes('\n');
  return {
    id,
    description: rules.description,
    accepts: rules.items ? `a list with commas between, each ${rulesInWords(rules.items)}` : rulesInWords(rules),
    example: example === undefined || rules.enum || rules.type === 'boolean' ? undefined : String(example),
    default: rules.default as Filling | undefined,
    need,
    isBoolean: rules.type === 'boolean',
    isLong,
    read: (typed) => read(isLong ? cleanText(typed) : cleanText(typed).trim() || cleanText(typed), rules),
  };
}
