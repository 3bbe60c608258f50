import type { Node } from '../base/node';
import { didYouMean, quote } from '../base/words';
import type { Body } from '../expression/body';
import { BROKEN } from '../expression/compiled';
import { selfIn } from '../expression/names';
import { Scope, type Callable } from '../expression/scope';
import type { Signature } from '../expression/signature';
import { LocalCell } from '../model/local';
import type { Definition, Names } from '../model/semantics';
import { types, type Type } from '../model/types';
import type { Group, Kind } from '../model/values';
import { isBuiltIn, type Vocabulary } from '../model/vocabulary';
import { explainEmpty } from '../schema/explain-value';
import type { Declarations } from './declarations';
import { SCALARS } from './stored-values';

export interface Parameter {
  readonly definition: Definition;
  readonly type: Type;
}

const TYPES = 'Write `number`, `boolean`, `text`, the id of a kind or a group, or `{ list: TYPE }`.';
const TYPE_SYNONYMS = new Map(Object.entries({ string: 'text', integer: 'number', int: 'number', bool: 'boolean' }));

function readType(node: Node, declarations: Declarations): Type {
  const { kinds, groups, globals, model, problems } = declarations;
  if (!node.usable) return types.unknown;
  if (node.has('list') && node.pairs.size === 1) return types.list(readType(node.get('list'), declarations));
  if (node.isEmpty) explainEmpty(node, quote(node.name), TYPES, problems);
  else if (node.kind !== 'scalar') {
    const inner = node.items[0] ?? node.pairs.get('type') ?? node.pairs.get('of');
    const meant = inner?.text && (node.kind === 'list' ? `{ list: ${inner.text} }` : inner.text);
    problems.error('wrong-type', node, 'This is not a type.', meant ? `Write ${quote(meant)}.` : TYPES);
  } else if (!kinds.has(node.text) && !groups.has(node.text) && SCALARS.has(node.text)) return SCALARS.get(node.text)!;
  else if (globals.names.get(node.text)?.is !== 'broken') {
    const names: Names<Kind | Group> = {
      get: (id) => kinds.get(id) ?? groups.get(id),
      keys: () => [...SCALARS.keys(), ...kinds.keys(), ...groups.keys()],
    };
    const hint = (name: string): string | undefined =>
      name === 'list' ? TYPES : TYPE_SYNONYMS.has(name) ? didYouMean(TYPE_SYNONYMS.get(name)!) : undefined;
    const namespace = { names, code: 'unknown-kind', lack: 'There is no type called', advice: TYPES, hint } as const;
    const found = model.resolve(namespace, node.with({ value: node.text }));
    if (found) return 'kind' in found ? types.member(found) : types.entry(found);
  }
  return types.unknown;
}

/** Reads a `takes` that has been checked against its schema. */
export function readParameters(takes: Node, declarations: Declarations, reserved: string[] = []): Parameter[] {
  // The body may use the names that it was meant to give.
  if (takes.kind === 'broken')
    for (const [word] of takes.file.text.slice(takes.start, takes.end).matchAll(/\w+/g))
      declarations.problems.excuse(word);
  return takes.values().map((node) => {
    declarations.isFree(node, reserved);
    const type = readType(node, declarations);
    return { type, definition: { is: 'local', id: node.name, at: node.head, type } };
  });
}

export function signatureOf(name: string, parameters: readonly Parameter[]): Signature {
  return {
    example: `${name}(${parameters.map(({ definition }) => definition.id).join(', ')})`,
    parameters: parameters.map(({ type }) => type),
  };
}

/** What a body sees: the top level, its parameters and, given its type, `this`. */
export function scopeOf(body: Body, parameters: readonly Parameter[], declarations: Declarations, self?: Type): Scope {
  const { globals, model } = declarations;
  const top = Scope.inside(body, globals);
  body.self = self && selfIn(top, self);
  for (const { definition, type } of parameters) {
    body.parameters.push(new LocalCell(definition.id, type));
    model.define(definition, body.parameters.at(-1)!);
  }
  body.locals.push(...(body.self ? [body.self] : []), ...body.parameters);
  return body.locals.reduce((scope, local) => scope.with(local), top);
}

/** Stands for a name that two things have taken, which has been reported. */
export const BROKEN_FUNCTION: Callable = () => BROKEN;

/** Reports a formula with `takes`, or a routine, whose name is taken. A built-in function is no obstacle: it is hidden. */
export function isFreeToCall(node: Node, vocabulary: Vocabulary, declarations: Declarations): boolean {
  const { globals, model, problems } = declarations;
  const { name } = node;
  const taken = globals.functions.get(name);
  const first = model.definitionOf(taken)?.at;
  const provider = vocabulary.functions.get(name)?.by;
  if (first) {
    const help = 'Give one of them another name: routines and formulas with `takes` share their names.';
    problems.error('duplicate-id', node.head, `${quote(name)} is defined twice.`, help, [
      { at: first, message: 'also defined here' },
    ]);
  } else if (provider && !isBuiltIn(provider)) {
    const message = `${quote(name)} is already a function of the plugin ${quote(provider.plugin.id)}.`;
    problems.error('reserved-name', node.head, message, `Choose another name, such as \`my_${name}\`.`);
  } else {
    if (taken) globals.hidden.set(name, { builtIn: taken, by: node.head.file });
    return declarations.isFree(node);
  }
  // Its calls may be meant for either.
  globals.functions.set(name, BROKEN_FUNCTION);
  return false;
}
