import type { Help } from '../base/diagnostic';
import { intendedNumber, numberAdvice, printNumber } from '../base/numbers';
import { quote } from '../base/words';
import { KEYWORDS } from '../schema/schema';
import { ParseError, type Range } from './syntax';

export interface Token extends Range {
  /** Keywords are symbols. */
  is: 'number' | 'text' | 'unclosed' | 'name' | 'symbol' | 'end';
  text: string;
}

const SPACE = /\s*/y;
const NUMBER = /(?:\d+(?:\.\d+)?|\.\d+)(?:e[-+]?\d+)?/iy;
/** This takes milliseconds to make, so it waits for the first character beyond ASCII. */
const anyWord = (): RegExp => /[\p{L}_][\p{L}\p{N}_]*/uy;
const ASCII_WORD = /(?:[A-Za-z_]\w*)?/y;
const SYMBOL = /\.\.|[=!]==|&&|\|\||<>|=[<>]|\*\*|\+\+|[-+*/<>=!]=|[^]/uy;

function match(pattern: RegExp, source: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(source)?.[0];
}

/** The token that starts at or after `from`. */
export function readToken(source: string, from: number): Token {
  const start = from + match(SPACE, source, from)!.length;
  const token = (is: Token['is'], text: string): Token => ({ is, text, start, end: start + text.length });
  const first = source[start];
  if (first === undefined) return token('end', '');
  if (first === "'" || first === '"') {
    const close = source.indexOf(first, start + 1);
    return close < 0 ? token('unclosed', source.slice(start)) : token('text', source.slice(start, close + 1));
  }
  const number = match(NUMBER, source, start);
  if (number) return token('number', number);
  const plain = match(ASCII_WORD, source, start)!;
  const word = source.charCodeAt(start + plain.length) > 127 ? match(anyWord(), source, start) : plain;
  if (word) return token(KEYWORDS.has(word) ? 'symbol' : 'name', word);
  return token('symbol', match(SYMBOL, source, start)!);
}

const FOREIGN = new Map(
  Object.entries({
    '=': '==',
    '===': '==',
    is: '==',
    equals: '==',
    '!==': '!=',
    '<>': '!=',
    '=<': '<=',
    '=>': '>=',
    '&&': 'and',
    '&': 'and',
    AND: 'and',
    '||': 'or',
    '|': 'or',
    OR: 'or',
    '!': 'not',
    '×': '*',
    x: '*',
    '÷': '/',
    '−': '-',
    '–': '-',
    '≥': '>=',
    '≤': '<=',
    '≠': '!=',
  }),
);

/** `10,000`, `$500` or `20%` around this offset. */
export function miswrittenNumber(source: string, offset: number): ParseError | undefined {
  const from = Math.max(0, offset - 30);
  for (const found of source
    .slice(from, offset + 30)
    .matchAll(/[$\u20ac\u00a3]?\d+(?:[,_.]\d+| \d{3}\b)*(?: ?%(?!\s*[\w(]))?/g)) {
    const start = from + found.index;
    const end = start + found[0].length;
    const meant = start <= offset && offset <= end + 1 ? intendedNumber(found[0]) : undefined;
    if (meant === undefined) continue;
    return new ParseError(
      { start, end },
      `${quote(found[0])} is not a number.`,
      { line: numberAdvice(found[0], meant), write: printNumber(meant) },
      'bad-number',
    );
  }
  return undefined;
}

function adviceOn(token: Token, source: string, ownAdvice: string): Help {
  const right = FOREIGN.get(token.text);
  if (right) {
    const rest = source.slice(token.end);
    const mended = source.slice(0, token.start) + right + (right === 'not' ? ` ${rest.trimStart()}` : rest);
    const reason = token.text === '=' ? 'A single `=` assigns; to compare, write' : 'Write';
    const line = `${reason} \`${right}\`${mended.length <= 60 ? `: ${quote(mended)}` : ''}.`;
    return { line, write: right === 'not' && rest[0] !== ' ' ? 'not ' : right };
  }
  if (source.startsWith('${', token.start) || token.text === '{')
    return 'This is an expression already, so write the name alone, without `${` and `}`.';
  if (token.text === '$') return { line: 'Write the name without the `$`.', write: '' };
  if (token.text === '?') return 'Write a choice between two values as `a if condition else b`.';
  if (token.text === 'null') return 'There is no null. Use 0, empty text or an empty list for "nothing".';
  if ('‘’“”'.includes(token.text || '-')) return "Put straight quotes round text: 'like this'.";
  if (token.text === '**' || token.text === '^') return 'There is no power operator. Write `pow(a, 2)`.';
  return ownAdvice;
}

export function unclosedText(token: Token): ParseError {
  const help = `Close it with another ${token.text[0]}. Text with a ' in it goes between " and ", and the other way round.`;
  return new ParseError(token, 'This text is never closed.', help);
}

/** The error for a token that cannot stand where it does. */
export function unexpected(token: Token, source: string, wanted: string, advice: string): ParseError {
  const number = miswrittenNumber(source, token.start);
  if (number) return number;
  if (token.is !== 'end') {
    return new ParseError(
      token,
      `Expected ${wanted}, but found ${quote(token.text)}.`,
      adviceOn(token, source, advice),
    );
  }
  const end = source.trimEnd().length;
  return new ParseError(
    { start: Math.max(0, end - 1), end },
    `The expression stops where ${wanted} should follow.`,
    advice,
  );
}
