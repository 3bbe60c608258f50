import { SeededDice, streams, type Dice } from '@turnwright/engine/base/dice';
import type { Machine } from '@turnwright/engine/model/machine';
import { settle } from '@turnwright/engine/runtime/flow';
import type { Action } from '../../../actions';
import type { GameRunner } from '../../game-runner';
import type { Bot } from '../bot';
import type { Candidate } from '../candidates';
import { Circles } from './circles';
import { FAILED, FIRST_LINE, Rollouts, standing, type GameResult } from './rollouts';
import type { Secrets } from './secrets';

const WORK = 16_000_000;
const MOST_ROUNDS = 60;
/** Each change to the likings is tried both ways. */
const CHANGES_A_ROUND = 6;
/** How far a change moves a liking, and how much of the better way is then taken. */
const STRIDE = 2.5;
const LEARNING_RATE = 2;
const LONGEST_GAME = 5_000;
/** How firmly the likings are followed in a real game. */
const SHARPNESS = 2;

/**
 * Likes each choice as much in every state, and all the items of a `for` alike: gather before you brew, and brew before
 * you sell. These few numbers can be learnt, by an evolution strategy, where games are too dear to learn more from.
 */
export class Habits implements Bot {
  readonly stretch = 1;
  /** By scene and choice. */
  private readonly likings = new Map<string, number>();
  private dice!: Dice;
  private circles!: Circles;

  constructor(
    private readonly runner: GameRunner,
    private readonly secrets: Secrets,
    dice: Dice,
  ) {
    const rollouts = new Rollouts(runner.maxTurns, runner.meter, secrets);
    for (let round = 0; round < MOST_ROUNDS && rollouts.work < WORK; round++) this.practise(rollouts, dice);
  }

  begin(seed: number): void {
    this.dice = SeededDice.from(seed, streams.bot);
    this.circles = new Circles(this.secrets.codec);
  }

  answer(machine: Machine): Action | undefined {
    const { circles, dice } = this;
    const candidates = circles.untried(machine, this.secrets.candidatesAt(machine, dice));
    if (candidates.length === 0) return undefined;
    const place = this.pick(machine, candidates, (key) => SHARPNESS * (this.likings.get(key) ?? 0), dice);
    return circles.take(candidates[place]!);
  }

  private pick(
    machine: Machine,
    candidates: readonly Candidate[],
    likingOf: (key: string) => number,
    dice: Dice,
  ): number {
    const { id } = this.secrets.sceneOf(machine);
    const levels = candidates.map(({ name, action }) =>
      likingOf(`${id}/${typeof action === 'object' ? name.split('.')[0] : name}`),
    );
    const highest = levels.reduce((most, level) => Math.max(most, level));
    return dice.weighted(levels.map((level) => Math.exp(level - highest)));
  }

  private practise(rollouts: Rollouts, dice: Dice): void {
    const { likings } = this;
    const trials: { change: Map<string, number>; ahead: GameResult; back: GameResult }[] = [];
    while (trials.length < CHANGES_A_ROUND && rollouts.work < WORK) {
      const change = new Map<string, number>();
      // Both ways meet the same luck, so that what differs is the change.
      const luck = dice.int(2 ** 32);
      const play = (way: number): GameResult => {
        const likingOf = (key: string): number => {
          if (!change.has(key)) change.set(key, STRIDE * (dice.int(201) / 100 - 1));
          return (likings.get(key) ?? 0) + way * change.get(key)!;
        };
        const machine = this.runner.harness.begin(SeededDice.from(luck, streams.bot), FIRST_LINE);
        const pick = (now: Machine, _: number, candidates: readonly Candidate[]): number =>
          this.pick(now, candidates, likingOf, dice);
        return rollouts.play(machine, () => settle(machine), 0, LONGEST_GAME, pick, dice) ?? FAILED;
      };
      trials.push({ change, ahead: play(1), back: play(-1) });
    }
    const games = trials.flatMap(({ ahead, back }) => [ahead, back]);
    for (const { change, ahead, back } of trials) {
      const share = (LEARNING_RATE * (standing(ahead, games) - standing(back, games))) / games.length;
      for (const [key, amount] of change) likings.set(key, (likings.get(key) ?? 0) + share * amount);
    }
  }
}
