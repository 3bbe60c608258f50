import type { Words } from '@turnwright/engine/model/words/index';
import type { Game, Pack, Recording, Save, View } from '@turnwright/engine/play-api';
import { Autosave } from './autosave';
import type { Labels } from './labels';
import { remember, type Values } from './remembered';
import { clearIdleAutosaves, isAutosave, listSaves, loads, momentOf, type SavedGame } from './saves';
import { recordScore } from './scores';
import { keyOfPack, peek, uniqueName, type Store } from './store';

/** What a loaded game came from. */
export interface Source {
  save: Save;
  /** If it is in the store. */
  saved?: SavedGame;
}

/** What a keeper needs of its session. */
interface Kept {
  readonly game: Game;
  readonly pack: Pack;
  readonly view: View;
  readonly words: Words;
  readonly labels: Labels;
  readonly notices: string[];
  save(): Save;
  recording(): Recording;
  keep(file: undefined, write: () => void): void;
}

/** Keeps one game in the store: its autosave and named saves, its score, and what it leaves remembered. */
export class Keeper {
  /** The place among the best scores of the ending that has just been reached. */
  rank: number | undefined;
  private readonly autosave: Autosave;
  /** The moments that the autosave and a named save have, each known by its view. */
  private autosaved: View | undefined;
  private named: { view: View; key: string; text: string | undefined } | undefined;
  /** What the variables with `remember: now` were when they were last kept. */
  private keptNow: Values;

  constructor(
    private readonly store: Store,
    private readonly session: Kept,
    source?: Source,
  ) {
    const { pack, labels } = session;
    this.autosave = new Autosave(store, `saves/auto.${keyOfPack(pack)}`);
    this.keptNow = labels.began ?? {};
    const saves = listSaves(store, pack);
    const twin = source && this.twinOf(source, saves);
    if (twin && this.autosave.takeOver(twin.key)) this.autosaved = session.view;
    if (source?.saved && !isAutosave(source.saved)) this.noteNamed(source.saved.key);
    const others = saves.filter(({ key }) => key !== twin?.key && key !== source?.saved?.key);
    clearIdleAutosaves(store, pack, others);
    this.follow(!source);
  }

  /** Whether the autosave holds the game as it stands. */
  get isSaved(): boolean {
    return this.autosaved === this.session.view;
  }

  /** Whether any save does. A named one may have been replaced or deleted since, here or elsewhere. */
  get isSafe(): boolean {
    const { named, session, store } = this;
    return (
      this.isSaved ||
      (named?.view === session.view && named.text !== undefined && peek(store, named.key) === named.text)
    );
  }

  /** Brings the store up to date. `isPlayed` says that the game has come here by its opening or by an answer. */
  follow(isPlayed: boolean): void {
    const { session } = this;
    this.rank = undefined;
    if (session.view.ending) return this.finish(isPlayed);
    const write = (): void => {
      // A small write that is due must not find its room taken by a large one.
      try {
        this.rememberNow(isPlayed);
      } finally {
        this.writeAutosave();
      }
    };
    session.keep(undefined, write);
  }

  /** For a game that is only shown anew, as in another language. */
  keepAgain(before: View): void {
    const { view } = this.session;
    if (this.autosaved === before) this.autosaved = view;
    if (this.named?.view === before) this.named.view = view;
    if (!view.ending) this.session.keep(undefined, () => this.writeAutosave());
  }

  /** To be called when something else has changed the store. A running game takes its place there again. */
  recheck(): void {
    if (!this.isSaved || this.autosave.isIntact) return;
    this.autosaved = undefined;
    this.session.keep(undefined, () => this.writeAutosave());
  }

  /** To be called when the player has deleted a save. If that is this game's, it stays away until the next answer. */
  noteDeleted({ key }: SavedGame): void {
    if (key === this.autosave.key) this.autosaved = undefined;
  }

  /** With `isDropped`, the autosave goes too. */
  close(isDropped: boolean): void {
    if (isDropped) this.autosave.remove();
    else this.autosave.release();
  }

  keyOfNamed(name: string): string | undefined {
    const { store, session } = this;
    const { pack } = session;
    return listSaves(store, pack).find((saved) => saved.name === name && loads(store, pack, saved))?.key;
  }

  /** Throws if the store refuses. */
  saveAs(name: string): void {
    const key = this.keyOfNamed(name) ?? this.newKey('saves/named.');
    this.write(key, { ...this.session.save(), name });
    this.noteNamed(key);
  }

  /** Stores the recording, and gives its key. Throws if the store refuses. */
  recordFault(): string {
    const key = this.newKey('faults/');
    this.write(key, this.session.recording());
    return key;
  }

  private noteNamed(key: string): void {
    this.named = { view: this.session.view, key, text: peek(this.store, key) };
  }

  /** An autosave of this very moment that no running game has. One that loading has taken something from is none. */
  private twinOf({ save, saved }: Source, saves: readonly SavedGame[]): SavedGame | undefined {
    const { session, store } = this;
    const isWhole = session.game.warnings.length === 0;
    const moments = [momentOf(session.save()), ...(isWhole ? [momentOf(save)] : [])];
    // A save from before its pack had a key is not among the pack's own.
    const item = saved?.game === keyOfPack(session.pack) && store.list('saves').find(({ key }) => key === saved.key);
    const candidates = [...(item && isWhole ? [{ ...saved, ...item, moment: momentOf(save) }] : []), ...saves];
    const isFree = (each: SavedGame): boolean => isAutosave(each) && !each.isInUse;
    const isSource = (each: SavedGame): boolean => !isWhole && each.moment === momentOf(save);
    return candidates.find((each) => isFree(each) && moments.includes(each.moment) && !isSource(each));
  }

  /** Where there is no room for its story, the game is kept without. */
  private writeAutosave(): void {
    const save = this.session.save();
    try {
      this.autosave.write((key) => this.textOf(key, save));
    } catch {
      this.autosave.write((key) => this.textOf(key, { ...save, story: undefined, history: undefined }));
    }
    this.autosaved = this.session.view;
  }

  /** Undo and loading take nothing back from what is remembered: only playing changes it. */
  private rememberNow(isPlayed: boolean): void {
    const { pack, labels } = this.session;
    const now = this.valuesOf('now');
    if (labels.practice || Object.keys(now).length === 0) return;
    if (isPlayed) remember(this.store, pack, this.keptNow, now);
    if (labels.began) this.keptNow = now;
  }

  private valuesOf(when: true | 'now'): Values {
    const { pack, view } = this.session;
    const slots = [...pack.program.variables.values()].filter(({ remember }) => remember === when);
    return Object.fromEntries(slots.map(({ id }) => [id, view.variables[id]!]));
  }

  private finish(isPlayed: boolean): void {
    const { store, session } = this;
    const { game, pack, labels } = session;
    // The autosave goes first, so that in a full store its room is there for the score.
    this.autosave.remove();
    this.autosaved = undefined;
    try {
      if (labels.practice) return;
      this.rememberNow(isPlayed);
      remember(store, pack, labels.began ?? {}, this.valuesOf(true));
      this.rank = recordScore(store, game, labels);
    } catch (error) {
      session.notices.push(session.words('scoreNotSaved', { reason: (error as Error).message }));
    }
  }

  private newKey(prefix: string): string {
    return uniqueName(this.store, prefix + keyOfPack(this.session.pack));
  }

  private textOf(key: string, data: object): string {
    return `${JSON.stringify({ ...data, launch: this.store.launch?.(this.session.pack, key) })}\n`;
  }

  private write(key: string, data: object): void {
    this.store.write(key, this.textOf(key, data));
  }
}
