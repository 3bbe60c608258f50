import { UsageError } from '../base/usage-error';
import { cleanText } from '../base/words';
import { PLAIN_ENGLISH, type Language } from '../model/language';
import { Machine } from '../model/machine';
import type { Pack } from '../model/pack';
import type { View } from '../model/view';
import { readChoice, readReply } from './answers';
import { choose, reopen, reply, settle } from './flow';
import { prepare, type Setup } from './setup';
import { checkGame, readRecording, readSave, RECORDING_FORMAT, stampsOf } from './stored/formats';
import type { Notice, Recording, Save } from './stored/formats';
import { restoreMachine } from './stored/restore';
import { saveOf } from './stored/save';
import { viewOf } from './view';

export interface StartOptions extends Setup {
  /** A whole number. The same content, seed and answers give the same game. */
  seed?: number;
  /** From `languageOf`; the pack's original if not given. */
  language?: Language;
}

/** Undo goes back at most this many answers, and fewer where the states are large. */
const UNDO_DEPTH = 100;
const UNDO_VALUES = 500_000;

/** A state that play has left. Its machine is never run, only copied. */
interface Moment {
  machine: Machine;
  text: string[];
  size: number;
}

type Origin = Pick<Recording, 'seed' | 'start' | 'set' | 'from'>;

function sizeOf(machine: Machine): number {
  const lists = [
    ...machine.variables,
    ...machine.entryState,
    ...machine.program.groups.map((group) => machine.membersOf(group)),
  ];
  return lists.reduce((total: number, list) => total + (Array.isArray(list) ? list.length : 1), 0);
}

/** One game of a pack. Whatever plays content throws a `Fault` if the content has one, and then nothing has changed. */
export class Game {
  /** What a loaded save lost to changes in the content. */
  warnings: readonly Notice[] = [];
  language: Language = PLAIN_ENGLISH;
  private answers: string[] = [];
  private past: Moment[] = [];

  private constructor(
    readonly pack: Pack,
    private readonly origin: Origin,
    private machine: Machine,
    private current: View,
  ) {}

  /** Plays up to the first prompt. Throws a UsageError for a scene or a variable that is not there. */
  static start(pack: Pack, { seed = Date.now(), start, set }: StartOptions = {}): Game {
    if (!Number.isSafeInteger(seed))
      throw new UsageError(`${seed} cannot be a seed.`, 'Give a whole number of at most 15 digits.');
    const machine = Machine.seeded(pack.program, seed);
    prepare(pack.program, { start, set })(machine);
    const origin = {
      seed,
      ...(start !== undefined && { start }),
      ...(set && Object.keys(set).length > 0 && { set: { ...set } }),
    };
    return new Game(
      pack,
      origin,
      machine,
      playOn(machine, () => undefined),
    );
  }

  /** Goes on from a save, which is checked first. Throws a SaveError. */
  static restore(pack: Pack, data: unknown): Game {
    const save = readSave(data);
    const { machine, warnings } = restoreMachine(pack, save);
    machine.output = save.text.map(cleanText);
    settle(machine);
    const view = viewOf(machine, machine.output);
    const from = saveOf(pack, machine, view, save);
    return Object.assign(new Game(pack, { seed: save.seed, from }, machine, view), { warnings });
  }

  /** The game of a recording, before any of its answers. Throws a SaveError. */
  static begin(pack: Pack, data: unknown): Game {
    const recording = readRecording(data);
    checkGame(recording.packs, pack, 'recording');
    return recording.from ? Game.restore(pack, recording.from) : Game.start(pack, recording);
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

  /** Shows the game in another language from here on, and gives the view anew. */
  setLanguage(language: Language): View {
    this.language = language;
    return this.current;
  }

  /** Gives a choice's id, its number from 1, or the value for an `ask`. A refused answer has `error` and changes nothing. */
  answer(input: string): View {
    const { machine } = this;
    const { question } = machine;
    const refused = (error: string): View => ({ ...this.current, text: [], error });
    if (!question) return refused('The game is over.');
    if (question.options) {
      const reading = readChoice(question, String(input), machine);
      return 'error' in reading
        ? refused(reading.error)
        : this.advance(reading.recorded, () => choose(machine, reading.answer));
    }
    const reading = readReply(question, String(input), machine);
    return 'error' in reading
      ? refused(reading.error)
      : this.advance(reading.recorded, () => reply(machine, question, reading.answer));
  }

  /** Takes back the last answer, dice and all. Undefined if there is nothing to take back. */
  undo(): View | undefined {
    const moment = this.past.pop();
    if (!moment) return undefined;
    this.answers.pop();
    this.machine = revived(moment.machine);
    return (this.current = viewOf(this.machine, moment.text));
  }

  /** It shares its values with the view, so copy either before changing it. */
  save(): Save {
    return saveOf(this.pack, this.machine, this.current, this);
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
    const fork = new Game(this.pack, this.origin, revived(this.machine), this.current);
    fork.answers = [...this.answers];
    fork.past = [...this.past];
    return fork;
  }

  private advance(answer: string, take: () => void): View {
    const machine = this.machine.snapshot(this.past.at(-1)?.machine);
    const before: Moment = { machine, text: this.current.text, size: sizeOf(this.machine) };
    try {
      this.current = playOn(this.machine, take);
    } catch (error) {
      this.machine = revived(before.machine);
      throw error;
    }
    this.answers.push(answer);
    this.past.push(before);
    let size = this.past.reduce((total, moment) => total + moment.size, 0);
    while (this.past.length > UNDO_DEPTH || (size > UNDO_VALUES && this.past.length > 1))
      size -= this.past.shift()!.size;
    return this.current;
  }
}

function playOn(machine: Machine, take: () => void): View {
  const text: string[] = (machine.output = []);
  take();
  settle(machine);
  for (const panel of machine.program.panels) panel.sample(machine);
  return viewOf(machine, text);
}

function revived(machine: Machine): Machine {
  const copy = machine.copy();
  reopen(copy);
  return copy;
}
