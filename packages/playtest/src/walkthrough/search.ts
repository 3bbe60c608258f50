import { SeededDice, streams, type Dice } from '@turnwright/engine/base/dice';
import { Fault } from '@turnwright/engine/base/fault';
import type { Machine } from '@turnwright/engine/model/machine';
import type { Observer } from '@turnwright/engine/model/observer';
import type { Ending } from '@turnwright/engine/model/scene';
import { checkPanels, reopen, settle } from '@turnwright/engine/runtime/flow';
import { inputFor, takeAction } from '../actions';
import type { Harness } from '../harness';
import type { Meter } from '@turnwright/engine/runtime/meter';
import { candidatesOf, type Candidate } from '../simulate/bots/candidates';
import { Archive, type Checkpoint, type Trail } from './archive';
import { Facts } from './facts';
import { Routes, type Spot } from './routes';
import { pickInStyle } from './style';
import { Trends } from './trends';
import { Visited } from './visited';

/** Picks the index of an answer. */
export type Guide = (machine: Machine, turns: number, candidates: readonly Candidate[], dice: Dice) => number;

/** An expedition takes this many turns, times a power of two below `SCALES`. */
const SHORTEST = 30;
const SCALES = 6;
/** It is given up sooner when so many rollouts in a row have shown nothing new. */
const MOST_STALE = 30;
/** A rollout stops after so many choices without anything new, or ten times as many in all. */
const PATIENCE = 6;
/** New games get this share of the work, and more while there are not many more niches than `FEW_NICHES`. */
const LEAST_RESTARTS = 0.05;
const FEW_NICHES = 20;
/** How many guesses are tried at an `ask`: now the likeliest, now nearly all. */
const GUESSES = [8, 200];
/** A game that has come to more sites than this is pushed on, until so many expeditions in a row take it no further. */
const LONG_WAY = 300;
const MOST_PUSHES = 10;
const COMPARISONS_A_UNIT = 8;

/**
 * Looks for a game with an ending, in the manner of Go-Explore: it goes back to a state that showed something new, and
 * plays on from there. Each such expedition has a fresh archive of its own as well, so that what was seen elsewhere, such
 * as a cell without the key, is new again. The dice are part of a state, so every game that it finds is a real one.
 */
export class Search {
  found: Trail | undefined;
  /** Leads half of the expeditions, once there is one. */
  guide: Guide | undefined;
  turns = 0;
  /** The state that has come to the most sites, and the endings that were come to. */
  furthest: Checkpoint | undefined;
  readonly endings = new Set<string>();
  readonly facts: Facts;
  private readonly archive = new Archive();
  private readonly trends = new Trends();
  private readonly routes = new Routes();
  private readonly observer: Observer;
  private readonly nowhere: Visited;
  private readonly dice: Dice = SeededDice.from(1, streams.bot);
  private games = 0;
  private restartWork = 0;
  /** How often the game with this many sites has been gone on from. */
  private pushed = { sites: 0, tries: 0 };

  // The game that is being played.
  private machine!: Machine;
  private trail!: Trail;
  private visited!: Visited;
  private spot!: Spot;
  private style = 0;
  private checkpoint: Checkpoint | undefined;

  /** `seedOf` gives the seed for each new game, or none for the dice of a save. */
  constructor(
    readonly harness: Harness,
    private readonly isWanted: (ending: Ending) => boolean,
    private readonly seedOf: (game: number) => number | undefined,
    readonly meter: Meter,
  ) {
    this.facts = new Facts(harness.program);
    this.observer = { passed: this.facts.seen, atRest: checkPanels };
    this.nowhere = Visited.none(harness.program.sites.length);
  }

  /** How many scenes, choices, branches and cells have been seen. */
  get discoveries(): number {
    return this.archive.landmarkCount;
  }

  /** How far a game has come, by what the search has learnt. */
  progressOf(machine: Machine): number {
    this.facts.read(machine, this.nowhere, 0);
    return this.trends.progressOf(this.facts);
  }

  /** Makes one expedition. Throws an OverBudget. */
  explore(): void {
    const { dice, archive, meter, trends } = this;
    const { spent } = meter;
    const taste = trends.guessTaste(this.facts, dice);
    const isRestart = this.restartWork <= Math.max(LEAST_RESTARTS, FEW_NICHES / (FEW_NICHES + archive.size)) * spent;
    const pushesOn = !isRestart && this.isOnALongWay();
    if (isRestart || archive.size === 0) this.begin();
    else if (pushesOn) this.resume(this.furthest!);
    else this.resume(archive.choose(taste, 4 << dice.int(6), dice));

    const local = new Archive();
    const guide = dice.chance(0.5) ? this.guide : undefined;
    // Where luck at the start is what it takes, many seeds are better than a long look at each.
    const enough = this.turns + (isRestart && dice.chance(0.9) ? 1 : SHORTEST << dice.int(SCALES));
    this.routes.beginExpedition(pushesOn);
    if (this.machine.question) this.note(local);
    for (let stale = 0; this.machine.question && !this.found;) {
      stale = this.rollOut(local, guide) ? 0 : stale + 1;
      if (this.found || this.turns >= enough || stale >= MOST_STALE) break;
      this.resume(local.choose(taste, 1 + dice.int(8), dice));
    }
    if (isRestart) this.restartWork += meter.spent - spent;
  }

  /** Whether to go on from the furthest game. Among the thousands of states of a long story, it would seldom be chosen. */
  private isOnALongWay(): boolean {
    const sites = this.furthest?.visited.size ?? 0;
    if (sites > this.pushed.sites) this.pushed = { sites, tries: 0 };
    return sites > LONG_WAY && this.pushed.tries++ < MOST_PUSHES;
  }

  private begin(): void {
    const seed = this.seedOf(this.games++);
    const machine = (this.machine = this.harness.seeded(seed));
    machine.observer = this.observer;
    this.trail = { before: undefined, input: '', turns: 0, seed };
    this.visited = this.nowhere;
    this.style = this.dice.int(2 ** 31);
    this.play(() => settle(machine));
  }

  private resume({ machine, trail, style, visited, quantities, spot }: Checkpoint): void {
    this.machine = machine.copy();
    this.machine.observer = this.observer;
    reopen(this.machine);
    this.meter.charge(this.machine);
    [this.trail, this.visited, this.spot] = [trail, visited, spot];
    this.style = this.dice.chance(0.5) ? style : this.dice.int(2 ** 31);
    this.trends.goBackTo(quantities);
    this.routes.stopTravelling();
  }

  /** Plays until the game ends or has shown nothing new for a while. Says whether it showed anything. */
  private rollOut(local: Archive, guide: Guide | undefined): boolean {
    const { machine, dice, routes } = this;
    // A counter that is far along takes many turns to come to its next level.
    const patience = PATIENCE + (dice.chance(0.02) ? this.trail.turns / 4 : 0);
    let wasNew = false;
    for (let idle = 0, all = 0; machine.question && idle < patience && all < 10 * patience;) {
      if (!guide && !routes.isTravelling && dice.chance(all === 0 ? 0.7 : 0.1)) routes.setOut(this.spot, dice);
      const name = this.answer(guide);
      const isNew = machine.question !== undefined && this.note(local, name);
      wasNew ||= isNew;
      if (!routes.isTravelling) [idle, all] = [idle + 1, all + 1];
      if (isNew) idle = 0;
    }
    return wasNew;
  }

  /** Gives one answer, and says its name. */
  private answer(guide: Guide | undefined): string | undefined {
    const { machine, dice, trail } = this;
    const question = machine.question!;
    let name: string | undefined;
    this.turns++;
    this.play(() => {
      const candidates = candidatesOf(
        machine,
        question,
        dice,
        question.options ? 0 : GUESSES[dice.int(GUESSES.length)],
      );
      if (candidates.length === 0) return void (machine.question = undefined);
      const pick = (): number =>
        guide
          ? guide(machine, trail.turns, candidates, dice)
          : pickInStyle(candidates, this.style, this.spot, this.routes, dice);
      const candidate = candidates[candidates.length > 1 ? pick() : 0]!;
      name = candidate.name;
      this.trail = {
        before: trail,
        input: inputFor(question, candidate.action),
        turns: trail.turns + 1,
        seed: trail.seed,
      };
      this.meter.spend(candidates.length);
      takeAction(machine, candidate.action);
    });
    return name;
  }

  /** A game that meets a fault is simply left. */
  private play(run: () => void): void {
    const { machine } = this;
    try {
      run();
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      machine.question = machine.ending = undefined;
    }
    if (!machine.question) this.facts.read(machine, this.visited, this.trail.turns);
    if (machine.ending && this.isWanted(machine.ending)) return void (this.found = this.trail);
    if (machine.ending) {
      this.endings.add(machine.ending.id);
      this.trends.noteLoss(this.facts);
    }
    this.meter.charge(machine);
  }

  /** Takes in the prompt that the game has come to, by an answer of this name. Says whether it is new here. */
  private note(local: Archive, name?: string): boolean {
    const { archive, facts, trends, routes, machine } = this;
    const effort = (): number => local.effort + archive.effort + routes.effort;
    const before = effort();
    this.visited = facts.read(machine, this.visited, this.trail.turns);
    const gain = trends.notePrompt(facts, name !== undefined);
    const spot = routes.arrive(facts.position, machine.scene.resume);
    if (name !== undefined) this.spot.connect(name, spot, gain);
    this.spot = spot;

    this.checkpoint = undefined;
    const merit = trends.meritOf(this.trail.turns);
    const isNew = local.offer(facts, merit, this.keep);
    if (isNew) archive.offer(facts, merit, this.keep);
    if (this.visited.size > (this.furthest?.visited.size ?? -1)) this.furthest = this.keep();
    this.meter.spend(facts.effort + (effort() - before) / COMPARISONS_A_UNIT);
    return isNew;
  }

  private readonly keep = (): Checkpoint => {
    const { machine, trail, style, spot, visited, facts } = this;
    const quantities = facts.quantities.slice(0, facts.count);
    return (this.checkpoint ??= { machine: machine.copy(), trail, style, spot, visited, quantities, tries: 0 });
  };
}
