import { suggesting, writing } from '../base/diagnostic';
import { closure } from '../base/graphs';
import type { Problems } from '../base/problems';
import { oneOf, quote } from '../base/words';
import { choiceNamed } from '../model/choice-ids';
import type { Edge, Origin } from '../model/flow';
import type { Program } from '../model/program';
import { isWebAddress } from '../model/rich-text';
import type { Scene } from '../model/scene';
import type { Definition, Phrase } from '../model/semantics';

type Choices = Map<string, Definition>;

/** Words in brackets with a target after them, unless a bracket is escaped. */
const LINK = /(!?)(?<!\\)\[[^\]]*(?:\]\{[^}]*\}[^\]]*)*(?<!\\)\]\(((?:[^()\n]|\([^()\n]*\))*)\)/g;
/** Twine's `[[target]]`, `[[words|target]]` and `[[words->target]]`. */
const TWINE_LINK = /(?<!\\)\[\[(?:([^[\]\n]+?)(?:\||->))?([^[\]\n]+)\]\]/g;
const EMBEDDED = /\$\{[^}]*\}/g;

function grouped<Key, Item>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) (groups.get(keyOf(item)) ?? groups.set(keyOf(item), []).get(keyOf(item))!).push(item);
  return groups;
}

const byName = (choices: readonly Definition[]): Choices => new Map(choices.map((each) => [each.node!.name, each]));

class LinkChecker {
  private readonly all: Choices;
  private readonly byLabel: Map<string, Definition[]>;
  private readonly byId: Map<string, Definition[]>;
  private readonly byPrompt: Map<string, Definition[]>;
  private readonly exits: Map<Scene | undefined, Edge[]>;
  private readonly finishing: Map<Scene | undefined, Origin[]>;

  constructor(
    private readonly program: Program,
    private readonly problems: Problems,
  ) {
    const choices = [...program.model.definitions].filter(({ is }) => is === 'choice');
    this.all = byName(choices.toSorted((a, b) => Number(a.node!.has('for')) - Number(b.node!.has('for'))));
    this.byId = grouped(choices, ({ node }) => node!.name);
    this.byLabel = grouped(choices, ({ node }) => node!.get('label').text.toLowerCase());
    this.byPrompt = grouped(choices, ({ id }) => id.split('/')[0]!);
    this.exits = grouped(program.edges, ({ scene }) => scene);
    this.finishing = grouped(program.finishes, ({ scene }) => scene);
  }

  check(phrase: Phrase): void {
    const { node, dialect } = phrase;
    // Code is blanked, so that `${xs[0](a)}` is not taken for a link.
    const prose = node.text.replace(EMBEDDED, (code) => '$'.repeat(code.length));
    for (const found of prose.matchAll(TWINE_LINK)) this.checkTwineLink(phrase, found);
    for (const { 0: whole, 1: bang, 2: target = '', index } of prose.matchAll(LINK)) {
      const end = index + whole.length - 1;
      const start = end - target.length;
      const at = node.spanOf(start, end);
      const isLink = (isWebAddress(target) && !target.includes('$$')) || choiceNamed(target, this.all);
      const warn = (message: string, help: Parameters<Problems['warning']>[3]): void =>
        this.problems.warning('bad-link', at, message, help);
      if (!dialect.markup) {
        if (isLink)
          warn(
            'This is shown just as it stands, because the pack has no markup.',
            'For links, add `markup: true` to pack.yaml.',
          );
      } else if (bang && /\.(png|jpe?g|webp|avif|gif|svg)$/i.test(target))
        warn(
          'Text cannot hold a picture.',
          'Add the file under `images`, and show it with a step such as `image: images.letter`.',
        );
      else if (/^[\w.]+$/.test(target) && !target.startsWith('www.')) this.checkChoice(phrase, target, start);
      else if (isLink) continue;
      else if (this.labelled(target))
        warn('A link names a choice by its id, and not by its label.', writing('Write', this.labelled(target)!));
      else if (target.startsWith('www.'))
        warn('This is no link, since its address is not whole.', writing('Write', `https://${target}`));
      else if (/^(https?|mailto):/i.test(target))
        warn(
          'This is no link, since an address cannot hold a space or a `${...}`.',
          'Write the whole address, with `%20` for a space.',
        );
      else if (/^(javascript|data|file|ftp|tel):/i.test(target))
        warn(
          'This is no link, since only `https`, `http` and `mailto` can be linked to.',
          'Link to a web page, or take the brackets out.',
        );
    }
  }

  /** The id of a choice with this label. */
  private labelled(label: string): string | undefined {
    return label ? this.byLabel.get(label.toLowerCase())?.[0]!.node!.name : undefined;
  }

  private checkTwineLink({ node, dialect }: Phrase, { 0: whole, 1: words, 2: written, index }: RegExpExecArray): void {
    const target = written!.trim();
    const choice = this.all.has(target) ? target : this.labelled(target);
    if (!choice && !this.program.scenes.has(target.toLowerCase())) return;
    const link = `[${(words ?? target).trim()}](${choice ?? 'its_id'})`;
    const markup = dialect.markup ? '' : ' Links need `markup: true` in pack.yaml.';
    const help = choice
      ? `Write ${quote(link)}.`
      : `Add a choice with ${quote(`goto: ${target.toLowerCase()}`)}, and write ${quote(link)}.`;
    const at = node.spanOf(index, index + whole.length);
    this.problems.warning(
      'bad-link',
      at,
      'Double brackets make no link, so this is shown as it stands.',
      help + markup,
    );
  }

  private checkChoice({ node, origin }: Phrase, target: string, start: number): void {
    const name = target.split('.')[0]!;
    const { choices, isSure } = this.following(origin);
    const reference = { name, start, end: start + name.length };
    const at = node.spanOf(start, reference.end);
    // An editor follows the link to the choice that comes next, or else to the only one that it can mean.
    const isOnly = !choices.has(name) && this.byId.get(name)?.length === 1;
    this.program.model.lookUp(isOnly || (!isSure && !this.all.has(name)) ? this.all : choices, node, reference);
    if (!this.all.has(name)) {
      const guess =
        this.labelled(name) ??
        this.problems.nearest(name, choices.keys()) ??
        this.problems.nearest(name, this.all.keys());
      const message = `There is no choice called ${quote(name)}, so this is shown as it stands, brackets and all.`;
      const ofScene =
        this.program.scenes.has(target) &&
        `A link takes a choice, so add one with ${quote(`goto: ${target}`)}, and link to that.`;
      const help = guess ? suggesting(guess) : ofScene;
      if (help) this.problems.warning('bad-link', at, message, help);
    } else if (isSure && choices.size > 0 && !choices.has(name) && choiceNamed(target, this.all)) {
      const message = `The prompt that follows has no choice ${quote(name)}, so this link can never be taken.`;
      this.problems.warning('bad-link', at, message, `Add that choice, or link to ${oneOf([...choices.keys()])}.`);
    } else if (name === target && choices.get(name)?.node!.has('for')) {
      const message = `${quote(name)} is a choice for each item of a list, so a link must say which.`;
      this.problems.warning('bad-link', at, message, `Add the id of the item, as in ${quote(`${name}.lamp`)}.`);
    }
  }

  /** The choices of the prompts that can come next. That is not sure where play goes on with a scene that waits. */
  private following(origin: Origin | undefined): { choices: Choices; isSure: boolean } {
    const first = origin?.scene;
    if (!first) return { choices: new Map(), isSure: false };
    let isSure = true;
    const onward = (scene: Scene, answer?: string): Scene[] => {
      const exits = (this.exits.get(scene) ?? []).filter((edge) => edge.answer?.id === answer && edge.kind !== 'hook');
      const finishes = this.finishing.get(scene)?.some((finish) => finish.answer?.id === answer);
      if (finishes || exits.some(({ kind }) => kind === 'draw')) isSure = false;
      return exits.flatMap(({ kind, scenes }) => scenes[0] ?? (kind === 'again' ? scene : []));
    };
    const reached = closure(origin.answer ? onward(first, origin.answer.id) : [first], (scene) => onward(scene));
    return { choices: byName([...reached].flatMap(({ id }) => this.byPrompt.get(id) ?? [])), isSure };
  }
}

/** Tells the model which choice each link means, and warns of what was meant as a link and is none. */
export function checkLinks(program: Program, problems: Problems): void {
  const phrases = program.model.phrases.filter(({ node, tree }) => !tree && /\][(\]]/.test(node.text));
  if (phrases.length === 0) return;
  const checker = new LinkChecker(program, problems);
  for (const phrase of phrases) checker.check(phrase);
}
