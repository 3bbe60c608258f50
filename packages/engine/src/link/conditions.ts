import { COMPARISONS } from '../expression/comparisons';
import { compile } from '../expression/compile';
import { Context } from '../expression/context';
import { Parser } from '../expression/parser';
import { Globals, Scope } from '../expression/scope';
import type { Expression } from '../expression/syntax';
import type { Play } from '../model/machine';
import type { CompileCondition } from '../model/condition';
import { SemanticModel } from '../model/semantics';
import { types } from '../model/types';
import { compileExpression } from './expressions';

/** The parts that decided a condition. What `and` or `or` skipped is left out, since it might fault. */
function decisiveParts(tree: Expression, holds: (tree: Expression) => boolean): Expression[] {
  if (tree.is === 'unary' && tree.operator === 'not') return decisiveParts(tree.operand, holds);
  if (tree.is !== 'binary') return [tree];
  const { operator, left, right } = tree;
  if (COMPARISONS.has(operator)) return [left, right];
  if (holds(left) === (operator === 'or')) return decisiveParts(left, holds);
  const both = holds(right) === (operator === 'and');
  return (both ? [left, right] : [right]).flatMap((part) => decisiveParts(part, holds));
}

export function conditionsOver({ names, functions, model }: Globals): CompileCondition {
  return (node, problems, anyType) => {
    const scopeFor = (recorder: SemanticModel): Scope =>
      new Scope(Object.assign(new Globals(recorder), { names, functions }));
    const scope = scopeFor(model.reportingTo(problems));
    const { code, uses } = scope.globals.model;
    const [firstCode, firstUse] = [code.length, uses.length];
    const { run, type } = compileExpression(node, scope, anyType ? undefined : types.boolean, false);
    return {
      type,
      value: run,
      countReadings: scope.globals.countReadings,
      code: code.slice(firstCode),
      uses: uses.slice(firstUse),
      holds: run as (machine: Play) => boolean,
      explain(machine) {
        const context = new Context(node, scopeFor(new SemanticModel(problems)), false);
        const tree = typeof node.value === 'string' ? new Parser(node.text).whole() : undefined;
        const parts = tree ? decisiveParts(tree, (part) => compile(part, context).run(machine) as boolean) : [];
        return parts
          .filter((part) => part.is !== 'literal' && part.is !== 'list')
          .map((part) => ({ source: context.source(part), value: compile(part, context).run(machine) }))
          .filter(({ source, value }) => source !== String(value));
      },
    };
  };
}
