import { components } from '../base/graphs';
import { limits } from '../base/limits';
import type { Node } from '../base/node';
import type { Span } from '../base/span';
import { quote } from '../base/words';
import { tooLong } from '../expression/compile';
import { BROKEN, type Compiled } from '../expression/compiled';
import type { Context } from '../expression/context';
import { Scope, type Globals } from '../expression/scope';
import type { Tree } from '../expression/syntax';
import type { Definition } from '../model/semantics';
import type { Declarations } from './declarations';
import { compileExpression } from './expressions';

class Formula {
  private compiled: Compiled | undefined;
  /** How many operators and formulas it has inside each other. */
  private height = 0;
  readonly definition: Definition & { at: Span };

  constructor(
    readonly node: Node,
    private readonly globals: Globals,
    /** The formulas that are being compiled, outermost first. */
    private readonly underway: string[],
  ) {
    this.definition = { is: 'formula', id: node.name, at: node.head, node };
  }

  build(): Compiled {
    if (this.compiled) return this.compiled;
    const { node, globals } = this;
    const { depth, deepest } = globals;
    globals.deepest = depth;
    this.underway.push(node.name);
    const { type, run, fresh, constant } = compileExpression(node, new Scope(globals), undefined, false);
    this.underway.pop();
    this.definition.type = type;
    this.height = globals.deepest - depth;
    globals.deepest = deepest;
    const counted: Compiled['run'] = (machine) => {
      machine.spend(1, node);
      return run(machine);
    };
    return (this.compiled = { type, fresh, constant, run: counted });
  }

  use(context: Context, tree: Tree<'name'>): Compiled {
    const { globals, underway } = this;
    const { name } = this.node;
    if (!this.compiled && (underway.includes(name) || underway.length > limits.nesting)) {
      const names = [...underway.slice(Math.max(0, underway.indexOf(name))), name];
      const message = `The formula ${quote(name)} uses itself, in a cycle: ${quote(names.join(' -> '))}.`;
      return context.error('cycle', tree, message, 'Make one of them a variable, which steps can change.');
    }
    const compiled = this.build();
    if (compiled.type.is === 'unknown') return BROKEN;
    if (globals.depth + this.height > limits.chain) return tooLong(tree, context);
    globals.deepest = Math.max(globals.deepest, globals.depth + this.height);
    return compiled;
  }
}

/** Binds the formulas, and returns what compiles them once every name and function is known. */
export function declareFormulas(section: Node, declarations: Declarations): () => void {
  const underway: string[] = [];
  const formulas = new Map<string, Formula>();
  for (const node of section.values().filter((each) => declarations.isFree(each))) {
    const formula = new Formula(node, declarations.globals, underway);
    formulas.set(node.name, formula);
    declarations.bind(formula.definition, { is: 'formula', compile: (context, tree) => formula.use(context, tree) });
  }
  const mentionedBy = ({ node }: Formula): Formula[] =>
    node.text.split(/\W+/).flatMap((word) => formulas.get(word) ?? []);
  // Each comes after those that it mentions, so only a cycle makes the compiler recurse through them.
  return () => components(formulas.values(), mentionedBy).forEach((_, formula) => formula.build());
}
