import { counted, percent } from '@turnwright/engine/base/numbers';
import { oneOf, quote } from '@turnwright/engine/base/words';
import type { Machine } from '@turnwright/engine/model/machine';
import type { Simulation } from '../simulate';
import { Simulator } from '../simulate/simulate';
import { endingsInWords, endsAfter, stateMiss, totalsMisses, turnsMiss } from './demands';
import { asFault, findingOf, findingOfFault, type Miss, type Outcome } from './failure';
import type { Demands, Sample, Trial } from '@turnwright/engine/test-section/model';

function lengthMiss({ turns, endings }: Demands, { ending }: Machine, taken: number, limit: number): Miss | undefined {
  if (ending) return turns && taken < turns.min ? turnsMiss(turns, endsAfter(ending.id, taken)) : undefined;
  if (taken < Math.min(limit, turns?.max ?? limit)) return undefined;
  const actual = `one is still going after ${counted(taken, 'turn')}`;
  const help = taken === turns?.max ? undefined : 'If games are meant to last so long, raise `max_turns`.';
  if (turns && turns.max < Infinity) return { ...turnsMiss(turns, actual), help };
  return endings && { at: endings.at, expected: endingsInWords(endings), actual, help };
}

function missesOf(demands: Demands, result: Simulation, player: string): Miss[] {
  const stuck = Object.keys(result.unanswered);
  // What lies behind such a question has not been checked at all.
  if (stuck.length > 0) {
    const actual = `it found none that is accepted at ${oneOf(stuck, 'and')}`;
    const help = 'Give the test a `start` after that question, or check that part with `play`.';
    return [{ at: demands.at, expected: 'the bot to find an answer to every question', actual, help }];
  }
  return totalsMisses(demands, {
    player,
    win: result.winRate,
    oddsOf: (ending) => result.endings[ending]! / result.runs,
    isReached: (ending) => result.endings[ending]! > 0,
    averageTurns: result.turnsPerRun?.mean ?? null,
  });
}

/** Holds the games that a bot plays to what a test asks. */
export function checkSample({ pack, scenario, seed, meter }: Trial, demands: Demands, sample: Sample): Outcome {
  const { games, bot, maxTurns } = sample;
  const watch = (machine: Machine, turns: number): void => {
    const miss = stateMiss(demands, machine) ?? lengthMiss(demands, machine, turns, maxTurns);
    if (miss) throw asFault(miss);
  };
  const simulator = new Simulator(pack, {
    ...scenario,
    runs: games,
    seed,
    bot,
    maxTurns,
    watch,
    maxWork: Math.floor(meter.left),
  });
  simulator.play(simulator.range);
  meter.spend(simulator.meter.spent);
  const result = simulator.report();
  const played = `${counted(games, 'game')} by ${quote(bot)}`;
  // Games that were stopped would bend the totals.
  if (result.failures.length > 0) {
    const stopped = result.failures.reduce((total, { count }) => total + count, 0);
    const findings = result.failures.map((failure) => {
      const { seed: gameSeed, answers } = failure.recording;
      return findingOfFault(failure, demands.at, { seed: gameSeed, answers });
    });
    return { findings, notes: [`${stopped} of ${played} failed`] };
  }
  const [low, high] = result.winInterval.map((end) => percent(end, 1));
  return {
    findings: missesOf(demands, result, `the bot ${quote(bot)}, over ${counted(games, 'game')},`).map((miss) =>
      findingOf(miss),
    ),
    notes: [
      played,
      ...(demands.win ? [`won ${percent(result.winRate, 1)} (95% interval ${low} to ${high})`] : []),
      ...(result.unfinished > 0 ? [`${result.unfinished} unfinished`] : []),
    ],
  };
}
