import type { Budget } from '../budget';
import { BestUpdater, type Aim } from './best-updater';
import { orderIfWide } from './layers';
import { regionOf, type Bounded, type Region } from './region';
import { Passes } from './passes';

/** Beside the highest value. Half of it is well above the rounding of one step. */
const BONUS = 1e-13;
/** Beside the tolerance, how far the guess may be unsettled. */
const GUESSING = 1e-3;
const MOST_PASSES = 2_000;

/**
 * The best chances in a wide region that every way of playing leaves, with a proof, after Hartmanns and Kaminski.
 *
 * Iteration with stretched steps gives a guess. Values a little above it are then iterated with a bonus for each step,
 * until no action gains half the bonus. Without it none gains anything, which proves an upper bound. Values a little below
 * it prove a lower bound likewise, with a toll.
 * Undefined for a narrow region, and where the two do not soon come within `tolerance`.
 */
export function optimisticValues(
  region: Region,
  floor: Float64Array,
  ceiling: number,
  tolerance: number,
  budget: Budget,
): Bounded | undefined {
  const order = orderIfWide(
    region,
    new Int32Array(region.size).map((_, node) => node),
  );
  if (!order) return undefined;
  const places = new Int32Array(region.size);
  order.forEach((node, place) => (places[node] = place));
  const ordered = regionOf(region, order, places, floor);
  const passes = new Passes(ordered, budget);
  const most = Math.min(MOST_PASSES * region.to.length, budget.arithmetic.left / 2);
  const bonus = BONUS * ceiling;

  const limits = { floor: new Float64Array(order).map((node) => floor[node]!), ceiling };
  const settled = (values: Float64Array, pay: number, aim: Aim, residual = bonus / 2): Float64Array | undefined => {
    const rewards = ordered.prize.map((prize) => prize + pay);
    return passes.settle(new BestUpdater(ordered, values, rewards, limits, aim), residual, most) ? values : undefined;
  };

  const guess = settled(limits.floor.slice(), 0, 'guess', Math.max(bonus / 2, GUESSING * tolerance * ceiling));
  const upper =
    guess &&
    settled(
      guess.map((value) => Math.min(ceiling, value + tolerance / 2)),
      bonus,
      'upper',
    );
  const lower =
    upper &&
    settled(
      guess.map((value, place) => Math.max(limits.floor[place]!, value - tolerance / 2)),
      -bonus,
      'lower',
    );
  if (!lower) return undefined;
  const doubt = guess.reduce(
    (widest, value, place) => Math.max(widest, upper[place]! - value, value - lower[place]!),
    0,
  );
  return doubt <= tolerance ? { values: new Float64Array(places).map((place) => guess[place]!), doubt } : undefined;
}
