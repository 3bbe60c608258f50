import { isSingular, pickForm } from '../base/language-tags';
import { pluralOf, withCapital } from '../base/words';
import { compile } from '../expression/compile';
import type { Run } from '../expression/compiled';
import type { Context } from '../expression/context';
import { entryOf, isDottedVariable } from '../expression/names';
import type { Expression, Tree } from '../expression/syntax';
import type { RichText } from '../model/rich-text';
import { boundedText } from '../model/print';
import type { Entry, Value } from '../model/values';
import { builtInName, isSorted, ShownLists } from './shown-lists';
import { print, printPart, type Voice } from './voice';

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

  list(tree: Expression): ReturnType<ShownLists['compile']> {
    const lists = new ShownLists(this.voice, (item, context) => new ShownValues(context, this.voice).text(item));
    return lists.compile(tree, this.context);
  }

  private ownerOf(tree: Tree<'property'>): Run<Entry> | undefined {
    return isDottedVariable(tree, this.context) ? undefined : entryOf(compile(tree.of, this.context));
  }

  private composed(tree: Expression): Run<string> | undefined {
    if (tree.is === 'list' || tree.is === 'comprehension' || isSorted(tree, this.context)) return this.joined(tree);
    if (tree.is === 'call' && builtInName(tree, this.context)) return this.call(tree);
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
    const items = this.list(list);
    return (play) => {
      const texts = items(play).map(({ text }) => text);
      play.spend(texts.length, this.context.node);
      return texts.join(separator?.(play) ?? ', ');
    };
  }

  private text(tree: Expression): Run<string> {
    const shown = this.compile(tree);
    return (play) => shown(play).text;
  }

  private original<Result = Value>(tree: Expression): Run<Result> {
    return compile(tree, this.context).run as Run<Result>;
  }
}
