import type { Machine } from '../../../../model/machine';
import type { Program } from '../../../../model/program';
import type { Slot, Value } from '../../../../model/values';

/** One number that tells something about a game. */
type Gauge = (machine: Machine, turns: number) => number;

/** Of a pack with more to read, the bot looks at only this much. */
const MOST_GAUGES = 400;
const MOST_SENSES = 64;
/** A variable that holds an entry is read as one yes or no for each entry, up to this many. */
const MOST_ENTRIES = 12;
/** In standard deviations. */
const FURTHEST = 4;

function gaugesOfSlot({ type }: Slot, read: (machine: Machine) => Value): Gauge[] {
  if (type.is === 'list') return [(machine) => (read(machine) as Value[]).length];
  if (type.is === 'entry')
    return type.kind.entries.slice(0, MOST_ENTRIES).map((entry) => (machine) => Number(read(machine) === entry));
  return type.is === 'number' || type.is === 'boolean' ? [(machine) => Number(read(machine))] : [];
}

function gaugesOf({ variables, groups, kinds }: Program): Gauge[] {
  const ofEntries = kinds.flatMap(({ index, entries, state }) =>
    entries
      .slice(0, MOST_ENTRIES)
      .flatMap((entry) =>
        [...state.values()].flatMap((slot) =>
          gaugesOfSlot(slot, (machine) => machine.entryState[index]![entry.index * state.size + slot.index]!),
        ),
      ),
  );
  const gauges: Gauge[] = [
    (_, turns) => turns,
    ...groups.map(
      (group): Gauge =>
        (machine) =>
          machine.membersOf(group).length,
    ),
    ...[...variables.values()].flatMap((slot) => gaugesOfSlot(slot, (machine) => machine.variables[slot.index]!)),
    ...ofEntries,
  ];
  return gauges.slice(0, MOST_GAUGES);
}

/** Keeps the sign, and turns each doubling into an equal step. */
export function logarithmic(value: number): number {
  return value < 0 ? -Math.log1p(-value) : Math.log1p(value);
}

/** A gauge, with the mean and the spread that it had in the first games. */
class Sense {
  count = 0;
  mean = 0;
  private squares = 0;
  /** Up to three, which is enough to tell a constant from a switch from a quantity. */
  readonly values = new Set<number>();

  constructor(readonly gauge: Gauge) {}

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

/** Turns any game's state into a short list of numbers of about the same size, which is what habits are learnt from. */
export class Senses {
  private readonly all: { plain: Sense; scaled: Sense }[];
  private gauges: Gauge[] = [];
  private means: number[] = [];
  private scales: number[] = [];

  constructor(program: Program) {
    this.all = gaugesOf(program).map((gauge) => ({
      plain: new Sense(gauge),
      scaled: new Sense((machine, turns) => logarithmic(gauge(machine, turns))),
    }));
  }

  /** The length of what `read` gives. */
  get size(): number {
    return this.gauges.length + 1;
  }

  /** Takes a sample of what is usual in this game. */
  observe(machine: Machine, turns: number): void {
    for (const { plain, scaled } of this.all) {
      const value = plain.gauge(machine, turns);
      plain.note(value);
      scaled.note(logarithmic(value));
    }
  }

  /** Keeps what was seen to vary. */
  settle(): void {
    const kept = this.all
      .flatMap(({ plain, scaled }) => [plain, scaled].slice(0, Math.max(0, plain.values.size - 1)))
      .filter(({ spread }) => spread > 0 && spread < Infinity)
      .slice(0, MOST_SENSES);
    this.gauges = kept.map(({ gauge }) => gauge);
    this.means = kept.map(({ mean }) => mean);
    this.scales = kept.map(({ spread }) => 1 / spread);
  }

  /** The first number is always 1, which stands for what holds in any state. */
  read(machine: Machine, turns: number): number[] {
    const { gauges, means, scales } = this;
    const sensed = [1];
    for (let index = 0; index < gauges.length; index++) {
      const value = (gauges[index]!(machine, turns) - means[index]!) * scales[index]!;
      sensed.push(Math.max(-FURTHEST, Math.min(FURTHEST, value)));
    }
    return sensed;
  }
}
