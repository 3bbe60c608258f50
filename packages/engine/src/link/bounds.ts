import type { Node } from '../base/node';
import { selfIn } from '../expression/names';
import { Scope } from '../expression/scope';
import type { Play } from '../model/machine';
import { types, type Type } from '../model/types';
import type { Slot } from '../model/values';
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
  for (const { slot, owner, ...bounds } of declarations.movingBounds) {
    const outer = new Scope(declarations.globals, slot.id.slice(0, Math.max(0, slot.id.lastIndexOf('.'))));
    const self = owner && selfIn(outer, owner);
    const scope = self ? outer.with(self) : outer;
    const [min, max] = (['min', 'max'] as const).map((key) => {
      const node = bounds[key];
      return node ? compileExpression(node, scope, types.number, false).run : () => slot[key];
    }) as [(play: Play) => number, (play: Play) => number];
    slot.keep = (play, value, holder) => {
      if (self) self.value = holder!;
      return Math.max(min(play), Math.min(max(play), value));
    };
  }
}
