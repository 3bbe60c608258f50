import type { Scenario } from '@turnwright/engine/runtime/scenario';
import { Simulator } from '../simulate/simulate';
import { solve, Unsolvable, type Solution, type Unreached } from '../solve';
import { figuresOf, type BestFigures } from '../solve/best-odds';
import type { RatingOptions } from '../sweep';
import type { Pack } from '@turnwright/engine/model/pack';

/** Chances of a win. Those of best play are left out where the odds are not exact. */
export interface Odds extends BestFigures {
  random: number;
}

export interface Shift {
  before: number;
  after: number;
}

/** It has the `goal` and the answers to `try` that the odds are for. */
export interface OddsChange extends Pick<Scenario, 'goal' | 'try' | 'sees'> {
  /** False if either side cannot be solved. Both are then played from the same seeds. */
  exact: boolean;
  before: Odds;
  after: Odds;
  /** Where not exact: the 95% interval of `after.random - before.random`, the games of each side, and why. */
  interval?: [low: number, high: number];
  runs?: number;
  reason?: string;
  /** The chance of each ending in random play. */
  endings: (Shift & { id: string })[];
  /** How many distinct faults, and states with no way to an ending, there are, if either side has any. */
  faults?: Shift;
  traps?: Shift;
}

/** What one side comes to. */
export interface Rating {
  odds: Odds;
  endings: Record<string, number>;
  faults: number;
  traps: number;
  /** Whether games come to it. Undefined where too few were played to tell. */
  reaches(kind: Unreached['kind'], id: string): boolean | undefined;
}

export interface Ratings extends Pick<OddsChange, 'exact' | 'interval' | 'runs' | 'reason'> {
  sides: [before: Rating, after: Rating];
}

/** What simulated games came to this often would hardly be missed by as many others, if it were still there. */
const OFTEN = 10;

function ratingOf({ best, random, faults, traps, unreached }: Solution): Rating {
  const missed = new Set(unreached.map(({ kind, id }) => `${kind === 'ending'} ${id}`));
  return {
    odds: { ...figuresOf(best), random: random.win },
    endings: random.endings,
    faults: faults.length,
    traps,
    reaches: (kind, id) =>
      !missed.has(`${kind === 'ending'} ${id}`) && !missed.has(`false ${kind === 'choice' && id.split('/')[0]}`),
  };
}

/** The 95% interval for the difference of two shares of the same trials, by Agresti and Min's method. */
function pairedInterval(gained: number, lost: number, trials: number): [number, number] {
  const size = trials + 2;
  const reach = 1.96 * Math.sqrt(gained + lost + 1 - (gained - lost) ** 2 / size);
  return [Math.max(-1, (gained - lost - reach) / size), Math.min(1, (gained - lost + reach) / size)];
}

function estimate(packs: readonly Pack[], options: RatingOptions, reason: string): Ratings {
  const simulators = packs.map((pack) => new Simulator(pack, options));
  let [runs, gained, lost] = [0, 0, 0];
  for (; runs < simulators[0]!.range.runs && !simulators.some(({ stopped }) => stopped); runs++) {
    const [was, is] = simulators.map((simulator) => {
      const { wins } = simulator.counts;
      simulator.play({ from: runs, runs: 1 });
      return simulator.counts.wins - wins;
    });
    if (is! > was!) gained++;
    if (is! < was!) lost++;
  }
  const sides = simulators.map((simulator, side): Rating => {
    const { winRate, endings, endingRates, failures } = simulator.report();
    const sites = packs[side]!.program.sites.map(
      ({ kind, id }, index) => [kind === 'message' ? '' : id, simulator.counts.seen[index]!] as const,
    );
    const visits = new Map(sites);
    return {
      odds: { random: winRate },
      endings: Object.fromEntries(endingRates.map(({ id, rate }) => [id, rate])),
      faults: failures.length,
      traps: 0,
      reaches(kind, id) {
        const count = (kind === 'ending' ? endings[id] : visits.get(id)) ?? 0;
        return count > 0 && count < OFTEN ? undefined : count > 0;
      },
    };
  });
  return { exact: false, sides: sides as Ratings['sides'], interval: pairedInterval(gained, lost, runs), runs, reason };
}

/** Rates both packs in the same way: exactly if both can be solved. */
export function rate(before: Pack, after: Pack, options: RatingOptions): Ratings {
  try {
    const old = ratingOf(solve(before, options));
    return { exact: true, sides: [old, before.hash === after.hash ? old : ratingOf(solve(after, options))] };
  } catch (error) {
    if (!(error instanceof Unsolvable)) throw error;
    return estimate([before, after], options, error.message);
  }
}
