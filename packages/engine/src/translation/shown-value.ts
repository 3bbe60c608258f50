import { isSingular, localesFor, pickForm } from '../base/language-tags';
import { pluralOf, withCapital } from '../base/words';
import { compile, compileSource } from '../expression/compile';
import type { Run } from '../expression/compiled';
import type { Context } from '../expression/context';
import { entryOf, isDottedVariable } from '../expression/names';
import { sortedPlaces } from '../expression/order-functions';
import type { Expression, Tree } from '../expression/syntax';
import type { Play } from '../model/machine';
import type { RichText } from '../model/rich-text';
import { boundedText, printedName } from '../model/print';
import { Member, type Entry, type Value } from '../model/values';
import type { Locale } from './locale';

export interface Voice {
  locale: Locale;
  /** The language that the line is written in, which is not the locale's where it falls back to the original. */
  lineTag: string;
  /** Whether a literal is the translator's own wording, which is shown as it stands. */
  isOwn(literal: string): boolean;
}

interface ShownItem {
  value: Value;
  text: string;
}

function print(value: Value, play: Play, voice: Voice): RichText {
  if (typeof value === 'string') return play.presenter!.value(value);
  if (typeof value === 'number') return { text: voice.locale.number(value) };
  if (typeof value === 'boolean') return { text: String(value) };
  if (Array.isArray(value)) return { text: value.map((item) => print(item, play, voice).text).join(', ') };
  const entry = value instanceof Member ? value.entry : value;
  const name = printedName(entry, play, entry.kind.at);
  if (name === undefined || typeof name === 'object') return printPart(entry, 'id', entry.id, play, voice);
  return printPart(entry, 'name', name, play, voice);
}

/** What an entry has may be translated for that entry alone. */
function printPart(entry: Entry, part: string, value: Value, play: Play, voice: Voice): RichText {
  const isFixed = typeof value === 'string' && entry.node && !entry.kind.fields.get(part)?.code;
  const place = `${entry.kind.id}.${entry.id}${part === 'id' ? '' : `.${part}`}`;
  const text = isFixed ? voice.locale.lookUp(value, place) : undefined;
  return text === undefined ? print(value, play, voice) : { text };
}

/**
 * Compiles a `${...}` that has been checked, to give its value in a language. Only what is on its way to being shown is
 * translated: conditions, filters and the arguments of other functions are compiled as ever, and see the original.
 */
export class ShownValues {
  constructor(
    private readonly context: Context,
    private readonly voice: Voice,
  ) {}

  compile(tree: Expression): Run<RichText> {
    const { voice, context } = this;
    if (tree.is === 'conditional') {
      const [holds, then, otherwise] = [
        this.original(tree.condition),
        this.compile(tree.then),
        this.compile(tree.otherwise),
      ];
      return (play) => (holds(play) ? then(play) : otherwise(play));
    }
    if (tree.is === 'literal' && typeof tree.value === 'string' && voice.isOwn(tree.value)) {
      const shown = { text: tree.value };
      return () => shown;
    }
    const text = this.composed(tree);
    if (text) return (play) => ({ text: boundedText(text(play), play, context.node) });
    const { run, local, type } = compile(tree, context);
    if (local && type.is === 'text') return (play) => print(run(play), play, voice);
    const owner = tree.is === 'property' && type.is === 'text' ? this.ownerOf(tree) : undefined;
    const part = tree.is === 'property' ? tree.name.name : '';
    // What is stored has no style, though a live field may have the same wording.
    return (play) => {
      const before = play.presenter!.valuesWorkedOut;
      const shown = owner ? printPart(owner(play), part, run(play), play, voice) : print(run(play), play, voice);
      return play.presenter!.valuesWorkedOut === before ? { text: shown.text } : shown;
    };
  }

  private ownerOf(tree: Tree<'property'>): Run<Entry> | undefined {
    return isDottedVariable(tree, this.context) ? undefined : entryOf(compile(tree.of, this.context));
  }

  private composed(tree: Expression): Run<string> | undefined {
    if (tree.is === 'list' || tree.is === 'comprehension' || this.isSorted(tree)) return this.joined(tree);
    if (tree.is === 'call' && this.builtInName(tree)) return this.call(tree);
    if (tree.is !== 'binary' || tree.operator !== '+' || compile(tree, this.context).type.is !== 'text')
      return undefined;
    const [left, right] = [this.text(tree.left), this.text(tree.right)];
    return (play) => left(play) + right(play);
  }

  private call({ name, args }: Tree<'call'>): Run<string> | undefined {
    const { locale, lineTag } = this.voice;
    const [first, ...rest] = args as [Expression, ...Expression[]];
    switch (name.name) {
      case 'text':
        return this.text(first);
      case 'lower':
      case 'upper': {
        const [text, change] = [
          this.text(first),
          name.name === 'lower' ? 'toLocaleLowerCase' : 'toLocaleUpperCase',
        ] as const;
        return (play) => text(play)[change](lineTag);
      }
      case 'capital': {
        const text = this.text(first);
        return (play) => withCapital(text(play), lineTag);
      }
      case 'join':
        return this.joined(first, rest[0] && this.text(rest[0]));
      case 'money': {
        const amount = this.original<number>(first);
        return (play) => locale.money(amount(play));
      }
      case 'forms': {
        const [amount, forms] = [this.original<number>(first), rest.map((form) => this.text(form))];
        return (play) => pickForm(lineTag, amount(play), forms)(play);
      }
      case 'plural': {
        const [amount, one] = [this.original<number>(first), this.text(rest[0]!)];
        const forms = [one, rest[1] ? this.text(rest[1]) : this.regularPlural(rest[0]!, one)];
        return (play) => {
          const count = amount(play);
          return `${locale.number(count)} ${forms[isSingular(lineTag, count) ? 0 : 1]!(play)}`;
        };
      }
    }
    return undefined;
  }

  /** The original's regular plural may have a translation of its own. */
  private regularPlural(word: Expression, shown: Run<string>): Run<string> {
    const original = this.original<string>(word);
    return (play) => this.voice.locale.lookUp(pluralOf(original(play))) ?? pluralOf(shown(play));
  }

  private joined(list: Expression, separator?: Run<string>): Run<string> {
    const items = this.items(list);
    return (play) => {
      const texts = items(play);
      play.spend(texts.length, this.context.node);
      return texts.join(separator?.(play) ?? ', ');
    };
  }

  private items(tree: Expression): Run<string[]> {
    const items = this.shownList(tree);
    return (play) => items(play).map(({ text }) => text);
  }

  /** The items of a list that is shown whole, in the order that the reader expects. */
  shownList(tree: Expression): Run<ShownItem[]> {
    if (tree.is === 'list') {
      const items = tree.items.map((item) => this.item(item));
      return (play) => items.map((item) => item(play));
    }
    if (tree.is === 'comprehension') return this.comprehension(tree, false);
    const ordering = this.builtInName(tree);
    if (tree.is === 'call' && ordering === 'reverse') {
      const items = this.shownList(tree.args[0]!);
      return (play) => items(play).reverse();
    }
    if (tree.is === 'call' && ordering === 'sort') return this.sorted(tree);
    const list = this.original<Value[]>(tree);
    return (play) => list(play).map((value) => ({ value, text: print(value, play, this.voice).text }));
  }

  /** Where the keys are texts and some are translated, in the language's own order. Otherwise as the game sorts. */
  private sorted(tree: Tree<'call'>): Run<ShownItem[]> {
    const [items, keys] = [tree.args[0]!, tree.args[1]].map((list) => list && this.inGameOrder(list));
    let collator: Intl.Collator | undefined;
    return (play) => {
      const list = items!(play);
      const ranks = keys?.(play) ?? list;
      const order = sortedPlaces(
        ranks.map(({ value }) => value),
        play,
        this.context.node,
      );
      if (ranks.some(({ value, text }) => typeof value === 'string' && value !== text)) {
        const { compare } = (collator ??= new Intl.Collator(localesFor(this.voice.locale.tag)));
        order.sort((a, b) => compare(ranks[a]!.text, ranks[b]!.text));
      }
      return order.map((place) => list[place]!);
    };
  }

  /** A list and its keys go together by place, so neither may be rearranged first. */
  private inGameOrder(tree: Expression): Run<ShownItem[]> {
    if (tree.is === 'comprehension') return this.comprehension(tree, true);
    if (tree.is !== 'call') return this.shownList(tree);
    const list = this.original<Value[]>(tree);
    return (play) => list(play).map((value) => ({ value, text: print(value, play, this.voice).text }));
  }

  private comprehension(tree: Tree<'comprehension'>, keepsOrder: boolean): Run<ShownItem[]> {
    const { list, local } = compileSource(tree.name, tree.source, this.context);
    const shown = !keepsOrder && this.isSorted(tree.source) ? this.shownList(tree.source) : undefined;
    const inner = new ShownValues(this.context.perhaps(this.context.scope.with(local)), this.voice);
    const [item, filter] = [inner.item(tree.item), tree.filter && inner.original(tree.filter)];
    return (play) =>
      (shown?.(play).map(({ value }) => value) ?? (list.run(play) as Value[])).flatMap((value) => {
        local.value = value;
        return !filter || filter(play) ? item(play) : [];
      });
  }

  isSorted(tree: Expression): boolean {
    if (tree.is === 'comprehension') return this.isSorted(tree.source);
    const name = this.builtInName(tree);
    return name === 'sort' || (name === 'reverse' && this.isSorted((tree as Tree<'call'>).args[0]!));
  }

  private builtInName(tree: Expression): string | undefined {
    const { builtIn, functions } = this.context.scope.globals;
    return tree.is === 'call' && builtIn.has(functions.get(tree.name.name)) ? tree.name.name : undefined;
  }

  private item(tree: Expression): Run<ShownItem> {
    const [value, text] = [this.original(tree), this.text(tree)];
    return (play) => ({ value: value(play), text: text(play) });
  }

  private text(tree: Expression): Run<string> {
    const shown = this.compile(tree);
    return (play) => shown(play).text;
  }

  private original<Result = Value>(tree: Expression): Run<Result> {
    return compile(tree, this.context).run as Run<Result>;
  }
}
