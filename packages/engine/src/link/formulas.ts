import { limits } from '../base/limits';
import type { Node } from '../base/node';
import { quote } from '../base/words';
import { tooLong } from '../expression/compile';
import { BROKEN, type Compiled } from '../expression/compiled';
import type { Context } from '../expression/context';
import { Scope } from '../expression/scope';
import type { Tree } from '../expression/syntax';
import type { Declarations } from './declarations';
import { compileExpression } from './expressions';

/** Binds each formula, to be compiled at its first use. Returns a function that compiles those that nothing used. */
export function declareFormulas(section: Node, declarations: Declarations): () => void {
  const { globals } = declarations;
  const underway: string[] = [];

  const builders = section.values().flatMap((node) => {
    let compiled: Compiled | undefined;
    let height = 0;
    const build = (): Compiled => {
      if (compiled) return compiled;
      const { depth, deepest } = globals;
      globals.deepest = depth;
      underway.push(node.name);
      const { type, run, fresh, constant } = compileExpression(node, new Scope(globals), undefined, false);
      underway.pop();
      height = globals.deepest - depth;
      globals.deepest = deepest;
      const counted: Compiled['run'] = (machine) => {
        machine.spend(1, node);
        return run(machine);
      };
      return (compiled = { type, fresh, constant, run: counted });
    };
    const compile = (use: Context, tree: Tree<'name'>): Compiled => {
      if (!compiled && underway.includes(node.name)) {
        const names = [...underway.slice(underway.indexOf(node.name)), node.name];
        const message = `The formula ${quote(node.name)} uses itself, in a cycle: ${quote(names.join(' -> '))}.`;
        return use.error('cycle', tree, message, 'Make one of them a variable, which steps can change.');
      }
      const result = build();
      if (result.type.is === 'unknown') return BROKEN;
      if (globals.depth + height > limits.chain) return tooLong(tree, use);
      globals.deepest = Math.max(globals.deepest, globals.depth + height);
      return result;
    };
    if (!declarations.isFree(node)) return [];
    declarations.bind(node.name, node.head, { is: 'formula', compile });
    return build;
  });
  return () => builders.forEach((build) => build());
}
