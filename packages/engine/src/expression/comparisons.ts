import { didYouMean, oneOf, quote } from '../base/words';
import type { Compiled } from './compiled';
import type { Context } from './context';
import type { Expression, Tree } from './syntax';

export const COMPARISONS: ReadonlySet<string> = new Set(['==', '!=', '<', '<=', '>', '>=', 'in', 'not in']);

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

function constantsOf(tree: Expression, { constant }: Compiled): Constant[] {
  return typeof constant === 'number' || typeof constant === 'string' ? [{ value: constant, tree }] : literalsIn(tree);
}

/** The greatest of the numbers that an operand is or holds, if they are all constants. */
function greatestIn(tree: Expression, constant?: unknown): number | undefined {
  if (typeof constant === 'number') return constant;
  if (tree.is === 'literal') return typeof tree.value === 'number' ? tree.value : undefined;
  const parts =
    tree.is === 'list' ? tree.items : tree.is === 'binary' && tree.operator === '..' ? [tree.left, tree.right] : [];
  const greatest = parts.reduce((most, part) => Math.max(most, greatestIn(part) ?? NaN), 0);
  return parts.length === 0 || Number.isNaN(greatest) ? undefined : greatest;
}

/** A count that is compared with constants need not be told from any other that is above them all. */
function limitCount({ count }: Compiled, tree: Expression, other: Compiled): void {
  const greatest = count && greatestIn(tree, other.constant);
  if (count && greatest !== undefined) count.limit = Math.max(0, Math.floor(greatest) + 1);
}

/** Warns of constants that the field on the other side can never be. */
function checkOptions(side: Expression, constants: readonly Constant[], context: Context): void {
  const field = constants.length > 0 ? context.definitionOf(side.is === 'comprehension' ? side.item : side) : undefined;
  const { id, options } = field ?? {};
  if (!options) return;
  const { problems } = context.model;
  const known = options.map(String);
  for (const { value, tree } of constants) {
    if (options.includes(value) || typeof value !== typeof options[0]) continue;
    const guess = typeof value === 'string' ? problems.nearest(value, known) : undefined;
    problems.warning(
      'outside-enum',
      context.span(tree),
      `${quote(id!)} is never ${quote(String(value))}: its \`enum\` allows only ${oneOf(known)}.`,
      guess
        ? { line: didYouMean(guess), write: context.source(tree).replace(String(value), () => guess) }
        : 'Compare it with one of those, or add this one to the `enum`.',
      field!.at && [{ at: field!.at, message: 'the field is defined here' }],
    );
  }
}

/** In `pet.id == 'cat'` the text names an entry. */
function recordIds(side: Compiled, constants: readonly Constant[], { model, node }: Context): void {
  const { idOf } = side.stream?.item ?? side;
  for (const { value, tree } of idOf ? constants : [])
    if (tree.is === 'literal')
      model.lookUp(idOf!.byId, node, { name: String(value), start: tree.start + 1, end: tree.end - 1 });
}

/** Both sides have been compiled, which recorded the uses from `firstUse` on. */
export function recordComparison(
  tree: Tree<'binary'>,
  left: Compiled,
  right: Compiled,
  firstUse: number,
  context: Context,
): void {
  const { model, node } = context;
  limitCount(left, tree.right, right);
  limitCount(right, tree.left, left);
  const [onLeft, onRight] = [constantsOf(tree.left, left), constantsOf(tree.right, right)];
  model.comparisons.push({
    node,
    constants: [...onLeft, ...onRight].map(({ value }) => value),
    subjects: model.uses.slice(firstUse).flatMap(({ definition }) => definition ?? []),
  });
  // An order, or a search inside a text, may well go by a value that is no option.
  if (tree.operator.endsWith('in') ? right.type.is !== 'list' : tree.operator !== '==' && tree.operator !== '!=')
    return;
  recordIds(left, onRight, context);
  recordIds(right, onLeft, context);
  checkOptions(tree.left, onRight, context);
  checkOptions(tree.right, onLeft, context);
}
