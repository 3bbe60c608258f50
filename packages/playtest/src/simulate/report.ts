import type { Diagnostic } from '@turnwright/engine/base/diagnostic';
import type { Site } from '@turnwright/engine/model/flow';
import type { Program } from '@turnwright/engine/model/program';
import type { Result } from '@turnwright/engine/model/scene';
import type { Recording } from '@turnwright/engine/runtime/stored/formats';
import type { Scenario } from '@turnwright/engine/runtime/scenario';
import { blindSpotsIn } from './bots/smart/features';
import type { Distribution } from './distribution';
import { holdableEntries } from './held-entries';
import type { Tracked } from './track';

export type BotName = 'random' | 'explore' | 'smart';

/** The runs with the indexes `from` to `from + runs - 1`. */
export interface RunRange {
  from: number;
  runs: number;
}

/** One fault, known by its code and its place, however many runs met it. */
export interface Failure extends Diagnostic {
  /** How many runs met it. */
  count: number;
  /** The index of the first of the shortest such runs. */
  run: number;
  /** The answers that this run took. */
  turns: number;
  /** That run, without the answers that the fault turned out not to need. */
  recording: Recording;
}

/** Content that no run came to. */
export interface Unseen {
  kind: 'scene' | 'event' | 'choice' | 'message';
  /** A scene's or an event's id; `scene/choice`; a pool's id. */
  id: string;
  file: string;
  line: number;
  column: number;
}

/** The same for the finer things that coverage counts. */
export interface Missed extends Omit<Unseen, 'kind'> {
  /** A branch goes by what leads to it, and an entry by `kind.entry`. */
  kind: 'branch' | 'entry';
}

/** How many runs something happened in, their share of all runs, and the 95% Wilson interval of that share. */
interface Rate {
  count: number;
  rate: number;
  interval: [low: number, high: number];
}

/** What a series of games came to, as plain JSON. Only `seconds` differs from one time to the next. */
export interface Simulation {
  runs: number;
  /** The answers of all runs together. */
  turns: number;
  /** The time spent playing. */
  seconds: number;
  winRate: number;
  /** The 95% Wilson interval of `winRate`. */
  winInterval: [low: number, high: number];
  /** The runs that came to each of the pack's endings. */
  endings: Record<string, number>;
  /** The runs that passed `maxTurns`, or were left at a question of `unanswered`. */
  unfinished: number;
  failures: Failure[];
  endingRates: (Rate & { id: string; result: Result })[];
  /** The scenes at whose `ask` the bot found no answer that is accepted, with the number of runs. */
  unanswered: Record<string, number>;
  /** Over the runs that came to an ending; null if none did. */
  turnsPerRun: Distribution | null;
  /** Over the runs that came to an ending with a score; null if none did. */
  score: Distribution | null;
  coverage: Record<'scenes' | 'events' | 'choices' | 'messages', { seen: number; total: number }> & {
    unseen: Unseen[];
  } & Partial<Record<'branches' | 'entries', { seen: number; total: number; unseen: Missed[] }>>;
  /** Only if the smart bot never won: the parts of the state that it does not learn from, in words. */
  blindSpots?: string[];
  /** Only if the smart bot did worse than random play in its practice games, and so played at random. */
  fellBack?: boolean;
  /** For each expression of `track`, if there are any. */
  tracked?: Tracked[];
  /** What was played. `hash` is that of the content, and `load` that of the save. */
  settings: Pick<Scenario, 'start' | 'set' | 'goal' | 'try' | 'sees'> & {
    pack: string;
    hash: string;
    bot: BotName;
    seed: number;
    maxTurns: number;
    load?: string;
    track?: readonly string[];
  };
  ranges: RunRange[];
  /** Why fewer runs were played than were asked for, if that is so. */
  stopped?: 'budget' | 'interrupt';
}

/** What is counted. The rest of a report follows from it. */
export type Counts = Omit<Simulation, 'runs' | 'winRate' | 'winInterval' | 'endingRates' | 'coverage'> & {
  unseen: (Unseen | Missed)[];
};

const Z_95 = 1.959963984540054;

export function rateOf(count: number, runs: number): Rate {
  if (runs === 0) return { count, rate: 0, interval: [0, 1] };
  const centre = count + Z_95 ** 2 / 2;
  const reach = Z_95 * Math.sqrt((count * (runs - count)) / runs + Z_95 ** 2 / 4);
  const scale = runs + Z_95 ** 2;
  const low = count === 0 ? 0 : (centre - reach) / scale;
  const high = count === runs ? 1 : (centre + reach) / scale;
  return { count, rate: count / runs, interval: [low, high] };
}

export function keyOfFault({ code, file, line, column }: Diagnostic): string {
  return `${code} ${line}:${column} ${file}`;
}

export function isShorter(a: Pick<Failure, 'turns' | 'run'>, b: Pick<Failure, 'turns' | 'run'>): boolean {
  return (a.turns - b.turns || a.run - b.run) < 0;
}

export function unseenAt<Kind>({
  kind,
  id,
  at,
}: { kind: Kind } & Omit<Site, 'kind'>): Omit<Unseen, 'kind'> & { kind: Kind } {
  return { kind, id, file: at.file.path, ...at.file.position(at.start) };
}

function joined(ranges: readonly RunRange[]): RunRange[] {
  const result: RunRange[] = [];
  for (const { from, runs } of ranges.toSorted((a, b) => a.from - b.from)) {
    const last = result.at(-1);
    if (last && last.from + last.runs === from) last.runs += runs;
    else if (runs > 0) result.push({ from, runs });
  }
  return result;
}

const byText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

/** Everything is put in an order that does not depend on the order in which the runs were played. */
export function reportOf(program: Program, counts: Counts): Simulation {
  const { turns, seconds, endings, unfinished, turnsPerRun, score, settings } = counts;
  const unseen = counts.unseen.toSorted((a, b) => byText(a.file, b.file) || a.line - b.line || a.column - b.column);
  const ranges = joined(counts.ranges);
  const runs = ranges.reduce((total, range) => total + range.runs, 0);
  const endingRates = [...program.endings.values()].map(({ id, result }) => ({
    id,
    result,
    ...rateOf(endings[id]!, runs),
  }));
  const wins = endingRates.reduce((total, { result, count }) => total + (result === 'win' ? count : 0), 0);
  const { rate: winRate, interval: winInterval } = rateOf(wins, runs);
  const covered = (kind: Site['kind']): { seen: number; total: number } => {
    const total = program.sites.filter((site) => site.kind === kind).length;
    return { seen: total - unseen.filter((site) => site.kind === kind).length, total };
  };
  const missed = (kind: Missed['kind']): Missed[] => unseen.filter((site): site is Missed => site.kind === kind);
  const entries = holdableEntries(program).length;
  return {
    runs,
    turns,
    seconds,
    winRate,
    winInterval,
    endings,
    unfinished,
    failures: counts.failures.toSorted((a, b) => (isShorter(a, b) ? -1 : 1)),
    endingRates,
    unanswered: Object.fromEntries(Object.entries(counts.unanswered).sort(([a], [b]) => byText(a, b))),
    turnsPerRun,
    score,
    coverage: {
      scenes: covered('scene'),
      events: covered('event'),
      choices: covered('choice'),
      messages: covered('message'),
      branches: { ...covered('branch'), unseen: missed('branch') },
      entries: { seen: entries - missed('entry').length, total: entries, unseen: missed('entry') },
      unseen: unseen.filter((site): site is Unseen => site.kind !== 'branch' && site.kind !== 'entry'),
    },
    ...(settings.bot === 'smart' && wins === 0 && { blindSpots: blindSpotsIn(program) }),
    ...(counts.fellBack && { fellBack: true }),
    ...(counts.tracked?.length && { tracked: counts.tracked }),
    settings,
    ranges,
    ...(counts.stopped && { stopped: counts.stopped }),
  };
}
