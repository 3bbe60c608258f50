import { oneOf } from '@turnwright/engine/base/words';
import type { Machine } from '@turnwright/engine/model/machine';
import type { Program } from '@turnwright/engine/model/program';
import { measuresOf, type Measure } from './measures';
import type { Secrets } from './secrets';

const MOST_FEATURES = 64;
/** In standard deviations. */
const FURTHEST = 4;
/** How many lines of text the bot remembers having been shown, and what each then counts. */
const MOST_CLUES = 32;
const CLUE = 2;
/** A line that told twins apart in fewer games is taken for chance. Each one that is kept slows all learning. */
const FEWEST_SIGHTINGS = 2;

/** What the features leave out of a game's state, in words. */
export function blindSpotsIn({ variables, groups, states }: Program): string[] {
  const named = (type: 'list' | 'text'): string[] =>
    [...variables.values()].filter((slot) => slot.type.is === type).map(({ id }) => id);
  const parts: [string, string[]][] = [
    ['what a plugin keeps, such as a map, for', states.map(({ id }) => id)],
    ['which items are in', named('list')],
    ['the text in', named('text')],
    ['which members are in', groups.map(({ id }) => id)],
  ];
  return parts.flatMap(([words, ids]) => (ids.length > 0 ? `${words} ${oneOf(ids, 'and')}` : []));
}

/** Keeps the sign, and turns each doubling into an equal step. */
export function logarithmic(value: number): number {
  return value < 0 ? -Math.log1p(-value) : Math.log1p(value);
}

/** A measure, with the mean and the spread that it had in the first games. */
class Statistics {
  count = 0;
  mean = 0;
  private squares = 0;
  /** Up to three, which is enough to tell a constant from a switch from a quantity. */
  readonly values = new Set<number>();

  constructor(
    readonly measure: Measure,
    /** Its place among `measuresOf`. */
    readonly source: number,
  ) {}

  note(value: number): void {
    const step = value - this.mean;
    this.mean += step / ++this.count;
    this.squares += step * (value - this.mean);
    if (this.values.size < 3) this.values.add(value);
  }

  get spread(): number {
    return Math.sqrt(this.squares / this.count);
  }
}

/** Turns any game's state into a short list of numbers of about the same size, which is what a policy is learnt from. */
export class Features {
  private readonly all: { plain: Statistics; scaled: Statistics }[];
  private kept: Statistics[] = [];
  private scales: number[] = [];
  /** By its words, the place of each line that gives a secret away. */
  private readonly clues: Map<string, number>;
  /** By game, the features that say which of those it has shown. */
  private readonly memories = new WeakMap<Machine, number[]>();

  constructor(
    program: Program,
    readonly secrets: Secrets,
  ) {
    this.all = measuresOf(program).map((measure, source) => ({
      plain: new Statistics(measure, source),
      scaled: new Statistics((machine, turns) => logarithmic(measure(machine, turns)), source),
    }));
    const recurring = [...secrets.clues].filter(([, games]) => games >= FEWEST_SIGHTINGS);
    const commonest = recurring.sort(([, a], [, b]) => b - a).slice(0, MOST_CLUES);
    this.clues = new Map(commonest.map(([line], place) => [line, place]));
  }

  /** The length of what `read` gives. */
  get size(): number {
    return 1 + this.kept.length + this.clues.size;
  }

  /** Has a game that is about to begin keep its text, if that is to be read. */
  listenTo(machine: Machine): void {
    if (this.clues.size > 0) machine.output = [];
  }

  /** Takes a sample of what is usual in this game. */
  observe(machine: Machine, turns: number): void {
    for (const { plain, scaled } of this.all) {
      const value = plain.measure(machine, turns);
      plain.note(value);
      scaled.note(logarithmic(value));
    }
  }

  /** Keeps what was seen to vary, and is no secret. */
  settle(): void {
    this.kept = this.all
      .flatMap(({ plain, scaled }) => [plain, scaled].slice(0, Math.max(0, plain.values.size - 1)))
      .filter(({ spread, source }) => spread > 0 && spread < Infinity && !this.secrets.measures[source])
      .slice(0, MOST_FEATURES);
    this.scales = this.kept.map(({ spread }) => 1 / spread);
  }

  /** The first number is always 1, which stands for what holds in any state. */
  read(machine: Machine, turns: number): number[] {
    const { kept, scales, secrets } = this;
    const features = [1];
    for (let index = 0; index < kept.length; index++) {
      const { measure, mean, source } = kept[index]!;
      // Practice may find a secret after the features have been settled.
      const value = secrets.measures[source] ? 0 : (measure(machine, turns) - mean) * scales[index]!;
      features.push(Math.max(-FURTHEST, Math.min(FURTHEST, value)));
    }
    if (this.clues.size > 0) features.push(...this.memoryOf(machine));
    return features;
  }

  private memoryOf(machine: Machine): number[] {
    const memory = this.memories.get(machine) ?? new Array<number>(this.clues.size).fill(0);
    this.memories.set(machine, memory);
    for (const { text } of machine.output?.splice(0) ?? []) {
      const place = this.clues.get(text);
      if (place !== undefined) memory[place] = CLUE;
    }
    return memory;
  }
}
