// The playtest package's findings, as one sort of report.
import { UsageError, type Pack } from '@turnwright/engine';
import { counted } from '@turnwright/engine/base/numbers';
import { Meter, OverBudget } from '@turnwright/engine/runtime/meter';
import { DEAD_END, GOAL } from '@turnwright/engine/runtime/scenario';
import { rememberedIds } from '@turnwright/engine/runtime/stored/remembered';
import { Unsolvable, type BotName, type Finding, type Simulation } from '@turnwright/playtest';
import { rateOf } from '@turnwright/playtest/simulate/report';
import { Simulator } from '@turnwright/playtest/simulate/simulate';
import { isMeantToBeReached } from '@turnwright/playtest/solve/in-scenario';
import { seedFor } from '@turnwright/playtest/solve/seed-for';
import { study, type Study } from '@turnwright/playtest/solve/solve';
import { distinctFlaws } from '../../odds/findings';
import { exactly, type Figure, type Flaw, type Games, type Report, type Scope, type Span } from '../../odds/report';
import type { Context } from '../context';

type Tell = Context['report'];

/** A game with more is simulated, since the author is waiting. */
const MOST_STATES = 200_000;
/** In units of work: some tenths of a second. */
const SHORT_TRY = 1e7;
/** Each takes a search for a seed. */
const MOST_FLAWS = 10;

/** A bot stops at `runs` games, or once it has played `fewest` and done this `work`, which is a few seconds'. */
const SAMPLES: Record<BotName, { runs: number; fewest: number; work: number; words: string }> = {
  random: { runs: 2000, fewest: 100, work: 1.2e7, words: 'Playing games at random' },
  explore: { runs: 1000, fewest: 20, work: 6e6, words: 'Looking into every corner' },
  smart: { runs: 200, fewest: 50, work: 5e7, words: 'A bot is practising, and then playing to win' },
};

export function packOf({ analysis: { pack } }: Pick<Context, 'analysis'>): Pack {
  if (!pack) throw new UsageError('The game has an error.', 'Mend that first.');
  return pack;
}

function flawsOf(findings: readonly Finding[], pack: Pack, { start, set }: Scope): Flaw[] {
  return findings.slice(0, MOST_FLAWS).map((finding) => {
    const { diagnostic, scene, steps } = finding;
    const [seed, way] = [seedFor(finding, pack, { start, set }), steps.map(({ label }) => label)];
    const answers = steps.map(({ answer }) => answer);
    return {
      diagnostic,
      scene,
      way,
      replay: seed === undefined ? undefined : { game: { start, set, seed, answers }, labels: way },
    };
  });
}

function spansOf(studied: Study): Pick<Report, 'scenes' | 'choices'> {
  const [scenes, choices] = [new Map<string, Span>(), new Map<string, Span>()];
  const widen = (spans: Map<string, Span>, id: string, [least, most]: Span): void => {
    const known = spans.get(id) ?? [least, most];
    spans.set(id, [Math.min(known[0], least), Math.max(known[1], most)]);
  };
  for (const { scene, moves } of studied.prompts()) {
    const top: Span = [0, 0];
    for (const { answer, best, bestRange = [best!, best!] as Span } of moves) {
      widen(choices, `${scene}/${answer.split('.')[0]}`, bestRange);
      for (const end of [0, 1] as const) top[end] = Math.max(top[end], bestRange[end]);
    }
    widen(scenes, scene, top);
  }
  return { scenes: Object.fromEntries(scenes), choices: Object.fromEntries(choices) };
}

function solved(pack: Pack, scope: Scope, tell: Tell, isInFull: boolean, meter?: Meter): Report {
  const progress = (states: number, share: number): void =>
    tell({ share, words: `Trying every way to play: ${counted(states, 'position')} so far` });
  const studied = study(pack, { ...scope, maxStates: MOST_STATES, progress }, undefined, meter);
  const { states, best, allSeeing, random, turns, minTurns, maxTurns, trap, faults, unreached } = studied.solution;
  const resultOf = (id: string): Report['endings'][0]['result'] =>
    scope.goal === undefined ? pack.program.endings.get(id)!.result : id === GOAL ? 'win' : 'lose';
  const endings = Object.entries(random.endings)
    .filter(([id]) => id !== DEAD_END || turns[id])
    .map(([id, chance]) => ({ id, result: resultOf(id), chance: exactly(chance), turns: turns[id] }));
  const rest = 1 - endings.reduce((sum, { chance }) => sum + chance.value, 0);
  const canWin = endings.some(({ result }) => result === 'win');
  const { openings, openingCount } = studied.solution;
  return {
    isExact: true,
    size: states,
    canWin,
    win: exactly(random.win),
    best: best.win === null ? { is: 'range', value: best.min, low: best.min, high: best.max } : exactly(best.win),
    allSeeing:
      allSeeing.win - best.min > 1e-9 ? { win: exactly(allSeeing.win), secrets: allSeeing.secrets } : undefined,
    endings,
    noEnding: random.expectedTurns === null && rest > 1e-12 ? exactly(rest) : undefined,
    turns: minTurns === null ? undefined : { min: minTurns, max: maxTurns, mean: random.expectedTurns },
    opening: canWin && openingCount === 1 ? openings[0] : undefined,
    flaws: flawsOf(trap ? [trap, ...faults] : faults, pack, scope),
    unseen: unreached
      .filter((content) => content.kind !== 'ending' && isMeantToBeReached(content, scope))
      .map(({ kind, id, file, line }) => ({ kind, id, at: { file, line, column: 1 } })),
    remembers: rememberedIds(pack).length > 0,
    ...(isInFull && canWin && spansOf(studied)),
  };
}

function estimate(count: number, runs: number): Figure {
  const { rate, interval } = rateOf(count, runs);
  return { is: 'estimate', value: rate, low: interval[0], high: interval[1] };
}

function averageOf(samples: Float64Array): Figure | undefined {
  const scores = samples.filter((score) => !Number.isNaN(score));
  if (scores.length < 2) return undefined;
  const value = scores.reduce((sum, score) => sum + score, 0) / scores.length;
  const variance = scores.reduce((sum, score) => sum + (score - value) ** 2, 0) / (scores.length - 1);
  const reach = 1.96 * Math.sqrt(variance / scores.length);
  return { is: 'estimate', value, low: value - reach, high: value + reach, isAverage: true };
}

function play(pack: Pack, scope: Scope, bot: BotName, tell: Tell): { simulation: Simulation; games: Games } {
  const { runs, fewest, work, words } = SAMPLES[bot];
  const games = { endings: new Int32Array(runs).fill(-1), scores: new Float64Array(runs).fill(NaN) };
  let last: { index: number; score: number } | undefined;
  const simulator = new Simulator(pack, {
    ...scope,
    bot,
    runs,
    watch: ({ ending, score = NaN }) => void (last = ending && { index: ending.index, score }),
  });
  tell({ words });
  let [run, practice] = [0, 0];
  for (; run < runs && (run < fewest || simulator.meter.spent - practice < work); run++) {
    last = undefined as typeof last;
    simulator.play({ from: run, runs: 1 });
    if (simulator.stopped) break;
    if (last) [games.endings[run], games.scores[run]] = [last.index, last.score];
    // The smart bot trains in its first game.
    practice ||= simulator.meter.spent;
    const share = Math.max(run / runs, Math.min(run / fewest, (simulator.meter.spent - practice) / work));
    tell({ share, words: `${words}: ${counted(run + 1, 'game')} so far` });
  }
  return {
    simulation: simulator.report(),
    games: { endings: games.endings.slice(0, run), scores: games.scores.slice(0, run) },
  };
}

export function simulated(pack: Pack, scope: Scope, bot: BotName, tell: Tell): Report {
  const { simulation, games } = play(pack, scope, bot, tell);
  const { runs, endingRates, turnsPerRun: turns, failures, coverage } = simulation;
  const countOf = (rates: typeof endingRates): number => rates.reduce((sum, { count }) => sum + count, 0);
  const wins = endingRates.filter(({ result }) => result === 'win');
  return {
    isExact: false,
    size: runs,
    canWin: wins.length > 0,
    win: estimate(countOf(wins), runs),
    // A dead end is the last, so the others keep the indexes that `games` has for them.
    endings: endingRates
      .filter(({ id, count }) => id !== DEAD_END || count > 0)
      .map(({ id, result, count }) => ({ id, result, chance: estimate(count, runs) })),
    noEnding: countOf(endingRates) < runs ? estimate(runs - countOf(endingRates), runs) : undefined,
    score: averageOf(games.scores),
    turns: turns ? { min: turns.min, max: turns.max, mean: turns.mean } : undefined,
    flaws: failures.slice(0, MOST_FLAWS).map(({ recording: { start, set, seed, answers }, ...diagnostic }) => ({
      diagnostic,
      way: answers,
      replay: { game: { start, set, seed, answers } },
    })),
    unseen: coverage.unseen
      .filter((content) => isMeantToBeReached(content, scope))
      .map(({ kind, id, ...at }) => ({ kind, id, at })),
    remembers: rememberedIds(pack).length > 0,
    fellBack: simulation.fellBack,
    games,
  };
}

interface Rating {
  /** Whether the odds of each scene and choice are wanted. */
  isInFull?: boolean;
  /** Why the game could not be solved a moment ago. Giving up can take seconds, so it then gets only a short try. */
  obstacle?: Report['obstacle'];
}

/** Exact where it can be, and otherwise by random games. */
export function rated(pack: Pack, scope: Scope, tell: Tell, { isInFull = false, obstacle }: Rating = {}): Report {
  const isHasty = obstacle !== undefined && obstacle.reason !== 'open-question';
  try {
    const report = solved(pack, scope, tell, isInFull, isHasty ? new Meter(SHORT_TRY) : undefined);
    // A short try may leave a range where a full one would not.
    return isHasty && report.best!.is === 'range' ? solved(pack, scope, tell, isInFull) : report;
  } catch (error) {
    if (!(error instanceof Unsolvable || error instanceof OverBudget)) throw error;
    const report = simulated(pack, scope, 'random', tell);
    if (error instanceof OverBudget) return { ...report, obstacle, mayBeSolvable: true };
    const flaws = distinctFlaws([...flawsOf(error.faults, pack, scope), ...report.flaws]);
    return { ...report, flaws, obstacle: { reason: error.reason, message: error.message } };
  }
}
