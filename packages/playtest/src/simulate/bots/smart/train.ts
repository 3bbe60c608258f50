import { SeededDice, streams, type Dice } from '@turnwright/engine/base/dice';
import type { Machine } from '@turnwright/engine/model/machine';
import { settle } from '@turnwright/engine/runtime/flow';
import { WORTH } from '../../../solve/policy';
import type { GameRunner } from '../../game-runner';
import type { Picker } from '../candidates';
import { ActorCritic, type Decision } from './actor-critic';
import { compare, FAILED, Rollouts, standing, type GameResult } from './rollouts';
import { Features } from './features';
import { Secrets } from './secrets';

/** The work of the whole training: a few seconds. */
const WORK = 40_000_000;
/** Random games, which show what is usual for the features. */
const FIRST_GAMES = 50;
/** The work of looking for secrets in random games, and again in the bot's own each time that its batches have tripled. */
const FIRST_PROBING = WORK / 20;
const LATER_PROBING = WORK / 100;
const BATCH_SIZE = 20;
const MOST_BATCHES = 1000;
/** The learning rate where the work pays for enough batches. With fewer it is higher, or training would end half way. */
const [LOWEST_RATE, HIGHEST_RATE] = [0.3, 0.6];
const ENOUGH_BATCHES = 150;
/** After this many batches in a row in which every game came out the same, there is nothing more to learn. */
const PATIENCE = 50;
/** A game's standing is among this many of the latest. */
const RECENT_GAMES = 200;
/** However many turns a real game may take, a practice game is given up after this many. */
const LONGEST_GAME = 5_000;
const PASTIME_TURNS = 250;
/** A loss that comes sooner than in all but this share of games is too rare to look out for. */
const RARE_LOSSES = 0.02;

interface Episode extends GameResult {
  /** The answers before its last decision. */
  turns: number;
}

/** Ranks games with the same result, in place of the pack's own score. */
type ScoreOf = (machine: Machine) => number;

export interface TrainingOptions {
  seesAll: boolean;
  scoreOf?: ScoreOf;
}

/** What the bot has learnt, and how its last practice games went. */
export interface Training {
  policy: ActorCritic;
  /** The bot means to have finished in this many answers. */
  maxTurns: number;
  winRate: number;
  /** Hardly a game was lost in fewer answers than this. */
  safeTurns: number;
}

/** Plays practice games from the start, with dice that no real game uses. */
class Trainer {
  readonly secrets: Secrets;
  readonly features: Features;
  readonly policy: ActorCritic;
  rollouts: Rollouts;
  recent: Episode[] = [];

  constructor(
    private readonly runner: GameRunner,
    private readonly dice: Dice,
    private readonly options: TrainingOptions,
  ) {
    this.secrets = new Secrets(runner);
    if (!options.seesAll) this.secrets.probe((_, __, { length }) => dice.int(length), dice, FIRST_PROBING);
    this.features = new Features(runner.program, this.secrets);
    this.policy = new ActorCritic(this.features);
    this.rollouts = new Rollouts(runner.maxTurns, runner.meter, this.secrets);
  }

  get work(): number {
    return this.rollouts.work + this.policy.work;
  }

  /** Plays at random, to tune the features. */
  sampleFeatures(): Episode[] {
    const games: Episode[] = [];
    const pick: Picker = (machine, turns, candidates) => {
      this.features.observe(machine, turns);
      return this.dice.int(candidates.length);
    };
    while (games.length < FIRST_GAMES && this.work < WORK / 10) games.push(this.playEpisode(pick));
    this.features.settle();
    return games;
  }

  /** Looks for secrets where the policy now leads. */
  probe(): void {
    const { policy, dice } = this;
    const pick: Picker = (machine, turns, candidates) => policy.decide(machine, turns, candidates, dice, 1).picked;
    if (!this.options.seesAll) this.secrets.probe(pick, dice, LATER_PROBING);
  }

  /** False if all recent games came out the same, so that there was nothing to learn. */
  trainOnBatch(): boolean {
    const { policy, work: workBefore } = this;
    const games: { game: Episode; decisions: Decision[] }[] = [];
    while (games.length < BATCH_SIZE && this.work < WORK) {
      const decisions: Decision[] = [];
      const game = this.playEpisode((machine, turns, candidates) => {
        decisions.push(policy.decide(machine, turns, candidates, this.dice, 1));
        return decisions.at(-1)!.picked;
      });
      games.push({ game, decisions });
    }
    this.recent = [...this.recent, ...games.map(({ game }) => game)].slice(-RECENT_GAMES);
    if (this.recent.every((game) => compare(game, this.recent[0]!) === 0)) return false;
    // The standing shows the way even while no game is won, as long as scores differ.
    for (const { game, decisions } of games)
      policy.review(decisions, Number(game.result === 'win') + standing(game, this.recent));
    const affordable = WORK / (this.work - workBefore);
    policy.learn(Math.min(HIGHEST_RATE, LOWEST_RATE * Math.sqrt(Math.max(1, ENOUGH_BATCHES / affordable))));
    return true;
  }

  private playEpisode(pick: Picker): Episode {
    const { scoreOf } = this.options;
    const luck = SeededDice.from(this.dice.int(2 ** 32), streams.bot);
    const machine = this.runner.harness.begin(luck, this.dice);
    this.features.listenTo(machine);
    let last = 0;
    const counting: Picker = (now, turns, candidates) => pick(now, (last = turns), candidates);
    const outcome = this.rollouts.play(machine, () => settle(machine), 0, LONGEST_GAME, counting, this.dice);
    const game = { ...(outcome ?? FAILED), turns: last };
    return scoreOf && machine.ending ? { ...game, score: scoreOf(machine) } : game;
  }
}

/** Whether nothing can be won, and the player may walk away: such a game could be dragged out for ever for its score. */
function isPastime({ program }: GameRunner, games: readonly Episode[]): boolean {
  const left = games.filter(({ result, turns }) => result === 'neutral' && turns < PASTIME_TURNS);
  return 2 * left.length > games.length && [...program.endings.values()].every(({ result }) => result !== 'win');
}

/** Learns a policy from how practice games end. */
export function train(runner: GameRunner, dice: Dice, options: TrainingOptions): Training {
  const trainer = new Trainer(runner, dice, options);
  const { policy } = trainer;
  const first = trainer.sampleFeatures();
  const maxTurns = Math.min(runner.maxTurns, isPastime(runner, first) ? PASTIME_TURNS : Infinity);
  trainer.rollouts = new Rollouts(maxTurns, runner.meter, trainer.secrets);
  for (let batch = 0, idle = 0, due = 10; batch < MOST_BATCHES && idle < PATIENCE && trainer.work < WORK; batch++) {
    if (batch === due) {
      trainer.probe();
      due *= 3;
    }
    idle = trainer.trainOnBatch() ? 0 : idle + 1;
    const latest = trainer.recent.at(-1)!;
    if (idle > 0 && latest.result !== 'win' && standing(latest, first) <= 0) policy.randomise(dice);
  }
  trainer.probe();
  const { recent } = trainer;
  const lost = recent.filter(({ result }) => WORTH[result] <= WORTH.lose).sort((a, b) => a.turns - b.turns);
  return {
    policy,
    maxTurns,
    winRate: recent.filter(({ result }) => result === 'win').length / recent.length,
    safeTurns: lost[Math.floor(RARE_LOSSES * recent.length)]?.turns ?? maxTurns,
  };
}
