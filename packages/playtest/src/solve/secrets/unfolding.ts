import type { Budget } from '../budget';
import type { Explorer } from '../explore/explore';
import type { Subject } from '../relevance/reads';
import { Beliefs, type Bounds } from './beliefs';
import { ClueFound } from './filter';
import { Search } from './search';
import { ShownGame } from './shown-game';

/** How many beliefs a game may have however few its states are, and for each state. */
const LEAST_BELIEFS = 150_000;
const BELIEFS_A_STATE = 4;

/**
 * Runs a job on the beliefs of a game that has been explored, within a budget of its own. Each time that a decoration
 * turns out to be a clue, the job begins again with that value in the states.
 */
export function withBeliefs<Result>(
  plain: Explorer,
  bounds: Bounds,
  { budget, discount }: { budget: Budget; discount?: number },
  job: (search: Search) => Result,
): Result {
  const clues = new Set<Subject>();
  const mostBeliefs = Math.min(
    budget.states,
    Math.max(LEAST_BELIEFS * budget.scale, BELIEFS_A_STATE * plain.states.count),
  );
  const { left } = budget.memory;
  for (;;) {
    try {
      // Making the first belief must not fail, however little is left.
      const owed = Math.max(0, 1e6 - budget.play.left);
      budget.play.left += owed;
      const search = new Search(new Beliefs(new ShownGame(plain, budget, clues), bounds), mostBeliefs, discount);
      budget.play.left -= owed;
      return job(search);
    } catch (error) {
      if (!(error instanceof ClueFound)) throw error;
      for (const clue of error.clues) clues.add(clue);
      budget.memory.left = left;
    }
  }
}
