import { seedOfRun } from '@turnwright/engine/base/dice';
import type { Machine } from '@turnwright/engine/model/machine';
import type { Bot } from './bots/bot';
import type { Player, GameRunner } from './game-runner';

/** The endless series of games that a seed and a bot decide. Any of them can be played, in any order. */
export class Series {
  /** The run that the bot's memory is ready for. */
  private next = 0;

  constructor(
    readonly runner: GameRunner,
    readonly bot: Bot,
    readonly seed: number,
  ) {}

  /** `player` stands between the game and the bot, for a caller that listens in. */
  play(run: number, seen?: Uint32Array, player: Player = this.bot): Machine {
    // A bot that remembers gets the same memory wherever a range begins, by playing its stretch from the start.
    if (run !== this.next) {
      for (let earlier = run - (run % this.bot.stretch); earlier < run; earlier++) this.playNext(earlier, this.bot);
    }
    return this.playNext(run, player, seen);
  }

  private playNext(run: number, player: Player, seen?: Uint32Array): Machine {
    const seed = seedOfRun(this.seed, run);
    this.bot.begin(seed, run);
    this.next = -1;
    const machine = this.runner.play(seed, player, seen);
    this.next = run + 1;
    return machine;
  }
}
