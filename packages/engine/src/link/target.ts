import type { Node } from '../base/node';
import { quote } from '../base/words';
import { copyList } from '../expression/compiled';
import { compileTarget } from '../expression/place';
import type { Scope } from '../expression/scope';
import type { Target } from '../model/compiler';
import { types, type Type } from '../model/types';
import type { Value } from '../model/values';
import { contextOf } from './expressions';

/** What a key such as `into` names, for a step or a prompt to store a value in. */
export function targetOf(node: Node, scope: Scope, wanted: Type | undefined, dice: boolean): Target {
  const context = contextOf(node, scope, dice);
  const place = context?.read(
    (parser) => parser.whole(),
    (tree) => {
      const found = compileTarget(tree, context);
      if (found && wanted)
        context.expect(
          { type: found.type, run: () => 0 },
          tree,
          wanted,
          `${quote(node.name)} needs something that holds`,
        );
      return found;
    },
  );
  if (!place) return { type: types.unknown, set: () => undefined };
  let pending: Value;
  const store = place.update((machine) => (Array.isArray(pending) ? copyList(pending, machine, node) : pending));
  return {
    type: place.type,
    set(play, value) {
      pending = value;
      store(play);
    },
  };
}
