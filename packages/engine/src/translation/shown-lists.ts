import { localesFor } from '../base/language-tags';
import { compile, compileSource } from '../expression/compile';
import type { Run } from '../expression/compiled';
import type { Context } from '../expression/context';
import { sortedPlaces } from '../expression/order-functions';
import type { Expression, Tree } from '../expression/syntax';
import type { Value } from '../model/values';
import { print, type Voice } from './voice';

interface ShownItem {
  value: Value;
  text: string;
}

/** The name of the engine's own function that a tree calls, if it calls one. */
export function builtInName(tree: Expression, { scope }: Context): string | undefined {
  const { builtIn, functions } = scope.globals;
  return tree.is === 'call' && builtIn.has(functions.get(tree.name.name)) ? tree.name.name : undefined;
}

/** Whether a list has its order from a `sort`. */
export function isSorted(tree: Expression, context: Context): boolean {
  if (tree.is === 'comprehension') return isSorted(tree.source, context);
  const name = builtInName(tree, context);
  return name === 'sort' || (name === 'reverse' && isSorted((tree as Tree<'call'>).args[0]!, context));
}

/** Compiles a list that is shown whole, to give each item with its text, in the order that the reader expects. */
export class ShownLists {
  constructor(
    private readonly voice: Voice,
    private readonly textOf: (tree: Expression, context: Context) => Run<string>,
  ) {}

  compile(tree: Expression, context: Context): Run<ShownItem[]> {
    if (!isSorted(tree, context)) return this.inGameOrder(tree, context);
    if (tree.is === 'comprehension') return this.comprehension(tree, context, this.compile(tree.source, context));
    const call = tree as Tree<'call'>;
    if (call.name.name === 'sort') return this.sorted(call, context);
    const items = this.compile(call.args[0]!, context);
    return (play) => items(play).reverse();
  }

  /** Where the keys are texts and some are translated, in the language's own order. Otherwise as the game sorts. */
  private sorted({ args }: Tree<'call'>, context: Context): Run<ShownItem[]> {
    // A list and its keys go together by place, so neither may be rearranged first.
    const [items, keys] = args.map((list) => this.inGameOrder(list, context));
    let collator: Intl.Collator | undefined;
    return (play) => {
      const list = items!(play);
      const ranks = keys?.(play) ?? list;
      const originals = ranks.map(({ value }) => value);
      const order = sortedPlaces(originals, play, context.node);
      if (ranks.some(({ value, text }) => typeof value === 'string' && value !== text)) {
        const { compare } = (collator ??= new Intl.Collator(localesFor(this.voice.locale.tag)));
        order.sort((a, b) => compare(ranks[a]!.text, ranks[b]!.text));
      }
      return order.map((place) => list[place]!);
    };
  }

  private inGameOrder(tree: Expression, context: Context): Run<ShownItem[]> {
    if (tree.is === 'comprehension') return this.comprehension(tree, context);
    if (tree.is === 'list') {
      const items = tree.items.map((item) => this.item(item, context));
      return (play) => items.map((item) => item(play));
    }
    const list = compile(tree, context).run as Run<Value[]>;
    return (play) => list(play).map((value) => ({ value, text: print(value, play, this.voice).text }));
  }

  private comprehension(tree: Tree<'comprehension'>, context: Context, source?: Run<ShownItem[]>): Run<ShownItem[]> {
    const { list, local } = compileSource(tree.name, tree.source, context);
    const inner = context.perhaps(context.scope.with(local));
    const [item, filter] = [this.item(tree.item, inner), tree.filter && compile(tree.filter, inner).run];
    return (play) =>
      (source?.(play).map(({ value }) => value) ?? (list.run(play) as Value[])).flatMap((value) => {
        local.value = value;
        return !filter || filter(play) ? item(play) : [];
      });
  }

  private item(tree: Expression, context: Context): Run<ShownItem> {
    const [{ run }, text] = [compile(tree, context), this.textOf(tree, context)];
    return (play) => ({ value: run(play), text: text(play) });
  }
}
