import { tokenize, TokenType, type CSSToken } from '@csstools/css-tokenizer';

/** A part of a style sheet that would ask for something from outside it, by offsets into its text. */
export interface Request {
  start: number;
  end: number;
  /** What a `url(...)` holds. There is none for the other ways to ask, which a page never allows. */
  address?: string;
  /** What can stand in its place, given the address that it is to have. */
  rewritten(address?: string): string;
}

/** Functions that take an address as plain text, which a variable could bring in unseen. */
const FETCHING = /^(-webkit-)?(image-set|image|src)$/i;

/** An address of nothing, which a browser need not ask anyone for. */
const NOTHING = 'data:,';

const isNamed = (token: CSSToken | undefined, type: TokenType, name: RegExp): boolean =>
  token?.[0] === type && name.test((token[4] as { value: string }).value);

const needsNoRequest = (address: string): boolean => /^\s*(data:|#)/i.test(address);

/** A style sheet as stretches that are safe as they stand, and between them all that would make a request. */
export function splitAtRequests(css: string): (string | Request)[] {
  const tokens = tokenize({ css });
  const pieces: (string | Request)[] = [];
  let before: CSSToken | undefined;
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index]!;
    const [type, text, start, last] = token;
    const place = { start, end: last + 1 };
    const isQuoted = type === TokenType.String && isNamed(before, TokenType.Function, /^url$/i);
    if (type === TokenType.URL || isQuoted) {
      const { value } = token[4] as { value: string };
      const rewritten = (address = NOTHING): string => (isQuoted ? `"${address}"` : `url("${address}")`);
      pieces.push(needsNoRequest(value) ? text : { ...place, address: value, rewritten });
    } else if (type === TokenType.BadURL) pieces.push({ ...place, rewritten: () => `url(${NOTHING})` });
    else if (isNamed(token, TokenType.Function, FETCHING)) pieces.push({ ...place, rewritten: () => 'not-allowed(' });
    else if (isNamed(token, TokenType.AtKeyword, /^import$/i)) {
      while (index < tokens.length && tokens[index]![0] !== TokenType.Semicolon) index++;
      pieces.push({ ...place, rewritten: () => ' ' });
    } else pieces.push(type === TokenType.Comment ? '/**/' : text);
    if (type !== TokenType.Whitespace && type !== TokenType.Comment) before = token;
  }
  return pieces;
}

/** Nothing in it can close a `<style>`, and a browser reads the very characters that its policy has the hash of. */
export const inertStyle = (css: string): string =>
  css
    .replace(/<\/(?=style)/gi, '<\\/')
    .replace(/\r\n?/g, '\n')
    .replaceAll('\0', '\ufffd');
