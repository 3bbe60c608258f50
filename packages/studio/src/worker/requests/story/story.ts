// The chart of `graph`, with the indexes that the story map needs. One is made for each analysis.
import { closure } from '@turnwright/engine/base/graphs';
import type { Origin } from '@turnwright/engine/model/flow';
import type { Program } from '@turnwright/engine/model/program';
import type { Scene } from '@turnwright/engine/model/scene';
import type { Definition } from '@turnwright/engine/model/semantics';
import { chartOf, WAITING } from '@turnwright/playtest/story-map/build';
import type { Arrow, Box } from '@turnwright/playtest/story-map/chart';
import { boxesIn } from '@turnwright/playtest/story-map/layout';
import { choiceKey, idOf, sortOf, THEN, type Mark } from '../../../views/story/cards';
import type { Context } from '../../context';
import { marksOf } from './marks';

/** So few endings stay in sight when their file is folded. */
const FEW_ENDINGS = 8;

export function addTo<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  (lists.get(key) ?? lists.set(key, []).get(key)!).push(item);
}

export class Story {
  /** By key, those nearest to the start first. */
  readonly boxes: ReadonlyMap<string, Box>;
  readonly arrows: readonly Arrow[];
  readonly leaving = new Map<string, Arrow[]>();
  readonly entering = new Map<string, Arrow[]>();
  /** The `choiceKey`s of the rows that may come to their end without an exit, and of those that then take a `next`. */
  readonly finishing: ReadonlySet<string>;
  readonly takingNext: ReadonlySet<string>;
  /** By the key of a box or of a choice. */
  readonly marks: ReadonlyMap<string, Mark[]>;
  /** By the key of a box or a group: the groups round it, the outermost first. */
  readonly around = new Map<string, string[]>();
  /** By the key of a group: the keys of all its boxes. */
  readonly members = new Map<string, string[]>();

  constructor(
    readonly program: Program,
    context: Context,
  ) {
    const chart = chartOf(program, undefined);
    // A row says so itself where it goes on with whatever is waiting.
    const isDrawn = ({ key }: Box): boolean => key !== `note ${WAITING}`;
    this.arrows = chart.arrows.filter(({ to }) => isDrawn(to));
    for (const arrow of this.arrows) {
      addTo(this.leaving, arrow.from.key, arrow);
      addTo(this.entering, arrow.to.key, arrow);
    }
    const rowKey = ({ scene, answer }: Origin): string => choiceKey(scene?.id ?? '', answer?.id ?? THEN);
    this.finishing = new Set(program.finishes.map(rowKey));
    this.takingNext = new Set(program.edges.filter(({ scene, at }) => at === scene?.next?.at).map(rowKey));
    const reached = closure([this.arrows[0]!.from], ({ key }) => this.leaving.get(key)?.map(({ to }) => to) ?? []);
    this.boxes = new Map([...reached, ...boxesIn(chart.root).filter(isDrawn)].map((box) => [box.key, box]));
    this.marks = marksOf(program, context.snapshot.diagnostics);
    this.group();
  }

  sceneOf(key: string): Scene | undefined {
    return sortOf(key) === 'scene' ? this.program.scenes.get(idOf(key)) : undefined;
  }

  /** Of a scene, of the choice whose prompt it is, or of an ending. */
  definitionOf(key: string): Definition | undefined {
    const { endings, model } = this.program;
    return model.definitionOf(sortOf(key) === 'ending' ? endings.get(idOf(key)) : this.sceneOf(key));
  }

  /** What is inside a scene counts as written where that is, and a deck where all its events are. */
  fileOf(key: string): string | undefined {
    const [sort, id] = [sortOf(key), idOf(key)];
    if (sort !== 'deck') return this.definitionOf(sort === 'scene' ? `scene ${id.split('.')[0]}` : key)?.at?.file.path;
    const [file, ...others] = new Set(this.program.decks.get(id)!.events.map(({ scene }) => scene.at.file.path));
    return others.length === 0 ? file : undefined;
  }

  private group(): void {
    const all = new Map<string, string[]>();
    const isLoose = (key: string): boolean => sortOf(key) === 'ending' && this.program.endings.size <= FEW_ENDINGS;
    for (const key of this.boxes.keys()) {
      const file = isLoose(key) ? undefined : this.fileOf(key);
      const parts = sortOf(key) === 'scene' ? idOf(key).split('.') : [];
      const scenes = parts.map((_, index) => `group ${parts.slice(0, index + 1).join('.')}`);
      all.set(key, file ? [`file ${file}`, ...scenes] : scenes);
      for (const group of all.get(key)!) addTo(this.members, group, key);
    }
    const hasFiles = [...this.members.keys()].filter((key) => sortOf(key) === 'file').length > 1;
    for (const [group, { length }] of this.members)
      if (length < 2 || (sortOf(group) === 'file' && !hasFiles)) this.members.delete(group);
    for (const [key, candidates] of all) {
      const groups = candidates.filter((group) => this.members.has(group));
      this.around.set(key, groups);
      groups.forEach((group, depth) => this.around.set(group, groups.slice(0, depth)));
    }
  }
}

const stories = new WeakMap<Program, Story>();

/** Undefined while errors keep even the first scene from being known. */
export function storyOf(context: Context): Story | undefined {
  const { program } = context.analysis;
  if (program && !stories.has(program)) stories.set(program, new Story(program, context));
  return program && stories.get(program);
}
