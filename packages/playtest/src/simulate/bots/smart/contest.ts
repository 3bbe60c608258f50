import { seedOfRun } from '@turnwright/engine/base/dice';
import { WORTH } from '../../../solve/policy';
import { GameRunner } from '../../game-runner';
import type { Bot } from '../bot';

const [FEWEST_GAMES, MOST_GAMES] = [10, 400];
/** For the games of both bots together. */
const WORK = 16_000_000;
/** The challenger must do better by this many standard errors. */
const PROOF = 1.5;
/** By this many, either way, the contest is over. */
const CLEAR = 4;

/** Whether a challenger does better than a bot, in practice games with dice that no real game uses. */
export function isOutdone(bot: Bot, challenger: Bot, { harness, maxTurns, meter }: GameRunner, seed: number): boolean {
  const runner = new GameRunner(harness, maxTurns, undefined, meter);
  const worthOf = (player: Bot, game: number): number => {
    const luck = seedOfRun(seed, -1 - game);
    player.begin(luck, game);
    const { ending } = runner.play(luck, player);
    return WORTH[ending && !runner.fault ? ending.result : 'failed'];
  };
  const limit = meter.spent + WORK;
  const gains: number[] = [];
  const isOpen = (): boolean => provenGain(gains, CLEAR) <= 0 && provenGain(gains, -CLEAR) >= 0;
  for (let game = 0; game < FEWEST_GAMES || (game < MOST_GAMES && meter.spent < limit && isOpen()); game++)
    gains.push(worthOf(challenger, game) - worthOf(bot, game));
  return provenGain(gains, PROOF) > 0;
}

/** The least that the mean of these differences can be trusted to be, by so many standard errors. */
export function provenGain(differences: readonly number[], errors: number): number {
  const { length } = differences;
  const mean = differences.reduce((total, each) => total + each, 0) / length;
  const variance = differences.reduce((total, each) => total + (each - mean) ** 2, 0) / (length - 1);
  return mean - errors * Math.sqrt(variance / length);
}
