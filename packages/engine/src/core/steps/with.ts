import type { Node } from '../../base/node';
import { quote } from '../../base/words';
import type { Compiler } from '../../model/compiler';
import type { Play } from '../../model/machine';
import type { Evaluate } from '../../model/scene';
import { keyOf } from '../../model/semantics';
import type { Type } from '../../model/types';
import { clamp, type Slot, type Value } from '../../model/values';
import { schema, type Schema } from '../../schema/schema';

export function withSchema(description: string, example: object): Schema {
  return { type: 'object', description, examples: [example], additionalProperties: { role: 'any' } };
}

const TEXT = schema.text('Text, which may have `${...}` in it.', 'Young ${keeper}');

export interface Given {
  node: Node;
  value: Evaluate<Value>;
}

/** The values under `with`, by key in the order written. Text takes text, and all else an expression. */
export function compileWith(
  node: Node,
  known: ReadonlyMap<string, { type: Type }>,
  owner: string,
  compiler: Compiler,
): Map<string, Given> {
  const given = new Map<string, Given>();
  for (const each of node.values()) {
    const type = compiler.model.lookUp(known, keyOf(each))?.type;
    if (type?.is === 'unknown') given.set(each.name, { node: each, value: () => 0 });
    else if (type?.is === 'text')
      given.set(each.name, { node: each, value: compiler.text(compiler.check(each, TEXT), { role: 'stored' }).render });
    else if (type) given.set(each.name, { node: each, value: compiler.typed(each, type).run });
    else
      compiler.model.problems.error(
        'unknown-key',
        each.head,
        `${quote(each.name)} is not part of ${owner}.`,
        compiler.model.problems.advise(each.name, known.keys(), 'Take it out.'),
      );
  }
  return given;
}

/** Builds the starting state of a new member or entry. */
export function startingState(
  state: ReadonlyMap<string, Slot>,
  given: ReadonlyMap<string, Given>,
): (play: Play) => Value[] {
  const parts = [...state.values()].map((slot): Evaluate<Value> => {
    const value = given.get(slot.id)?.value;
    if (value) return (play) => clamp(value(play), slot);
    return () => (Array.isArray(slot.start) ? slot.start.slice() : slot.start);
  });
  return (play) => {
    const values = new Array<Value>(parts.length);
    for (let index = 0; index < parts.length; index++) values[index] = parts[index]!(play);
    return values;
  };
}
