import type { Words } from '@turnwright/engine/model/words/index';
import {
  Fault,
  Game,
  graphemes,
  SaveError,
  themeOf,
  type Language,
  type Pack,
  type PanelView,
  type PlainValue,
  type Setup,
  type Theme,
} from '@turnwright/engine/play-api';
import { deletionOf, type Action, type Problem } from './dialogs';
import type { Gesture } from './gestures';
import { commandOf } from './keys';
import { carriedOver } from './playback';
import { Reading } from './reading';
import { startsKept } from './remembered';
import { deleteSave, type SavedGame } from './saves';
import { bestScores, type Score } from './scores';
import { ScreenState } from './screen-state';
import { randomSeed, Session, type SessionOptions } from './session';
import { parseStored, readStored, type Store } from './store';
import type { Cell } from './travel';
import { TravelCursor } from './travel-cursor';
import { upkeepActions } from './upkeep';
import { isWalk, wayOf } from './walk';
import { forPlayer } from './wording';

export interface ControllerOptions extends Setup {
  store: Store;
  /** The languages that the player reads, the best first. */
  languages?: readonly string[];
  /** Whether its games set no score and leave nothing remembered, as is also the case with `start` or `set`. */
  practice?: boolean;
  /** The scene at which every game begins, in place of the pack's start. Unlike `start`, it makes none practice. */
  opening?: string;
  /** Called with each game as it begins. */
  onGame?(session: Session): void;
}

export interface NewGame extends Setup {
  seed?: number;
  /** Given one after another, until one is refused. */
  answers?: readonly string[];
}

/** `isReplacing` says that the game before is given up, autosave and all. */
type Beginning = Pick<Problem, 'seed' | 'saved'> & Pick<NewGame, 'answers'> & { isReplacing?: boolean };

/** In characters. */
export const LONGEST_SAVE_NAME = 60;

/** A translation may leave the number out of the name. */
const MOST_NUMBERED_SAVES = 100;

/** All that a player can do with a pack, for every screen. A screen draws it, and draws it again when told of a change. */
export class Controller extends ScreenState {
  readonly store: Store;
  language: Language;
  /** There is none at the title screen. */
  session: Session | undefined;
  /** Travel by keys, in the running game. */
  cursor: TravelCursor | undefined;
  /** For a screen reader alone: what has happened without any new text. */
  announcement = '';
  /** Why the game last changed. */
  cause: 'start' | 'load' | 'answer' | 'undo' | 'language' | 'edit' = 'start';
  /** The typed answer that undo has just taken back. */
  draft = '';
  /** Why the game has not been carried over to the newest pack. It is tried again after each move. */
  misfit: Fault | SaveError | undefined;
  private newestPack: Pack;
  private readonly reading = new Reading();

  constructor(
    pack: Pack,
    private readonly options: ControllerOptions,
  ) {
    super();
    this.newestPack = pack;
    this.store = options.store;
    this.language = pack.translations.best(options.languages ?? []);
  }

  get pack(): Pack {
    return this.session?.pack ?? this.newestPack;
  }

  get theme(): Theme {
    return themeOf(this.pack);
  }

  get words(): Words {
    return this.language.words;
  }

  get title(): string {
    return this.language.translate(this.pack.title);
  }

  /** The pack's, and the player's own where only the engine's words are to be had in it. */
  get languages(): Language[] {
    const { pack } = this;
    return [
      ...new Set([...pack.translations.offered(), pack.translations.best(this.options.languages ?? []), this.language]),
    ];
  }

  /** The best first. */
  get scores(): Score[] {
    return bestScores(this.store, this.pack, this.language);
  }

  /** The full id of the scene whose prompt is open. */
  get scene(): string | undefined {
    return this.session?.view.prompt?.scene;
  }

  get isWalking(): boolean {
    const prompt = this.session?.view.prompt;
    return Boolean(prompt && isWalk(prompt)) && this.dialogs.length === 0 && !this.isPaused;
  }

  /** Whether the newest passage waits at a pause. Its prompt or its ending is not on show until the last is passed. */
  get isPaused(): boolean {
    return this.reading.isPausedIn(this.session?.log.at(-1));
  }

  /** Of the newest passage; Infinity if all are. */
  get pausesPassed(): number {
    return this.reading.pausesPassed;
  }

  /** The ids of the sounds that have just come up. A screen takes them out as it plays them. */
  get soundsDue(): string[] {
    return this.reading.soundsDue;
  }

  /** The panels that the player opens by their titles: those of the menu in a game, and otherwise of the title screen. */
  get panelsToOpen(): PanelView[] {
    const { session, pack, store, language } = this;
    if (session) return session.view.menuPanels ?? [];
    try {
      return pack.program.titlePanels.length > 0
        ? Game.titlePanels(pack, { set: startsKept(store, pack), language })
        : [];
    } catch (error) {
      // A fault in the credits must not keep the player from the game.
      if (error instanceof Fault) return [];
      throw error;
    }
  }

  get panelActions(): Action[] {
    return this.panelsToOpen.map(({ id, title }) => ({ label: title, run: () => this.open({ is: 'panel', id }) }));
  }

  /** Whether leaving now would lose something. */
  get isAtRisk(): boolean {
    const { session } = this;
    return Boolean(session && !session.keeper!.isSafe && session.game.turns > 0 && !session.view.ending);
  }

  /** The choices of the open prompt, or the ways on from a pause. One that is disabled runs too, and is refused with its reason. */
  get choiceActions(): Action[] {
    if (this.isPaused)
      return [
        { label: this.words('readOn'), isDefault: true, run: () => this.readOn() },
        { label: this.words('skipPauses'), run: () => this.skipPauses() },
      ];
    return (this.session?.view.prompt?.choices ?? []).map(({ label, enabled }, index) => ({
      label,
      isDisabled: !enabled,
      run: () => this.choose(index + 1),
    }));
  }

  /** Whether the pack's theme asks to leave this out. */
  hides(part: Theme['hide'][number]): boolean {
    return this.theme.hide.includes(part);
  }

  /** What can be done about the things that are kept for this pack, for a title screen or a menu. */
  get upkeepActions(): Action[] {
    return upkeepActions(this);
  }

  /** A screen asks this before it acts on a key or a click. False for one that only trails after the last. */
  admits(gesture: Gesture): boolean {
    return this.gestures.admits(gesture, this.isWalking);
  }

  /** Does what a key means on every screen. False if it means nothing now. */
  key(name: string): boolean {
    const { session } = this;
    if (this.isWalking && this.moveCursor(name)) return true;
    const way = this.isWalking && wayOf(name);
    const command = this.dialogs.length === 0 && commandOf(name);
    if (way) this.answer(way);
    else if (!command || (!session && command !== 'help')) return false;
    else if (command === 'undo') this.undo();
    else if (command === 'leave') this.leave();
    else if (command === 'save') this.askToSave();
    else this.open({ is: command });
    return true;
  }

  override dismissNotices(): void {
    this.session?.refuse(undefined);
    super.dismissNotices();
  }

  /** To be called when another tab or program has changed the store. */
  recheck(): void {
    this.update(() => this.session?.keeper!.recheck());
  }

  /** Begins a game of the newest pack. Only one without a `seed` begins from the remembered values. */
  start({ seed, start = this.options.start, set = this.options.set, answers = [] }: NewGame = {}): void {
    const game = { seed: seed ?? randomSeed(), remembers: seed === undefined, start, set };
    const open = (): Session => Session.start(this.newestPack, { ...this.sessionOptions, ...game });
    this.begin('start', open, { seed: game.seed, answers });
  }

  /** Begins the running game anew, with the same seed, and in place of its autosave. */
  startAgain(): void {
    const { start, set } = this.options;
    const { seed } = this.session!.game;
    const open = (): Session => Session.start(this.newestPack, { ...this.sessionOptions, seed, start, set });
    this.begin('start', open, { seed, isReplacing: true });
  }

  resume(saved: SavedGame): void {
    const open = (): Session =>
      Session.resume(this.newestPack, readStored(this.store, saved.key), this.sessionOptions, saved);
    this.begin('load', open, { saved });
  }

  /** Goes on from the text of a save file. */
  load(text: string): void {
    this.begin('load', () => Session.resume(this.newestPack, parseStored(text, 'save'), this.sessionOptions));
  }

  /** Goes to the title screen. */
  leave(): void {
    this.unlessAtRisk(() => this.enter(undefined));
  }

  /** Gives a choice's id, or what the player has typed. */
  answer(input: string): void {
    if (!this.isPaused) this.play('answer', (session) => session.answerTyped(input));
  }

  /** Shows the newest passage up to its next pause. */
  readOn(): void {
    if (this.isPaused) this.read(() => this.reading.readOn(this.session!.log.at(-1)!));
  }

  /** Shows all the rest of it. */
  skipPauses(): void {
    if (this.isPaused) this.read(() => this.reading.showAll());
  }

  /** Takes a choice by its number, from 1. */
  choose(number: number): void {
    if (this.isPaused) this.choiceActions[number - 1]?.run();
    else this.answer(String(number));
  }

  travel(to: Cell): void {
    if (!this.isPaused) this.play('answer', () => this.cursor!.travelTo(to));
  }

  undo(): void {
    this.play('undo', (session) => {
      const { answer = '' } = session.log.at(-1)!;
      const view = session.undo();
      if (!view) return;
      this.announcement = this.hides('turns') ? this.words('undo') : this.words('undone', { n: session.game.turns });
      this.draft = view.prompt?.choices ? '' : answer;
    });
  }

  /** Gives variables of the running game other values. Undo cannot go back past this. */
  setVariables(values: Readonly<Record<string, PlainValue>>): void {
    this.play('edit', (session) => {
      const save = session.game.save();
      session.labels.practice = true;
      session.replace(Game.restore(session.pack, { ...save, variables: { ...save.variables, ...values } }));
    });
  }

  /** Goes on with an edited pack, at the same place. A game that does not fit stays on its own, and `misfit` says why. */
  setPack(pack: Pack): void {
    this.update(() => {
      [this.newestPack, this.notices, this.cause] = [pack, [], 'edit'];
      this.carryOver();
    });
  }

  setLanguage(tag: string): void {
    this.update(() => {
      [this.language, this.notices, this.cause] = [this.pack.translations.best([tag]), [], 'language'];
      this.session?.setLanguage(this.language);
    });
  }

  get usualSaveName(): string {
    const { words, session } = this;
    if (!this.hides('turns')) return words('usualSaveName', { n: session!.game.turns });
    let n = 1;
    while (session!.hasNamed(words('numberedSaveName', { n })) && n < MOST_NUMBERED_SAVES) n++;
    return words('numberedSaveName', { n });
  }

  askToSave(): void {
    if (this.session!.view.ending) this.notify(this.words('nothingToSave'));
    else this.open({ is: 'save' });
  }

  saveAs(typed: string): void {
    const { words, session } = this;
    const name = graphemes(typed.trim()).slice(0, LONGEST_SAVE_NAME).join('') || this.usualSaveName;
    const run = (): void =>
      this.update(() => {
        this.notices = [];
        this.closeAll();
        session!.saveAs(name);
      });
    if (!session!.hasNamed(name)) return run();
    this.confirm({ title: words('save'), text: words('saveExists', { name }), yes: words('replaceIt'), run });
  }

  /** `text` says which save it is. */
  deleteSave(saved: SavedGame, text: string): void {
    const run = (): void =>
      this.update(() => {
        if (deleteSave(this.store, saved)) this.session?.keeper!.noteDeleted(saved);
        else this.open({ is: 'problem', title: this.words('notDeleted') });
      });
    this.open(deletionOf(text, this.words, run));
  }

  protected takeNotices(): string[] {
    return this.session?.notices.splice(0) ?? [];
  }

  private get sessionOptions(): SessionOptions {
    const { store, practice, opening } = this.options;
    return { store, practice, opening, language: this.language };
  }

  private read(move: () => void): void {
    this.gestures.noteAction();
    this.update(() => {
      this.notices = [];
      move();
    });
  }

  private moveCursor(key: string): boolean {
    const cursor = this.cursor!;
    let isTaken = key === 't' || (key === 'enter' && cursor.destination !== undefined) || cursor.aim !== undefined;
    if (isTaken) this.play('answer', () => (isTaken = cursor.key(key)));
    return isTaken;
  }

  private unlessAtRisk(run: () => void): void {
    const { words } = this;
    this.session?.keeper!.recheck();
    if (!this.isAtRisk) return run();
    this.confirm({ title: words('leaveQuestion'), text: words('wouldBeLost'), yes: words('leaveAnyway'), run });
  }

  private begin(
    cause: 'start' | 'load',
    open: () => Session,
    { answers = [], isReplacing, ...origin }: Beginning = {},
  ): void {
    const run = (): void => {
      try {
        const session = open();
        this.enter(session, isReplacing);
        if (answers.length > 0) this.play(cause, () => answers.every((answer) => !session.answer(answer).error));
        this.cause = cause;
      } catch (error) {
        const advice = error instanceof SaveError && error.isOutdated ? this.words('saveOutdated') : undefined;
        const title = this.words(cause === 'start' ? 'cannotStart' : 'saveNotLoaded');
        this.open({ is: 'problem', title, error, advice, ...origin });
      }
    };
    this.unlessAtRisk(() => this.update(run));
  }

  /** Goes on with a game that is already open, or without one to the title screen. It asks nothing. */
  enter(session: Session | undefined, isReplaced = false): void {
    this.session?.keeper!.close(isReplaced);
    if (session) this.options.onGame?.(session);
    [this.session, this.misfit, this.notices, this.announcement, this.draft] = [session, undefined, [], '', ''];
    this.reading.begin(session?.game.turns === 0 && !session.recording().from ? session.log : []);
    this.cursor = session && new TravelCursor(session);
    this.language = this.pack.translations.best([this.language.tag]);
    this.closeAll();
  }

  /** Does something to the game, which a fault leaves as it was. */
  private play(cause: Controller['cause'], act: (session: Session) => unknown): void {
    const { session, isWalking } = this;
    if (!session) return;
    const { view } = session;
    const { turns } = session.game;
    this.update(() => {
      [this.notices, this.dialogs, this.announcement, this.draft] = [[], [], '', ''];
      try {
        act(session);
      } catch (error) {
        this.open({ is: 'problem', title: this.words('contentFault'), error, isInPlay: true });
      }
      if (session.view === view) return;
      this.cause = cause;
      if (cause === 'answer') this.gestures.noteAction(isWalking);
      this.reading.begin(cause === 'answer' ? session.log.filter(({ turn }) => turn > turns) : []);
      if (this.misfit) this.carryOver();
    });
  }

  private carryOver(): void {
    const { session, newestPack } = this;
    this.misfit = undefined;
    try {
      const game = session && carriedOver(session.game, newestPack);
      if (game) session.replace(game);
      this.notices.push(...(game?.warnings ?? []).map(({ message }) => forPlayer(message)));
      this.language = newestPack.translations.best([this.language.tag]);
    } catch (error) {
      if (!(error instanceof Fault || error instanceof SaveError)) throw error;
      this.misfit = error;
    }
  }
}
