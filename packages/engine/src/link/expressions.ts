import type { Node } from '../base/node';
import { quote } from '../base/words';
import { compile, compileScalar } from '../expression/compile';
import { BROKEN, constant, type Compiled } from '../expression/compiled';
import { Context } from '../expression/context';
import type { Scope } from '../expression/scope';
import type { Expression } from '../expression/syntax';
import { itemType, types, unify, type Type } from '../model/types';
import { readBoolean } from '../schema/coerce';
import { swallowedItem } from '../schema/eaten-text';
import { explainEmpty, explainNotText } from '../schema/explain-value';

/** Reports an unquoted step that runs over several lines: it has most likely swallowed the next one. */
export function reportRunOn(node: Node, scope: Scope): boolean {
  if (node.kind !== 'scalar' || node.style !== 'plain') return false;
  const { file } = node;
  const written = file.text.slice(node.start, node.end);
  const lineBreak = /\n\s*/.exec(written);
  if (!lineBreak) return false;
  const at = { file, start: swallowedItem(node) ?? node.start + lineBreak.index + lineBreak[0].length, end: node.end };
  const help =
    'If it is a step of its own, indent it less, so that its `-` is under the one above. If it is one step, put it on one line or in quotes.';
  scope.globals.problems.error(
    'swallowed-line',
    at,
    'This is indented further than the step above, so YAML reads both lines as one step.',
    help,
  );
  return true;
}

/** The context of a node that holds source text. Undefined if it holds none, which is reported. */
export function contextOf(node: Node, scope: Scope, dice: boolean): Context | undefined {
  const { problems } = scope.globals;
  const subject = node.key ? quote(node.name) : 'this';
  if (!node.usable || (swallowedItem(node) !== undefined && reportRunOn(node, scope))) return undefined;
  if (node.kind !== 'scalar') explainNotText(node, subject, problems);
  else if (node.isEmpty)
    explainEmpty(node, subject, 'Write an expression after the colon, or take the key out.', problems);
  else return new Context(node, scope, dice);
  return undefined;
}

/** YAML reads `[a, b]` as a list before the expression parser sees it. */
function compileItems(node: Node, scope: Scope, wanted: Type | undefined, dice: boolean): Compiled {
  let type = wanted ? itemType(wanted) : types.unknown;
  const runs = node.items.map((item) => {
    const isText = item.style === 'quoted' && (type.is === 'text' || type.is === 'unknown') && !/['"]/.test(item.text);
    const compiled = isText ? constant(item.text) : compileExpression(item, scope, type, dice);
    type = unify(type, compiled.type)!;
    return compiled.run;
  });
  return {
    type: types.list(type),
    fresh: true,
    run: (machine) => {
      machine.spend(runs.length, node);
      return runs.map((run) => run(machine));
    },
  };
}

/** A YAML number or boolean is itself, and a string is an expression. */
export function compileExpression(node: Node, scope: Scope, wanted: Type | undefined, dice: boolean): Compiled {
  if (node.kind === 'list' && (!wanted || wanted.is === 'list' || wanted.is === 'unknown'))
    return compileItems(node, scope, wanted, dice);
  if (node.kind === 'list' && wanted?.is === 'boolean') {
    scope.globals.problems.error(
      'wrong-type',
      node.head,
      `${quote(node.name)} takes one condition, but this is a list.`,
      'Join the conditions with `and` or `or`.',
    );
    return BROKEN;
  }
  const context = contextOf(node, scope, dice);
  if (!context) return BROKEN;
  const known = Number.isFinite(node.number)
    ? node.number
    : (node.boolean ?? (scope.get(node.text) ? undefined : readBoolean(node)));
  const compiled = known === undefined ? compileScalar(context) : constant(known);
  const need = node.key ? `${quote(node.name)} needs` : 'this must be';
  return wanted ? context.expect(compiled, { start: 0, end: node.text.trimEnd().length }, wanted, need) : compiled;
}

/** As `compileExpression`, but it may also be `false`, as a whole or on one side of an `if` and its `else`. */
export function compileOrFalse(node: Node, scope: Scope, wanted: Type = types.unknown, dice: boolean): Compiled {
  const none = { ...constant(false), type: wanted };
  if (!scope.get(node.text) && readBoolean(node) === false) return none;
  const context = /\bfalse\b/.test(node.text) && contextOf(node, scope, dice);
  if (!context) return compileExpression(node, scope, wanted, dice);
  const side = (tree: Expression, within: Context): Compiled => {
    if (tree.is === 'literal' && tree.value === false) return none;
    if (tree.is !== 'conditional')
      return within.expect(compile(tree, within), tree, wanted, `${quote(node.name)} needs`);
    const holds = within.expect(compile(tree.condition, within), tree.condition, types.boolean, '`if` needs').run;
    const [then, otherwise] = [side(tree.then, within.perhaps()).run, side(tree.otherwise, within.perhaps()).run];
    return { type: wanted, run: (play) => (holds(play) ? then(play) : otherwise(play)) };
  };
  return (
    context.read(
      (parser) => parser.whole(),
      (tree) => side(tree, context),
    ) ?? BROKEN
  );
}
