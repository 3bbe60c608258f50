import type { Failure, Simulation } from '@turnwright/playtest';
import type { Pack } from '@turnwright/engine';
import { percent } from '@turnwright/engine/base/numbers';
import { clipped } from './findings';
import { bars, figure, histogram, type Row } from './histogram';
import { prettyDiagnostic } from './pretty';
import { laterGameLines, scenarioLines } from './scenario';
import { counted, printable, type Paint } from './style';
import { prettyTracked } from './tracked';

/** Of each kind; the JSON has them all. */
const MOST_UNSEEN = 20;

const between = ([low, high]: readonly [number, number]): string =>
  `${percent(low, 1, true)} to ${percent(high, 1, true)}`;

function heading(
  title: string,
  { runs, turns, seconds, settings, ranges, stopped, fellBack }: Simulation,
  paint: Paint,
): string[] {
  const isWhole = ranges.length <= 1 && !ranges[0]?.from;
  const which = isWhole
    ? ''
    : ` (${ranges.map((range) => `${range.from} to ${range.from + range.runs - 1}`).join(', ')})`;
  return [
    `${paint('bold', printable(title))}: ${counted(runs, 'run')}${which} by the ${settings.bot} bot, seed ${settings.seed}`,
    `${counted(turns, 'turn')} in ${figure(seconds)} s`,
    ...(stopped
      ? [
          paint(
            'yellow',
            `Stopped early by ${stopped === 'budget' ? 'the budget of work' : 'Ctrl-C'}: this is the report so far.`,
          ),
        ]
      : []),
    ...(fellBack
      ? [paint('yellow', 'The smart bot did worse than random play in practice, so it played at random.')]
      : []),
    ...scenarioLines(settings),
  ];
}

function winRate({ winRate: rate, winInterval, endingRates }: Simulation, paint: Paint): string[] {
  const label = paint('bold', 'Win rate');
  if (!endingRates.some(({ result }) => result === 'win')) return [`${label}: none, as no ending is a win`];
  return [`${label}: ${percent(rate, 1, true)} (95% confidence: ${between(winInterval)})`];
}

function neverWon(
  { runs, winRate: rate, endingRates, settings, blindSpots = [], coverage }: Simulation,
  search: string,
): string[] {
  if (runs === 0 || rate > 0 || !endingRates.some(({ result }) => result === 'win')) return [];
  const scenes = coverage.scenes.total - coverage.scenes.seen;
  const reasons = [
    ...(settings.bot === 'smart'
      ? blindSpots.map((spot) => `It does not see ${printable(spot)}.`)
      : ['It does not see the state of the game, and does not play to win.']),
    ...(scenes > 0 ? [`It never came to ${counted(scenes, 'scene')}, listed below.`] : []),
  ];
  return [
    `The ${settings.bot} bot never won, which does not show that nobody can.`,
    ...reasons.map((reason) => `  ${reason}`),
    `To search for a win: ${printable(search)}`,
  ];
}

function endings(
  { runs, endingRates, unfinished, unanswered, failures, settings }: Simulation,
  paint: Paint,
): string[] {
  const rows: Row[] = endingRates.map(({ id, result, count, interval }) => ({
    label: `${id} (${result})`,
    count,
    note: between(interval),
  }));
  const faulted = failures.reduce((total, { count }) => total + count, 0);
  if (unfinished > 0) rows.push({ label: 'unfinished', count: unfinished });
  if (faulted > 0) rows.push({ label: 'met a fault', count: faulted });
  const stuck = Object.entries(unanswered);
  const tooLong = stuck.reduce((rest, [, count]) => rest - count, unfinished);
  return [
    paint('bold', 'Endings'),
    ...bars(rows, runs, paint),
    ...(tooLong > 0
      ? [
          `  ${counted(tooLong, 'run')} had no ending after ${counted(settings.maxTurns, 'turn')}; --max-turns allows more.`,
        ]
      : []),
    ...stuck.map(
      ([scene, count]) => `  In ${counted(count, 'run')} the bot found no answer that \`${scene}\` accepts.`,
    ),
  ];
}

function coverage({ coverage: { unseen, ...kinds } }: Simulation, pack: Pack, paint: Paint): string[] {
  const shares = Object.entries(kinds)
    .filter(([, { total }]) => total > 0)
    .map(([name, { seen, total }]) => `${name} ${figure(seen)}/${figure(total)}`);
  const all = [...unseen, ...(kinds.branches?.unseen ?? []), ...(kinds.entries?.unseen ?? [])];
  const lines = (['scene', 'event', 'choice', 'message', 'branch', 'entry'] as const).flatMap((kind) => {
    const sites = all.filter((site) => site.kind === kind);
    const more = sites.length - MOST_UNSEEN;
    return [
      ...sites
        .slice(0, MOST_UNSEEN)
        .map(({ id, file, line }) => `  ${kind} ${clipped(id, 80)}  ${paint('dim', `${printable(file)}:${line}`)}`),
      ...(more > 0 ? [`  and ${figure(more)} more, which --format json lists`] : []),
    ];
  });
  return [
    `${paint('bold', 'Seen')}: ${shares.join(', ')}`,
    ...(lines.length > 0 ? [paint('bold', 'Never seen'), ...lines, ...laterGameLines(pack)] : []),
  ];
}

/** `howTo` gives the command that reproduces a failure, and `search` is the one that looks for a win. */
export function prettySimulation(
  pack: Pack,
  simulation: Simulation,
  howTo: (failure: Failure, index: number) => string,
  search: string,
  paint: Paint,
): string {
  const { turnsPerRun, score, failures } = simulation;
  const parts = [
    heading(pack.title, simulation, paint),
    [...winRate(simulation, paint), ...neverWon(simulation, search)],
    endings(simulation, paint),
    turnsPerRun && histogram('Turns to an ending', turnsPerRun, paint),
    score && histogram('Score', score, paint),
    ...(simulation.tracked ?? []).map((tracked) => prettyTracked(tracked, paint)),
    coverage(simulation, pack, paint),
    ...failures.map((failure, index) => [
      prettyDiagnostic(failure, paint),
      `Met in ${counted(failure.count, 'run')}. To reproduce it:`,
      `  ${printable(howTo(failure, index))}`,
    ]),
    [failures.length > 0 ? paint(['bold', 'red'], `${counted(failures.length, 'fault')}.`) : 'No faults.'],
  ];
  return `${parts.flatMap((lines) => lines?.join('\n') ?? []).join('\n\n')}\n`;
}
