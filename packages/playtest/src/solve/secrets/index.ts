import { Budget } from '../budget';
import type { Explorer } from '../explore/explore';
import type { Graph } from '../graph';
import { MOST_MOVES, MOST_OPENINGS, type Chances } from '../openings';
import type { BestOdds, Opening, Solution } from '../solution';
import { doubtfulNodes } from './ambiguity';
import type { Bounds } from './beliefs';
import { ClueFound } from './filter';
import { EXACT, RatedBeliefs } from './rated-beliefs';
import type { Search } from './search';
import { withBeliefs } from './unfolding';

const START = 0;
/** Below this, a chance is narrowed no further than one of this size. */
const RARE = 1e-3;
/** The most beliefs between the start and the first prompts. */
const MOST_BEFORE_A_PROMPT = 2_000_000;
/** The work that first moves may add once the game's own figure is known, besides half of what that took. */
const MOVES_WORK = 3e7;
/** The work that rating every prompt may add, and its share of the usual work where it has to begin again. */
const PROMPTS_WORK = 5e7;
const AGAIN_EFFORT = 0.1;

/** Best play for a player who can come to be in doubt. */
export interface PlayInDoubt extends Pick<Solution, 'best' | 'openings' | 'openingCount'> {
  secrets: string[];
  /** The likeliest prompts, as far as a little more work goes. */
  prompts(): Iterable<Opening>;
}

/** The beliefs at the first prompts. */
function firstBeliefs({ beliefs }: Search): number[] {
  const met = new Set([START]);
  for (const belief of met) {
    if (beliefs.prompts.data[belief]! >= 0 || !beliefs.isUnfolded(belief)) continue;
    const action = beliefs.firstAction.data[belief]!;
    for (const next of beliefs.to.data.subarray(beliefs.firstEdge.data[action], beliefs.firstEdge.data[action + 1]))
      met.add(next);
  }
  return [...met]
    .filter((belief) => beliefs.prompts.data[belief]! >= 0)
    .sort((a, b) => beliefs.prompts.data[a]! - beliefs.prompts.data[b]!);
}

/** Also unfolds the beliefs that the game's own figure had no need of. */
function unfoldMore(search: Search): Search {
  const { play } = search.beliefs.game.budget;
  const limit = play.spent + PROMPTS_WORK;
  search.unfoldInOrder(() => play.spent < limit);
  search.solve();
  return search;
}

function oddsOf(lower: number, upper: number, seeingAll: number): BestOdds {
  if (upper - lower > EXACT) return { win: null, min: lower, max: upper };
  const win = seeingAll - lower <= EXACT ? seeingAll : lower;
  return { win, min: win, max: win };
}

/** Undefined for a game that hides nothing, where best play is that of a player who sees all. */
export function playInDoubt(
  explorer: Explorer,
  graph: Graph,
  chances: Chances,
  budget: Budget,
): PlayInDoubt | undefined {
  const doubtful = doubtfulNodes(explorer, graph);
  if (!doubtful) return undefined;
  const { start } = explorer.states;
  const endings = explorer.harness.program.endings.size;
  const bounds: Bounds = {
    upper: chances.best,
    lower: chances.random,
    doubtful,
    worthOf: (_, node) => (node < endings ? chances.best[node]! : 0),
  };
  const ratedAgain = (): Search =>
    withBeliefs(explorer, bounds, { budget: new Budget(budget.states, AGAIN_EFFORT) }, unfoldMore);
  function* promptsOf(first: Search): Generator<Opening> {
    let search: Search;
    try {
      search = unfoldMore(first);
    } catch (error) {
      if (!(error instanceof ClueFound)) throw error;
      search = ratedAgain();
    }
    search.beliefs.game.budget.play.lift();
    const rated = new RatedBeliefs(search, graph, chances);
    for (let belief = 0; belief < search.beliefs.size; belief++)
      if (search.beliefs.prompts.data[belief]! >= 0 && search.beliefs.isUnfolded(belief))
        yield* rated.openingsOf(belief);
  }

  return withBeliefs(explorer, bounds, { budget }, (search) => {
    const { beliefs } = search;
    const { lower, upper } = beliefs;
    search.unfold(START, MOST_BEFORE_A_PROMPT);
    const first = firstBeliefs(search);
    const listed = first.slice(0, MOST_OPENINGS).filter((belief) => search.unfold(belief));
    if (search.findsNoDoubt()) return undefined;

    lower.data[START] = Math.max(lower.data[START]!, chances.random[start]!);
    upper.data[START] = Math.min(upper.data[START]!, chances.best[start]!);
    const isClose = (belief: number): boolean =>
      search.gapOf(belief) <= (EXACT / 3) * Math.max(RARE, upper.data[belief]!);
    search.solve();
    search.narrow([START], isClose);
    const afterMoves = listed
      .flatMap((belief) => search.actionsOf(belief))
      .flatMap((action) => [
        ...beliefs.to.data.subarray(beliefs.firstEdge.data[action], beliefs.firstEdge.data[action + 1]),
      ]);
    if (!search.isExhausted) search.narrow([...new Set(afterMoves)], isClose, MOVES_WORK + budget.play.spent / 2);

    budget.play.lift();
    const rated = new RatedBeliefs(search, graph, chances);
    const best = oddsOf(lower.data[START]!, upper.data[START]!, chances.best[start]!);
    return {
      best,
      openings: listed.map((belief) => ({ ...rated.openingsOf(belief, MOST_MOVES).next().value! })),
      openingCount: first.length,
      secrets: best.win === chances.best[start] ? [] : rated.secrets(),
      prompts: () => promptsOf(search),
    };
  });
}
