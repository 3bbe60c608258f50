import type { Links } from '../graph';

/** Elimination takes about the cube of a loop's width, and iteration seldom more than this many times its edges. */
const USUAL_PASSES = 3_000;

/**
 * For a loop that is too wide to eliminate, its nodes in a good order to iterate in: the furthest first from the last
 * of `nodes`, where a depth-first search came in. Undefined for a loop that is narrow enough.
 */
export function orderIfWide({ size, first, to }: Links, nodes: Int32Array): Int32Array | undefined {
  const waiting = new Uint8Array(size);
  for (const node of nodes) waiting[node] = 1;
  const order = new Int32Array(nodes.length);
  let [found, done, width, edges] = [0, 0, 0, 0];
  for (const root of nodes.toReversed()) {
    if (!waiting[root]) continue;
    waiting[(order[found++] = root)] = 0;
    while (done < found) {
      width = Math.max(width, found - done);
      for (const end = found; done < end; done++) {
        const node = order[done]!;
        edges += first[node + 1]! - first[node]!;
        for (let edge = first[node]!; edge < first[node + 1]!; edge++)
          if (waiting[to[edge]!]) waiting[(order[found++] = to[edge]!)] = 0;
      }
    }
  }
  return width ** 3 > USUAL_PASSES * edges ? order.reverse() : undefined;
}
