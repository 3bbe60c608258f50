import { oneOf } from '@turnwright/engine/base/words';
import type { Machine } from '@turnwright/engine/model/machine';
import type { Program } from '@turnwright/engine/model/program';
import type { Slot, Value } from '@turnwright/engine/model/values';

/** One number that tells something about a game. */
type Measure = (machine: Machine, turns: number) => number;

/** Of a pack with more to read, the bot looks at only this much. */
const MOST_MEASURES = 400;
const MOST_FEATURES = 64;
/** A variable that holds an entry is read as one yes or no for each entry, up to this many. */
const MOST_ENTRIES = 12;
/** In standard deviations. */
const FURTHEST = 4;

function measuresOfSlot({ type }: Slot, read: (machine: Machine) => Value): Measure[] {
  if (type.is === 'list') return [(machine) => (read(machine) as Value[]).length];
  if (type.is === 'entry')
    return type.kind.entries.slice(0, MOST_ENTRIES).map((entry) => (machine) => Number(read(machine) === entry));
  return type.is === 'number' || type.is === 'boolean' ? [(machine) => Number(read(machine))] : [];
}

function measuresOf({ variables, groups, kinds }: Program): Measure[] {
  const ofEntries = kinds.flatMap(({ index, entries, state }) =>
    entries
      .slice(0, MOST_ENTRIES)
      .flatMap((entry) =>
        [...state.values()].flatMap((slot) =>
          measuresOfSlot(slot, (machine) => machine.entryState[index]![entry.index * state.size + slot.index]!),
        ),
      ),
  );
  const measures: Measure[] = [
    (_, turns) => turns,
    ...groups.map(
      (group): Measure =>
        (machine) =>
          machine.membersOf(group).length,
    ),
    ...[...variables.values()].flatMap((slot) => measuresOfSlot(slot, (machine) => machine.variables[slot.index]!)),
    ...ofEntries,
  ];
  return measures.slice(0, MOST_MEASURES);
}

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

  constructor(readonly measure: Measure) {}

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
  private measures: Measure[] = [];
  private means: number[] = [];
  private scales: number[] = [];

  constructor(program: Program) {
    this.all = measuresOf(program).map((measure) => ({
      plain: new Statistics(measure),
      scaled: new Statistics((machine, turns) => logarithmic(measure(machine, turns))),
    }));
  }

  /** The length of what `read` gives. */
  get size(): number {
    return this.measures.length + 1;
  }

  /** Takes a sample of what is usual in this game. */
  observe(machine: Machine, turns: number): void {
    for (const { plain, scaled } of this.all) {
      const value = plain.measure(machine, turns);
      plain.note(value);
      scaled.note(logarithmic(value));
    }
  }

  /** Keeps what was seen to vary. */
  settle(): void {
    const kept = this.all
      .flatMap(({ plain, scaled }) => [plain, scaled].slice(0, Math.max(0, plain.values.size - 1)))
      .filter(({ spread }) => spread > 0 && spread < Infinity)
      .slice(0, MOST_FEATURES);
    this.measures = kept.map(({ measure }) => measure);
    this.means = kept.map(({ mean }) => mean);
    this.scales = kept.map(({ spread }) => 1 / spread);
  }

  /** The first number is always 1, which stands for what holds in any state. */
  read(machine: Machine, turns: number): number[] {
    const { measures, means, scales } = this;
    const features = [1];
    for (let index = 0; index < measures.length; index++) {
      const value = (measures[index]!(machine, turns) - means[index]!) * scales[index]!;
      features.push(Math.max(-FURTHEST, Math.min(FURTHEST, value)));
    }
    return features;
  }
}
