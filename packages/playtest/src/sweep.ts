import { withCommas } from '@turnwright/engine/base/numbers';
import { UsageError } from '@turnwright/engine/base/usage-error';
import { quote } from '@turnwright/engine/base/words';
import type { Pack } from '@turnwright/engine/model/pack';
import type { PlainValue } from '@turnwright/engine/model/values';
import { typedSetting } from '@turnwright/engine/runtime/setup';
import { simulate, Simulator, type SimulateOptions } from './simulate/simulate';
import { solve, Unsolvable, type SolveOptions } from './solve';
import { figuresOf, type BestFigures } from './solve/best-odds';

/** How a game is rated: exactly if it can be, and otherwise by `runs` random games. */
export type RatingOptions = SolveOptions & Pick<SimulateOptions, 'runs' | 'seed' | 'maxTurns' | 'maxWork'>;

export interface SweepOptions extends RatingOptions {
  /** The values to try, by names as `set` has them. With several names, every combination is tried. */
  vary: Readonly<Record<string, readonly PlainValue[]>>;
}

export interface SweepRow extends BestFigures {
  /** Its value for each name of `vary`. */
  set: Record<string, PlainValue>;
  /** Whether it was solved. Only then has it `best` or `bestRange`. */
  exact: boolean;
  /** The chance of a win with random play. */
  random: number;
  /** Of a row that is not exact: the 95% Wilson interval of `random`. */
  interval?: [low: number, high: number];
  /** How many distinct faults, and states with no way to an ending, there are, if any. Such a game is not won. */
  faults?: number;
  traps?: number;
}

export interface Sweep {
  /** The last name's values change fastest. */
  rows: SweepRow[];
}

const MOST_ROWS = 10_000;

const settingsFor = (options: SweepOptions, set: SweepRow['set']): RatingOptions => ({
  ...options,
  set: { ...options.set, ...set },
});

/** The setting of each row. Every value is checked first, so that no mistake is found after minutes of work. */
export function planSweep(pack: Pack, options: SweepOptions): SweepRow['set'][] {
  const axes = Object.entries(options.vary).map(
    ([name, values]) => [name, [...new Set(values.map((value) => typedSetting(pack.program, name, value)))]] as const,
  );
  const count = axes.reduce((product, [, values]) => product * values.length, 1);
  if (axes.length === 0 || count === 0)
    throw new UsageError('There is nothing to vary.', 'Give a name and its values, as in `gold=1..10`.');
  if (count > MOST_ROWS)
    throw new UsageError(
      `That makes ${withCommas(count)} settings, past the limit of ${withCommas(MOST_ROWS)}.`,
      'Take larger steps.',
    );
  for (const [name, values] of axes) {
    if (Object.hasOwn(options.set ?? {}, name))
      throw new UsageError(`${quote(name)} is both set and varied.`, 'Leave one of the two out.');
    for (const value of values) new Simulator(pack, settingsFor(options, { [name]: value }));
  }
  return axes.reduce<SweepRow['set'][]>(
    (sets, [name, values]) => sets.flatMap((set) => values.map((value) => ({ ...set, [name]: value }))),
    [{}],
  );
}

export function sweepRow(pack: Pack, options: SweepOptions, set: SweepRow['set']): SweepRow {
  const settings = settingsFor(options, set);
  const flaws = (faults: number, traps = 0): Partial<SweepRow> => ({
    ...(faults > 0 && { faults }),
    ...(traps > 0 && { traps }),
  });
  try {
    const { best, random, faults, traps } = solve(pack, settings);
    return { set, exact: true, ...figuresOf(best), random: random.win, ...flaws(faults.length, traps) };
  } catch (error) {
    if (!(error instanceof Unsolvable)) throw error;
    const { winRate, winInterval, failures } = simulate(pack, settings);
    return {
      set,
      exact: false,
      random: winRate,
      interval: winInterval,
      ...flaws(Math.max(failures.length, error.faults.length)),
    };
  }
}

/** The odds of a game for each of several settings. Throws a UsageError for a name or a value that does not fit. */
export function sweep(pack: Pack, options: SweepOptions): Sweep {
  return { rows: planSweep(pack, options).map((set) => sweepRow(pack, options, set)) };
}
