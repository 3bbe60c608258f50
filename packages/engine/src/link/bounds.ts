import type { Node } from '../base/node';
import { Scope } from '../expression/scope';
import type { Play } from '../model/machine';
import { types, type Type } from '../model/types';
import type { Slot, Value } from '../model/values';
import type { Declarations } from './declarations';
import { compileExpression } from './expressions';

/** A variable or a piece of state with a `min` or a `max` that is an expression. */
export interface MovingBounds {
  readonly slot: Slot;
  readonly min: Node | undefined;
  readonly max: Node | undefined;
  /** For state, the type of `this`: the entry or the member that has it. */
  readonly owner: Type | undefined;
}

export function compileBounds(declarations: Declarations): void {
  const { globals, model } = declarations;
  for (const { slot, owner, ...bounds } of declarations.movingBounds) {
    const self = { name: 'this', type: owner ?? types.unknown, value: 0 as Value };
    let scope = new Scope(globals, slot.id.slice(0, Math.max(0, slot.id.lastIndexOf('.'))));
    // A pack's own `this` wins.
    if (owner && !scope.get('this')) {
      model.define({ is: 'local', id: 'this', type: owner }, self);
      scope = scope.with(self);
    }
    const [min, max] = (['min', 'max'] as const).map((key) => {
      const node = bounds[key];
      return node ? compileExpression(node, scope, types.number, false).run : () => slot[key];
    }) as [(play: Play) => number, (play: Play) => number];
    slot.keep = (play, value, holder) => {
      if (holder) self.value = holder;
      return Math.max(min(play), Math.min(max(play), value));
    };
  }
}
