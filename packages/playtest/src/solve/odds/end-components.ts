import type { Budget } from '../budget';
import { actionsInto, componentsOf, type Components } from '../graph';
import type { Region } from './region';

/** How many nodes are searched for a closed set. Without that search, a long row would be peeled one round a node. */
const NEARBY = 24;

/**
 * The largest sets of nodes in which a player can stay for ever, and get from each to each. All their nodes are worth
 * the same. Any other node is a set of its own.
 */
export function endComponents(region: Region, budget: Budget): Components {
  const { size, first, firstAction, firstEdge, exit } = region;
  const into = actionsInto(region);
  /** The edges of an action that cannot be part of such a set are turned back to its own node. */
  const to = region.to.slice();
  const dropped = new Uint8Array(exit.length);
  const changed: number[] = [];
  const drop = (action: number): void => {
    if (dropped[action]) return;
    dropped[action] = 1;
    to.fill(into.owner[action]!, firstEdge[action], firstEdge[action + 1]);
    if (changed.at(-1) !== into.owner[action]) changed.push(into.owner[action]!);
  };

  const searchOf = new Int32Array(size);
  /** The size of the last closed set that a node was found in. */
  const closedIn = new Int32Array(size);
  let search = 0;
  /** If few nodes can be reached from this one, nothing that enters them comes back. */
  const cutOffIfClosed = (start: number): void => {
    const found = [start];
    searchOf[start] = ++search;
    for (const node of found) {
      budget.arithmetic.spend(4 + first[node + 1]! - first[node]!);
      for (let edge = first[node]!; edge < first[node + 1]!; edge++) {
        if (searchOf[to[edge]!] === search) continue;
        searchOf[to[edge]!] = search;
        if (found.push(to[edge]!) > NEARBY) return;
      }
    }
    if (closedIn[start] === found.length) return;
    for (const node of found) {
      closedIn[node] = found.length;
      for (let at = into.first[node]!; at < into.first[node + 1]!; at++)
        if (searchOf[into.owner[into.action[at]!]!] !== search) drop(into.action[at]!);
    }
  };

  for (let action = 0; action < exit.length; action++) if (exit[action]! > 0) drop(action);
  for (;;) {
    while (changed.length > 0) cutOffIfClosed(changed.pop()!);
    budget.arithmetic.spend(10 * (size + to.length));
    const components = componentsOf({ size, first, to });
    for (let node = 0; node < size; node++) {
      for (let action = firstAction[node]!; action < firstAction[node + 1]!; action++) {
        for (let edge = firstEdge[action]!; edge < firstEdge[action + 1]!; edge++)
          if (components.of[to[edge]!] !== components.of[node]) drop(action);
      }
    }
    if (changed.length === 0) return components;
  }
}
