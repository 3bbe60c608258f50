import { actionsInto } from '../graph';
import type { Region } from './region';

/** For each node, the fewest steps to a way out that has a prize; `size` where there is none. */
function distances(region: Region): Int32Array {
  const { size, prize } = region;
  const into = actionsInto(region);
  const distance = new Int32Array(size).fill(size);
  const queue: number[] = [];
  const reach = (node: number, steps: number): void => {
    if (distance[node] !== size) return;
    distance[node] = steps;
    queue.push(node);
  };
  prize.forEach((amount, action) => amount > 0 && reach(into.owner[action]!, 0));
  for (const node of queue) {
    for (let at = into.first[node]!; at < into.first[node + 1]!; at++)
      reach(into.owner[into.action[at]!]!, distance[node]! + 1);
  }
  return distance;
}

/**
 * For each node, the action that drifts most towards a prize. Far from any, the chances of a poor policy round to 0 and
 * tell nothing, so policy iteration would mend only a few nodes in each round.
 */
export function firstGuess(region: Region): Int32Array {
  const { size, firstAction, firstEdge, to, chance, exit, prize } = region;
  const actions = firstAction.slice(0, size);
  if (exit.length === size) return actions;
  const distance = distances(region);
  for (let node = 0; node < size; node++) {
    let best = -Infinity;
    for (let action = firstAction[node]!; action < firstAction[node + 1]!; action++) {
      let drift = 2 * prize[action]! - exit[action]!;
      for (let edge = firstEdge[action]!; edge < firstEdge[action + 1]!; edge++)
        drift += chance[edge]! * (distance[node]! - distance[to[edge]!]!);
      if (drift > best) [best, actions[node]] = [drift, action];
    }
  }
  return actions;
}
