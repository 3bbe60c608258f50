import { Node } from '../base/node';
import type { SourceFile, Span } from '../base/span';
import { quote } from '../base/words';

/** What is wrong with one entry of a .po file. */
export class PoSlip {
  constructor(
    readonly start: number,
    readonly end: number,
    readonly message: string,
    readonly help: string,
  ) {}
}

const ESCAPES = new Map(
  Object.entries({ n: '\n', t: '\t', r: '\r', a: '\x07', b: '\b', f: '\f', v: '\v', '"': '"', '\\': '\\', '\n': '' }),
);
const BYTE = /\\(?:([0-7]{1,3})|x([\da-fA-F]+))/g;
const PIECE = /[^"\\\n]+|(?:\\(?:[0-7]{1,3}|x[\da-fA-F]+)){1,1200}|\\\r?[^]/y;

function unescaped(piece: string, at: number): string {
  if (piece[0] !== '\\') return piece;
  const bytes = [...piece.matchAll(BYTE)].map(([, octal, hex]) => (octal ? parseInt(octal, 8) : parseInt(hex!, 16)));
  const text = bytes.length > 0 ? new TextDecoder().decode(Uint8Array.from(bytes)) : ESCAPES.get(piece.at(-1)!);
  if (text !== undefined) return text;
  throw new PoSlip(at, at + 2, `${quote(piece)} means nothing in a .po file.`, 'Write a backslash as `\\\\`.');
}

/** Reads the string whose opening quote is at `start`. `offsets` gains the place of each of its characters. */
export function readQuoted(written: string, start: number, offsets?: number[]): { text: string; end: number } {
  let [text, at] = ['', start + 1];
  for (let piece; (PIECE.lastIndex = at), (piece = PIECE.exec(written)?.[0]); at += piece.length) {
    const meant = unescaped(piece, at);
    if (offsets) for (let index = 0; index < meant.length; index++) offsets.push(meant === piece ? at + index : at);
    text += meant;
  }
  if (written[at] === '"') return { text, end: at + 1 };
  const help = 'End it with `"`. A long text goes on in another pair of quotes on the next line.';
  throw new PoSlip(start, start + written.slice(start, at).trimEnd().length, 'This string is never closed.', help);
}

/** A string of a .po file, which may be written in several parts. `parts` has the place of each opening quote. */
export class PoString extends Node {
  private offsets: number[] | undefined;

  constructor(
    file: SourceFile,
    start: number,
    end: number,
    text: string,
    private readonly parts: readonly number[],
  ) {
    super('scalar', file, start, end, 'quoted');
    this.text = this.value = text;
  }

  override spanOf(start: number, end: number): Span {
    // Few strings are ever asked, and a number for each character of a large file would fill the heap.
    if (!this.offsets) {
      this.offsets = [];
      for (const part of this.parts) readQuoted(this.file.text, part, this.offsets);
    }
    const from = this.offsets[start] ?? this.end - 1;
    return { file: this.file, start: from, end: end > start ? (this.offsets[end - 1] ?? from) + 1 : from };
  }
}

/** A text as one string of a .po file. */
export function inPoQuotes(text: string): string {
  const signs = new Map([...ESCAPES].map(([sign, meant]) => [meant, sign]));
  // eslint-disable-next-line no-control-regex
  return `"${text.replace(/["\\\x07-\r]/g, (meant) => `\\${signs.get(meant)}`)}"`;
}
