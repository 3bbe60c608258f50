// What the author has done with the Story map, and what they can do. It lasts while they are in other views.
import { Observable } from '../../observable';
import type { Studio } from '../../studio';
import type { Subject } from '../../subject';
import type { StoryEdit } from '../../worker/requests/story/edits';
import type { Camera, Framing } from './camera';
import { idOf, THEN, type Card, type Group, type Row } from './cards';
import type { Drawing } from './drawing';

/** A card by its key, or one of its rows by its id. */
export interface Spot {
  card: string;
  row?: string;
}

export type Question =
  /** Where a row is to lead. With `isNew` it was dragged to where there is nothing yet. */
  { is: 'lead'; from: Spot; name: string; isNew: boolean } | { is: 'choice'; card: string } | { is: 'add' };

const CENTRES_KEPT = 20;

const maps = new WeakMap<Studio, StoryMap>();

export class StoryMap extends Observable {
  /** The latest first. An undo may take one away. */
  centres: string[] = [];
  turn = 0;
  folds: Record<string, boolean> = {};
  chosen: Spot | undefined;
  /** What is to be chosen and brought into sight as soon as it is drawn. */
  awaited: Spot | undefined;
  question: Question | undefined;
  framing: Framing | undefined;
  /** These two are there while the map is on the screen. */
  drawing: Drawing | undefined;
  camera: Camera | undefined;

  private constructor(readonly studio: Studio) {
    super();
  }

  static of(studio: Studio): StoryMap {
    return maps.get(studio) ?? maps.set(studio, new StoryMap(studio)).get(studio)!;
  }

  find(spot: Spot | undefined): { card?: Card; row?: Row } {
    const card = this.drawing?.part.cards.find(({ key }) => key === spot?.card);
    return { card, row: card?.rows.find(({ id }) => id === spot!.row) };
  }

  choose(spot: Spot | undefined): void {
    this.chosen = spot;
    this.announce();
  }

  ask(question: Question | undefined): void {
    this.question = question;
    this.announce();
  }

  /** Goes to any box of the story, and unfolds what it is in. */
  show(spot: Spot): void {
    if (!this.find(spot).card) this.centreOn(spot.card);
    this.awaited = spot;
    this.announce();
  }

  /** What is open stays open, while there is room for it. */
  centreOn(key: string): void {
    const { groups = [], isCut } = this.drawing?.part ?? {};
    const folded = Object.entries(this.folds).filter(([, isFolded]) => isFolded || !isCut);
    this.folds = Object.fromEntries([...folded, ...(isCut ? [] : groups.map((group) => [group.key, false] as const))]);
    this.centres = [key, ...this.centres.slice(0, CENTRES_KEPT)];
    this.awaited = { card: key };
    this.turn++;
    this.announce();
  }

  fold({ key }: Pick<Group, 'key'>, isFolded: boolean): void {
    this.centreOn(key);
    this.folds = { ...this.folds, [key]: isFolded };
  }

  /** Leaves only what is outermost: the files of a story that has several. */
  foldAll(): void {
    const { cards, centre } = this.drawing!.part;
    const { key, groups } = this.find(this.chosen).card ?? this.find({ card: centre }).card!;
    this.centreOn(groups[0]?.key ?? key);
    const outermost = cards.flatMap((card) => card.groups[0]?.key ?? (card.shape === 'folded' ? card.key : []));
    this.folds = Object.fromEntries(outermost.map((group) => [group, true]));
  }

  /** Opens a card in its form, at a row if one is given. A folded card unfolds. */
  open(spot: Spot): void {
    const { card, row } = this.find(spot);
    if (card?.shape === 'folded') this.fold(card, false);
    else if (card?.subject) this.studio.open({ ...card.subject, at: row?.at ?? card.subject.at });
  }

  askWhere(from: Spot, isNew: boolean): void {
    const { row } = this.find(from);
    this.ask({ is: 'lead', from, isNew, name: isNew && row && row.id !== THEN ? row.label : '' });
  }

  /** Throws what a dialog should show. */
  async edit(edit: StoryEdit): Promise<void> {
    const made = await this.studio.make(labelOf(edit), () => this.studio.ask('editStory', edit));
    // An arrow to what is there already leaves the author where they are.
    const isMade = edit.is !== 'lead' || typeof edit.to === 'object';
    if (made.card && isMade) this.show({ card: made.card, row: made.row });
    this.ask(undefined);
  }

  lead({ card, row = THEN }: Spot, to: string | undefined): Promise<boolean> {
    return this.studio.attempt(() => this.edit({ is: 'lead', card, row, to }));
  }

  /** It asks nothing, since undo brings it back. */
  delete(spot: Spot): Promise<boolean> {
    const { card, row } = this.find(spot);
    return this.studio.attempt(async () => {
      await this.edit({ is: 'delete', ...spot });
      const next = row ? card!.key : card!.sources[0]?.key;
      if (next) this.show({ card: next });
      this.studio.say({ message: `“${row?.label ?? card!.title}” is deleted. Undo brings it back.` });
    });
  }
}

export function showOnStoryMap(studio: Studio, { is, id }: Subject): void {
  StoryMap.of(studio).show({ card: `${is === 'event' ? 'scene' : is} ${id}` });
  studio.open({ is: 'story' });
}

function labelOf(edit: StoryEdit): string {
  if (edit.is === 'add') return `Add ${edit.fresh.name}`;
  if (edit.is === 'choice') return `Add a choice to ${idOf(edit.card)}`;
  const name = edit.row || idOf(edit.card);
  if (edit.is === 'delete') return `Delete ${name}`;
  if (edit.to === undefined) return `Remove the arrow from ${name}`;
  return `Lead ${name} to ${typeof edit.to === 'string' ? idOf(edit.to) : edit.to.name}`;
}
