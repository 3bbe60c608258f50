import type { Harness } from '../harness';
import type { Budget } from './budget';
import { Explorer } from './explore/explore';
import { Unsolvable } from './unsolvable';

/** The ids of all the endings that any game can come to. Undefined for a game that cannot be looked through. */
export function reachableEndings(harness: Harness, budget: Budget): string[] | undefined {
  const explorer = new Explorer(harness, budget);
  try {
    explorer.explore();
  } catch (error) {
    if (error instanceof Unsolvable) return undefined;
    throw error;
  }
  const { endings } = harness.program;
  const reached = new Set(explorer.graph().to.filter((node) => node < endings.size));
  return [...endings.values()].filter(({ index }) => reached.has(index)).map(({ id }) => id);
}
