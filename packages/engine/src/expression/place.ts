import { add } from '../base/decimals';
import type { Span } from '../base/span';
import { quote } from '../base/words';
import type { Local } from '../model/compiler';
import type { Play } from '../model/machine';
import { itemType, types, type Type } from '../model/types';
import { clamp, type Entry, type Member, type Slot, type Value } from '../model/values';
import { finite } from './arithmetic';
import { compile, compilePosition } from './compile';
import type { Run } from './compiled';
import type { Context } from './context';
import { bindingOf, compileProperty, entryOf, untyped } from './names';
import { seenFrom } from './scope';
import type { Expression, Tree } from './syntax';

/** Gives the new value from the one that is there. */
export type Change = (machine: Play, old: Value) => Value;

/** Somewhere that a value can be stored. */
export interface Assignable {
  readonly type: Type;
  update(change: Change): Run<void>;
  /** Adds a constant in one closure, where the place can. */
  increase?(amount: number, at: Span): Run<void>;
}

/** The same, kept within the bounds. A bound that is an expression knows the holder of state as `this`. */
type BoundedChange = (machine: Play, old: Value, holder?: Entry | Member) => Value;

const isBounded = (slot: Slot): boolean => slot.min > -Infinity || slot.max < Infinity;

function store(slot: Slot, change: Change): BoundedChange {
  if (slot.keep) return (machine, old, holder) => slot.keep!(machine, change(machine, old) as number, holder);
  return isBounded(slot) ? (machine, old) => clamp(change(machine, old), slot) : change;
}

const isFreeNumber = (slot: Slot): boolean => slot.type.is === 'number' && !slot.keep && !isBounded(slot);

function variableTarget(slot: Slot): Assignable {
  const { index, type } = slot;
  const update: Assignable['update'] = (change) => {
    const next = store(slot, change);
    return (machine) => {
      machine.variables[index] = next(machine, machine.variables[index]!);
    };
  };
  const increase: Assignable['increase'] = (amount, at) => (machine) => {
    machine.variables[index] = finite(add(machine.variables[index] as number, amount), at);
  };
  return isFreeNumber(slot) ? { type, update, increase } : { type, update };
}

function stateTarget(tree: Tree<'property'>, context: Context): Assignable | undefined {
  const owner = compile(tree.of, context);
  const read = compileProperty(tree, owner, context);
  const { type, run, local } = owner;
  const { name } = tree.name;
  const own = type.is === 'member' ? type.group.state.get(name) : undefined;
  if (own) {
    const { index } = own;
    const update: Assignable['update'] = (change) => {
      const next = store(own, change);
      return (machine) => {
        const member = (local ? local.value : run(machine)) as Member;
        member.state[index] = next(machine, member.state[index]!, member);
      };
    };
    if (!local || !isFreeNumber(own)) return { type: own.type, update };
    const increase: Assignable['increase'] = (amount, at) => () => {
      const { state } = local.value as Member;
      state[index] = finite(add(state[index] as number, amount), at);
    };
    return { type: own.type, update, increase };
  }
  const kind = type.is === 'member' ? type.group.kind : type.is === 'entry' ? type.kind : undefined;
  const slot = kind?.state.get(name);
  if (kind && slot) {
    const entry = entryOf(owner);
    const update: Assignable['update'] = (change) => {
      const next = store(slot, change);
      return (machine) => {
        const state = machine.entryState[kind.index]!;
        const holder = entry(machine);
        const index = holder.index * kind.state.size + slot.index;
        state[index] = next(machine, state[index]!, holder);
      };
    };
    return { type: slot.type, update };
  }
  if (read.type.is !== 'unknown') {
    const help = kind?.fields.has(name)
      ? `To let play change it, move it from the \`fields\` of \`${kind.id}\` to its \`state\`.`
      : ASSIGNABLE;
    const what = kind?.fields.get(name)?.code ? 'worked out at each reading' : 'constant';
    context.error('not-assignable', tree, `${quote(context.source(tree))} is ${what}, so it cannot be changed.`, help);
  }
  return undefined;
}

/** A list belongs to its place, so its item is changed where it is. */
function itemTarget(tree: Tree<'index'>, context: Context): Assignable | undefined {
  const list = compileTarget(tree.of, context);
  const position = compilePosition(tree, context);
  if (!list) return undefined;
  const { type } = context.expect(
    { type: list.type, run: () => 0 },
    tree.of,
    types.list(types.unknown),
    '`[...]` picks from',
  );
  if (itemType(type).is === 'unknown') return void untyped(tree.of, context);
  const update: Assignable['update'] = (change) =>
    list.update((machine, old) => {
      const items = old as Value[];
      const index = position(machine, items);
      items[index] = change(machine, items[index]!);
      return items;
    });
  return { type: itemType(type), update };
}

const ASSIGNABLE = 'Assign to a variable, a local, an item of a list, or the state of an entry or a member.';
const ADVICE = {
  formula: 'A formula is worked out each time. Change the variables that it uses, or make it a variable.',
  group: 'Add to a group with `spawn`, and take from it with `remove`.',
  kind: 'Add an entry with `create`.',
};

/** An assignment to a local that has a variable's name is most likely meant for the variable. */
function warnOfHiding(local: Local, tree: Expression, context: Context): void {
  const { model, scope } = context;
  const hidden = seenFrom(scope.sceneId, scope.globals.names).get(local.name);
  const at = model.definitionOf(local)?.at;
  if (hidden?.is !== 'variable' || !at) return;
  model.problems.warning(
    'hidden-variable',
    context.span(tree),
    `This changes the local ${quote(local.name)}, which hides the variable of that name, so the variable stays as it is.`,
    'Give the local another name. If no local is meant, take out its `let`.',
    [
      { at, message: 'the local begins here' },
      { at: hidden.slot.at, message: 'the variable that it hides' },
    ],
  );
}

/** Undefined after an error, which is reported. */
export function compileTarget(tree: Expression, context: Context): Assignable | undefined {
  const binding = bindingOf(tree, context);
  if (binding?.is === 'variable') return variableTarget(binding.slot);
  if (binding?.is === 'local') {
    const { local } = binding;
    if (local.isSelf)
      return void context.error(
        'not-assignable',
        tree,
        '`this` is the entry that was asked, so it cannot be assigned to.',
        'Make a local: `let other = this`.',
      );
    warnOfHiding(local, tree, context);
    const update: Assignable['update'] = (change) => (machine) => {
      local.value = change(machine, local.value);
    };
    return { type: local.type, update };
  }
  if (binding?.is === 'broken') return undefined;
  if (tree.is === 'index') return itemTarget(tree, context);
  if (!binding && tree.is === 'property') return stateTarget(tree, context);
  if (binding || compile(tree, context).type.is !== 'unknown') {
    const what = binding ? ` is a ${binding.is}, so it` : '';
    context.error(
      'not-assignable',
      tree,
      `${quote(context.source(tree))}${what} cannot be assigned to.`,
      binding ? ADVICE[binding.is] : ASSIGNABLE,
    );
  }
  return undefined;
}
