import type { Node } from '@turnwright/engine/base/node';
import { keyOfSpan } from '@turnwright/engine/base/span';
import { cleanText } from '@turnwright/engine/base/words';
import type { Program } from '@turnwright/engine/model/program';
import type { Definition } from '@turnwright/engine/model/semantics';

/** Values that are written in a pack. */
interface Literals {
  /** Those that an expression compares something with. */
  numbers: number[];
  /** Whatever stands in quotes inside an expression, every short value, and the ids of entries. */
  texts: string[];
  /** The texts that an expression compares something with: outright, or through a variable, a field or a formula. */
  compared: string[];
}

const SHORT_VALUE = 40;
const MOST = 2_000;

function* scalars(node: Node): Generator<Node> {
  if (node.text) yield node;
  for (const child of [...node.pairs.values(), ...node.items]) if (child !== node) yield* scalars(child);
}

/** The values that the content gives a name. */
export function valuesOf({ is, id, node, owner }: Definition, { variables, kinds, model }: Program): unknown[] {
  if (is === 'variable') return [variables.get(id)?.start].flat();
  if (is === 'field') return kinds.find((kind) => kind.id === owner?.id)!.entries.flatMap((entry) => entry.field(id));
  if (is !== 'formula' || !node) return [];
  const parts = new Set([...scalars(node)].map(keyOfSpan));
  const quoted = model.literals.filter((literal) => parts.has(keyOfSpan(literal.node)));
  return [...quoted, ...node.items.filter(({ style }) => style === 'quoted')].map(({ value }) => value);
}

function collect(program: Program): Literals {
  const { comparisons, literals } = program.model;
  const written = [...program.content.values()].flatMap((section) => [...scalars(section)]);
  // The order of the content, and not that of compiling it, decides what a seeded bot answers.
  const order = new Map(written.map((node, index) => [keyOfSpan(node), index]));
  const asWritten = <Item extends { node: Node }>(items: readonly Item[]): Item[] =>
    items.toSorted((a, b) => (order.get(keyOfSpan(a.node)) ?? 0) - (order.get(keyOfSpan(b.node)) ?? 0));
  const distinct = (values: unknown[]): string[] =>
    [...new Set(values.flatMap((value) => (typeof value === 'string' ? cleanText(value).trim() : [])))].slice(0, MOST);
  const constants = asWritten(comparisons).flatMap((comparison) => comparison.constants);
  const subjects = new Set(comparisons.flatMap((comparison) => comparison.subjects));
  return {
    numbers: [...new Set(constants.filter((value) => typeof value === 'number'))].slice(0, MOST),
    texts: distinct([
      ...asWritten(literals).map(({ value }) => value),
      ...program.kinds.flatMap((kind) => [...kind.byId.keys()]),
      ...written.map(({ text }) => text).filter((text) => text.length <= SHORT_VALUE),
    ]),
    compared: distinct([...constants, ...[...subjects].flatMap((subject) => valuesOf(subject, program))]).filter(
      Boolean,
    ),
  };
}

const known = new WeakMap<Program, Literals>();

export function literalsOf(program: Program): Literals {
  if (!known.has(program)) known.set(program, collect(program));
  return known.get(program)!;
}
