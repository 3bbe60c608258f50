import type { DiagnosticCode } from '../base/codes';
import { writing, type Help } from '../base/diagnostic';
import type { Node } from '../base/node';
import type { Span } from '../base/span';
import { capitalise, quote } from '../base/words';
import { miswrittenNumberIn, quotedNumberIn } from '../model/miswritten';
import type { Definition, Namespace, Reference, SemanticModel, Use } from '../model/semantics';
import type { Counter, CountReading } from '../model/counters';
import { describeType, unify, type Type } from '../model/types';
import { cuttingComment, quotingAdvice } from '../schema/eaten-text';
import type { Call } from './body';
import { BROKEN, type Compiled } from './compiled';
import { Parser } from './parser';
import type { Scope } from './scope';
import type { Expression, Range } from './syntax';

/** The scalar that an expression was written in, and what it may use. */
export class Context {
  constructor(
    readonly node: Node,
    readonly scope: Scope,
    readonly dice: boolean,
    /** Whether this part is worked out each time that the whole is. */
    private readonly isCertain = true,
  ) {}

  get model(): SemanticModel {
    return this.scope.globals.model;
  }

  resolve<Thing extends object>(namespace: Namespace<Thing>, name: Reference): Thing | undefined {
    return this.model.resolve(namespace, this.node, name);
  }

  /** For a part that may be skipped, or worked out for each item of a list. */
  perhaps(scope = this.scope): Context {
    return new Context(this.node, scope, this.dice, false);
  }

  /** Notes the use of a formula or a live field, for the search for circles. */
  noteCall(callee: Call['callee'], at: Range, entry?: Call['entry']): void {
    const { body } = this.scope;
    // Neither can lead back to a routine.
    if (body && body.is !== 'routine') body.calls.push({ callee, entry, isCertain: this.isCertain, at: this.span(at) });
  }

  /** Reports a routine where a value is wanted. */
  notAValue(tree: Range & { name: Range }): Compiled {
    const help =
      'Call it as a step of its own, and let it set a variable. What only works out a value is a formula or a live field.';
    return this.error(
      'type-mismatch',
      tree,
      `${quote(this.source(tree.name))} is a routine, so it gives no value.`,
      help,
    );
  }

  /** Notes that a count is read here. All of it matters, until whoever uses it says otherwise. */
  readCount(counter: Counter): CountReading {
    const reading = { counter, limit: Infinity };
    this.scope.globals.countReadings.push(reading);
    return reading;
  }

  span(range: Range): Span {
    return this.node.spanOf(range.start, range.end);
  }

  source(range: Range): string {
    return this.node.text.slice(range.start, range.end);
  }

  /** The uses that have been recorded for this scalar, the last first. */
  private *uses(): Generator<Use> {
    const { uses } = this.model;
    for (let index = uses.length - 1; uses[index]?.node === this.node; index--) yield uses[index]!;
  }

  /** What a name or a property that has just been compiled stands for. */
  definitionOf(tree: Expression): Definition | undefined {
    if (tree.is !== 'name' && tree.is !== 'property') return undefined;
    for (const use of this.uses()) if (use.end === tree.end) return use.definition;
    return undefined;
  }

  error(code: DiagnosticCode, at: Range, message: string, help: Help): Compiled {
    this.model.problems.error(code, this.span(at), message, help);
    return BROKEN;
  }

  /** Reports that two types do not go together. If that comes of how a start is written, the start is at fault. */
  mismatch(at: Range, between: readonly Type[], message: string, help: Help): Compiled {
    const has = (is: Type['is']): boolean => between.some((type) => (type.is === 'list' ? type.item : type).is === is);
    for (const { definition, start, end } of has('text') && has('number') ? this.uses() : []) {
      const cause = miswrittenNumberIn(definition) ?? quotedNumberIn(definition, this.span({ start, end }));
      if (!cause) continue;
      this.model.problems.add(cause);
      return BROKEN;
    }
    return this.error('type-mismatch', at, message, help);
  }

  /** Warns where `+` joins two texts that start as numbers, which gives `105` for 10 and 5. */
  checkJoin(left: Expression, right: Expression): void {
    const causes = [left, right].flatMap((tree) => quotedNumberIn(this.definitionOf(tree), this.span(tree)) ?? []);
    for (const cause of causes.length === 2 ? causes : []) this.model.problems.add(cause, 'warning');
  }

  /**
   * Parses the text and compiles its tree. Undefined after a syntax error, which is reported; the tree is then compiled
   * in silence, so that the model learns its names.
   */
  read<Syntax, Result extends object | undefined>(
    parse: (parser: Parser) => Syntax,
    build: (tree: Syntax) => Result,
    start = 0,
  ): Result | undefined {
    const { node, scope, model } = this;
    const parser = new Parser(node.text, start);
    const tree = parse(parser);
    const { error, end } = parser;
    if (error) {
      const comment = error.end >= node.text.length ? cuttingComment(node) : undefined;
      const help =
        comment && `YAML reads ${quote(comment.text)} as a comment. ${quotingAdvice(`${node.text} ${comment.text}`)}`;
      this.error(error.code, error, error.message, help ?? error.help);
      model.problems.quietly(() => build(tree));
    }
    const result = error ? undefined : build(tree);
    model.code.push({ node, start, end, scope, tree, type: (result as Partial<Compiled> | undefined)?.type });
    return result;
  }

  /** `compiled` if it has the wanted type. `need` says who wants it, as in "`+` needs". */
  expect(compiled: Compiled, at: Range, wanted: Type, need: string): Compiled {
    if (unify(compiled.type, wanted)) return compiled;
    const written = this.source(at);
    const message = `${capitalise(need)} ${describeType(wanted)}, but ${quote(written)} is ${describeType(compiled.type)}.`;
    return this.mismatch(at, [compiled.type, wanted], message, conversionAdvice(written, compiled, wanted));
  }
}

function conversionAdvice(written: string, { type, constant }: Compiled, wanted: Type): Help {
  const write = (example: string, purpose: string): Help => writing('Write', example, purpose);
  if (wanted.is === 'boolean' && type.is === 'number') return writing('Compare it with something:', `${written} > 0`);
  if (wanted.is === 'boolean' && type.is === 'list')
    return write(`count(${written}) > 0`, ' to ask whether it has any items.');
  if (wanted.is === 'boolean' && type.is === 'text') return writing('Compare it with something:', `${written} != ''`);
  if (wanted.is === 'number' && type.is === 'list') return write(`count(${written})`, ' for the number of its items.');
  if (wanted.is === 'number' && type.is === 'boolean')
    return write(`1 if ${written} else 0`, ' to make a number of it.');
  if (wanted.is === 'number' && typeof constant === 'string')
    return { line: 'Write a number in digits, without quotes.', write: constant };
  if (wanted.is === 'entry' && type.is === 'member') return write(`${written}.type`, " for the member's entry.");
  if (wanted.is === 'entry' && typeof constant === 'string')
    return write(`${wanted.kind.id}.${constant}`, ', without quotes.');
  if (wanted.is === 'text' && type.is !== 'text')
    return write(`text(${written})`, ' to make text of it, or show it with `${...}` inside a text.');
  if (wanted.is === 'list' && unify(wanted.item, type))
    return write(`[${written}]`, ' for a list with just that in it.');
  return `Write something here that is ${describeType(wanted)}.`;
}
