import { GraphBuilder, type Graph } from '../graph';
import { floats } from '../growing';
import { RAREST, tooRare } from '../unsolvable';

/** A part of the graph whose surroundings are solved. No action leads back to its own node: that is as good as waiting. */
export interface Region extends Graph {
  /** By action, the chance of leaving the region, and the chance of leaving it and then winning. */
  readonly exit: Float64Array;
  readonly prize: Float64Array;
}

/** Values that some way of playing has, and by how much the best way may be better. */
export interface Bounded {
  values: Float64Array;
  doubt: number;
}

/**
 * Cuts a region out of a graph. `places` gives each of `nodes` its number in the region, and is -1 for all others,
 * which have their `values`. Nodes that share a number must stand together, and become one.
 */
export function regionOf(
  graph: Graph & Partial<Region>,
  nodes: Int32Array,
  places: Int32Array,
  values: Float64Array,
): Region {
  const { first, firstAction, firstEdge, to, chance } = graph;
  const builder = new GraphBuilder(nodes.reduce((edges, node) => edges + first[node + 1]! - first[node]!, 0));
  const exits = floats();
  const prizes = floats();
  let size = 0;
  nodes.forEach((node, index) => {
    for (let action = firstAction[node]!; action < firstAction[node + 1]!; action++) {
      let exit = graph.exit?.[action] ?? 0;
      let prize = graph.prize?.[action] ?? 0;
      let inside = 0;
      for (let edge = firstEdge[action]!; edge < firstEdge[action + 1]!; edge++) {
        const place = places[to[edge]!]!;
        if (place < 0) {
          exit += chance[edge]!;
          prize += chance[edge]! * values[to[edge]!]!;
        } else if (place !== size) inside += chance[edge]!;
      }
      const moving = exit + inside;
      if (moving === 0) continue;
      if (moving < RAREST) throw tooRare();
      for (let edge = firstEdge[action]!; edge < firstEdge[action + 1]!; edge++) {
        const place = places[to[edge]!]!;
        if (place >= 0 && place !== size) builder.addEdge(place, chance[edge]! / moving);
      }
      builder.endAction();
      exits.push(exit / moving);
      prizes.push(prize / moving);
    }
    if (index + 1 < nodes.length && places[nodes[index + 1]!] === size) return;
    builder.endNode();
    size++;
  });
  return { ...builder.finish(size), exit: exits.items, prize: prizes.items };
}
