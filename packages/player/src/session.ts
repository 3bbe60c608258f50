import { rememberedValues } from '@turnwright/engine/runtime/stored/remembered';
import type { Words } from '@turnwright/engine/model/words/index';
import {
  Fault,
  Game,
  type Language,
  type Pack,
  type Recording,
  type Save,
  type Setup,
  type View,
} from '@turnwright/engine/play-api';
import { echoOf, logUpTo, type Passage } from './log';
import { hasRemembered, remember, startsKept } from './remembered';
import { idleAutosaves, listSaves, loads, retireAutosaves, type SavedGame, type SaveLabels } from './saves';
import { ScoreKeeper } from './scores';
import { discard, keyOfPack, uniqueName, type Store } from './store';
import { typedNumber } from './typed-number';
import { forPlayer } from './wording';

export interface SessionOptions extends Setup {
  /** Without one, nothing is kept. */
  store?: Store;
  /** Whether its games set no score, as is also the case with `start` or `set`. */
  practice?: boolean;
  language?: Language;
}

interface NewGame {
  seed?: number;
  /** Whether it begins from the remembered values. Unless this is given, only a game without a `seed` does. */
  remembers?: boolean;
}

/** Short enough to read off the screen and type again. */
export const randomSeed = (): number => Math.floor(Math.random() * 1e9);

/** One player's time with a pack: a game, its story so far, and what is kept of it. A store that fails never stops play. */
export class Session {
  game!: Game;
  /** How many games it has had, this one included. */
  games = 0;
  log: readonly Passage[] = [];
  /** Why the last answer was refused. */
  error: string | undefined;
  styledError: View['styledError'];
  /** The last answer, if it met a fault. */
  faulted: string | undefined;
  /** What the player has yet to be told. Whoever shows them clears them. */
  notices: string[] = [];
  /** Whether the game as it stands is in the store. */
  isSaved = false;
  /** The place among the best scores of the ending that has just been reached. */
  rank: number | undefined;
  /** Called after each answer, fault, undo and change of game. */
  onChange: (() => void) | undefined;
  readonly store: Store | undefined;
  private labels: Omit<SaveLabels, 'title'> = {};
  private autosave: string | undefined;
  private scores!: ScoreKeeper;
  /** Autosaves that this game makes needless, once it has written its own. */
  private replaces: readonly SavedGame[] = [];
  private readonly failing = new Set<string | undefined>();

  private constructor(private options: SessionOptions) {
    this.store = options.store;
  }

  /** Throws what `Game.start` does. */
  static start(pack: Pack, options: SessionOptions & NewGame = {}): Session {
    const session = new Session(options);
    session.restart({ pack, seed: options.seed, remembers: options.remembers });
    return session;
  }

  /** Goes on from the data of a save, which is `saved` if it comes from the store. Throws what `Game.restore` does. */
  static resume(pack: Pack, data: unknown, options: SessionOptions = {}, saved?: SavedGame): Session {
    const game = Game.restore(pack, data);
    const session = new Session(options);
    // A save that has lost something to changed content is kept as it was.
    session.replaces = saved && game.warnings.length === 0 ? [saved] : [];
    return session.takeOver(game, data as SaveLabels);
  }

  /** Goes on with a game that has been played back from a recording. */
  static adopt(game: Game, options: SessionOptions = {}): Session {
    const { start, set = {} } = game.recording();
    const kept = rememberedValues(game.pack, game.view());
    const isPractice = start !== undefined || Object.keys(set).some((name) => !Object.hasOwn(kept, name));
    const labels = isPractice
      ? { practice: true as const }
      : Object.keys(set).length > 0 && { remembers: true as const };
    return new Session(options).takeOver(game, labels || {});
  }

  get pack(): Pack {
    return this.game.pack;
  }

  get view(): View {
    return this.game.view();
  }

  get words(): Words {
    return this.game.language.words;
  }

  /** Leaves this game for a new one. If that cannot start, it throws, and nothing has changed. */
  restart({ pack = this.pack, seed, remembers = seed === undefined }: NewGame & { pack?: Pack } = {}): void {
    const { store, start, set, practice, language } = this.options;
    const isPractice = Boolean(start ?? set ?? practice);
    const own = { seed: seed ?? randomSeed(), start, set, language };
    const kept = store && remembers && !isPractice ? startsKept(store, pack) : undefined;
    let game: Game;
    try {
      game = Game.start(pack, { ...own, set: kept ?? set });
    } catch (error) {
      if (!kept || !(error instanceof Fault)) throw error;
      game = Game.start(pack, own);
      this.notices.push(game.language.words('rememberedSetAside'));
    }
    this.replaces = store ? idleAutosaves(store, pack) : [];
    const hasMemory = store && remembers && Object.keys(rememberedValues(pack, game.view())).length > 0;
    this.begin(game, isPractice ? { practice: true } : hasMemory ? { remembers: true } : {});
  }

  /** Like `Game.answer`. The log shows `typed`. */
  answer(input: string, typed = input): View {
    const { prompt } = this.view;
    this.error = this.styledError = this.faulted = undefined;
    let view: View;
    try {
      view = this.game.answer(input);
    } catch (error) {
      this.faulted = input;
      this.onChange?.();
      throw error;
    }
    if (view.error) [this.error, this.styledError] = [forPlayer(view.error), view.styledError];
    else this.moved(logUpTo(this.log, this.game, echoOf(prompt!, typed)));
    return view;
  }

  /** An answer from a person, who may write a number as their language does. */
  answerTyped(typed: string): View {
    const { view, game } = this;
    const { type, integer = false } = view.prompt ?? {};
    const input = type === 'number' ? typedNumber(typed, integer, game.language) : typed;
    if (typeof input === 'string') return this.answer(input, typed);
    this.error = input.error;
    return { ...view, text: [], styled: undefined, ...input };
  }

  undo(): View | undefined {
    const view = this.game.undo();
    if (view) this.moved();
    else this.notices.push(this.words(this.game.isUndoBlocked ? 'undoBlocked' : 'nothingToUndo'));
    return view;
  }

  /** Goes on with the same game on other content. */
  replace(game: Game): void {
    game.setLanguage(this.game.language);
    this.game = game;
    this.moved();
  }

  setLanguage(language: Language): void {
    this.options = { ...this.options, language };
    this.game.setLanguage(language);
    this.log = logUpTo(this.log, this.game);
  }

  save(): Save & SaveLabels {
    return { ...this.game.save(), title: this.pack.title, ...this.labels };
  }

  /** The game's recording, which ends with the answer that met a fault if the last did. */
  recording(): Recording {
    const recording = this.game.recording();
    if (this.faulted !== undefined) recording.answers.push(this.faulted);
    return recording;
  }

  /** Whether `saveAs` would replace a save. */
  hasNamed(name: string): boolean {
    return this.keyOfNamed(name) !== undefined;
  }

  /** A notice says how it went. */
  saveAs(name: string): boolean {
    try {
      this.write(this.keyOfNamed(name) ?? this.newKey('saves/named.'), { ...this.save(), name });
      this.notices.push(this.words('savedAs', { name }));
      return true;
    } catch (error) {
      this.notices.push(this.words('notSaved', { reason: (error as Error).message }));
      return false;
    }
  }

  /** Stores the recording, and gives its key. Throws if the store refuses. */
  recordFault(): string {
    const key = this.newKey('faults/');
    this.write(key, this.recording());
    return key;
  }

  /** For what is written at every prompt, to a file or else to the store. False if that fails, which is told once. */
  keep(file: string | undefined, write: () => void): boolean {
    const { words, failing, notices } = this;
    try {
      write();
      if (failing.delete(file)) notices.push(words('savingAgain'));
      return true;
    } catch (error) {
      const reason = (error as Error).message;
      const failure = file === undefined ? words('notSaved', { reason }) : words('notSavedTo', { file, reason });
      if (!failing.has(file)) notices.push(`${failure} ${words('triedAgain')}`);
      failing.add(file);
      return false;
    }
  }

  private takeOver(game: Game, { practice, remembers }: Session['labels']): this {
    const { options } = this;
    if (options.language) game.setLanguage(options.language);
    this.notices.push(...game.warnings.map(({ message }) => forPlayer(message)));
    this.begin(game, practice || options.practice ? { practice: true } : remembers ? { remembers: true } : {});
    return this;
  }

  private begin(game: Game, labels: Session['labels']): void {
    [this.game, this.labels, this.log] = [game, labels, []];
    this.autosave = this.store && this.newKey('saves/auto.');
    this.scores = new ScoreKeeper();
    this.games++;
    this.moved();
  }

  private moved(log = logUpTo(this.log, this.game)): void {
    const { store, autosave } = this;
    this.log = log;
    this.error = this.styledError = this.faulted = this.rank = undefined;
    this.onChange?.();
    if (!store || !autosave) return;
    if (this.view.ending) return this.finish(store, autosave);
    this.isSaved = this.keep(undefined, () => this.write(autosave, this.save()));
    if (!this.isSaved) return;
    retireAutosaves(store, this.replaces);
    this.replaces = [];
  }

  private finish(store: Store, autosave: string): void {
    const { game, pack, view, labels } = this;
    try {
      if (!labels.practice) {
        // A game that began from the pack's own starts would wipe what other games have left.
        if (labels.remembers || !hasRemembered(store, pack)) {
          remember(store, game);
          labels.remembers = true;
        }
        this.rank = this.scores.record(store, pack, view.ending!, game.turns);
      }
      discard(store, autosave);
    } catch (error) {
      this.notices.push(this.words('scoreNotSaved', { reason: (error as Error).message }));
    }
  }

  private keyOfNamed(name: string): string | undefined {
    const { store, pack } = this;
    return store && listSaves(store, pack).find((saved) => saved.name === name && loads(store, pack, saved))?.key;
  }

  private newKey(prefix: string): string {
    return uniqueName(this.store!, prefix + keyOfPack(this.pack));
  }

  private write(key: string, data: object): void {
    this.store!.write(key, `${JSON.stringify({ ...data, launch: this.store!.launch?.(this.pack, key) })}\n`);
  }
}
