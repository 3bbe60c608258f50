import { NodeKind } from './explore/states';
import type { Components, Graph } from './graph';
import { ints } from './growing';

/** The ways from the start that take the fewest turns. */
export interface ShortestWays {
  readonly turns: Int32Array;
  /** The node and the action before each node; -1 at the start. */
  readonly from: Int32Array;
  readonly action: Int32Array;
  /** The nodes, nearest first. */
  readonly order: Int32Array;
}

export function shortestWays(graph: Graph, kinds: Int32Array, start: number): ShortestWays {
  const { size, firstAction, firstEdge, to } = graph;
  const turns = new Int32Array(size).fill(-1);
  const from = new Int32Array(size).fill(-1);
  const action = new Int32Array(size).fill(-1);
  const order = ints();
  const spread = (node: number, turn: number): void => {
    for (let each = firstAction[node]!; each < firstAction[node + 1]!; each++) {
      for (let edge = firstEdge[each]!; edge < firstEdge[each + 1]!; edge++) {
        const next = to[edge]!;
        if (turns[next]! >= 0) continue;
        turns[next] = turn;
        from[next] = node;
        action[next] = each;
        order.push(next);
      }
    }
  };
  turns[start] = 0;
  order.push(start);
  for (let begin = 0, turn = 0; begin < order.length; turn++) {
    // Chance takes no turn, so all that it leads to belongs to this round.
    for (let index = begin; index < order.length; index++)
      if (kinds[order.data[index]!] === NodeKind.entry) spread(order.data[index]!, turn);
    for (const end = order.length; begin < end; begin++)
      if (kinds[order.data[begin]!] === NodeKind.prompt) spread(order.data[begin]!, turn + 1);
  }
  return { turns, from, action, order: order.items };
}

/** By component, the most turns that it can take to get there: Infinity after a loop with a prompt in it. */
export function mostTurns({ first, to }: Graph, kinds: Int32Array, components: Components): Float64Array {
  const { count, of, nodes, bounds } = components;
  const most = new Float64Array(count);
  for (let component = count - 1; component >= 0; component--) {
    for (const inside of [true, false]) {
      for (let place = bounds[component]!; place < bounds[component + 1]!; place++) {
        const node = nodes[place]!;
        const turn = kinds[node] === NodeKind.prompt ? 1 : 0;
        for (let edge = first[node]!; edge < first[node + 1]!; edge++) {
          const other = of[to[edge]!]!;
          if (inside && other === component && turn) most[component] = Infinity;
          if (!inside && other !== component) most[other] = Math.max(most[other]!, most[component]! + turn);
        }
      }
    }
  }
  return most;
}

export interface Traps {
  /** By node: whether neither an ending nor a fault can be reached. */
  readonly hopeless: Uint8Array;
  /** By node: whether it counts as a trap. That is a hopeless prompt, or one node of an endless loop without prompts. */
  readonly counted: Uint8Array;
  readonly count: number;
}

export function findTraps({ size, first, to }: Graph, kinds: Int32Array, components: Components): Traps {
  const { of, nodes, bounds } = components;
  const hopeless = new Uint8Array(size);
  const counted = new Uint8Array(size);
  let count = 0;
  for (let component = 0; component < components.count; component++) {
    const [begin, end] = [bounds[component]!, bounds[component + 1]!];
    let hope = kinds[nodes[begin]!]! <= NodeKind.fault;
    let leads = false;
    for (let place = begin; place < end && !hope; place++) {
      for (let edge = first[nodes[place]!]!; edge < first[nodes[place]! + 1]!; edge++) {
        if (of[to[edge]!] === component) continue;
        leads = true;
        hope ||= !hopeless[to[edge]!];
      }
    }
    if (hope) continue;
    const before = count;
    for (let place = begin; place < end; place++) {
      hopeless[nodes[place]!] = 1;
      if (kinds[nodes[place]!] === NodeKind.prompt) count += counted[nodes[place]!] = 1;
    }
    if (count === before && !leads) count += counted[nodes[end - 1]!] = 1;
  }
  return { hopeless, counted, count };
}
