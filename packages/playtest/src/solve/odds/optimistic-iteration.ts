import type { Budget } from '../budget';
import { BestUpdater } from './best-updater';
import { orderIfWide } from './layers';
import { regionOf, type Bounded, type Region } from './region';
import { Passes } from './passes';

/** Beside the highest value. Half of it is well above the rounding of one step. */
const BONUS = 1e-13;
const MOST_PASSES = 2_000;

/**
 * The best chances in a wide region that every way of playing leaves, with a proof, after Hartmanns and Kaminski.
 *
 * Iteration from `floor` gives values below the best chances. A guess a little above them is then iterated with a
 * bonus for each step, until no action gains half the bonus. Without it none gains anything, which proves an upper bound.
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

  const lower = new Float64Array(order).map((node) => floor[node]!);
  if (!passes.settle(new BestUpdater(ordered, lower, ordered.prize, ceiling), bonus / 2, most)) return undefined;
  const upper = lower.map((value) => Math.min(ceiling, value + tolerance / 2));
  const paid = ordered.prize.map((prize) => prize + bonus);
  if (!passes.settle(new BestUpdater(ordered, upper, paid, ceiling), bonus / 2, most)) return undefined;
  const doubt = upper.reduce((widest, value, place) => Math.max(widest, value - lower[place]!), 0);
  return doubt <= tolerance ? { values: new Float64Array(places).map((place) => lower[place]!), doubt } : undefined;
}
