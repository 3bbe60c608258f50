import { add } from '../base/decimals';
import type { Span } from '../base/span';
import { quote } from '../base/words';
import { boundedText } from '../model/print';
import { describeType, itemType, types, unify, type Type } from '../model/types';
import type { Value } from '../model/values';
import { combining, finite, type Arithmetic } from './arithmetic';
import { compile } from './compile';
import { indexIn, owned, type Compiled, type Run } from './compiled';
import type { Context } from './context';
import { grow } from './operators';
import { compileTarget, type Change } from './place';
import type { Statement } from './syntax';

type Assignment = Extract<Statement, { is: 'assignment' }>;

const spanOf = ({ target, value }: Assignment, context: Context): Span =>
  context.span({ start: target.start, end: value.end });

/** What `+=` or `-=` adds, if that is a constant. */
function fixedIncrease(operator: string, { constant }: Compiled): number | undefined {
  if (typeof constant !== 'number') return undefined;
  return operator === '+' ? constant : operator === '-' ? -constant : undefined;
}

function numberChange(operator: Arithmetic, value: Compiled, at: Span): Change {
  const step = fixedIncrease(operator, value);
  if (step !== undefined) return (_, old) => finite(add(old as number, step), at);
  return combining(operator, value.run as Run<number>, at);
}

/** The list belongs to its place, so it is changed where it is. */
function listChange(adds: boolean, many: boolean, value: Run, at: Span): Change {
  return (machine, old) => {
    const list = old as Value[];
    const items = many ? (value(machine) as Value[]) : [value(machine)];
    if (adds) grow(list.length, items.length, machine, at);
    for (const item of items) {
      if (adds) list.push(item);
      else {
        const index = indexIn(list, item, machine, at);
        machine.spend(list.length >> 6, at);
        if (index >= 0) list.splice(index, 1);
      }
    }
    return list;
  };
}

const isOpen = (type: Type): boolean => type.is === 'unknown' || (type.is === 'list' && isOpen(type.item));

function changeOf(tree: Assignment, type: Type, value: Compiled, context: Context): Change | undefined {
  const { operator } = tree;
  const at = spanOf(tree, context);
  const target = quote(context.source(tree.target));
  const fitting = (wanted: Type): Compiled =>
    context.expect(value, tree.value, wanted, `${target} ${operator === '=' ? 'holds' : 'takes'}`);
  if (operator === '=') {
    const run = owned(fitting(type), at);
    return (machine) => run(machine);
  }
  if (type.is === 'number') return numberChange(operator[0] as Arithmetic, fitting(type), at);
  if (type.is === 'text' && operator === '+=') {
    context.checkJoin(tree.target, tree.value);
    const { run } = fitting(type);
    return (machine, old) => boundedText((old as string) + (run(machine) as string), machine, at);
  }
  if (type.is === 'list' && (operator === '+=' || operator === '-=')) {
    const many = value.type.is === 'list' && !(type.item.is === 'list' && unify(type.item, value.type));
    return listChange(operator === '+=', many, owned(fitting(many ? type : itemType(type)), at), at);
  }
  if (type.is !== 'unknown') {
    context.mismatch(
      tree.target,
      [type, types.number],
      `\`${operator}\` needs a number, but ${target} is ${describeType(type)}.`,
      'Give it a new value with `=`.',
    );
  }
  return undefined;
}

/** Undefined after an error, which is reported. */
export function compileAssignment(tree: Assignment, context: Context): Run<void> | undefined {
  let target = compileTarget(tree.target, context);
  const value = compile(tree.value, context);
  const binding = tree.target.is === 'name' ? context.scope.get(tree.target.name) : undefined;
  if (target && binding?.is === 'local' && target.type.is === 'list' && isOpen(target.type)) {
    // `let found = []` takes its type from the first thing that is put in it.
    const type = unify(
      target.type,
      value.type.is === 'list' || tree.operator === '=' ? value.type : types.list(value.type),
    );
    if (type) target = { ...target, type: Object.assign(binding.local, { type }).type };
  }
  const change = target && changeOf(tree, target.type, value, context);
  const amount = fixedIncrease(tree.operator[0]!, value);
  if (change && target?.increase && amount !== undefined) return target.increase(amount, spanOf(tree, context));
  return change && target?.update(change);
}
