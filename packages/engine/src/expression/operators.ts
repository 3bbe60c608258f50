import { isLess, isMore, isSameNumber, isShortDecimal } from '../base/decimals';
import { Fault, sizeFault } from '../base/fault';
import { limits } from '../base/limits';
import { printNumber } from '../base/numbers';
import type { Span } from '../base/span';
import { quote } from '../base/words';
import type { Play } from '../model/machine';
import { boundedText } from '../model/print';
import { itemType, types, unify, type Type } from '../model/types';
import type { Value } from '../model/values';
import { arithmetic } from './arithmetic';
import { BROKEN, equal, hasOneForm, indexIn, type Compiled, type Run } from './compiled';
import type { Context } from './context';
import { untyped } from './names';
import type { Tree } from './syntax';

export function wholeNumber(value: number, at: Span, user: string): number {
  if (Number.isSafeInteger(value)) return value;
  const help = Number.isInteger(value)
    ? 'Use a number of at most 15 digits.'
    : 'Make it whole with `round`, `floor` or `ceil`.';
  throw new Fault('bad-argument', at, `${user} needs whole numbers, but got ${printNumber(value)}.`, help);
}

/** Counts the items that a list is about to gain, and refuses them past the limit. */
export function grow(length: number, added: number, machine: Play, at: Span): void {
  if (length + added > limits.size) throw sizeFault(at, 'list', 'items');
  machine.spend(added, at);
}

function range(from: Run<number>, to: Run<number>, at: Span): Run {
  return (machine) => {
    const first = wholeNumber(from(machine), at, 'A range');
    const length = Math.max(0, wholeNumber(to(machine), at, 'A range') - first + 1);
    grow(0, length, machine, at);
    const list: number[] = [];
    for (let index = 0; index < length; index++) list.push(first + index);
    return list;
  };
}

function ordering(operator: string, a: Run<number>, right: Compiled): Run {
  const b = right.run as Run<number>;
  const known = right.constant;
  if (typeof known === 'number' && isShortDecimal(known)) {
    if (operator === '<') return (machine) => a(machine) < known;
    if (operator === '<=') return (machine) => a(machine) <= known;
    return operator === '>' ? (machine) => a(machine) > known : (machine) => a(machine) >= known;
  }
  if (operator === '<') return (machine) => isLess(a(machine), b(machine));
  if (operator === '>=') return (machine) => !isLess(a(machine), b(machine));
  if (operator === '>') return (machine) => isMore(a(machine), b(machine));
  return (machine) => !isMore(a(machine), b(machine));
}

function equality(left: Compiled, right: Compiled, at: Span): Run<boolean> {
  const a = left.run;
  const { run: b, constant: known, local } = right;
  if (known !== undefined && hasOneForm(known)) return (machine) => a(machine) === known;
  if (left.type.is === 'number') return (machine) => isSameNumber(a(machine) as number, b(machine) as number);
  if (left.type.is === 'list' || left.type.is === 'text')
    return (machine) => equal(a(machine), b(machine), machine, at);
  return local ? (machine) => a(machine) === local.value : (machine) => a(machine) === b(machine);
}

function isPartOf(part: Run<string>, whole: Run<string>, at: Span): Run<boolean> {
  return (machine) => {
    const [wanted, text] = [part(machine), whole(machine)];
    machine.spend((wanted.length + text.length) >> 6, at);
    return text.normalize().includes(wanted.normalize());
  };
}

function joined(left: Compiled, right: Compiled, at: Span): Compiled {
  const [a, b] = [left.run, right.run];
  if (left.type.is === 'text') {
    return {
      type: types.text,
      run: (machine) => boundedText((a(machine) as string) + (b(machine) as string), machine, at),
    };
  }
  return {
    type: unify(left.type, right.type)!,
    fresh: true,
    run: (machine) => {
      const [first, second] = [a(machine), b(machine)] as [Value[], Value[]];
      grow(0, first.length + second.length, machine, at);
      return first.concat(second);
    },
  };
}

export function compileBinary(tree: Tree<'binary'>, left: Compiled, right: Compiled, context: Context): Compiled {
  const { operator } = tree;
  const at = context.span(tree);
  const safe = left.safe && right.safe;
  const test = (run: Run, negate = false): Compiled => ({
    type: types.boolean,
    safe,
    run: negate ? (machine) => !run(machine) : run,
  });
  const both = <T>(type: Type): [Run<T>, Run<T>] => {
    const need = `\`${operator}\` needs`;
    const first = context.expect(left, tree.left, type, need);
    const second = first === left ? context.expect(right, tree.right, type, need) : BROKEN;
    return [first.run as Run<T>, second.run as Run<T>];
  };
  switch (operator) {
    case 'and':
    case 'or': {
      const [a, b] = both<boolean>(types.boolean);
      return test(operator === 'and' ? (machine) => a(machine) && b(machine) : (machine) => a(machine) || b(machine));
    }
    case '==':
    case '!=':
      if (left.type.is === 'member' && right.type.is === 'entry')
        context.expect(left, tree.left, right.type, 'to compare with an entry, this must be');
      else
        context.expect(
          right,
          tree.right,
          left.type,
          `to compare with ${quote(context.source(tree.left))}, this must be`,
        );
      return test(equality(left, right, at), operator === '!=');
    case '<':
    case '<=':
    case '>':
    case '>=':
      return test(ordering(operator, both<number>(types.number)[0], right));
    case 'in':
    case 'not in': {
      if (right.type.is === 'text') {
        const part = context.expect(left, tree.left, types.text, 'to be part of a text, this must be').run;
        return test(isPartOf(part as Run<string>, right.run as Run<string>, at), operator === 'not in');
      }
      const list = context.expect(right, tree.right, types.list(types.unknown), `\`${operator}\` needs`);
      const item = context.expect(left, tree.left, itemType(list.type), 'to be in that list, this must be').run;
      const items = list.run as Run<Value[]>;
      const found: Run = (machine) => {
        const wanted = item(machine);
        return indexIn(items(machine), wanted, machine, at) >= 0;
      };
      return test(found, operator === 'not in');
    }
    case '..':
      return { type: types.list(types.number), fresh: true, run: range(...both<number>(types.number), at) };
    default:
      if (operator === '+' && left.type.is === 'unknown') left = { ...left, type: right.type };
      if (operator === '+' && left.type.is === 'unknown') return untyped(tree, context);
      if (operator === '+' && (left.type.is === 'text' || left.type.is === 'list')) {
        return joined(
          left,
          context.expect(
            right,
            tree.right,
            left.type,
            `to be joined to ${quote(context.source(tree.left))}, this must be`,
          ),
          at,
        );
      }
      return { type: types.number, run: arithmetic(operator, ...both<number>(types.number), at) };
  }
}
