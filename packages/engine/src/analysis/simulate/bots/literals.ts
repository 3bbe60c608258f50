import type { Node } from '../../../base/node';
import { cleanText } from '../../../base/words';
import type { Program } from '../../../model/program';

/** Values that are written in a pack. */
interface Literals {
  /** Those that an expression compares something with. */
  numbers: number[];
  /** Whatever stands in quotes inside a value, every short value, and the ids of entries. */
  texts: string[];
  /** The texts that an expression compares something with. */
  compared: string[];
}

const SHORT_VALUE = 40;
const MOST = 2_000;
const QUOTED = /(?<!\w)(["'])([^"'\n\t]{1,100})\1/g;
const COMPARED = /[=!]=\s*(["'])([^"'\n\t]{1,100})\1/g;
const COMPARED_NUMBER = /[=<>]\s*(-?\d{1,15}(?:\.\d{1,15})?)/g;

function* scalars(node: Node): Generator<string> {
  if (node.text) yield node.text;
  for (const child of [...node.pairs.values(), ...node.items]) if (child !== node) yield* scalars(child);
}

function collect(program: Program): Literals {
  const written = [...program.content.values()].flatMap((section) => [...scalars(section)]);
  const found = (pattern: RegExp): string[] =>
    written.flatMap((text) => [...text.matchAll(pattern)].map((match) => match.at(-1)!));
  const distinct = (texts: string[]): string[] =>
    [...new Set(texts.map((text) => cleanText(text).trim()))].slice(0, MOST);
  const ids = program.kinds.flatMap((kind) => [...kind.byId.keys()]);
  return {
    numbers: distinct(found(COMPARED_NUMBER)).map((text) => Number(text) + 0),
    texts: distinct([...found(QUOTED), ...ids, ...written.filter((text) => text.length <= SHORT_VALUE)]),
    compared: distinct(found(COMPARED)),
  };
}

const known = new WeakMap<Program, Literals>();

export function literalsOf(program: Program): Literals {
  if (!known.has(program)) known.set(program, collect(program));
  return known.get(program)!;
}
