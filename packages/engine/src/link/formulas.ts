import { components } from '../base/graphs';
import { limits } from '../base/limits';
import type { Node } from '../base/node';
import type { Span } from '../base/span';
import { quote } from '../base/words';
import { Body } from '../expression/body';
import { tooLong } from '../expression/compile';
import { BROKEN, type Compiled } from '../expression/compiled';
import type { Context } from '../expression/context';
import type { Callable, Globals } from '../expression/scope';
import { checked } from '../expression/signature';
import type { Tree } from '../expression/syntax';
import { formulaSchema } from '../model/sections';
import type { Definition } from '../model/semantics';
import type { Value } from '../model/values';
import type { Vocabulary } from '../model/vocabulary';
import { check } from '../schema/check';
import type { Declarations } from './declarations';
import { compileExpression } from './expressions';
import { isFreeToCall, readParameters, scopeOf, signatureOf, type Parameter } from './parameters';

/** Compiles a body's code, and notes how many operators and formulas that has inside each other. */
export function measuring<Result>(body: Body, globals: Globals, compile: () => Result): Result {
  const { depth, deepest } = globals;
  globals.deepest = depth;
  const result = compile();
  body.height += globals.deepest - depth;
  globals.deepest = deepest;
  return result;
}

class Formula {
  private compiled: Compiled | undefined;
  private readonly body: Body<Value>;
  readonly value: Node;
  /** Absent for a formula that is read like a variable. */
  readonly parameters: Parameter[] | undefined;
  readonly definition: Definition & { at: Span };

  constructor(
    written: Node,
    private readonly declarations: Declarations,
    /** The formulas that are being compiled, outermost first. */
    private readonly underway: Formula[],
  ) {
    const node = written.kind === 'map' ? check(written, formulaSchema, declarations.problems) : undefined;
    this.value = node ? node.get('value') : written;
    this.parameters = node?.has('takes') ? readParameters(node.get('takes'), declarations) : undefined;
    this.definition = { is: 'formula', id: written.name, at: written.head, node: written };
    this.body = new Body('formula', written.name, declarations.stack);
    declarations.bodies.push(this.body);
  }

  build(): Compiled {
    if (this.compiled) return this.compiled;
    const { value, body, declarations } = this;
    const scope = scopeOf(body, this.parameters ?? [], declarations);
    this.underway.push(this);
    const compiled = measuring(body, declarations.globals, () => compileExpression(value, scope, undefined, false));
    const { type, run, fresh, constant, count } = compiled;
    // Each use of the formula reads the count in its stead.
    if (count) count.limit = 0;
    this.underway.pop();
    this.definition.type = type;
    body.run = run;
    const counted: Compiled['run'] = (machine) => {
      machine.spend(1, value);
      return run(machine);
    };
    return (this.compiled = { type, fresh, constant, count, run: counted });
  }

  use(context: Context, tree: Tree<'name'>): Compiled {
    const { body, underway } = this;
    const { globals } = this.declarations;
    if (!this.compiled && (underway.includes(this) || underway.length > limits.nesting)) {
      const names = [...underway.slice(Math.max(0, underway.indexOf(this))), this].map(({ body }) => body.name);
      const message = `The formula ${quote(body.name)} uses itself, in a cycle: ${quote(names.join(' -> '))}.`;
      const help = this.parameters
        ? 'To repeat something, use `sum` over a list, or `while` in a step.'
        : 'Make one of them a variable, which steps can change.';
      return context.error('cycle', tree, message, help);
    }
    const compiled = this.build();
    if (compiled.type.is === 'unknown') return BROKEN;
    if (globals.depth + body.height > limits.chain) return tooLong(tree, context);
    globals.deepest = Math.max(globals.deepest, globals.depth + body.height);
    context.noteCall(body, tree);
    return compiled.count ? { ...compiled, count: context.readCount(compiled.count.counter) } : compiled;
  }

  /** An argument may call the same formula, so all are worked out before any is bound. */
  callable(): Callable {
    const { body } = this;
    return checked(signatureOf(body.name, this.parameters!), (args, context, call) => {
      const { type, fresh, count } = this.use(context, call.name);
      const [at, runs] = [context.span(call), args.map(({ run }) => run)];
      const run: Compiled['run'] = (play) =>
        body.enter(
          play,
          at,
          runs.map((each) => each(play)),
        );
      return { type, fresh, count, run };
    });
  }
}

export class Formulas {
  private readonly all = new Map<string, Formula>();

  /** Binds those that are read like variables. */
  constructor(
    section: Node,
    private readonly declarations: Declarations,
  ) {
    const underway: Formula[] = [];
    for (const node of section.values().filter((each) => declarations.isFree(each))) {
      const formula = new Formula(node, declarations, underway);
      this.all.set(node.name, formula);
      if (formula.parameters) continue;
      declarations.bind(formula.definition, { is: 'formula', compile: (context, tree) => formula.use(context, tree) });
    }
  }

  /** Those with `takes` are functions, and come after the engine's and the plugins'. */
  declareFunctions(vocabulary: Vocabulary): void {
    const { declarations } = this;
    for (const [name, formula] of this.all) {
      if (!formula.parameters || !isFreeToCall(formula.definition.node!, vocabulary, declarations)) continue;
      const callable = formula.callable();
      declarations.globals.functions.set(name, callable);
      declarations.model.define(formula.definition, callable);
    }
  }

  /** Each comes after those that it mentions, so only a cycle makes the compiler recurse through them. */
  compile(): void {
    const mentionedBy = ({ value }: Formula): Formula[] =>
      value.text.split(/\W+/).flatMap((word) => this.all.get(word) ?? []);
    components(this.all.values(), mentionedBy).forEach((_, formula) => formula.build());
  }
}
