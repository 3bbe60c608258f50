import { writing, type Help } from '../base/diagnostic';
import type { Node } from '../base/node';
import { entryNamespace, keyOf } from '../model/semantics';
import { types, type Type } from '../model/types';
import type { Value } from '../model/values';
import type { Schema } from '../schema/schema';
import type { Declarations } from './declarations';

export const SCALARS = new Map([
  ['number', types.number],
  ['text', types.text],
  ['boolean', types.boolean],
]);

/** The type that `of` or `list` gives. */
export function referenceType(definition: Node, declarations: Declarations): Type {
  if (definition.has('of') && definition.has('list')) {
    declarations.problems.error(
      'conflicting-keys',
      definition.get('list').head,
      'This has both `of` and `list`.',
      'Keep `of` for one entry, or `list` for several.',
    );
    return types.unknown;
  }
  const isList = definition.has('list');
  const node = definition.get(isList ? 'list' : 'of');
  const scalar = isList && !declarations.kinds.has(node.text) ? SCALARS.get(node.text) : undefined;
  if (scalar) return types.list(scalar);
  const kind = declarations.kindNamed(node, isList ? [...SCALARS.keys()] : []);
  if (!kind) return types.unknown;
  return isList ? types.list(types.entry(kind)) : types.entry(kind);
}

/** The schema of how a value of this type is written. */
export function schemaOfType(type: Type): Schema {
  if (type.is === 'list')
    return {
      type: 'array',
      items: { ...schemaOfType(type.item), ...(type.item.is === 'entry' && { isCounted: true }) },
    };
  if (type.is === 'entry')
    return {
      type: 'string',
      role: 'name',
      entryOf: type.kind.id,
      description: `The id of an entry of \`${type.kind.id}\`.`,
    };
  if (type.is === 'number' || type.is === 'boolean') return { type: type.is };
  return type.is === 'text' ? { type: 'string' } : { role: 'any' };
}

/** The value of a node that has been checked against the schema of its type. */
export function storedValue(node: Node, type: Type, declarations: Declarations): Value {
  if (type.is === 'list') {
    const copies = (count: Node): Value[] =>
      Array<Value>(count.number ?? 0).fill(storedValue(keyOf(count), type.item, declarations));
    return node.items.flatMap((item) =>
      item.kind === 'map' ? item.values().flatMap(copies) : [storedValue(item, type.item, declarations)],
    );
  }
  if (type.is !== 'entry' || node.string === undefined) return node.value ?? 0;
  const { id, byId } = type.kind;
  const hint = (name: string): Help | undefined => {
    const bare = name.slice(id.length + 1);
    if (byId.has(bare)) return writing('Write the id alone:', bare);
    const meant = type.kind.entries.find(({ node: own }) =>
      ['name', 'file'].some((key) => own?.get(key).text === name),
    );
    return meant && writing('Write its id:', meant.id);
  };
  return declarations.model.resolve({ ...entryNamespace(id, byId), hint }, node) ?? 0;
}
