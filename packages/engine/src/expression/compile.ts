import { writing } from '../base/diagnostic';
import { Fault } from '../base/fault';
import { limits } from '../base/limits';
import { printNumber, withCommas } from '../base/numbers';
import { quote } from '../base/words';
import type { LocalCell } from '../model/local';
import type { Play } from '../model/machine';
import { itemType, types, unify, type Type } from '../model/types';
import type { Value } from '../model/values';
import { compileCall } from './calls';
import { COMPARISONS, recordComparison } from './comparisons';
import { BROKEN, constant, type Compiled, type Run, type Stream } from './compiled';
import type { Context } from './context';
import { compileName, compileProperty, isDottedVariable, newLocal } from './names';
import { warnOfQuotedCode } from './quoted-code';
import { compileBinary } from './operators';
import type { Expression, Range, Tree } from './syntax';

/** Checks the types in a tree and turns it into a closure. */
export function compile(tree: Expression, context: Context): Compiled {
  const { globals } = context.scope;
  if (globals.depth >= limits.chain) return tooLong(tree, context);
  globals.deepest = Math.max(globals.deepest, ++globals.depth);
  const compiled = compileTree(tree, context);
  globals.depth--;
  return compiled;
}

/** For a value that gets a name. A text that it puts together is noted, so that it can be shown in a language later. */
export function compileNamed(tree: Expression, context: Context): Compiled {
  const compiled = compile(tree, context);
  if (compiled.type.is !== 'text' || !['call', 'binary', 'conditional', 'property'].includes(tree.is)) return compiled;
  const { node, scope, model } = context;
  const dialect = model.dialectOf(node.file);
  const phrase = { node, scope, tree, dialect, self: scope.body?.self, isStyled: false };
  const run: Run = (play) => {
    const text = compiled.run(play) as string;
    play.presenter?.noteValue(phrase, text, play);
    return text;
  };
  return { ...compiled, run };
}

/** The whole of a scalar, as an expression. */
export function compileScalar(context: Context): Compiled {
  return (
    context.read(
      (parser) => parser.whole(),
      (tree) => compileNamed(tree, context),
    ) ?? BROKEN
  );
}

export function tooLong(at: Range, context: Context): Compiled {
  const message = `This passes the limit of ${withCommas(limits.chain)} operators and formulas inside each other.`;
  return context.error(
    'limit',
    { start: 0, end: Math.max(at.end, context.node.text.length) },
    message,
    'Work it out in several steps, or use `sum` over a list.',
  );
}

function compileAs(tree: Expression, context: Context, wanted: Type, need: string): Compiled {
  return context.expect(compile(tree, context), tree, wanted, need);
}

function compileTree(tree: Expression, context: Context): Compiled {
  switch (tree.is) {
    case 'missing':
      return BROKEN;
    case 'literal':
      if (typeof tree.value === 'string') {
        context.model.literals.push({ node: context.node, value: tree.value });
        warnOfQuotedCode(tree, context);
      }
      return constant(tree.value);
    case 'name':
      return compileName(tree, context);
    case 'property':
      return isDottedVariable(tree, context) ?? compileProperty(tree, compile(tree.of, context), context);
    case 'binary':
      return compileOperation(tree, context);
    case 'unary':
      return compileUnary(tree, context);
    case 'conditional':
      return compileConditional(tree, context);
    case 'list':
      return compileList(tree, context);
    case 'comprehension':
      return compileComprehension(tree, context);
    case 'index':
      return compileIndex(tree, context);
    case 'call':
      return compileCall(tree, context, (part) => compile(part, context));
  }
}

function compileOperation(tree: Tree<'binary'>, context: Context): Compiled {
  const firstUse = context.model.uses.length;
  const [left, right] = [
    compile(tree.left, context),
    compile(tree.right, tree.operator === 'and' || tree.operator === 'or' ? context.perhaps() : context),
  ];
  if (COMPARISONS.has(tree.operator)) recordComparison(tree, left, right, firstUse, context);
  if (tree.operator === '+' && left.type.is === 'text') context.checkJoin(tree.left, tree.right);
  return compileBinary(tree, left, right, context);
}

function compileUnary({ operator, operand }: Tree<'unary'>, context: Context): Compiled {
  const type = operator === '-' ? types.number : types.boolean;
  const { run, safe, constant: known } = compileAs(operand, context, type, `\`${operator}\` needs`);
  if (operator === 'not') return { type, safe, run: (machine) => !run(machine) };
  return typeof known === 'number'
    ? constant(0 - known)
    : { type, safe, run: (machine) => 0 - (run(machine) as number) };
}

function compileConditional(tree: Tree<'conditional'>, context: Context): Compiled {
  const parts = [
    compileAs(tree.condition, context, types.boolean, '`if` needs'),
    compile(tree.then, context.perhaps()),
  ];
  parts.push(
    compileAs(
      tree.otherwise,
      context.perhaps(),
      parts[1]!.type,
      'like the value before `if`, the one after `else` must be',
    ),
  );
  const [holds, then, otherwise] = parts.map((part) => part.run) as [Run, Run, Run];
  return {
    type: unify(parts[1]!.type, parts[2]!.type)!,
    safe: parts.every((part) => part.safe),
    run: (machine) => (holds(machine) ? then(machine) : otherwise(machine)),
  };
}

/** Locals can wrap lists in lists without end, and everything that walks a list recurses. */
function listOf(item: Type, tree: Expression, context: Context): Type {
  let depth = 0;
  for (let type = item; type.is === 'list'; type = type.item) depth++;
  if (depth < limits.nesting) return types.list(item);
  return context.error(
    'limit',
    tree,
    `This list passes the limit of ${limits.nesting} levels of nesting.`,
    'Keep fewer lists inside lists.',
  ).type;
}

function compileList(tree: Tree<'list'>, context: Context): Compiled {
  let item = types.unknown;
  const runs = tree.items.map((part) => {
    const compiled = compileAs(part, context, item, 'like the items before it, this one must be');
    item = unify(item, compiled.type)!;
    return compiled.run;
  });
  const at = context.span(tree);
  return {
    type: listOf(item, tree, context),
    fresh: true,
    run: (machine) => {
      machine.spend(runs.length, at);
      return runs.map((run) => run(machine));
    },
  };
}

/** The list that a `for` goes through, and the local that takes each item. */
export function compileSource(
  name: Tree<'name'>,
  tree: Expression,
  context: Context,
): { list: Compiled; local: LocalCell } {
  const compiled = compile(tree, context);
  const list =
    compiled.type.is === 'number'
      ? context.error(
          'type-mismatch',
          tree,
          `\`for\` needs a list, but ${quote(context.source(tree))} is a number.`,
          writing('To count up to it, write', `1..${context.source(tree)}`),
        )
      : context.expect(compiled, tree, types.list(types.unknown), '`for` needs');
  return { list, local: newLocal(name, itemType(list.type), context) };
}

function compileComprehension(tree: Tree<'comprehension'>, context: Context): Compiled {
  const { list, local } = compileSource(tree.name, tree.source, context);
  const inner = context.perhaps(context.scope.with(local));
  const item = compile(tree.item, inner);
  const filter = tree.filter && (compileAs(tree.filter, inner, types.boolean, '`if` needs').run as Run<boolean>);
  const at = context.span(tree);
  const all = list.run as Run<Value[]>;
  const source: Stream['source'] = (machine) => {
    const items = all(machine);
    machine.spend(items.length, at);
    local.renew();
    return items;
  };
  const value = item.run;
  return {
    type: listOf(item.type, tree, context),
    fresh: true,
    stream: { source, local, filter, item },
    run: (machine) => {
      const items = source(machine);
      const result: Value[] = [];
      for (let index = 0; index < items.length; index++) {
        local.value = items[index]!;
        if (!filter || filter(machine)) result.push(value(machine));
      }
      return result;
    },
  };
}

function adviceOnSlice({ of, index }: Tree<'index'>, context: Context): string {
  const list = context.source(of);
  const [from, to] = index.is === 'binary' ? [index.left, index.right].map((end) => Number(context.source(end))) : [];
  const example = to! >= from! ? `take(${from ? `drop(${list}, ${from})` : list}, ${to! - from! + 1})` : '';
  return `For several, use \`take(list, n)\` and \`drop(list, n)\`${example && `: ${quote(example)}`}.`;
}

/** What stands between the brackets, as a place that the list has. */
export function compilePosition(tree: Tree<'index'>, context: Context): (machine: Play, list: Value[]) => number {
  const { index: written } = tree;
  const compiled = compile(written, context);
  const position = (
    written.is === 'binary' && written.operator === '..'
      ? context.error(
          'type-mismatch',
          written,
          '`[...]` picks one item, but this is a range.',
          adviceOnSlice(tree, context),
        )
      : context.expect(compiled, written, types.number, 'the place in a list must be')
  ).run as Run<number>;
  return (machine, list) => {
    const index = position(machine);
    if (list[index] !== undefined) return index;
    const message = `There is no item at index ${printNumber(index)} of this list, which has ${list.length}.`;
    const help = 'The first item is at 0, and the last at one less than `count`.';
    throw new Fault('bad-index', context.span(tree), message, help);
  };
}

function compileIndex(tree: Tree<'index'>, context: Context): Compiled {
  const list = compileAs(tree.of, context, types.list(types.unknown), '`[...]` picks from');
  const position = compilePosition(tree, context);
  const items = list.run as Run<Value[]>;
  const isSlice = tree.index.is === 'binary' && tree.index.operator === '..';
  return {
    type: isSlice ? types.unknown : itemType(list.type),
    run: (machine) => {
      const values = items(machine);
      return values[position(machine, values)]!;
    },
  };
}
