import type { Reply } from '../actions';
import { nameAnswer } from './explore/answers';
import type { Explorer } from './explore/explore';
import { NodeKind } from './explore/states';
import { changedVariables } from './findings';
import { expectedAfter, type Graph } from './graph';
import type { ShortestWays } from './reach';
import type { Move, Opening, Solution } from './solution';

export const MOST_OPENINGS = 6;
export const MOST_MOVES = 50;
/** Moves this close are equally good, as far as the arithmetic can tell. */
const TIE = 1e-11;

/** The chance of a win from each node. */
export interface Chances {
  best: Float64Array;
  random: Float64Array;
}

/** An answer with the bounds on what best play wins after it. */
interface RatedAnswer extends Pick<Move, 'random' | 'isBest'> {
  answer: Reply;
  min: number;
  max: number;
}

/** The best first. */
export function rankedMoves(
  rated: readonly RatedAnswer[],
  most: number,
  name: (answer: Reply) => Pick<Move, 'answer' | 'label'>,
): Move[] {
  const isExactlyBest = ({ isBest, min, max }: RatedAnswer): boolean => isBest && min === max;
  return rated
    .toSorted(
      (a, b) => Number(b.isBest) - Number(a.isBest) || (isExactlyBest(a) && isExactlyBest(b) ? 0 : b.min - a.min),
    )
    .slice(0, most)
    .map(({ answer, min, max, random, isBest }) => ({
      ...name(answer),
      ...(min === max
        ? { best: Math.min(1, min) }
        : { best: null, bestRange: [min, Math.min(1, max)] as [number, number] }),
      random: Math.min(1, random),
      isBest,
    }));
}

function opening(node: number, explorer: Explorer, graph: Graph, chances: Chances, most = Infinity): Opening {
  const { firstAction, firstEdge, to } = graph;
  const variables = changedVariables(explorer, node);
  const rated = explorer.open(node).map((answer, index) => {
    const action = firstAction[node]! + index;
    const best = expectedAfter(graph, action, chances.best);
    const random = expectedAfter(graph, action, chances.random);
    const moves = to.subarray(firstEdge[action], firstEdge[action + 1]).some((next) => next !== node);
    const isBest = moves && best > 0 && best >= chances.best[node]! * (1 - TIE);
    return { answer, min: best, max: best, random, isBest };
  });
  const { machine } = explorer.states;
  const moves = rankedMoves(rated, most, (answer) => nameAnswer(machine, answer));
  return { scene: machine.scene.id, variables, moves };
}

export function* ratedPrompts(
  explorer: Explorer,
  graph: Graph,
  ways: ShortestWays,
  chances: Chances,
): Generator<Opening> {
  for (const node of ways.order)
    if (explorer.states.kinds.data[node] === NodeKind.prompt) yield opening(node, explorer, graph, chances);
}

export function openingsOf(
  explorer: Explorer,
  graph: Graph,
  ways: ShortestWays,
  chances: Chances,
): Pick<Solution, 'openings' | 'openingCount'> {
  const kinds = explorer.states.kinds.data;
  const first = ways.order.filter((node) => ways.turns[node] === 0 && kinds[node] === NodeKind.prompt);
  return {
    openings: Array.from(first.subarray(0, MOST_OPENINGS), (node) =>
      opening(node, explorer, graph, chances, MOST_MOVES),
    ),
    openingCount: first.length,
  };
}
