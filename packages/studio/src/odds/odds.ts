import { Cancelled, type Analyst } from '../analyst';
import type { LiveGame } from '../game/live-game';
import { Observable } from '../observable';
import type { Project } from '../project/project';
import { keepPreference, preference } from '../shell/preferences';
import type { Progress } from '../worker/protocol';
import type { Scopes } from '../worker/requests/scopes';
import { movementOf, type Measure, type Movement } from './measures';
import { CUSTOM_ID, WHOLE_GAME, type Report, type Scope } from './report';

/** Milliseconds without an edit before the odds are worked out, and then before the skilled bot takes its long turn. */
const PAUSE = 400;
const LONG_PAUSE = 4000;

/** What the author has chosen. It outlasts a reload. */
interface Choice {
  id?: string;
  custom?: Scope;
}

/** A report, with how many edits the project had had by then. A stretch of typing is one. */
interface Dated {
  report: Report;
  step: number;
}

/** It is announced apart, since ten times a second is too often to draw every view. */
class Work extends Observable {
  progress: Progress | undefined;

  set(progress: Progress | undefined): void {
    this.progress = progress;
    this.announce();
  }
}

/** The odds of the project, kept up with its edits for every view: `studio.odds`. */
export class Odds extends Observable {
  scope = WHOLE_GAME;
  scopes: Scopes = { parts: [], ownIds: [], questions: [] };
  /** Whether `report` is of the files as they are now. */
  isCurrent = false;
  /** For a game that cannot be solved: the skilled bot's games, which come later. It is never outdated. */
  skilled: Report | undefined;
  readonly work = new Work();
  /** Why there is no current report, unless the project has errors. */
  failure: Error | undefined;
  private latest: Dated | undefined;
  private earlier: Dated | undefined;
  private choice: Choice;
  private running = new AbortController();
  private watchers = 0;
  private endLongPause: (() => void) | undefined;

  constructor(
    private readonly project: Project,
    private readonly analyst: Analyst,
    private readonly game: LiveGame,
    private readonly identity: string,
  ) {
    super();
    this.choice = JSON.parse(preference(`odds of ${identity}`) ?? '{}') as Choice;
  }

  get report(): Report | undefined {
    return this.latest?.report;
  }

  get custom(): Scope | undefined {
    return this.choice.custom;
  }

  /** How many edits lie between the report and the one that it is compared with. */
  get editsCompared(): number {
    return this.earlier ? this.latest!.step - this.earlier.step : 0;
  }

  movement(measure: Measure): Movement | undefined {
    return this.earlier && movementOf(this.earlier.report, this.latest!.report, measure);
  }

  /** Follows the project. Gives the way to stop. */
  start(): () => void {
    const unsubscribe = this.project.subscribe(() => this.restart(PAUSE));
    this.restart(PAUSE);
    return () => {
      unsubscribe();
      this.running.abort();
    };
  }

  choose(scope: Scope): void {
    this.choice = { id: scope.id, custom: scope.id === CUSTOM_ID ? scope : this.choice.custom };
    keepPreference(`odds of ${this.identity}`, JSON.stringify(this.choice));
    this.take(scope);
    this.restart(0);
  }

  /** While a view shows the skilled bot's games in full, they are played at once. Gives the way to stop. */
  watch(): () => void {
    this.watchers++;
    this.endLongPause?.();
    return () => void this.watchers--;
  }

  /** Odds of another part of the game are nothing to compare with. */
  private take(scope: Scope): void {
    const scenarioOf = (each: Scope): string => JSON.stringify({ ...each, title: '' });
    if (scenarioOf(scope) !== scenarioOf(this.scope)) this.latest = this.earlier = undefined;
    this.scope = scope;
  }

  /** Unless the author has chosen, a mod's odds are those of its own boss or map. */
  private chosen(): Scope {
    const { parts, ownIds } = this.scopes;
    const own = parts.filter(({ id }) => ownIds.includes(id));
    return (
      [WHOLE_GAME, this.choice.custom, ...parts].find((scope) => scope && scope.id === this.choice.id) ??
      own.find(({ start }) => start === this.game.beginsAt) ??
      own[0] ??
      WHOLE_GAME
    );
  }

  private restart(pause: number): void {
    this.running.abort();
    const { signal } = (this.running = new AbortController());
    this.isCurrent = false;
    this.skilled = this.failure = undefined;
    this.work.set(undefined);
    this.announce();
    const run = async (): Promise<void> => {
      try {
        await this.rate(signal);
      } catch (error) {
        if (signal.aborted || error instanceof Cancelled) return;
        this.failure = error as Error;
      }
      this.work.set(undefined);
      this.announce();
    };
    setTimeout(() => signal.aborted || void run(), pause);
  }

  private async rate(signal: AbortSignal): Promise<void> {
    const scopes = await this.analyst.ask('scopes');
    signal.throwIfAborted();
    if (!scopes) return;
    this.scopes = scopes;
    this.take(this.chosen());
    const onProgress = (progress: Progress): void => this.work.set(progress);
    const [{ scope }, options] = [this, { signal, onProgress }];
    const report = await this.analyst.run('odds', { scope, obstacle: this.report?.obstacle }, options);
    this.show(report);
    if (report.isExact) return;
    await new Promise<void>((resolve) => {
      this.endLongPause = resolve;
      if (this.watchers > 0) resolve();
      else if (report.canWin) setTimeout(resolve, LONG_PAUSE);
    });
    signal.throwIfAborted();
    this.skilled = await this.analyst.run('skilledOdds', scope, options);
    this.announce();
    if (report.mayBeSolvable) this.show(await this.analyst.run('odds', { scope }, options));
  }

  private show(report: Report): void {
    const step = this.project.revision - this.project.history.continuations;
    // A number that is typed digit by digit is compared with what stood there before its first.
    if (this.latest?.step !== step) this.earlier = this.latest;
    [this.latest, this.isCurrent] = [{ report, step }, true];
    if (report.isExact) this.skilled = undefined;
    this.work.set(undefined);
    this.announce();
  }
}
