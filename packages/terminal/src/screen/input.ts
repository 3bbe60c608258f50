/* eslint-disable no-control-regex -- this file reads escape codes */
import { keyNameOf } from './layouts';

/** A key's `name` is its character on a US layout, or a word such as `up` or `ctrl-c`. A `paste` has text of any length. */
export interface Key {
  name: string;
  /** What it would type. */
  text?: string;
}

export interface Mouse {
  name: 'click' | 'wheel-up' | 'wheel-down';
  x: number;
  y: number;
}

export type Input = Key | Mouse;

const BY_LETTER: Record<string, string> = {
  ...{ A: 'up', B: 'down', C: 'right', D: 'left', E: 'middle', G: 'middle', F: 'end', H: 'home' },
  ...{ M: 'enter', P: 'f1', Z: 'tab' },
};
const BY_NUMBER: Record<string, string> = {
  ...{ 1: 'home', 3: 'delete', 4: 'end', 5: 'page-up', 6: 'page-down', 7: 'home', 8: 'end', 11: 'f1' },
};
const CONTROLS: Record<string, string> = {
  ...{ '\r': 'enter', '\n': 'enter', '\r\n': 'enter', '\t': 'tab', '\b': 'backspace', '\x7f': 'backspace' },
  '\x1b': 'escape',
};
/** What the number pad sends in application mode, from `ESC O j` on. */
const KEYPAD = '*+,-./0123456789';

const TOKEN = /\x1b\[200~[^]*?\x1b\[201~|\x1b\[M[^]{3}|\x1b\[\[.|\x1b\[[0-?]*[ -/]*[@-~]|\x1bO\d*[A-Za-z]|\r\n|[^]/gu;
const UNFINISHED = /\x1b(?:\[200~(?![^]*\x1b\[201~)[^]*|\[M[^]{0,2}|\[[0-?]*|O)?$/;

function mouse(button: number, column: number, row: number): Mouse | undefined {
  // The bits 4, 8 and 16 are Shift, Alt and Ctrl.
  const name = ({ 0: 'click', 64: 'wheel-up', 65: 'wheel-down' } as const)[button & ~28];
  return name && { name, x: column - 1, y: row - 1 };
}

function sequence(token: string): Input | undefined {
  if (token.startsWith('\x1b[200~')) return { name: 'paste', text: token.slice(6, -6) };
  if (token.startsWith('\x1b[M')) {
    const [button, column, row] = [3, 4, 5].map((at) => token.charCodeAt(at) - 32);
    return mouse(button!, column!, row!);
  }
  const [first = 0, second = 0, third = 0] = (token.match(/\d+/g) ?? []).map(Number);
  const last = token.at(-1)!;
  if (token[2] === '<') return last === 'M' ? mouse(first, second, third) : undefined;
  if (token[2] === '[') return last === 'A' ? { name: 'f1' } : undefined;
  const padded = token[1] === 'O' ? KEYPAD[last.charCodeAt(0) - 'j'.charCodeAt(0)] : undefined;
  if (padded) return { name: padded, text: padded };
  const name = last === '~' ? BY_NUMBER[first] : BY_LETTER[last];
  return name ? { name: second === 2 ? `shift-${name}` : name } : undefined;
}

function decode(token: string): Input | undefined {
  if (CONTROLS[token]) return { name: CONTROLS[token] };
  if (token.startsWith('\x1b')) return sequence(token);
  if (token < ' ') return { name: `ctrl-${String.fromCharCode(token.charCodeAt(0) + 96)}` };
  return /\p{Cc}/u.test(token) ? undefined : { name: keyNameOf(token), text: token };
}

/**
 * Turns what a terminal sends into keys and clicks, and gives back an escape code that is not yet whole. Blessed's own
 * reader drops keys that arrive together with a click, splits emoji, and knows neither pasting nor the number pad.
 */
export function readInput(text: string, isFinal = false): { inputs: Input[]; rest: string } {
  const rest = isFinal ? '' : (UNFINISHED.exec(text)?.[0] ?? '');
  const tokens = text.slice(0, text.length - rest.length).match(TOKEN) ?? [];
  return { inputs: tokens.flatMap((token) => decode(token) ?? []), rest };
}
