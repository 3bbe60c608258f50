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

/** Records the constants on one side of a comparison, with what the other side names. */
export function recordComparison(side: Operand, other: Operand, { model, node }: Context): void {
  const constants = constantsOf(side);
  const subjects = constants.length > 0 ? other.uses.flatMap(({ definition }) => definition ?? []) : [];
  for (const { value } of constants) model.comparisons.push({ node, value, subjects });
}
