import type { Dice } from '@turnwright/engine/base/dice';
import type { Taste } from './archive';
import { MOST_QUANTITIES, SITES, TURNS, type Facts } from './facts';

/** A quantity is a danger if at least this share of the losses show it. */
const LEAST_SHARE = 0.1;
/** It has a drift if it moves one way this much more often than the other, as a share of all its moves. */
const LEAST_DRIFT = 0.3;
/** The mean weight in a taste, for the whole range of a quantity. Progress has 2. */
const WEIGHTS = { sites: 10, turns: 3, safety: 2, drift: 0.7, tally: 0.5 };
/** The chance that a taste cares for a quantity of which nothing is known. */
const AT_RANDOM = 0.15;
/** Half of all tastes weigh the turns as if no game had more than this. */
const SHORT_GAME = 500;
/** Of states that are as safe to within one of this many steps, the one with fewer turns has more merit. */
const SAFETY_STEPS = 8;

/**
 * Learns what the quantities of a game mean. One that is lower at a loss than at any prompt, as life is, or higher, as a
 * clock is, is a danger. One that only ever moves one way, as a level or a chapter does, is progress. One that mostly
 * moves one way, as the life of a foe does, drifts towards something.
 */
export class Trends {
  /** By quantity: 1 where more is safer, and -1 where less is. */
  private readonly safeSide = new Int8Array(MOST_QUANTITIES);
  private dangers: number[] = [];
  private readonly low = new Float64Array(MOST_QUANTITIES).fill(Infinity);
  private readonly high = new Float64Array(MOST_QUANTITIES).fill(-Infinity);
  private readonly last = new Float64Array(MOST_QUANTITIES);
  private readonly rises = new Float64Array(MOST_QUANTITIES);
  private readonly falls = new Float64Array(MOST_QUANTITIES);
  /** By quantity, the losses at which it was too low, less those at which it was too high. */
  private readonly blames = new Float64Array(MOST_QUANTITIES);
  private losses = 0;

  /** `follows` says that the state is one turn after the last. Gives what that turn seems to have gained. */
  notePrompt({ quantities, count, isTally }: Facts, follows: boolean): number {
    const { low, high, last } = this;
    let gain = 0;
    for (let quantity = 0; quantity < count; quantity++) {
      const value = quantities[quantity]!;
      const change = value - last[quantity]!;
      if (value < low[quantity]!) low[quantity] = value;
      if (value > high[quantity]!) high[quantity] = value;
      last[quantity] = value;
      if (!follows || change === 0 || quantity <= TURNS) continue;
      (change > 0 ? this.rises : this.falls)[quantity]!++;
      const worth = WEIGHTS.safety * this.safeSide[quantity]! || (isTally[quantity] ? 0 : this.driftOf(quantity));
      gain += (worth * change) / (this.rangeOf(quantity) || Math.abs(change));
    }
    return Number.isFinite(gain) ? gain : 0;
  }

  goBackTo(quantities: Float64Array): void {
    this.last.fill(0).set(quantities);
  }

  noteLoss({ quantities, count }: Facts): void {
    const { low, high, blames, safeSide } = this;
    this.losses++;
    this.dangers = [];
    for (let quantity = TURNS + 1; quantity < count; quantity++) {
      const value = quantities[quantity]!;
      if (this.rangeOf(quantity) > 0)
        blames[quantity]! += Number(value < low[quantity]!) - Number(value > high[quantity]!);
      safeSide[quantity] = Math.abs(blames[quantity]!) > LEAST_SHARE * this.losses ? Math.sign(blames[quantity]!) : 0;
      if (safeSide[quantity]) this.dangers.push(quantity);
    }
  }

  /** From 0 to 1, for the state that was noted last: the safer the better, and then the sooner. */
  meritOf(turns: number): number {
    const { low, high, last, dangers, safeSide } = this;
    let safety = 0;
    for (const quantity of dangers) {
      const margin = safeSide[quantity]! > 0 ? last[quantity]! - low[quantity]! : high[quantity]! - last[quantity]!;
      safety += margin / this.rangeOf(quantity) / dangers.length || 0;
    }
    return (Math.floor(SAFETY_STEPS * safety) + 1 / (1 + turns / 1000)) / (SAFETY_STEPS + 1);
  }

  progressOf({ quantities, count, isTally }: Facts): number {
    let sum = 0;
    for (let quantity = TURNS + 1; quantity < count; quantity++) {
      const drift = this.driftOf(quantity);
      if (Math.abs(drift) === 1 && !isTally[quantity] && !this.safeSide[quantity])
        sum += (drift * quantities[quantity]!) / (this.rangeOf(quantity) || 1);
    }
    return sum;
  }

  /** One guess at what makes a state good. Nothing tells how the parts trade off, so each guess weighs them afresh. */
  guessTaste({ count, isTally }: Facts, dice: Dice): Taste {
    const amount = (): number => -Math.log((dice.int(1000) + 1) / 1000);
    const safety = WEIGHTS.safety * amount();
    const weightOf = (quantity: number, range: number): number => {
      if (quantity === SITES) return WEIGHTS.sites * amount();
      if (quantity === TURNS)
        return -WEIGHTS.turns * amount() * (dice.chance(0.5) ? Math.max(1, range / SHORT_GAME) : 1);
      if (this.safeSide[quantity]) return this.safeSide[quantity] * safety;
      const drift = this.driftOf(quantity);
      const guess = dice.chance(AT_RANDOM) ? (dice.chance(0.6) ? 1 : -1) : 0;
      const sign = Math.abs(drift) === 1 ? drift : isTally[quantity] ? guess : WEIGHTS.drift * drift || guess;
      return sign * (isTally[quantity] ? WEIGHTS.tally : 1) * amount() ** 2;
    };
    const weights = Array.from({ length: count }, (_, quantity) => {
      const range = this.rangeOf(quantity);
      return range > 0 ? weightOf(quantity, range) / range : 0;
    });
    return { weights, safest: this.dangers.map((quantity) => 2 * quantity + Number(this.safeSide[quantity]! < 0)) };
  }

  private rangeOf(quantity: number): number {
    return Math.max(0, this.high[quantity]! - this.low[quantity]!);
  }

  /** From -1, for one that has only ever fallen, to 1. */
  private driftOf(quantity: number): number {
    const [rises, falls] = [this.rises[quantity]!, this.falls[quantity]!];
    const drift = (rises - falls) / (rises + falls || 1);
    return Math.abs(drift) > LEAST_DRIFT ? drift ** 3 : 0;
  }
}
