import type { Node } from '../base/node';
import type { Span } from '../base/span';
import type { Pack } from '../model/pack';
import { coreSections } from '../model/sections';
import { plainValue, type Kind } from '../model/values';
import { inline, isPrintable } from './yaml-text';

/** A piece of merged content, with where it comes from. */
export interface Merged {
  /** One line of YAML, or else text that may have several. */
  scalar?: { yaml: string } | { text: string };
  items?: Merged[];
  pairs?: Map<string, Merged>;
  /** Of a scalar, or of a default. */
  value?: unknown;
  at?: Span;
  /** Its key. */
  head?: Span;
  note?: string;
}

/** A scalar keeps the form that it was written in, where that means the same as its value. */
function scalarOf({ value, text, style }: Node): Merged['scalar'] {
  const asWritten = style === 'plain' && !text.includes('\n') && isPrintable(text);
  if (typeof value === 'string') return asWritten && /^(yes|no)$/i.test(text) ? { yaml: text } : { text: value };
  return { yaml: asWritten && !(typeof value === 'boolean' && /^[yn]/i.test(text)) ? text : String(value) };
}

export function mergedOf(node: Node): Merged {
  const place = { at: node, head: node.key };
  if (node.kind === 'list') return { items: node.items.map(mergedOf), ...place };
  if (node.kind !== 'map') return { scalar: scalarOf(node), value: node.value, ...place };
  return { pairs: new Map([...node.pairs].map(([key, value]) => [key, mergedOf(value)])), ...place };
}

function noted(part: Merged, note: string): Merged {
  part.note = note;
  for (const inner of part.items ?? part.pairs?.values() ?? []) noted(inner, note);
  return part;
}

/** An entry with what it inherits and what it leaves to defaults. An abstract one is in no list, and stays as written. */
function mergedEntry(kind: Kind, written: Node): Merged {
  const node = kind.byId.get(written.name)?.node;
  if (!node) return mergedOf(written);
  const pairs = new Map<string, Merged>();
  if (node.has('extends')) pairs.set('extends', mergedOf(node.get('extends')));
  for (const [key, value] of node.pairs)
    pairs.set(key, written.has(key) ? mergedOf(value) : noted(mergedOf(value), 'inherited'));
  const fallBack = (key: string, value: unknown, at: Span): void => {
    if (value !== undefined && !pairs.has(key))
      pairs.set(key, { scalar: { yaml: inline(value) }, value, at, note: 'default' });
  };
  for (const { id, schema, at } of kind.fields.values()) fallBack(id, schema.default, at);
  for (const { id, start, at } of kind.state.values()) fallBack(id, plainValue(start), at);
  for (const [key, rules] of Object.entries(kind.schema.properties ?? {})) fallBack(key, rules.default, kind.at);
  return { pairs, at: written, head: written.key };
}

/** `start`, and every section that the pack could have, the empty ones too. */
export function mergedContent({ program, vocabulary }: Pack): Map<string, Merged> {
  const kinds = new Map(program.kinds.map((kind) => [kind.id, kind]));
  const fixed = Object.keys(coreSections).filter((name) => name !== 'renamed');
  const story = fixed.indexOf('groups');
  const names = [...fixed.slice(0, story), ...kinds.keys(), ...fixed.slice(story), ...vocabulary.sections.keys()];
  const sections = new Map([['start', mergedOf(program.startNode)]]);
  for (const name of new Set(names)) {
    const [node, kind] = [program.content.get(name), kinds.get(name)];
    if (!node) sections.set(name, { pairs: new Map() });
    else if (!kind) sections.set(name, mergedOf(node));
    else sections.set(name, { pairs: new Map(node.values().map((each) => [each.name, mergedEntry(kind, each)])) });
  }
  return sections;
}
