import { quote } from '../../base/words';
import { onlyTranslates } from '../../model/language';
import type { Pack } from '../../model/pack';
import type { PlainValue } from '../../model/values';
import { interpret, pathOf } from '../../schema/interpret';
import type { StageView, TextRun } from '../../model/view';
import { ruleInWords } from '../../schema/rules';
import type { Setup } from '../setup';
import type { StateView } from '../view';
import { listOf, mapOf, record } from './shapes';

export const SAVE_FORMAT = 1;
export const RECORDING_FORMAT = 1;

export interface PackStamp {
  id: string;
  version?: string;
}

/** A game at a prompt, as plain JSON. Everything is keyed by id, so it outlives edits to the content. */
export interface Save extends StateView {
  format: number;
  packs: PackStamp[];
  seed: number;
  turns: number;
  scene: string;
  /** In the order in which they will be played. `{ prompt }` is a scene that play comes back to. */
  waiting: (string | { prompt: string })[];
  /** For each of `waiting` that is behind a hook: its place there from 0, and the hook that is being played. */
  hooks?: { waiting: number; id: string; order: number }[];
  /** The fields of the entries made in play, by kind, in order. */
  created: Record<string, Record<string, PlainValue>[]>;
  /** Used-up events by id, and choices as `scene/choice`. */
  once: string[];
  /** What the pack counts, by `visits`, `chosen`, `texts` and `messages`, and then by id. */
  counts?: Record<string, Record<string, number>>;
  /** In the same way, the seed of each shuffle. */
  seeds?: Record<string, Record<string, number>>;
  /** How often each scene was entered and each `scene/choice` taken, whether or not the pack asks. */
  tally?: Record<string, number>;
  /** Set where the game began in a release that kept no tally. */
  partialTally?: true;
  plugins: Record<string, unknown>;
  charts: Record<string, { values: readonly number[]; period: string }>;
  dice: { game: number[]; messages: number[] };
  text: string[];
  /** As in a view. */
  styled?: TextRun[][];
  stage?: StageView;
  /** The fields of entries that the game was begun with, by `kind.entry.field`. */
  fields?: Setup['set'];
  /** Only in a game that is over. */
  ending?: string;
}

/** What it takes to play a game again. */
export interface Recording extends Setup {
  format: number;
  packs: PackStamp[];
  /** Of the content that it was played on. */
  hash: string;
  seed: number;
  /** For a game that was loaded, the save that it began from. */
  from?: Save;
  answers: string[];
}

/** Something to say about stored data, with what to do about it. */
export interface Notice {
  message: string;
  help: string;
}

/** A save or a recording that cannot be used. */
export class SaveError extends Error implements Notice {
  override readonly name = 'SaveError';
  /** @internal Whether the save is sound, but the content has changed too much. The help is then for the author. */
  isOutdated = false;

  constructor(
    message: string,
    readonly help: string,
  ) {
    super(message);
  }
}

/** Stored data that no version of the content would open. */
export class DamageError extends SaveError {}

export function stampsOf(pack: Pack): PackStamp[] {
  const packs = pack.translations.packs.filter((each) => !onlyTranslates(each));
  return packs.map(({ info: { id, version } }) => ({ id, ...(version !== undefined && { version }) }));
}

const string = { type: 'string' };
const whole = { type: 'integer', minimum: Number.MIN_SAFE_INTEGER, maximum: Number.MAX_SAFE_INTEGER };
const packs = listOf(record({ id: string }, { version: string }), { minItems: 1 });
const diceState = listOf({ type: 'integer', minimum: -(2 ** 31), maximum: 2 ** 31 - 1 }, { minItems: 4, maxItems: 4 });
const run = record(
  { text: string },
  { bold: { type: 'boolean' }, italic: { type: 'boolean' }, color: string, choice: string, url: string },
);
export const SAVED_RUNS = listOf(run);
const values = mapOf(true);
const settings = mapOf({
  type: ['string', 'number', 'boolean', 'array'],
  items: { type: ['string', 'number', 'boolean'] },
});
const tally = mapOf({ ...whole, minimum: 0 });
const counts = mapOf(tally);

const SAVE = record(
  {
    format: { const: SAVE_FORMAT },
    packs,
    seed: whole,
    turns: { ...whole, minimum: 0 },
    scene: string,
    waiting: listOf({ ...record({ prompt: string }), type: ['string', 'object'] }, { maxItems: 1000 }),
    variables: values,
    entries: mapOf(mapOf(values)),
    groups: mapOf(listOf(record({ type: string }), { maxItems: 1_000_000 })),
    created: mapOf(listOf(values, { maxItems: 1_000_000 })),
    once: listOf(string),
    plugins: values,
    charts: mapOf(record({ values: listOf({ type: 'number' }), period: string })),
    dice: record({ game: diceState, messages: diceState }),
    text: listOf(string),
  },
  {
    ending: string,
    fields: settings,
    styled: listOf(SAVED_RUNS),
    hooks: listOf(record({ waiting: { ...whole, minimum: 0 }, id: string, order: { type: 'number' } })),
    counts,
    seeds: counts,
    tally,
    partialTally: { const: true },
  },
);

const RECORDING = record(
  { format: { const: RECORDING_FORMAT }, packs, hash: string, seed: whole, answers: listOf(string) },
  {
    start: string,
    set: settings,
    from: { type: 'object' },
  },
);

export function damaged(what: string, detail: string): SaveError {
  return new DamageError(
    `This ${what} is damaged: ${detail}.`,
    'Use an earlier copy of it, or start a new game. It has not been changed.',
  );
}

/** What is wrong with data by a schema, to follow a colon. */
export function flawIn(data: unknown, schema: object, root: string[] = []): string | undefined {
  const [error] = interpret(schema, data);
  if (!error) return undefined;
  const path = [...root, ...pathOf(error)];
  if (error.keyword === 'required') return `${quote([...path, error.params.missingProperty].join('.'))} is missing`;
  return `${path.length > 0 ? quote(path.join('.')) : 'it'} must ${ruleInWords(error)}`;
}

function verify(data: unknown, what: 'save' | 'recording', latest: number, schema: object): void {
  const { format, answers, dice } = (data ?? {}) as Record<string, unknown>;
  if (typeof format === 'number' && format > latest) {
    throw new SaveError(
      `This ${what} is in format ${format}, from a newer release; this one reads up to format ${latest}.`,
      'Update Turnwright to open it.',
    );
  }
  if (what === 'save' && answers && !dice)
    throw new SaveError('This is a recording, not a save.', 'Play it with `turnwright replay`.');
  if (what === 'recording' && dice && !answers)
    throw new SaveError('This is a save, not a recording.', 'Open it with `turnwright play PACK --load`.');
  const flaw = flawIn(data, schema);
  if (flaw) throw damaged(what, flaw);
}

/** Checks the form of a save, without its pack. Throws a SaveError. */
export function readSave(data: unknown): Save {
  verify(data, 'save', SAVE_FORMAT, SAVE);
  const save = data as Save;
  // A generator that is all zero stays so.
  if (![save.dice.game, save.dice.messages].every((state) => state.some(Boolean)))
    throw damaged('save', 'its dice are blank');
  return save;
}

/** Checks the form of a recording, without its pack. Throws a SaveError. */
export function readRecording(data: unknown): Recording {
  verify(data, 'recording', RECORDING_FORMAT, RECORDING);
  return data as Recording;
}

/** Only the base pack must match: mods may be added, and versions may change. */
export function checkGame(stamps: readonly PackStamp[], pack: Pack, what: 'save' | 'recording'): void {
  const [{ id }, { id: playing }] = [stamps[0]!, pack.packs[0]!];
  if (id !== playing)
    throw new SaveError(
      `This ${what} is from another game: ${quote(id)}, not ${quote(playing)}.`,
      `Open it with the pack ${quote(id)}.`,
    );
}
