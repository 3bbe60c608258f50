import { suggesting, writing, type Help } from '../base/diagnostic';
import type { Node } from '../base/node';
import { quote } from '../base/words';
import { compileAssignment } from '../expression/assignment';
import { compileNamed } from '../expression/compile';
import { owned } from '../expression/compiled';
import { Context } from '../expression/context';
import { newLocal } from '../expression/names';
import type { Statement } from '../expression/syntax';
import { leaving, type Step } from '../model/scene';
import { keyOf } from '../model/semantics';
import { types } from '../model/types';
import { explainEmpty } from '../schema/explain-value';
import type { PackCompiler } from './compiler';
import { reportRunOn } from './expressions';
import { attempt, guardedStep } from './guard';

export const NOTHING: Step = () => undefined;
/** Stands for a step with an error. It counts as leaving, so that the error is not also a dead end. */
export const FAILED: Step = leaving(true, () => undefined);

/** Runs steps in order until one gives an exit. */
export function sequence(all: readonly Step[]): Step {
  const steps = all.filter((step) => step !== NOTHING);
  const leaves = steps.some((step) => step.leaves);
  const [first = NOTHING, second, third] = steps;
  if (!second) return first;
  if (!third) {
    const { exit } = second;
    return leaving(leaves, (play) => {
      play.work -= 1;
      return first(play) ?? exit ?? second(play);
    });
  }
  return leaving(leaves, (play) => {
    play.work -= steps.length - 1;
    // Calls of their own can be inlined, which one call in a loop cannot.
    const early = first(play) ?? second(play) ?? third(play);
    if (early) return early;
    for (let index = 3; index < steps.length; index++) {
      const exit = steps[index]!(play);
      if (exit) return exit;
    }
    return undefined;
  });
}

function noStep(node: Node, text: string, { problems }: PackCompiler, help: Help = 'Take it out.'): Step {
  problems.error('unknown-step', node, `${quote(text)} is not a step.`, help);
  return FAILED;
}

/** A step that is a line of code: an assignment, or a `let`, which adds to the compiler's scope. */
function compileStatement(node: Node, compiler: PackCompiler): Step {
  const { text } = node;
  if (node.isEmpty) {
    explainEmpty(node, 'this step', 'Write a step after the `-`, or take the line out.', compiler.problems);
    return NOTHING;
  }
  if (reportRunOn(node, compiler.scope)) {
    compiler.problems.unread(node);
    return FAILED;
  }
  const callee = /^([a-z][\w.]*)(\[.*\]\.\w+| ?)\(/s.exec(text);
  const isCall = callee ? callee[2] !== ' ' || compiler.routines.has(callee[1]!) : /^\(.*\)\.\w+\(/s.test(text);
  if (!(isCall || text.includes('=')) || /^[A-Z]\w*\s+\w/.test(text)) {
    return noStep(node, text, compiler, compiler.checks?.adviceOnProse(text, compiler));
  }
  const context = new Context(node, compiler.scope, true);
  const foreign = /^(var|const|set|local) +(\w+ *=.*)$/s.exec(text);
  if (foreign) {
    const whole = node.spanOf(0, text.length);
    const help =
      foreign[1] === 'set'
        ? writing('Write', foreign[2]!, '.', whole)
        : writing('Write', `let ${foreign[2]}`, ' for a local.', whole);
    context.error(
      'expression-syntax',
      { start: 0, end: foreign[1]!.length },
      `A step does not start with \`${foreign[1]}\`.`,
      help,
    );
  }
  const { scope } = compiler;
  const step = foreign
    ? undefined
    : context.read(
        (parser) => parser.statement(),
        (tree) => compileParsed(tree, context, compiler),
      );
  const name = step ? undefined : /^(?:let|var|const|local)\s+(\w+)/.exec(text)?.[1];
  if (name) compiler.scope = scope.with(compiler.local(name, types.unknown));
  return step ?? NOTHING;
}

function compileParsed(statement: Statement, context: Context, compiler: PackCompiler): Step | undefined {
  if (statement.is === 'call') return compiler.routines.call(statement, context) ?? FAILED;
  if (statement.is === 'assignment') return compileAssignment(statement, context);
  const value = compileNamed(statement.value, context);
  const local = newLocal(statement.name, value.type, context);
  const run = owned(value, context.node);
  compiler.scope = compiler.scope.with(local);
  return (play) => {
    local.value = run(play);
  };
}

function compileMapping(written: Node, compiler: PackCompiler): Step {
  const { problems, knownSteps } = compiler;
  const keys = [...written.pairs.keys()].filter((key) => knownSteps.has(key));
  const fits = (key: string): boolean => {
    const { properties = {} } = knownSteps.get(key)!.definition.schema;
    return keys.every((other) => other === key || Object.hasOwn(properties, other));
  };
  let key = keys.length > 1 ? keys.find(fits) : keys[0];
  let node = written;
  if (keys.length > 1 && !key) {
    const [first, second] = keys as [string, string];
    const holder = first === 'if' ? 'then' : first === 'for' || first === 'while' ? 'do' : undefined;
    const isCondition =
      second === 'if' && !written.has('then') && knownSteps.get(first)!.definition.schema.properties?.when;
    const help = isCondition
      ? suggesting('when')
      : holder && !written.has(holder)
        ? `Put it in a list of steps under \`${holder}:\`.`
        : `Start \`${second}\` with a \`- \` of its own, or indent it under the key that it belongs to.`;
    problems.error(
      'conflicting-keys',
      written.get(second).head,
      `\`${first}\` and \`${second}\` are two steps, but are written as one.`,
      help,
    );
    return FAILED;
  }
  if (key === undefined) {
    if (!compiler.checks) return noStep(written, written.values()[0]?.name ?? '', compiler);
    const [meant, slip] = compiler.checks.explainUnknownStep(written, compiler) ?? [];
    if (!meant) return FAILED;
    node = written.with({
      pairs: new Map([...written.pairs].map(([name, value]) => [name === slip ? meant : name, value])),
    });
    key = meant;
  }
  const { definition, by, kind } = knownSteps.get(key)!;
  const main = node.get(key);
  if (kind) compiler.model.lookUp(kind.byId, keyOf(main));
  if (definition.schema.properties?.[key]?.type === 'string' && reportRunOn(main, compiler.scope)) return FAILED;
  const checked = compiler.check(node.with({ key: undefined }), definition.schema, `this \`${key}\` step`);
  return (
    attempt(by, main.head, problems, () => guardedStep(by, main.head, definition.compile(checked, compiler))) ?? FAILED
  );
}

/** Compiles a list of steps. The caller restores the scope, to which each `let` adds. */
export function compileSteps(node: Node, compiler: PackCompiler): Step {
  const single = node.kind === 'absent' ? [] : [node];
  const items = node.kind === 'list' ? (compiler.checks?.withCutStepsReported(node, compiler) ?? node.items) : single;
  const errors = compiler.problems.errorCount;
  let left = false;
  const steps = items.map((item, index) => {
    if (left && compiler.problems.errorCount === errors) {
      const help = `Move it above the exit on line ${item.file.position(items[index - 1]!.start).line}, or take it out.`;
      compiler.warning(
        'unreachable-step',
        item.kind === 'map' ? item.head : item,
        'This step is never reached, because the one before it leaves the scene.',
        help,
      );
    }
    let step = FAILED;
    if (item.kind === 'map') step = compileMapping(item, compiler);
    else if (item.kind === 'scalar') step = compileStatement(item, compiler);
    else if (item.usable)
      compiler.error(
        'unknown-step',
        item,
        'This step is a list inside the list of steps.',
        'Give each step one `-`. If it is text, write `say:` and put quotes round it.',
      );
    left = step !== FAILED && Boolean(step.leaves);
    return step;
  });
  return sequence(steps);
}
