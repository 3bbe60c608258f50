import type { Node } from '@turnwright/engine/base/node';
import type { SourceFile } from '@turnwright/engine/base/span';
import type { Program } from '@turnwright/engine/model/program';

/** What an expression is for, going by where it is written. */
export type Position =
  | { is: 'rule' | 'test' | 'score' }
  /** Shown when the game is over, which is too late to be a clue. */
  | { is: 'ending' }
  /** The `for` of a choice whose answers are named by their items, and not by their places. */
  | { is: 'choices' }
  /** It decides what a row or a panel shows, together with all that is under `beside`. */
  | { is: 'panel'; beside: readonly Node[] }
  /** It decides whether steps that only show something do so. */
  | { is: 'lines'; beside: readonly Node[] }
  /** The `by` of this line. */
  | { is: 'speaker'; line: Node };

/** Keeps something for a node and for its copies. */
export class ByPlace<Item> {
  private readonly files = new Map<SourceFile, Map<number, Item>>();

  get({ file, start }: Node): Item | undefined {
    return this.files.get(file)?.get(start);
  }

  set({ file, start }: Node, item: Item): void {
    this.files.set(file, (this.files.get(file) ?? new Map<number, Item>()).set(start, item));
  }
}

export const RULE: Position = { is: 'rule' };
const LINE_KEYS = ['say', 'when'];
const STAGE_KEYS = ['by', 'portrait', 'backdrop', 'music', 'image', 'sound', 'pause'];
const STEP_LISTS = ['do', 'then', 'else'];

export function scalarsIn(node: Node): Node[] {
  return node.kind === 'scalar' ? [node] : [...node.items, ...node.pairs.values()].flatMap(scalarsIn);
}

/** The position of each scalar that `hasCode`. One that an anchor has put in two positions is a rule. */
export class Positions {
  private readonly all = new ByPlace<Position>();
  private readonly lineKeys: ReadonlySet<string>;
  private readonly choiceLists = new ByPlace<true>();

  constructor(
    { content, kinds, staging, sites, model }: Program,
    private readonly hasCode: (node: Node) => boolean,
  ) {
    const cast = kinds.find(({ id }) => id === 'cast')?.byId.keys() ?? [];
    this.lineKeys = new Set(staging ? [...LINE_KEYS, ...STAGE_KEYS, ...cast] : LINE_KEYS);
    for (const site of sites) {
      const list = site.loop && model.definitionOf(site)?.node?.get('for');
      if (list && ['entry', 'number'].includes(site.loop.local.type.is)) this.choiceLists.set(list, true);
    }
    for (const [key, section] of content) {
      if (key === 'tests')
        for (const node of scalarsIn(section)) this.all.set(node, this.all.get(node) ?? { is: 'test' });
      else if (key === 'panels') for (const panel of section.values()) this.placePanel(panel, panel);
      else if (key === 'endings')
        for (const part of section.values().flatMap((each) => each.values())) this.placeEnding(part);
      else this.placeRules(section);
    }
  }

  of(node: Node): Position {
    return this.all.get(node) ?? RULE;
  }

  private place(node: Node, position: Position): void {
    const before = this.all.get(node);
    if (before && before.is !== 'test')
      this.all.set(node, before.is === 'choices' && position.is === 'choices' ? before : RULE);
    else if (this.hasCode(node)) this.all.set(node, position);
  }

  private placePanel(holder: Node, panel: Node): void {
    for (const part of [...holder.items, ...holder.pairs.values()]) {
      if (part.kind === 'scalar') this.place(part, { is: 'panel', beside: [holder, panel.get('when')] });
      else this.placePanel(part, panel);
    }
  }

  private placeEnding(part: Node): void {
    if (part.name === 'when' || part.name === 'do') this.placeRules(part);
    else this.place(part, { is: part.name === 'score' ? 'score' : 'ending' });
  }

  private placeRules(node: Node, isStep = STEP_LISTS.includes(node.name)): void {
    if (node.kind === 'scalar') return this.place(node, this.choiceLists.get(node) ? { is: 'choices' } : RULE);
    if (isStep && node.kind === 'map' && this.onlyShows(node)) return this.placeLines(node, node);
    for (const item of node.items) this.placeRules(item, isStep);
    for (const part of node.pairs.values()) this.placeRules(part);
  }

  private placeLines(holder: Node, step: Node): void {
    for (const part of [...holder.items, ...holder.pairs.values()]) {
      if (part.kind !== 'scalar') this.placeLines(part, step);
      else if (part.name === 'by') this.place(part, { is: 'speaker', line: holder.get('say') });
      else this.place(part, { is: 'lines', beside: [step] });
    }
  }

  /** Whether steps change nothing and take no exit. */
  private onlyShows(steps: Node): boolean {
    if (steps.kind !== 'map') return steps.kind === 'list' && steps.items.every((step) => this.onlyShows(step));
    const isShowing = (part: Node, keys: readonly string[]): boolean =>
      STEP_LISTS.includes(part.name) ? this.onlyShows(part) : keys.includes(part.name) && part.kind === 'scalar';
    if (steps.has('first_of'))
      return steps
        .get('first_of')
        .items.every((block) => block.values().every((part) => isShowing(part, ['when', 'text'])));
    if (steps.has('if') || steps.has('for')) return steps.values().every((part) => isShowing(part, ['if', 'for']));
    return steps.values().every(({ name, kind }) => this.lineKeys.has(name) && kind === 'scalar');
  }
}
