// Which part of a story is on show: groups are folded, and of what is still too much, only the centre's surroundings.
import type { Arrow } from '@turnwright/playtest/story-map/chart';
import { sortOf } from '../../../views/story/cards';
import { addTo, type Story } from './story';

/** A story, or a group, with no more boxes than this is drawn with nothing in it folded. */
const FEW_BOXES = 40;
/** More than this takes long to lay out, and longer to read. */
const MOST_CARDS = 80;
const MOST_LINKS = 200;
/** What more places than this lead to is no sign that they belong together, and nor is an ending. */
const FEW_SOURCES = 8;

export class Folding {
  /** By the key of each card that there would be if all were on show: the arrows to each other one. */
  readonly links = new Map<string, Map<string, Arrow[]>>();
  /** The keys of the cards on show. */
  readonly shown = new Set<string>();
  private readonly sources = new Map<string, string[]>();

  /** `folds` has the author's own wishes, by group. The groups round the centre are open whatever it says. */
  constructor(
    private readonly story: Story,
    private readonly centre: string,
    private readonly folds: Readonly<Record<string, boolean>>,
  ) {
    const cards = new Map([...story.boxes.keys()].map((key) => [key, this.cardOf(key)]));
    for (const card of cards.values()) if (!this.links.has(card)) this.links.set(card, new Map());
    for (const arrow of story.arrows) {
      const [from, to] = [cards.get(arrow.from.key)!, cards.get(arrow.to.key)!];
      if (from === to) continue;
      if (!this.links.get(from)!.has(to)) addTo(this.sources, to, from);
      addTo(this.links.get(from)!, to, arrow);
    }
    this.showRound(this.cardOf(centre));
  }

  /** The key of the card that stands for a box or a group. That of an open group is the card of its first box. */
  cardOf(key: string): string {
    const first = this.story.members.get(key)?.[0] ?? key;
    return this.story.around.get(first)?.find((group) => this.isFolded(group)) ?? first;
  }

  neighboursOf(card: string): string[] {
    return [...this.links.get(card)!.keys(), ...(this.sources.get(card) ?? [])];
  }

  isFolded(group: string): boolean {
    const { around, members, boxes } = this.story;
    if (around.get(this.centre)!.includes(group)) return false;
    const outerSize = members.get(around.get(group)!.at(-1)!)?.length ?? boxes.size;
    // To fold what is nearly all of its surroundings would only cost a click.
    return this.folds[group] ?? (outerSize > FEW_BOXES && members.get(group)!.length < 0.8 * outerSize);
  }

  private showRound(first: string): void {
    const [queue, rest] = [new Set([first]), this.links.keys()];
    let links = 0;
    for (const card of queue) {
      const neighbours = this.neighboursOf(card);
      links += neighbours.filter((other) => this.shown.has(other)).length;
      if (links > MOST_LINKS || this.shown.size === MOST_CARDS) return;
      this.shown.add(card);
      const isCommon = sortOf(card) === 'ending' || (this.sources.get(card)?.length ?? 0) > FEW_SOURCES;
      for (const other of isCommon && card !== first ? this.links.get(card)!.keys() : neighbours) queue.add(other);
      // What no arrow joins to the rest comes last.
      while (queue.size === this.shown.size && queue.size < this.links.size) queue.add(rest.next().value!);
    }
  }
}
