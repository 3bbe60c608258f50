// The Story map's changes to the pack.
import { idFrom } from '@turnwright/authoring';
import { nodeIn, valueOf } from '@turnwright/authoring/edit-pack/content';
import { editPack, type PackEdit } from '@turnwright/authoring/edit-pack/edit-pack';
import type { Path, Value } from '@turnwright/authoring/yaml/edit';
import { UsageError } from '@turnwright/engine';
import type { Node } from '@turnwright/engine/base/node';
import { outwards, seenFrom } from '@turnwright/engine/expression/scope';
import { outermost, type Result, type Scene } from '@turnwright/engine/model/scene';
import type { Changes } from '../../../project/content';
import { idOf, sortOf, START_KEY } from '../../../views/story/cards';
import type { Context } from '../../context';
import { isAlias } from '../../forms/reader';
import { BEGINNINGS } from '../beginnings';
import { answersOf, canLead, exitOf, pathOf, type Answer } from './rows';
import { storyOf, type Story } from './story';

/** A scene that is yet to be made, or with a `result` an ending. */
export interface Fresh {
  name: string;
  result?: Result;
}

export type StoryEdit =
  /** `to` is the key of a box. Without it, the row is left with no exit. */
  | { is: 'lead'; card: string; row: string; to?: string | Fresh }
  | { is: 'choice'; card: string; label: string }
  | { is: 'add'; fresh: Fresh; beside?: string }
  | { is: 'delete'; card: string; row?: string };

/** What was made or led to: the key of a box, and the id of a row in it. */
export interface StoryChanges {
  changes: Changes;
  card?: string;
  row?: string;
}

type Block = NonNullable<Answer['block']>;

const gone = (): UsageError => new UsageError('That is no longer in the story.', 'Nothing was changed.');

/** One name alone is a list of one. */
const namesIn = (exit: Node): readonly Node[] => (exit.kind === 'scalar' ? [exit] : exit.items);

class StoryEditor {
  readonly edits: PackEdit[] = [];

  constructor(
    private readonly story: Story,
    private readonly context: Context,
  ) {}

  lead({ card, row, to }: Extract<StoryEdit, { is: 'lead' }>): string | undefined {
    if (card === START_KEY) return this.beginAt(to);
    const [scene, answer] = [this.story.sceneOf(card), answersOf(this.story, card).find(({ id }) => id === row)];
    if (!scene || !answer) throw gone();
    if (!canLead(this.story, scene, answer))
      throw new UsageError('Its own steps or its own prompt decide where this leads.', 'Open it, and change those.');
    const target = typeof to === 'object' ? this.add(to, card) : to;
    this.setExit(answer.block!, target === undefined ? undefined : this.exitTo(target, scene, answer.block!));
    return target;
  }

  /** A scene's own exit becomes that of its first choice. */
  addChoice(card: string, label: string): string {
    const definition = this.story.definitionOf(card);
    if (!definition?.node) throw gone();
    if (!label.trim()) throw new UsageError('A choice needs some words.', 'Write what the player is to read.');
    const [node, path] = [definition.node, pathOf(definition)];
    const stem = idFrom(label.trim().split(/\s+/).slice(0, 3).join(' '), 'choice') ?? 'choice';
    let id = stem;
    for (let count = 2; node.get('choices').has(id); count++) id = `${stem}_${count}`;
    const moved = exitOf(node) ? [exitOf(node)!, ...(node.has('clear') ? ['clear'] : [])] : [];
    const asWritten = (exit: Node): Value => valueOf(exit.items.length === 1 ? exit.items[0]! : exit);
    const value = { label: label.trim(), ...Object.fromEntries(moved.map((key) => [key, asWritten(node.get(key))])) };
    this.edits.push({ op: 'set', path: [...path, 'choices', id], value });
    for (const key of moved) this.edits.push({ op: 'remove', path: [...path, key] });
    return id;
  }

  /** It goes into the file of the scene that it is made beside, and into the same outer scene. */
  add({ name, result }: Fresh, beside = ''): string {
    const { program } = this.story;
    const own = idFrom(name, result ? 'ending' : 'scene');
    if (!own)
      throw new UsageError('An id cannot be made of that name.', 'Put some letters from a to z, or digits, in it.');
    const neighbour = this.story.sceneOf(beside);
    const near = neighbour && program.model.definitionOf(outermost(neighbour));
    const outer = result ? undefined : near?.node?.has('scenes') ? near : near?.owner;
    const id = outer ? `${outer.id}.${own}` : own;
    // Inside a scene, a new id would take over the exits that name a scene further out.
    if (result ? program.endings.has(id) : seenFrom(outer?.id ?? '', program.scenes).get(own))
      throw new UsageError(`There is one called \`${own}\` already.`, 'Give it another name.');
    const file = near?.at?.file.path;
    const value = result ? { ...BEGINNINGS.endings(name.trim()), result } : BEGINNINGS.scenes();
    const path = result ? ['endings', id] : [...(outer ? pathOf(outer) : []), 'scenes', own];
    const isBeside = !result && near?.is === 'scene' && file && this.context.isOwn(file);
    this.edits.push({ op: 'set', path, value, file: isBeside ? file : undefined });
    return `${result ? 'ending' : 'scene'} ${id}`;
  }

  /** The plain exits that led to it go too, and so show as dead ends while the game still plays. */
  delete(card: string): void {
    const { story } = this;
    const definition = story.definitionOf(card);
    if (!definition) throw gone();
    const isInside = (key: string): boolean => key === card || key.startsWith(`${card}.`);
    if (isInside(`scene ${story.program.start.id}`))
      throw new UsageError(
        'The game begins at this scene.',
        'On the Story map, drag the arrow from Start to another first.',
      );
    const arrows = story.arrows.filter(({ from, to }) => isInside(to.key) && !isInside(from.key));
    for (const key of new Set(arrows.map(({ from }) => from.key))) {
      for (const { block } of answersOf(story, key)) {
        const target = block && this.targetOf(block, story.sceneOf(key)!);
        if (target && isInside(target) && !this.isCopy(block)) this.setExit(block, undefined);
      }
    }
    this.edits.push({ op: 'remove', path: pathOf(definition) });
  }

  deleteChoice(card: string, row: string): void {
    const answers = answersOf(this.story, card);
    const path = answers.find(({ id }) => id === row)?.block?.path;
    if (!path) throw gone();
    if (answers.length > 1) return void this.edits.push({ op: 'remove', path });
    const { node } = this.story.definitionOf(card)!;
    const keys = ['choices', 'question', 'next', 'clear'].filter((key) => node!.has(key));
    for (const key of keys) this.edits.push({ op: 'remove', path: [...path.slice(0, -2), key] });
  }

  private beginAt(to: string | Fresh | undefined): string {
    const key = typeof to === 'object' ? this.add(to) : (to ?? '');
    if (sortOf(key) !== 'scene' || this.story.sceneOf(key)?.outer)
      throw new UsageError('A game begins at a scene.', 'Lead Start to one.');
    this.edits.push({ op: 'set', path: ['start'], value: idOf(key) });
    return key;
  }

  /** A block within an alias changes with its anchor. */
  private isCopy({ path }: Block): boolean {
    const holders = path.map((_, depth) => nodeIn(this.context.analysis.content?.sections, path.slice(0, depth + 1)));
    return holders.some((node) => node && isAlias(node));
  }

  /** The key of the one box that a block's own exit names. */
  private targetOf({ node }: Block, scene: Scene): string | undefined {
    if (node.has('end')) return `ending ${node.get('end').text}`;
    const [name, ...later] = namesIn(node.get('goto'));
    const found = name && seenFrom(outermost(scene).id, this.story.program.scenes).get(name.text);
    return found && later.length === 0 ? `scene ${found.id}` : undefined;
  }

  private exitTo(key: string, from: Scene, { path }: Block): [key: string, value: Value] {
    const id = idOf(key);
    if (sortOf(key) !== 'scene') return [sortOf(key) === 'deck' ? 'draw' : 'end', id];
    const target = this.story.sceneOf(key);
    if (target === from && from.prompt && path.length > 2) return ['again', true];
    for (let outer = from.outer; outer; outer = outer.outer) if (outer === target) return ['again', id];
    if (target?.outer)
      throw new UsageError(
        'That is the prompt of a choice, and only that choice leads to it.',
        'Lead this to a scene.',
      );
    const { scenes } = this.story.program;
    const meaningOf = (name: string): string | undefined =>
      [...outwards(outermost(from).id, name)].find((each) => each === id || scenes.has(each));
    const parts = id.split('.');
    const name = parts.map((_, index) => parts.slice(-1 - index).join('.')).find((each) => meaningOf(each) === id);
    if (!name) throw new UsageError(`From here, \`${id}\` means \`${meaningOf(id)}\`.`, 'Rename one of the two.');
    return ['goto', name];
  }

  /** Of a `goto` with a list, the arrow is the first scene, and the others go on waiting. */
  private setExit({ node, path }: Block, exit: [key: string, value: Value] | undefined): void {
    const [old, key] = [exitOf(node), exit?.[0]];
    const isListed = old === 'goto' && key === old && namesIn(node.get(old)).length > 1;
    if (exit) this.edits.push({ op: 'set', path: [...path, key!, ...(isListed ? [0] : [])], value: exit[1] });
    if (!old || old === key) return;
    for (const each of node.has('clear') ? [old, 'clear'] : [old])
      this.edits.push({ op: 'remove', path: [...path, each] });
  }
}

const PLACES: Record<string, string> = { scenes: 'scene', events: 'scene', hooks: 'scene', endings: 'ending' };

/** The edits that delete the scene or the ending at a path. Undefined if the story has no such thing. */
export function placeRemoval(context: Context, path: Path): PackEdit[] | undefined {
  const sort = PLACES[path[0]!];
  const isPlace = path.length % 2 === 0 && path.every((key, at) => at === 0 || at % 2 === 1 || key === 'scenes');
  const story = sort && isPlace ? storyOf(context) : undefined;
  const card = `${sort} ${path.filter((_, at) => at % 2 === 1).join('.')}`;
  if (!story?.definitionOf(card)) return undefined;
  const editor = new StoryEditor(story, context);
  editor.delete(card);
  return editor.edits;
}

export function editStory(context: Context, edit: StoryEdit): StoryChanges {
  const story = storyOf(context);
  if (!story) throw new UsageError('The project has errors.', 'Mend those first.');
  const editor = new StoryEditor(story, context);
  let made: Omit<StoryChanges, 'changes'> = {};
  if (edit.is === 'lead') made = { card: editor.lead(edit) };
  else if (edit.is === 'add') made = { card: editor.add(edit.fresh, edit.beside) };
  else if (edit.is === 'choice') made = { card: edit.card, row: editor.addChoice(edit.card, edit.label) };
  else if (edit.row) editor.deleteChoice(edit.card, edit.row);
  else editor.delete(edit.card);
  return { ...made, changes: Object.fromEntries(editPack(context.analysis, context.text, editor.edits)) };
}
