import { nameAnswer } from './explore/answers';
import type { Explorer } from './explore/explore';
import { NodeKind } from './explore/states';
import { changedVariables } from './findings';
import { expectedAfter, type Graph } from './graph';
import type { ShortestWays } from './reach';
import type { Opening, Solution } from './solution';

const MOST_OPENINGS = 6;
const MOST_MOVES = 50;
/** Moves this close are equally good, as far as the arithmetic can tell. */
const TIE = 1e-11;

/** The chance of a win from each node. */
export interface Chances {
  best: Float64Array;
  random: Float64Array;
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
    return { answer, best: Math.min(1, best), random: Math.min(1, random), isBest };
  });
  rated.sort((a, b) => Number(b.isBest) - Number(a.isBest) || (a.isBest ? 0 : b.best - a.best));
  const { machine } = explorer.states;
  const moves = rated.slice(0, most).map(({ answer, ...rest }) => ({ ...nameAnswer(machine, answer), ...rest }));
  return { scene: machine.scene.id, variables, moves };
}

export function* ratedPrompts(
  explorer: Explorer,
  graph: Graph,
  ways: ShortestWays,
  chances: Chances,
  scene: string | undefined,
): Generator<Opening> {
  const { states } = explorer;
  for (const node of ways.order) {
    if (states.kinds.data[node] !== NodeKind.prompt) continue;
    states.load(node);
    if (scene === undefined || states.machine.scene.id === scene) yield opening(node, explorer, graph, chances);
  }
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
