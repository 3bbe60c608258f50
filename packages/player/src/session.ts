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
import { rememberedIds, rememberedOpening } from '@turnwright/engine/runtime/stored/remembered';
import { fromItsBeginning, historyOf, historyUpTo, type History } from './history';
import { Keeper, type Source } from './keeper';
import { labelsOf, type Labels } from './labels';
import { echoOf, logUpTo, retold, type Passage } from './log';
import { startsKept } from './remembered';
import type { SavedGame } from './saves';
import { gameKey, keyOfPack, ownKeyOf, randomName, type Store } from './store';
import { storyOf, storyToKeep } from './story';
import { typedNumber } from './typed-number';
import { forPlayer } from './wording';

export interface SessionOptions {
  /** Without one, nothing is kept. */
  store?: Store;
  /** Whether it sets no score and leaves nothing remembered, as is also the case with `start` or `set`. */
  practice?: boolean;
  /** The scene at which every game in this store begins, in place of the pack's start. That makes none practice. */
  opening?: string;
  language?: Language;
}

interface NewGame extends Setup {
  seed?: number;
  /** Whether it begins from the remembered values. Unless this is given, only a game without a `seed` does. */
  remembers?: boolean;
}

type Refusal = Pick<View, 'error' | 'styledError'>;

/** Short enough to read off the screen and type again. */
export const randomSeed = (): number => Math.floor(Math.random() * 1e9);

function newLabels(pack: Pack, { store, opening }: SessionOptions, isPractice: boolean): Labels {
  return { play: store && randomName(), key: ownKeyOf(pack), opening, practice: isPractice || undefined };
}

/** One game as a player has it: its story so far, and what is kept of it. A store that fails never stops play. */
export class Session {
  log: readonly Passage[];
  /** Why the last answer was refused. */
  error: string | undefined;
  styledError: View['styledError'];
  /** The last answer, if it met a fault. */
  faulted: string | undefined;
  /** Called after each answer, fault, undo and edit. */
  onChange: (() => void) | undefined;
  /** There is none without a store. */
  readonly keeper: Keeper | undefined;
  /** What led to the save that the game goes on from. */
  private history: History | undefined;
  private tellRefusal: (() => Refusal) | undefined;
  private readonly failing = new Set<string | undefined>();

  /** `notices` is what the player has yet to be told. Whoever shows them clears them. */
  private constructor(
    public game: Game,
    readonly labels: Labels,
    public notices: string[],
    store: Store | undefined,
    source?: Source,
  ) {
    this.log = logUpTo(source ? storyOf(source.save, game.pack) : [], game);
    this.history = source && historyOf(source.save);
    if (this.history && this.history.language !== game.language.tag) this.retell();
    this.keeper = store && new Keeper(store, this, source);
  }

  /** Throws what `Game.start` does. */
  static start(pack: Pack, options: SessionOptions & NewGame = {}): Session {
    const { store, start, set, seed, opening, language, remembers = seed === undefined } = options;
    const labels = newLabels(pack, options, Boolean(start ?? set ?? options.practice));
    const own = { seed: seed ?? randomSeed(), start: start ?? opening, set, language };
    if (!store || !remembers || labels.practice || rememberedIds(pack).length === 0)
      return new Session(Game.start(pack, own), labels, [], store);
    const kept = startsKept(store, pack);
    let game: Game;
    try {
      game = Game.start(pack, { ...own, set: kept });
    } catch (error) {
      if (!kept || !(error instanceof Fault)) throw error;
      game = Game.start(pack, own);
      const began = rememberedOpening(pack);
      return new Session(game, { ...labels, began }, [game.language.words('rememberedSetAside')], store);
    }
    return new Session(game, { ...labels, began: rememberedOpening(pack, kept) }, [], store);
  }

  /** Goes on from the data of a save, which is `saved` if it comes from the store. Throws what `Game.restore` does. */
  static resume(pack: Pack, data: unknown, options: SessionOptions = {}, saved?: SavedGame): Session {
    const { store, language, opening } = options;
    const game = Game.restore(pack, data, { language });
    const save = data as Save;
    const [had, key] = [labelsOf(save), ownKeyOf(pack)];
    const notices = game.warnings.map(({ message }) => forPlayer(message));
    // Other mods, another opening or another pack of the same id make it a different contest.
    const isStranger =
      gameKey(save.packs) !== keyOfPack(pack) || had.opening !== opening || Boolean(key && had.key && had.key !== key);
    if (store && isStranger && !had.practice) notices.push(game.language.words('setsNoScore'));
    const practice = had.practice || options.practice || isStranger || undefined;
    return new Session(game, { ...had, key, opening, practice }, notices, store, { save, saved });
  }

  /** Goes on with a game that has been played back from a recording. */
  static adopt(game: Game, options: SessionOptions = {}): Session {
    const { start, set = {} } = game.recording();
    const [names, remembered] = [Object.keys(set), rememberedIds(game.pack)];
    const isPractice = options.practice || start !== undefined || names.some((name) => !remembered.includes(name));
    const began = names.length > 0 && !isPractice ? rememberedOpening(game.pack, set) : undefined;
    if (options.language) game.setLanguage(options.language);
    // It may have been played before, so it goes by its seed and not by a new name.
    const labels = { ...newLabels(game.pack, options, isPractice), play: undefined, began };
    const session = new Session(game, labels, [], options.store, { save: game.save() });
    session.log = retold(session.log, game);
    return session;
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

  /** Whether the game as it stands is in the store. */
  get isSaved(): boolean {
    return this.keeper?.isSaved ?? false;
  }

  /** The place among the best scores of the ending that has just been reached. */
  get rank(): number | undefined {
    return this.keeper?.rank;
  }

  /** Like `Game.answer`. The log shows `typed`. */
  answer(input: string, typed = input): View {
    const { prompt } = this.view;
    this.refuse(undefined);
    this.faulted = undefined;
    let view: View;
    try {
      view = this.game.answer(input);
    } catch (error) {
      this.faulted = input;
      this.onChange?.();
      throw error;
    }
    if (view.error) this.refuse(() => this.game.fork().answer(input), view);
    else this.moved(logUpTo(this.log, this.game, echoOf(prompt!, typed)), true);
    return view;
  }

  /** An answer from a person, who may write a number as their language does. */
  answerTyped(typed: string): View {
    const { view } = this;
    const { type, integer = false } = view.prompt ?? {};
    const read = (): string | Refusal => (type === 'number' ? typedNumber(typed, integer, this.game.language) : typed);
    const input = read();
    if (typeof input === 'string') return this.answer(input, typed);
    // In another language the number may have only one reading.
    this.refuse(() => (typeof read() === 'string' ? {} : (read() as Refusal)));
    return { ...view, text: [], styled: undefined, ...input };
  }

  /** Shows a refusal, or none. `tell` is asked again when the language changes. */
  refuse(tell: (() => Refusal) | undefined, { error, styledError } = tell?.() ?? {}): void {
    [this.tellRefusal, this.error, this.styledError] = [tell, error && forPlayer(error), styledError];
  }

  undo(): View | undefined {
    const view = this.game.undo();
    if (view) this.moved(logUpTo(this.log, this.game));
    else this.notices.push(this.words(this.game.isUndoBlocked ? 'undoBlocked' : 'nothingToUndo'));
    return view;
  }

  /** Goes on with the same game on other content. */
  replace(game: Game): void {
    game.setLanguage(this.game.language);
    if (game.recording().from?.turns === game.turns) this.history = historyUpTo(this.game, this.history);
    this.game = game;
    this.moved(retold(this.log, game));
  }

  setLanguage(language: Language): void {
    const { view } = this;
    this.game.setLanguage(language);
    this.retell();
    this.refuse(this.tellRefusal);
    this.keeper?.keepAgain(view);
  }

  save(): Save & Labels & { title: string; story: Passage[]; history?: History } {
    const { game, pack, labels, log } = this;
    const history = historyUpTo(game, this.history);
    return { ...game.save(), title: pack.title, ...labels, story: storyToKeep(log), history };
  }

  /** The game's recording, which ends with the answer that met a fault if the last did. */
  recording(): Recording {
    const recording = this.game.recording();
    if (this.faulted !== undefined) recording.answers.push(this.faulted);
    return recording;
  }

  /** Whether `saveAs` would replace a save. */
  hasNamed(name: string): boolean {
    return this.keeper!.keyOfNamed(name) !== undefined;
  }

  /** A notice says how it went. */
  saveAs(name: string): boolean {
    try {
      this.keeper!.saveAs(name);
      this.notices.push(this.words('savedAs', { name }));
      return true;
    } catch (error) {
      this.notices.push(this.words('notSaved', { reason: (error as Error).message }));
      return false;
    }
  }

  /** For what is written at every prompt, to a file or else to the store. A failure is told once. */
  keep(file: string | undefined, write: () => void): void {
    const { words, failing } = this;
    try {
      write();
      if (failing.delete(file)) this.notices.push(words('savingAgain'));
    } catch (error) {
      const reason = (error as Error).message;
      const failure = file === undefined ? words('notSaved', { reason }) : words('notSavedTo', { file, reason });
      if (!failing.has(file)) this.notices.push(`${failure} ${words('triedAgain')}`);
      failing.add(file);
    }
  }

  private retell(): void {
    this.log = retold(this.log, fromItsBeginning(this.game, this.history));
  }

  private moved(log: readonly Passage[], isPlayed = false): void {
    [this.log, this.faulted] = [log, undefined];
    this.refuse(undefined);
    this.onChange?.();
    this.keeper?.follow(isPlayed);
  }
}
