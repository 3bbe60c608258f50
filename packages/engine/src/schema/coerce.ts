import type { Node } from '../base/node';
import { readNumber } from '../base/numbers';
import type { Problems } from '../base/problems';
import { cleanText, nearest } from '../base/words';
import { COUNTS, EXITS, schemaOfKey, type Schema } from './schema';
import { warnOfEatenText } from './eaten-text';

/** Unquoted `yes` and `no` are booleans wherever a boolean is wanted. */
export function readBoolean(node: Node): boolean | undefined {
  if (typeof node.value === 'boolean') return node.value;
  if (node.style !== 'plain' || !/^(yes|no)$/i.test(node.text)) return undefined;
  return node.text.toLowerCase() === 'yes';
}

const checkedAsExits = new WeakSet<Node>();

/** Whether a key of a checked mapping is an exit. */
export function isExit(key: string, value: Node): boolean {
  return key === 'done' ? checkedAsExits.has(value) : (EXITS as readonly string[]).includes(key);
}

/** Prose with a colon in it is a mapping too, so a mapping is known by its keys or by a list under one. */
function isInForm(node: Node, { type, properties = {} }: Schema): boolean {
  if (type === 'boolean') return readBoolean(node) !== undefined;
  const keys = Object.keys(properties);
  return node.values().some(({ name, kind }) => kind === 'list' || keys.includes(name) || nearest(name, keys));
}

/** The form that a node is written in, for a schema that has several. */
export function formOf(node: Node, schema: Schema): Schema {
  return schema.forms?.slice(1).find((form) => isInForm(node, form)) ?? schema.forms?.[0] ?? schema;
}

function coerceScalar(node: Node, schema: Schema, problems: Problems): Node {
  if (node.kind !== 'scalar' || node.isEmpty) return node;
  let value = node.value;
  if (schema.type === 'string') {
    value = cleanText(node.text);
    if (schema.role !== 'name') warnOfEatenText(node, problems);
  } else if (schema.type === 'boolean') value = readBoolean(node) ?? value;
  else if (typeof value === 'string') value = readNumber(value.trim()) ?? value;
  const result = value === node.value && !schema.isExit ? node : node.with({ value });
  if (schema.isExit) checkedAsExits.add(result);
  return result;
}

/**
 * Reads content as the schema wants it: text as written, `"500"` as a number, `no` as a boolean, one item as a list.
 * Every list and mapping that the schema describes is a new node, which the check may then mend. A part that has
 * several forms is checked on its own, by `checkForm`.
 */
export function coerce(node: Node, schema: Schema, problems: Problems, checkForm: typeof coerceScalar): Node {
  if (schema.forms) return checkForm(node, schema, problems);
  if (schema.isCounted && node.kind === 'map') return checkForm(node, COUNTS, problems);
  if (!node.usable || !schema.type) return node;
  if (schema.type === 'array') {
    if (node.isEmpty) return node;
    const items = node.kind === 'list' ? node.items : [node];
    const inner = schema.items ?? {};
    return node.with({
      kind: 'list',
      pairs: new Map(),
      items: items.map((item) => coerce(item, inner, problems, checkForm)),
    });
  }
  if (schema.type !== 'object') return coerceScalar(node, schema, problems);
  if (node.isEmpty) return node.with({ kind: 'map', pairs: new Map() });
  if (node.kind === 'scalar' && schema.shorthand) {
    const value = coerce(node, schemaOfKey(schema, schema.shorthand) ?? {}, problems, checkForm);
    const key = node.with({ text: schema.shorthand, key: undefined });
    return node.with({ kind: 'map', pairs: new Map([[schema.shorthand, value.with({ key })]]) });
  }
  if (node.kind !== 'map') return node;
  const pairs = new Map<string, Node>();
  for (const [key, value] of node.pairs) {
    const inner = schemaOfKey(schema, key);
    pairs.set(key, inner ? coerce(value, inner, problems, checkForm) : value);
  }
  return node.with({ pairs });
}

/** What ajv is to see. Parts that are checked later are left out, so the work does not grow with their nesting. */
export function dataOf(node: Node, schema: Schema | undefined): unknown {
  if (node.kind === 'scalar' || !node.usable) return node.value;
  if (!schema || (schema.role && !schema.type)) return null;
  if (schema.isCounted && node.kind === 'map') return '';
  if (node.kind === 'list') return node.items.map((item) => dataOf(item, schema.items));
  const data: Record<string, unknown> = {};
  for (const [key, value] of node.pairs) {
    const item = dataOf(value, schemaOfKey(schema, key));
    if (key === '__proto__') Object.defineProperty(data, key, { value: item, enumerable: true });
    else data[key] = item;
  }
  return data;
}
