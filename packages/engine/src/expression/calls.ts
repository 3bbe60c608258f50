import { suggesting, type Help } from '../base/diagnostic';
import { quote } from '../base/words';
import { describeType } from '../model/types';
import { BROKEN, type Compiled } from './compiled';
import type { Context } from './context';
import { compileName, compileProperty } from './names';
import type { Expression, Tree } from './syntax';

const FUNCTION_SYNONYMS = new Map(
  Object.entries({
    len: 'count',
    size: 'count',
    rand: 'random',
    randint: 'random',
    roll: 'random',
    choose: 'pick',
    choice: 'pick',
    int: 'floor',
    total: 'sum',
    some: 'any',
    every: 'all',
    str: 'text',
    string: 'text',
    sorted: 'sort',
    slice: 'take',
    distinct: 'unique',
    power: 'pow',
  }),
);

/** Only a routine follows a dot with brackets, and that is a step. */
function reportMethod(tree: Tree<'call'>, of: Expression, owner: Compiled, context: Context): Compiled {
  const { name } = tree.name;
  const meant = context.scope.globals.functions.has(name) ? name : FUNCTION_SYNONYMS.get(name);
  if (meant && owner.type.is !== 'entry' && owner.type.is !== 'member') {
    const call = `${meant}(${[of, ...tree.args].map((part) => context.source(part)).join(', ')})`;
    return context.error('expression-syntax', tree, 'A function does not follow a dot.', `Write ${quote(call)}.`);
  }
  const { type } = compileProperty({ ...tree, is: 'property', of }, owner, context);
  if (type.is === 'unknown') return BROKEN;
  const message = `${quote(name)} is ${describeType(type)}, so it cannot be called.`;
  return context.error(
    'wrong-arguments',
    tree,
    message,
    'Write it without brackets. For a value with parameters, use a formula.',
  );
}

export function compileCall(tree: Tree<'call'>, context: Context, compile: (part: Expression) => Compiled): Compiled {
  if (tree.of) return reportMethod(tree, tree.of, compile(tree.of), context);
  const hint = (name: string): Help | undefined => {
    if (context.scope.get(name))
      return `${quote(name)} is ${describeType(compileName(tree.name, context).type)}: write it without brackets.`;
    return FUNCTION_SYNONYMS.has(name) ? suggesting(FUNCTION_SYNONYMS.get(name)!) : undefined;
  };
  const { functions, hidden, model } = context.scope.globals;
  const { builtIn, by } = hidden.get(tree.name.name) ?? {};
  const names = builtIn && model.precedes(context.node.file, by!) ? new Map([[tree.name.name, builtIn]]) : functions;
  const callable = context.resolve(
    { names, code: 'unknown-function', lack: 'There is no function called', advice: 'Check its name.', hint },
    tree.name,
  );
  const args = tree.args.map((argument) => (callable?.takesIds ? BROKEN : compile(argument)));
  return callable?.(tree, args, context) ?? BROKEN;
}
