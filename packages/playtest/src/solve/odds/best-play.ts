import type { Budget } from '../budget';
import { actionsInto, type Components, type Graph } from '../graph';
import { RAREST, tooRare } from '../unsolvable';
import { endComponents } from './end-components';
import { optimisticValues } from './optimistic-iteration';
import { bestValues } from './policy-iteration';
import { regionOf, type Bounded, type Region } from './region';

/** What the doubts of all components may add up to. */
const MOST_DOUBT = 5e-10;

/** A graph whose actions may also have a chance of ending play with nothing. */
type LeakyGraph = Graph & Partial<Pick<Region, 'exit'>>;

/**
 * For each node, the most that any way of playing can expect. `floor` has the worth of each ending, from 0 to 1, and
 * for the other nodes what some way of playing is known to get.
 */
export function bestPlay(
  graph: LeakyGraph,
  { count, nodes, bounds }: Components,
  floor: Float64Array,
  budget: Budget,
): Float64Array {
  const values = floor.slice();
  const places = new Int32Array(graph.size).fill(-1);
  let doubt = 0;
  for (let component = 0; component < count; component++) {
    if (bounds[component + 1]! - bounds[component]! === 1) {
      const node = nodes[bounds[component]!]!;
      values[node] = Math.max(floor[node]!, bestOfOne(graph, node, values));
      continue;
    }
    const members = nodes.subarray(bounds[component], bounds[component + 1]);
    members.forEach((node, place) => (places[node] = place));
    const guesses = new Float64Array(members).map((node) => floor[node]!);
    const solved = solveLoop(regionOf(graph, members, places, values), guesses, MOST_DOUBT - doubt, budget);
    doubt += solved.doubt;
    members.forEach((node, place) => {
      values[node] = Math.min(1, Math.max(floor[node]!, solved.values[place]!));
      places[node] = -1;
    });
  }
  return values;
}

/** For a node on no loop but its own. An action that may come back is repeated until it does not. */
function bestOfOne(
  { firstAction, firstEdge, to, chance, exit }: LeakyGraph,
  node: number,
  values: Float64Array,
): number {
  let best = 0;
  for (let action = firstAction[node]!; action < firstAction[node + 1]!; action++) {
    let moving = exit?.[action] ?? 0;
    let prize = 0;
    for (let edge = firstEdge[action]!; edge < firstEdge[action + 1]!; edge++) {
      if (to[edge] === node) continue;
      moving += chance[edge]!;
      prize += chance[edge]! * values[to[edge]!]!;
    }
    if (moving > 0 && moving < RAREST) throw tooRare();
    if (moving > 0) best = Math.max(best, prize / moving);
  }
  return best;
}

function solveLoop(loop: Region, floor: Float64Array, tolerance: number, budget: Budget): Bounded {
  // Nothing is worth more than the best way out.
  const ceiling = loop.exit.reduce(
    (most, exit, action) => (exit > 0 ? Math.max(most, loop.prize[action]! / exit) : most),
    0,
  );
  const values = new Float64Array(loop.size).fill(ceiling);
  if (ceiling === 0) return { values, doubt: 0 };

  // Once each set that can hold play for ever is one node, every way of playing leaves the region.
  const sets = endComponents(loop, budget);
  const merged = sets.count === loop.size ? loop : regionOf(loop, sets.nodes, sets.of, values);
  const open = belowCeiling(merged, ceiling);
  if (open.length === 0) return { values, doubt: 0 };

  const places = new Int32Array(merged.size).fill(-1);
  open.forEach((node, place) => (places[node] = place));
  const rest = open.length === merged.size ? merged : regionOf(merged, open, places, values);
  const inRest = merged === loop ? places : sets.of.map((set) => places[set]!);
  const guesses = new Float64Array(rest.size);
  inRest.forEach((place, node) => {
    if (place >= 0) guesses[place] = Math.max(guesses[place]!, floor[node]!);
  });
  const solved =
    optimisticValues(rest, guesses, ceiling, tolerance, budget) ??
    bestValues(rest, guesses, ceiling, tolerance, budget);
  inRest.forEach((place, node) => {
    if (place >= 0) values[node] = solved.values[place]!;
  });
  return { values, doubt: solved.doubt };
}

/** The nodes from which a lesser way out cannot be avoided. From the others, the best one is certain in the end. */
function belowCeiling(region: Region, ceiling: number): Int32Array {
  const { size, firstAction, exit, prize } = region;
  const into = actionsInto(region);
  const safeActions = firstAction.subarray(1).map((end, node) => end - firstAction[node]!);
  const risky = new Uint8Array(exit.length);
  const below = new Int32Array(size);
  let count = 0;
  const ruleOut = (action: number): void => {
    if (risky[action]) return;
    risky[action] = 1;
    if (--safeActions[into.owner[action]!]! === 0) below[count++] = into.owner[action]!;
  };
  for (let action = 0; action < exit.length; action++)
    if (exit[action]! > 0 && prize[action]! / exit[action]! < ceiling * (1 - 4 * Number.EPSILON)) ruleOut(action);
  for (let index = 0; index < count; index++)
    for (let at = into.first[below[index]!]!; at < into.first[below[index]! + 1]!; at++) ruleOut(into.action[at]!);
  return below.subarray(0, count).sort();
}
