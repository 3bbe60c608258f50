import type { Budget } from '../budget';
import { floats, ints } from '../growing';
import { tooRare } from '../unsolvable';
import { Equations } from './equations';
import { FineValues } from './fine-values';
import { firstGuess } from './first-guess';
import { LongArithmetic } from './long-arithmetic';
import type { Bounded, Region } from './region';

/** The least gain that fine values can show, beside the highest value. */
const FINEST = 2e-30;
/** A gain this small beside its terms comes from the rounding of the chances themselves. */
const ROUNDING = 2 * Number.EPSILON;
/** A gain this many times the finest shows in one double. */
const PLAIN_GAIN = 1e19;
const MOST_REFINEMENTS = 12;
const GAIN_COST = 12;
/** The lengths of number to try, and the bits that a region may take up in all. */
const LONG_BITS = [1_152, 4_608];
const MOST_LONG_BITS = 2e8;

/**
 * The best chances in a region that every way of playing leaves, with a proof.
 *
 * Policy iteration stops when no action shows a gain, but a gain too small to show can add up over a long loop. So each
 * step is paid a bonus that is larger than any such gain. When no action gains even then, the values with the bonus are
 * above the best chances, and the same policy without it is below them. They differ by the bonus times the steps.
 */
export function bestValues(
  region: Region,
  random: Float64Array,
  ceiling: number,
  tolerance: number,
  budget: Budget,
): Bounded {
  const finest = FINEST * ceiling;
  const paid = new Policy(region, 4 * finest, finest, budget);
  if (paid.optimise(random)) {
    const doubt = paid.bonuses().reduce((most, bonus) => Math.max(most, bonus), 0);
    if (doubt <= tolerance) return { values: paid.chances(), doubt };
  }
  // Play can be drawn out for so long that the bonus swamps the prize. The ceiling may still be close enough.
  const unpaid = new Policy(region, 0, finest, budget);
  unpaid.optimise(random);
  const values = unpaid.chances();
  const doubt = values.reduce((most, value) => Math.max(most, ceiling - value), 0);
  if (doubt <= tolerance) return { values, doubt };
  for (const bits of LONG_BITS) {
    if (bits * (3 * region.exit.length + region.to.length) > MOST_LONG_BITS) break;
    const proved = new LongArithmetic(region, bits, budget).bestValues();
    if (proved) return { values: proved, doubt: 0 };
  }
  throw tooRare();
}

/** One action for each node. */
class Policy {
  private readonly actions: Int32Array;
  private readonly values: FineValues;
  private equations!: Equations;

  constructor(
    private readonly region: Region,
    private readonly bonus: number,
    private readonly finest: number,
    private readonly budget: Budget,
  ) {
    this.actions = firstGuess(region);
    this.values = new FineValues(region);
  }

  /** False if the values could not be made fine enough to compare actions. */
  optimise(random: Float64Array): boolean {
    if (this.region.exit.length > this.region.size) this.beginFrom(random);
    for (let isRough = true; ;) {
      this.equations = this.equationsOfActions();
      this.values.set(this.chances());
      // Plain gains need no fine values, which take several solutions.
      if (isRough && !this.improve(1, PLAIN_GAIN * this.finest)) isRough = false;
      if (!isRough && !this.refine()) return false;
      if (!isRough && !this.improve(1, this.finest)) return true;
      this.improve(-1, isRough ? PLAIN_GAIN * this.finest : this.finest);
    }
  }

  chances(): Float64Array {
    return this.equations.solve(new Float64Array(this.actions).map((action) => this.region.prize[action]!));
  }

  bonuses(): Float64Array {
    return this.equations.solve(new Float64Array(this.region.size).fill(this.bonus));
  }

  /** Random play has some chance wherever there is any, so its values point the way from the start. */
  private beginFrom(random: Float64Array): void {
    this.values.set(random);
    // Where the values are next to nothing, the bonus alone would decide, and undo the first guess.
    this.improve(1, this.finest, 0);
    this.improve(-1, this.finest, 0);
  }

  private equationsOfActions(): Equations {
    const { region } = this;
    const { size, firstEdge } = region;
    const first = new Int32Array(size + 1);
    const exit = new Float64Array(size);
    const to = ints();
    const chance = floats();
    for (let node = 0; node < size; node++) {
      const action = this.actions[node]!;
      exit[node] = region.exit[action]!;
      for (let edge = firstEdge[action]!; edge < firstEdge[action + 1]!; edge++) {
        to.push(region.to[edge]!);
        chance.push(region.chance[edge]!);
      }
      first[node + 1] = to.length;
    }
    return new Equations({ size, first, to: to.items, chance: chance.items, exit }, this.budget);
  }

  /** Solves again and again for what the values are still off by. */
  private refine(): boolean {
    const { values, actions, region } = this;
    const errors = new Float64Array(region.size);
    for (let round = 0; round < MOST_REFINEMENTS; round++) {
      this.budget.arithmetic.spend(GAIN_COST * (region.size + region.to.length));
      let worst = 0;
      for (let node = 0; node < region.size; node++) {
        errors[node] = values.gain(node, actions[node]!) + this.bonus;
        worst = Math.max(worst, Math.abs(errors[node]!));
      }
      if (worst <= this.finest / 8) return true;
      if (!(worst < 2)) return false;
      this.equations.solve(errors).forEach((change, node) => values.add(node, change));
    }
    return false;
  }

  /** Takes better actions, in one direction. A gain is passed on at once, so it can cross the region in one pass. */
  private improve(direction: 1 | -1, least: number, bonus = this.bonus): boolean {
    const { values, actions } = this;
    const { size, firstAction, to } = this.region;
    this.budget.arithmetic.spend(GAIN_COST * (size + to.length));
    let changed = false;
    for (let node = direction > 0 ? 0 : size - 1; node >= 0 && node < size; node += direction) {
      const present = actions[node]!;
      let best = values.gain(node, present);
      for (let action = firstAction[node]!; action < firstAction[node + 1]!; action++) {
        if (action === present) continue;
        const gain = values.gain(node, action);
        if (gain <= best + least + ROUNDING * values.spread) continue;
        [best, actions[node], changed] = [gain, action, true];
      }
      if (changed || direction < 0) values.add(node, best + bonus);
    }
    return changed;
  }
}
