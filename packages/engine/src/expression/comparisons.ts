import type { Use } from '../model/semantics';
import type { Compiled } from './compiled';
import type { Context } from './context';
import type { Expression } from './syntax';

export const COMPARISONS: ReadonlySet<string> = new Set(['==', '!=', '<', '<=', '>', '>=', 'in', 'not in']);

/** One side of a comparison. */
export interface Operand {
  tree: Expression;
  compiled: Compiled;
  uses: readonly Use[];
}

interface Constant {
  value: number | string;
  tree: Expression;
}

function literalsIn(tree: Expression): Constant[] {
  if (tree.is === 'list') return tree.items.flatMap(literalsIn);
  if (tree.is === 'conditional') return [tree.then, tree.otherwise].flatMap(literalsIn);
  if (tree.is === 'unary' && tree.operand.is === 'literal' && typeof tree.operand.value === 'number')
    return [{ value: 0 - tree.operand.value, tree }];
  return tree.is === 'literal' && typeof tree.value !== 'boolean' ? [{ value: tree.value, tree }] : [];
}

function constantsOf({ tree, compiled: { constant } }: Operand): Constant[] {
  return typeof constant === 'number' || typeof constant === 'string' ? [{ value: constant, tree }] : literalsIn(tree);
}

export function recordComparison(sides: readonly Operand[], { model, node }: Context): void {
  model.comparisons.push({
    node,
    constants: sides.flatMap(constantsOf).map(({ value }) => value),
    subjects: sides.flatMap(({ uses }) => uses.flatMap(({ definition }) => definition ?? [])),
  });
}
