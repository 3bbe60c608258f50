import type { Node } from '../base/node';
import { pluralOf } from '../base/words';
import type { Expression, Statement } from '../expression/syntax';
import type { SemanticModel } from '../model/semantics';
import type { Places } from './places';

export interface Literal {
  wording: string;
  node: Node;
}

/** What may become part of a value. */
interface Sources {
  names: string[];
  literals: Literal[];
}

/** Stands for the player's eyes among the names that values flow to. */
const SHOWN = '';
/** Functions whose result holds nothing of the texts that they are given. */
const OPAQUE = new Set(['count', 'length', 'sum', 'any', 'all', 'visits', 'chosen']);

function collect(tree: Expression, node: Node, into: Sources): void {
  const follow = (...parts: Expression[]): void => parts.forEach((part) => collect(part, node, into));
  if (tree.is === 'literal' && typeof tree.value === 'string') into.literals.push({ wording: tree.value, node });
  else if (tree.is === 'name') into.names.push(tree.name);
  else if (tree.is === 'property') into.names.push(tree.name.name);
  else if (tree.is === 'conditional') follow(tree.then, tree.otherwise);
  else if (tree.is === 'list') follow(...tree.items);
  else if (tree.is === 'comprehension') follow(tree.item, tree.source);
  else if (tree.is === 'index') follow(tree.of);
  else if (tree.is === 'binary' && (tree.operator === '+' || tree.operator === '-')) follow(tree.left, tree.right);
  else if (tree.is === 'call' && !OPAQUE.has(tree.name.name)) {
    const { name, args } = tree;
    into.names.push(name.name);
    follow(...args);
    const word = name.name === 'plural' && args.length === 2 ? args[1] : undefined;
    if (word?.is === 'literal') into.literals.push({ wording: pluralOf(String(word.value)), node });
  }
}

/** The name under which an assignment stores its value. */
function storedAs(target: Expression): string {
  if (target.is === 'index') return storedAs(target.of);
  return target.is === 'property' ? target.name.name : target.is === 'name' ? target.name : SHOWN;
}

type Parsed =
  Expression | Statement | { is?: undefined; expression?: Expression; name?: { name: string }; source?: Expression };

/** The values in a piece of code, and the names that they flow to. */
function flowIn(
  tree: Parsed,
  path: readonly string[],
  routines: ReadonlySet<string>,
): { to: readonly string[]; values: Expression[] } {
  if (tree.is === 'let') return { to: [tree.name.name], values: [tree.value] };
  if (tree.is === 'assignment') return { to: [storedAs(tree.target)], values: [tree.value] };
  if (tree.is === 'call' && (tree.of || routines.has(tree.name.name))) return { to: [SHOWN], values: tree.args };
  if (tree.is === undefined)
    return tree.expression
      ? { to: [SHOWN], values: [tree.expression] }
      : { to: [tree.name!.name], values: [tree.source!] };
  // A formula, a live field or a value under `with` goes by its key, or by the key above it.
  return { to: path.slice(-2), values: [tree] };
}

/**
 * Follows values back from every `${...}`, to find the names and the literals that may be shown. It goes by names
 * alone, whatever their scope, so it may find too many. A text that is only ever compared is not among them.
 */
export function traceShown(model: SemanticModel, places: Places): { names: Set<string>; literals: Literal[] } {
  const sources = new Map<string, Sources>();
  const routines = new Set([...model.definitions].flatMap(({ is, id }) => (is === 'routine' ? id : [])));
  for (const { node, tree } of model.code) {
    const { to, values } = flowIn(tree as Parsed, places.pathOf(node), routines);
    for (const name of to) {
      if (!sources.has(name)) sources.set(name, { names: [], literals: [] });
      for (const value of values) collect(value, node, sources.get(name)!);
    }
  }
  // An entry is shown as its name.
  const names = new Set([SHOWN, 'name']);
  for (const name of names) for (const source of sources.get(name)?.names ?? []) names.add(source);
  return { names, literals: [...names].flatMap((name) => sources.get(name)?.literals ?? []) };
}
