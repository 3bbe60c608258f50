import { limits } from '../base/limits';
import { UsageError } from '../base/usage-error';
import type { Language } from '../model/language';
import { Machine } from '../model/machine';
import type { Pack } from '../model/pack';
import { Presenter } from '../model/presenter';
import { soundText } from '../model/rich-text';
import type { RouteStep } from '../model/scene';
import type { PanelView, Passage, StageView, View } from '../model/view';
import { readMove, type Move } from './answers';
import { give, reopen, settle } from './flow';
import { History } from './history';
import { withSettings } from './settings';
import { prepare, type Setup } from './setup';
import { checkGame, readRecording, readSave, RECORDING_FORMAT, stampsOf } from './stored/formats';
import type { Notice, Recording, Save } from './stored/formats';
import { restoreMachine } from './stored/restore';
import { saveOf } from './stored/save';
import { Tally } from './tally';
import { panelViews, passageOf, viewOf } from './view';

export interface LanguageOptions {
  /** A tag such as `pt-BR`, or what `languageOf` gives. The pack's original if not given, or if it has no such language. */
  language?: Language | string;
}

export interface StartOptions extends Setup, LanguageOptions {
  /** A whole number. The same content, seed and answers give the same game. */
  seed?: number;
}

type Origin = Pick<Recording, 'seed' | 'start' | 'set' | 'from'>;

/** One game of a pack. Whatever plays content throws a `Fault` if the content has one, and then nothing has changed. */
export class Game {
  /** What a loaded save lost to changes in the content. */
  warnings: readonly Notice[] = [];
  private answers: string[] = [];
  private past = new History();

  private constructor(
    readonly pack: Pack,
    private readonly origin: Origin,
    private machine: Machine,
    private current: View,
    private spoken: Language,
    private readonly tally: Tally,
  ) {}

  /** Plays up to the first prompt. Throws a UsageError for a scene or a variable that is not there. */
  static start(pack: Pack, { seed = Date.now(), start, set, language }: StartOptions = {}): Game {
    if (!Number.isSafeInteger(seed))
      throw new UsageError(`${seed} cannot be a seed.`, 'Give a whole number of at most 15 digits.');
    const spoken = languageIn(pack, language);
    const { program } = withSettings(pack, set);
    const machine = inLanguage(Machine.seeded(program, seed), spoken);
    prepare(program, { start, set })(machine);
    const origin = {
      seed,
      ...(start !== undefined && { start }),
      ...(set && Object.keys(set).length > 0 && { set: { ...set } }),
    };
    const view = playOn(machine);
    return new Game(pack, origin, machine, view, spoken, new Tally(program.sites).add(machine.trail!));
  }

  /** Goes on from a save, which is checked first. Throws a SaveError. */
  static restore(pack: Pack, data: unknown, { language }: LanguageOptions = {}): Game {
    const save = readSave(data);
    const { machine, warnings, stage, tally } = restoreMachine(pack, save);
    const spoken = languageIn(pack, language);
    inLanguage(machine, spoken).output = save.text.map((text, line) => soundText({ text, runs: save.styled?.[line] }));
    machine.trail = [];
    settle(machine);
    tally.add(machine.trail);
    const view = viewOf(machine, { ...passageOf(machine), stage });
    const from = saveOf(pack, machine, view, save, tally);
    return Object.assign(new Game(pack, { seed: save.seed, from }, machine, view, spoken, tally), { warnings });
  }

  /** The game of a recording, before any of its answers. Throws a SaveError. */
  static begin(pack: Pack, data: unknown, { language }: LanguageOptions = {}): Game {
    const recording = readRecording(data);
    checkGame(recording.packs, pack, 'recording');
    return recording.from
      ? Game.restore(pack, recording.from, { language })
      : Game.start(pack, { ...recording, language });
  }

  /** The panels of the title screen. They see the starts of the variables, with `set` in their place. */
  static titlePanels(pack: Pack, { set, language }: Pick<StartOptions, 'set' | 'language'> = {}): PanelView[] {
    if (pack.program.titlePanels.length === 0) return [];
    const { program } = withSettings(pack, set);
    const machine = inLanguage(Machine.seeded(program, 0), languageIn(pack, language));
    prepare(program, { set })(machine);
    return panelViews(program.titlePanels, 'title', machine);
  }

  get seed(): number {
    return this.origin.seed;
  }

  /** The number of answers since the game began, over all saves. */
  get turns(): number {
    return (this.origin.from?.turns ?? 0) + this.answers.length;
  }

  /** @internal As a recording has it. */
  get lastAnswer(): string | undefined {
    return this.answers.at(-1);
  }

  view(): View {
    return this.current;
  }

  get language(): Language {
    return this.spoken;
  }

  /** Shows the game in another language, and gives the view anew. The text that came with a loaded save stays as it is. */
  setLanguage(language: Language | string): View {
    this.spoken = languageIn(this.pack, language);
    inLanguage(this.machine, this.spoken);
    return (this.current = viewOf(this.machine, this.toldAgain() ?? this.current));
  }

  /** Gives a choice's id, its number from 1, or the value for an `ask`. A refused answer has `error` and changes nothing. */
  answer(input: string): View {
    const move = readMove(this.machine, String(input));
    if ('answer' in move) return this.advance(move);
    const view = {
      ...this.current,
      text: [],
      error: move.error,
      ...(move.styledError && { styledError: move.styledError }),
    };
    delete view.styled;
    if (view.stage) view.stage = { ...view.stage, cues: [] };
    return view;
  }

  /** The answers that lead to a cell of the picture, where the prompt is a walk and there is a way. It changes nothing. */
  routeTo(cell: { x: number; y: number }): RouteStep[] | undefined {
    const { machine } = this;
    machine.work = limits.work;
    const isCell = Number.isInteger(cell.x) && Number.isInteger(cell.y);
    return isCell && machine.question?.options ? machine.question.route?.(machine, cell) : undefined;
  }

  /** Whether the pack has forbidden to take back the last answer, with `block_undo`. */
  get isUndoBlocked(): boolean {
    return this.past.last?.isClosed ?? false;
  }

  /** Takes back the last answer, dice and all. Undefined if there is nothing to take back, or it is blocked. */
  undo(): View | undefined {
    const moment = this.isUndoBlocked ? undefined : this.past.pop();
    if (!moment) return undefined;
    this.answers.pop();
    this.tally.add(moment.trail!, -1);
    this.machine = revived(moment.machine, this.spoken);
    const passage = moment.language === this.spoken ? undefined : this.toldAgain();
    return (this.current = viewOf(this.machine, passage ?? moment));
  }

  /** It shares its values with the view, so copy either before changing it. */
  save(): Save {
    return saveOf(this.pack, this.machine, this.current, this, this.tally);
  }

  /** The answers so far, without those that were refused or taken back. */
  recording(): Recording {
    return {
      format: RECORDING_FORMAT,
      packs: stampsOf(this.pack),
      hash: this.pack.hash,
      ...this.origin,
      answers: [...this.answers],
    };
  }

  /** An independent game in the same state, with the same dice. */
  fork(): Game {
    const { pack, origin, current, spoken } = this;
    const fork = new Game(pack, origin, revived(this.machine, spoken), current, spoken, this.tally.copy());
    fork.answers = [...this.answers];
    fork.past = this.past.copy();
    return fork;
  }

  /** The newest passage in today's language, by playing the last answer again on a copy. */
  private toldAgain(): Passage | undefined {
    const { pack, origin, spoken, answers } = this;
    const moment = this.past.last;
    if (!moment)
      return answers.length > 0 || origin.from ? undefined : Game.start(pack, { ...origin, language: spoken }).current;
    const machine = revived(moment.machine, spoken);
    const move = readMove(machine, answers.at(-1)!);
    return 'answer' in move ? playOn(machine, move, moment.stage) : undefined;
  }

  private advance(move: Move): View {
    const before = this.past.capture(this.machine, this.current, this.spoken);
    try {
      this.current = playOn(this.machine, move, before.stage);
    } catch (error) {
      this.machine = revived(before.machine, this.spoken);
      throw error;
    }
    this.answers.push(move.recorded);
    before.trail = this.machine.trail!;
    this.tally.add(before.trail);
    this.past.push(this.machine.blocksUndo ? { ...before, isClosed: true } : before);
    return this.current;
  }
}

/** A language goes by its tag, since it may come from another load of the pack. */
function languageIn({ translations }: Pack, wanted: Language | string | undefined): Language {
  const tag = typeof wanted === 'object' ? wanted.tag : wanted;
  return translations.best(tag === undefined ? [] : [tag]);
}

function inLanguage(machine: Machine, language: Language): Machine {
  machine.presenter = language.isPlain ? undefined : new Presenter(language);
  return machine;
}

function playOn(machine: Machine, move?: Move, stage?: StageView): View {
  const { staging } = machine.program;
  machine.output = [];
  machine.trail = [];
  machine.blocksUndo = false;
  machine.cues = staging && [];
  machine.presenter?.reset();
  if (move) give(machine, move.answer);
  settle(machine);
  for (const panel of machine.program.panels) panel.sample(machine);
  const passage = passageOf(machine);
  if (staging) passage.stage = staging.next(stage ?? { cues: [] }, machine.cues!);
  return viewOf(machine, passage);
}

function revived(machine: Machine, language: Language): Machine {
  const copy = inLanguage(machine.copy(), language);
  reopen(copy);
  return copy;
}
