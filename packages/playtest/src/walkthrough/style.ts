import type { Dice } from '@turnwright/engine/base/dice';
import { mix } from '@turnwright/engine/base/hash';
import type { Candidate } from '../simulate/bots/candidates';
import type { Routes, Spot } from './routes';

/** How many times likelier an answer is that was never given here, or that leads towards the target. */
const PULL = 200;
/** Powers of two: the most that a style likes or dislikes an answer, and what each of its four degrees of greed adds. */
const LEANING = 2;
const GREED = 2.5;
/** Differences of gain well below this are noise. */
const SLIGHT_GAIN = 0.02;

/**
 * Picks the index of an answer. A style is any number: it leans to some answers and away from others, so that play keeps
 * up a habit, and cares more or less for what each has gained here before.
 */
export function pickInStyle(
  candidates: readonly Candidate[],
  style: number,
  spot: Spot,
  routes: Routes,
  dice: Dice,
): number {
  const exits = candidates.map(({ name }) => spot.exits.get(name));
  let [least, most] = [0, 0];
  for (const exit of exits) [least, most] = [Math.min(least, exit?.gain ?? 0), Math.max(most, exit?.gain ?? 0)];
  const greed = ((style & 3) * GREED) / (most - least + SLIGHT_GAIN);
  const weights = exits.map((exit) => {
    if (!exit) return PULL;
    const leaning = (LEANING * mix(style + exit.hash)) / 2 ** 31;
    return (routes.leadsOn(spot, exit) ? PULL : 1) * 2 ** (leaning + greed * (exit.gain - most));
  });
  return dice.weighted(weights);
}
