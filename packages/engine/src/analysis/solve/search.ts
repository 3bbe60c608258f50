import type { Machine } from '../../model/machine';
import type { Pack } from '../../model/pack';
import { Budget } from './budget';
import { Explorer } from './explore/explore';
import { wayTo } from './findings';
import { shortestWays } from './reach';
import type { Way } from './solution';
import type { SolveOptions } from './solve';
import { Unsolvable } from './unsolvable';

/** The search ends after this many finds. It goes breadth first, so those still to come lie further off. */
const ENOUGH = 1_000;

/**
 * @internal Shows `watch` every state at a prompt or an ending, and gives the nearest for which it returns something.
 * Throws an Unsolvable if there is none as far as the game can be explored.
 */
export function searchStates<Found>(
  pack: Pack,
  options: SolveOptions,
  watch: (machine: Machine) => Found | undefined,
): { found: Found; way: Way } | undefined {
  const finds = new Map<number, Found>();
  const explorer: Explorer = new Explorer(pack.program, options, new Budget(options.maxStates), (machine) => {
    const found = finds.size < ENOUGH ? watch(machine) : undefined;
    if (found === undefined) return undefined;
    const node = explorer.states.addStop();
    finds.set(node, found);
    return node;
  });
  let refusal: Unsolvable | undefined;
  try {
    explorer.explore(() => finds.size < ENOUGH);
  } catch (error) {
    if (!(error instanceof Unsolvable)) throw error;
    refusal = error;
  }
  const graph = explorer.graph();
  const ways = shortestWays(graph, explorer.states.kinds.items, explorer.states.start);
  const node = ways.order.find((each) => finds.has(each));
  if (node !== undefined) return { found: finds.get(node)!, way: wayTo(node, explorer, graph, ways) };
  if (refusal) throw refusal;
  return undefined;
}
