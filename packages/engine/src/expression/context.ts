import type { Node } from '../base/node';
import type { Span } from '../base/span';
import { capitalise, quote } from '../base/words';
import type { Namespace, Reference, SemanticModel } from '../model/semantics';
import { describeType, unify, type Type } from '../model/types';
import { cuttingComment, quotingAdvice } from '../schema/eaten-text';
import { BROKEN, type Compiled } from './compiled';
import { Parser } from './parser';
import type { Scope } from './scope';
import type { Range } from './syntax';

/** The scalar that an expression was written in, and what it may use. */
export class Context {
  constructor(
    readonly node: Node,
    readonly scope: Scope,
    readonly dice: boolean,
  ) {}

  get model(): SemanticModel {
    return this.scope.globals.model;
  }

  resolve<Thing extends object>(namespace: Namespace<Thing>, name: Reference): Thing | undefined {
    return this.model.resolve(namespace, this.node, name);
  }

  within(scope: Scope): Context {
    return new Context(this.node, scope, this.dice);
  }

  span(range: Range): Span {
    return this.node.spanOf(range.start, range.end);
  }

  source(range: Range): string {
    return this.node.text.slice(range.start, range.end);
  }

  error(code: string, at: Range, message: string, help: string): Compiled {
    const { problems, doubtful } = this.scope.globals;
    const words = code === 'type-mismatch' && doubtful.size > 0 ? this.node.text.split(/\W+/) : [];
    const cause = words.map((word) => doubtful.get(word)).find(Boolean);
    problems.add(cause ?? { code, at: this.span(at), message, help });
    return BROKEN;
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
    model.code.push({ node, start, end, scope, type: (result as Partial<Compiled> | undefined)?.type });
    return result;
  }

  /** `compiled` if it has the wanted type. `need` says who wants it, as in "`+` needs". */
  expect(compiled: Compiled, at: Range, wanted: Type, need: string): Compiled {
    if (unify(compiled.type, wanted)) return compiled;
    const written = this.source(at);
    const message = `${capitalise(need)} ${describeType(wanted)}, but ${quote(written)} is ${describeType(compiled.type)}.`;
    return this.error('type-mismatch', at, message, conversionAdvice(written, compiled, wanted));
  }
}

function conversionAdvice(written: string, { type, constant }: Compiled, wanted: Type): string {
  const write = (example: string): string => `Write ${quote(example)}`;
  if (wanted.is === 'boolean' && type.is === 'number') return `Compare it with something: ${quote(`${written} > 0`)}.`;
  if (wanted.is === 'boolean' && type.is === 'list')
    return `${write(`count(${written}) > 0`)} to ask whether it has any items.`;
  if (wanted.is === 'boolean' && type.is === 'text') return `Compare it with something: ${quote(`${written} != ''`)}.`;
  if (wanted.is === 'number' && type.is === 'list') return `${write(`count(${written})`)} for the number of its items.`;
  if (wanted.is === 'number' && type.is === 'boolean')
    return `${write(`1 if ${written} else 0`)} to make a number of it.`;
  if (wanted.is === 'number' && typeof constant === 'string') return 'Write a number in digits, without quotes.';
  if (wanted.is === 'entry' && type.is === 'member') return `${write(`${written}.type`)} for the member's entry.`;
  if (wanted.is === 'entry' && typeof constant === 'string')
    return `${write(`${wanted.kind.id}.${constant}`)}, without quotes.`;
  if (wanted.is === 'text' && type.is !== 'text')
    return `${write(`join([${written}])`)} to make text of it, or show it with \`\${...}\` inside a text.`;
  if (wanted.is === 'list' && unify(wanted.item, type))
    return `${write(`[${written}]`)} for a list with just that in it.`;
  return `Write something here that is ${describeType(wanted)}.`;
}
