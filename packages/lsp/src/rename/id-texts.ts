import type { Span } from '@turnwright/engine';
import { Problems } from '@turnwright/engine/base/problems';
import { compile, compileSource } from '@turnwright/engine/expression/compile';
import { Context } from '@turnwright/engine/expression/context';
import type { Scope } from '@turnwright/engine/expression/scope';
import type { Expression, Tree } from '@turnwright/engine/expression/syntax';
import type { Code, SemanticModel } from '@turnwright/engine/model/semantics';
import type { Type } from '@turnwright/engine/model/types';
import type { Entry, Kind } from '@turnwright/engine/model/values';

// An entry's id can become text: by `.id`, and by printing an entry that has no name. Once it is text, nothing tells it
// from other text, in the pack or in a save. So a rename is sure only where that text is just shown, or is compared at
// once with what the rename changes too.

/** They give their argument as it prints. */
const PRINTING = ['text', 'join'];
/** They make text for a reader out of text. */
const FORMATTING = [...PRINTING, 'lower', 'upper', 'capital', 'plural', 'forms'];

const isExpression = (part: unknown): part is Expression => typeof part === 'object' && part !== null && 'is' in part;
const partsOf = (syntax: unknown): Expression[] =>
  Object.values(syntax as object)
    .flat()
    .filter(isExpression);

function kindOf(type: Type): Kind | undefined {
  if (type.is === 'list') return kindOf(type.item);
  return type.is === 'entry' ? type.kind : type.is === 'member' ? type.group.kind : undefined;
}

function isWrittenOut(tree: Expression): boolean {
  if (tree.is === 'conditional') return [tree.then, tree.otherwise].every(isWrittenOut);
  return tree.is === 'list' ? tree.items.every(isWrittenOut) : tree.is === 'literal';
}

/** Whether the value of a part does nothing but go into the text that the whole gives. */
function passesOn(whole: Expression, part: Expression, { scope }: Context): boolean {
  if (whole.is === 'call') return FORMATTING.includes(whole.name.name) && !isOwnFunction(whole, scope);
  if (whole.is === 'conditional') return part !== whole.condition;
  if (whole.is === 'comprehension') return part === whole.item;
  return whole.is === 'list' || (whole.is === 'binary' && whole.operator === '+');
}

/** A pack's own formula hides a built-in function. */
function isOwnFunction({ name, of }: Tree<'call'>, { globals }: Scope): boolean {
  return of !== undefined || globals.ofPack!.model.definitionOf(globals.functions.get(name.name))?.is !== 'function';
}

function contextWithin({ name, source }: Tree<'comprehension'>, context: Context): Context {
  return context.perhaps(context.scope.with(compileSource(name, source, context).local));
}

class Search {
  constructor(private readonly entry: Entry) {}

  /** The first place in a piece of code where the id may become text that is kept or decides something. */
  inCode({ node, scope, tree }: Code, isShown: boolean): Span | undefined {
    const { globals } = scope as Scope;
    const aside = (scope as Scope).aside(new Problems(), node.file.folder, globals.model.dialectOf(node.file));
    const context = new Context(node, aside, true);
    const { expression } = tree as { expression?: Expression };
    if (expression && !isShown && this.printsId(expression, context)) return context.span(expression);
    return this.inAny(isExpression(tree) ? [tree] : partsOf(tree), (part) =>
      this.inTree(part, context, isShown && part === expression),
    );
  }

  private inAny(parts: Expression[], search: (part: Expression) => Span | undefined): Span | undefined {
    return parts.map(search).find(Boolean);
  }

  private inTree(tree: Expression, context: Context, isHarmless: boolean): Span | undefined {
    if (!isHarmless && this.givesId(tree, context)) return context.span(tree);
    const isFollowed = tree.is === 'binary' && this.isFollowed(tree, context);
    return this.inAny(partsOf(tree), (part) => {
      const inner = tree.is === 'comprehension' && part !== tree.source ? contextWithin(tree, context) : context;
      return this.inTree(part, inner, isFollowed || (isHarmless && passesOn(tree, part, context)));
    });
  }

  private mayHold(tree: Expression, context: Context): boolean {
    const { type, constant } = compile(tree, context);
    const isAnother = type.is === 'entry' && constant !== undefined && constant !== this.entry;
    return kindOf(type) === this.entry.kind && !isAnother;
  }

  private printsId(tree: Expression, context: Context): boolean {
    const { kind, node } = this.entry;
    const hasName = kind.fields.has('name') && (!kind.sealed || node!.has('name'));
    return !hasName && this.mayHold(tree, context);
  }

  private givesId(tree: Expression, context: Context): boolean {
    if (tree.is === 'property') return tree.name.name === 'id' && this.mayHold(tree.of, context);
    return (
      tree.is === 'call' && PRINTING.includes(tree.name.name) && tree.args.some((arg) => this.printsId(arg, context))
    );
  }

  /** A test for equality, of ids with ids of the same kind or with texts in quotes, which are renamed with the entry. */
  private isFollowed({ operator, left, right }: Tree<'binary'>, context: Context): boolean {
    const isEquality = operator.endsWith('in') ? compile(right, context).type.is === 'list' : /^[=!]=$/.test(operator);
    const isId = (side: Expression): boolean => {
      const compiled = compile(side, context);
      return (compiled.stream?.item ?? compiled).idOf === this.entry.kind;
    };
    return isEquality && [left, right].every((side) => isWrittenOut(side) || isId(side));
  }
}

/** Where an entry's id becomes text that a rename cannot follow, if it does anywhere. */
export function unfollowedId(entry: Entry, { code, phrases }: SemanticModel): Span | undefined {
  const values = new Set(phrases.filter(({ isValue }) => isValue).map(({ node }) => node));
  const search = new Search(entry);
  for (const each of code) {
    const found = search.inCode(each, !values.has(each.node));
    if (found) return found;
  }
  return undefined;
}
