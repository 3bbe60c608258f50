import type { Dice } from '@turnwright/engine/base/dice';
import { Fault } from '@turnwright/engine/base/fault';
import type { Machine } from '@turnwright/engine/model/machine';
import type { Result } from '@turnwright/engine/model/scene';
import { takeAction } from '../../../actions';
import type { Meter } from '@turnwright/engine/runtime/meter';
import { WORTH } from '../../../solve/policy';
import type { Picker } from '../candidates';
import { Circles } from './circles';
import type { Secrets } from './secrets';

/** How a rollout came out. */
export interface GameResult {
  result: Result | 'failed';
  score: number;
}

export const FAILED: GameResult = { result: 'failed', score: 0 };

export function resultOf({ ending, score = 0 }: Machine): GameResult {
  return { result: ending!.result, score };
}

export const compare = (a: GameResult, b: GameResult): number =>
  Math.sign(WORTH[a.result] - WORTH[b.result] || a.score - b.score);

/** From -1 to 1: the share of games that this one came out better than, less the share that it came out worse than. */
export function standing(game: GameResult, games: readonly GameResult[]): number {
  return games.reduce((total, other) => total + compare(game, other), 0) / games.length;
}

/** Plays games that are not the real one, and counts the work that they take. */
export class Rollouts {
  work = 0;

  constructor(
    private readonly maxTurns: number,
    private readonly meter: Meter,
    private readonly secrets: Secrets,
  ) {}

  /**
   * Calls `begin`, which brings the machine to a prompt after `turns` answers, and plays up to `reach` more.
   * Undefined if the game is still open then.
   */
  play(
    machine: Machine,
    begin: () => void,
    turns: number,
    reach: number,
    pick: Picker,
    dice: Dice,
  ): GameResult | undefined {
    const circles = new Circles(this.secrets.codec);
    try {
      begin();
      for (let turn = turns; machine.question; turn++) {
        if (turn >= this.maxTurns) return FAILED;
        if (turn - turns >= reach) return undefined;
        const candidates = circles.untried(machine, this.secrets.candidatesAt(machine, dice));
        if (candidates.length === 0) return FAILED;
        this.work += this.meter.charge(machine);
        takeAction(machine, circles.take(candidates[candidates.length > 1 ? pick(machine, turn, candidates) : 0]!));
      }
      return resultOf(machine);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      return FAILED;
    } finally {
      this.work += this.meter.charge(machine);
    }
  }
}

/** For messages. Which line is shown changes nothing, and with no dice at all every line would be checked. */
export const FIRST_LINE: Dice = { int: () => 0, weighted: () => 0, chance: () => false };
