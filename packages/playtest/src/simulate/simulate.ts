import type { Diagnostic } from '@turnwright/engine/base/diagnostic';
import { fingerprint } from '@turnwright/engine/base/hash';
import { UsageError } from '@turnwright/engine/base/usage-error';
import { oneOf, quote } from '@turnwright/engine/base/words';
import type { Pack } from '@turnwright/engine/model/pack';
import { Harness } from '../harness';
import { Meter, OverBudget } from '@turnwright/engine/runtime/meter';
import { checkWhole, type Scenario } from '@turnwright/engine/runtime/scenario';
import type { Bot } from './bots/bot';
import { ExploringBot } from './bots/explore';
import { RandomBot } from './bots/random';
import { SmartBot } from './bots/smart';
import { Tally } from './distribution';
import { HeldEntries } from './held-entries';
import { isShorter, keyOfFault, reportOf, unseenAt } from './report';
import type { BotName, Counts, Failure, RunRange, Simulation } from './report';
import { reproduce } from './reproduce';
import { Series } from './series';
import { Tracker } from './track';
import { GameRunner, type Watch } from './game-runner';

export interface SimulateOptions extends Scenario {
  /** How many games to play; 1,000 if not given. */
  runs?: number;
  /** The index of the first; 0 if not given. A run is decided by `seed` and its index alone. */
  from?: number;
  /** 1 if not given. */
  seed?: number;
  /** `random` if not given. */
  bot?: BotName;
  /** A game with no ending after this many answers is unfinished; 1,000 if not given. */
  maxTurns?: number;
  /** Expressions whose values at the end of a game are counted. */
  track?: readonly string[];
  /** The units of work that all the games may take. Past that, the report has the games so far and says `stopped`. */
  maxWork?: number;
  /**
   * Called at every prompt and ending. A Fault that it throws fails the run. It also sees the games that are played to
   * shorten a failure's recording and to restore a bot's memory, so it should judge games and not count them.
   * @internal
   */
  watch?: Watch;
}

/** The budget grows with the runs that are asked for, but nothing in a pack can raise it. */
const LEAST_BUDGET = 2e9;
const BUDGET_A_RUN = 2e6;

const BOTS: Record<BotName, new (runner: GameRunner, seed: number, seesAll: boolean) => Bot> = {
  random: RandomBot,
  explore: ExploringBot,
  smart: SmartBot,
};

type Met = Pick<Failure, 'count' | 'run' | 'turns'> & { diagnostic: Diagnostic };

/** Counts the games of a series as they are played. */
class Scorer {
  turns = 0;
  wins = 0;
  unfinished = 0;
  readonly endings: Float64Array;
  readonly seen: Uint32Array;
  readonly lengths = new Tally();
  readonly scores = new Tally();
  readonly unanswered = new Map<string, number>();
  readonly faults = new Map<string, Met>();

  constructor(
    private readonly series: Series,
    readonly trackers: readonly Tracker[],
  ) {
    const { endings, sites } = series.runner.program;
    this.endings = new Float64Array(endings.size);
    this.seen = new Uint32Array(sites.length);
  }

  play(run: number): void {
    const machine = this.series.play(run, this.seen);
    const { ending, score, scene } = machine;
    const { turns, fault, maxTurns } = this.series.runner;
    this.turns += turns;
    if (fault) this.meet({ count: 1, run, turns, diagnostic: fault.diagnostic });
    else if (ending) {
      this.endings[ending.index]!++;
      if (ending.result === 'win') this.wins++;
      this.lengths.add(turns);
      if (score !== undefined) this.scores.add(score);
      for (const tracker of this.trackers) tracker.note(machine, ending.id);
    } else {
      this.unfinished++;
      if (turns < maxTurns) this.unanswered.set(scene.id, (this.unanswered.get(scene.id) ?? 0) + 1);
    }
  }

  private meet(met: Met): void {
    const key = keyOfFault(met.diagnostic);
    const known = this.faults.get(key);
    this.faults.set(key, known ? { ...(isShorter(met, known) ? met : known), count: known.count + 1 } : met);
  }
}

/** Plays the runs of one simulation, in any order and bit by bit. A wrong option throws a UsageError. */
export class Simulator {
  readonly meter: Meter;
  /** The runs that the options ask for. */
  readonly range: RunRange;
  /** Once this is set, nothing more is played. */
  stopped: Simulation['stopped'];
  private readonly series: Series;
  private readonly scorer: Scorer;
  private readonly held: HeldEntries;
  private readonly settings: Simulation['settings'];
  private readonly ranges: RunRange[] = [];
  private seconds = 0;

  constructor(pack: Pack, options: SimulateOptions) {
    const { runs = 1000, from = 0, seed = 1, bot = 'random', maxTurns = 1000, maxWork } = options;
    const { goal, load, track = [] } = options;
    checkWhole('runs', runs, 0);
    checkWhole('from', from, 0);
    checkWhole('from + runs', from + runs, 0);
    checkWhole('seed', seed);
    checkWhole('maxTurns', maxTurns, 0);
    checkWhole('maxWork', maxWork ?? 0, 0);
    if (!Object.hasOwn(BOTS, bot))
      throw new UsageError(`There is no bot called ${quote(bot)}.`, `You can use ${oneOf(Object.keys(BOTS))}.`);

    const harness = new Harness(pack, options);
    this.range = { from, runs };
    this.meter = new Meter(maxWork ?? Math.max(LEAST_BUDGET, BUDGET_A_RUN * runs));
    const held = (this.held = new HeldEntries(harness.program));
    const watchEntries: Watch = (machine, turns) => {
      // Only the games that are counted have `seen`.
      if (machine.observer?.seen) held.note(machine);
      options.watch?.(machine, turns);
    };
    const runner = new GameRunner(harness, maxTurns, held.missing.size > 0 ? watchEntries : options.watch, this.meter);
    runner.onItem = (item) => held.add(item);
    this.series = new Series(runner, new BOTS[bot](runner, seed, options.sees === 'all'), seed);
    this.scorer = new Scorer(
      this.series,
      track.map((expression) => new Tracker(harness.program, expression)),
    );
    this.settings = {
      pack: pack.id,
      hash: pack.hash,
      bot,
      seed,
      maxTurns,
      ...harness.setup,
      ...(goal !== undefined && { goal }),
      ...(harness.program.tries && { try: options.try }),
      ...(options.sees === 'all' && { sees: options.sees }),
      ...(load && { load: fingerprint([JSON.stringify(load)]) }),
      ...(track.length > 0 && { track }),
    };
  }

  /** A range is cheapest to play if it begins at a multiple of this. */
  get stretch(): number {
    return this.series.bot.stretch;
  }

  /** How many runs have been won so far, and how often each site has been seen. */
  get counts(): { readonly wins: number; readonly seen: Uint32Array } {
    return this.scorer;
  }

  play({ from, runs }: RunRange): void {
    const began = performance.now();
    let played = 0;
    try {
      for (; played < runs && !this.stopped; played++) this.scorer.play(from + played);
    } catch (error) {
      if (!(error instanceof OverBudget)) throw error;
      this.stopped = 'budget';
    }
    this.ranges.push({ from, runs: played });
    this.seconds += (performance.now() - began) / 1000;
  }

  report(): Simulation {
    const { series, scorer, settings } = this;
    const { program, harness } = series.runner;
    // The runs that are played again here have all been within the budget once.
    this.meter.limit = Infinity;
    const failures = [...scorer.faults.values()].map(({ diagnostic: met, ...counts }) => {
      const { diagnostic, seed, answers } = reproduce(series, counts.run, met);
      return { ...diagnostic, ...counts, recording: harness.recording(seed, answers) };
    });
    return reportOf(program, {
      turns: scorer.turns,
      seconds: this.seconds,
      endings: Object.fromEntries([...program.endings.values()].map((each) => [each.id, scorer.endings[each.index]!])),
      unfinished: scorer.unfinished,
      failures,
      unanswered: Object.fromEntries(scorer.unanswered),
      turnsPerRun: scorer.lengths.distribution(),
      score: scorer.scores.distribution(),
      unseen: [
        ...program.sites.filter((_, index) => scorer.seen[index] === 0),
        ...[...this.held.missing].map(({ id, kind, node }) => ({
          kind: 'entry' as const,
          id: `${kind.id}.${id}`,
          at: node!.head,
        })),
      ].map(unseenAt) as Counts['unseen'],
      tracked: scorer.trackers.map((tracker) => tracker.result()),
      settings,
      ranges: this.ranges,
      stopped: this.stopped,
      fellBack: series.bot.fellBack,
    });
  }
}

/** Lets a bot play a pack many times. Faults in content are reported; a wrong option throws a UsageError. */
export function simulate(pack: Pack, options: SimulateOptions = {}): Simulation {
  const simulator = new Simulator(pack, options);
  simulator.play(simulator.range);
  return simulator.report();
}
