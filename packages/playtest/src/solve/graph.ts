import { floats, ints } from './growing';

/** The edges of node `n` are those from `first[n]` up to `first[n + 1]`. */
export interface Links {
  readonly size: number;
  readonly first: Int32Array;
  readonly to: Int32Array;
}

/** A Markov decision process: a node has actions, and an action has edges whose chances add up to 1. */
export interface Graph extends Links {
  readonly firstAction: Int32Array;
  readonly firstEdge: Int32Array;
  readonly chance: Float64Array;
}

/** The mean of the values of the nodes that an action leads to. */
export function expectedAfter({ firstEdge, to, chance }: Graph, action: number, values: Float64Array): number {
  let sum = 0;
  for (let edge = firstEdge[action]!; edge < firstEdge[action + 1]!; edge++) sum += chance[edge]! * values[to[edge]!]!;
  return sum;
}

/** Takes the nodes in order, and in each the actions in order. */
export class GraphBuilder {
  private readonly first = ints();
  private readonly firstAction = ints();
  private readonly firstEdge = ints();
  private readonly to = ints();
  private readonly chance = floats();

  /** `edges` is how many to make room for at once. */
  constructor(edges = 0) {
    this.reserve(edges);
    this.endNode();
    this.endAction();
  }

  addEdge(to: number, chance: number): void {
    // `push` serves arrays of every type, which would make this several times slower.
    if (this.to.length === this.to.data.length) this.reserve(8);
    this.to.data[this.to.length++] = to;
    this.chance.data[this.chance.length++] = chance;
  }

  private reserve(edges: number): void {
    this.to.reserve(edges);
    this.chance.reserve(edges);
  }

  endAction(): void {
    this.firstEdge.push(this.to.length);
  }

  endNode(): void {
    this.first.push(this.to.length);
    this.firstAction.push(Math.max(0, this.firstEdge.length - 1));
  }

  /** Nodes that were never ended, up to `size`, have no more actions. */
  finish(size: number): Graph {
    while (this.first.length <= size) this.endNode();
    const { first, firstAction, firstEdge, to, chance } = this;
    return {
      size,
      first: first.items,
      firstAction: firstAction.items,
      firstEdge: firstEdge.items,
      to: to.items,
      chance: chance.items,
    };
  }
}

/** For each node, the actions that can lead to it; and for each action, its node. */
export function actionsInto(graph: Graph): { first: Int32Array; action: Int32Array; owner: Int32Array } {
  const { size, firstAction, firstEdge, to } = graph;
  const first = new Int32Array(size + 2);
  for (let edge = 0; edge < to.length; edge++) first[to[edge]! + 2]!++;
  for (let node = 2; node < first.length; node++) first[node]! += first[node - 1]!;
  const action = new Int32Array(to.length);
  const owner = new Int32Array(firstEdge.length - 1);
  for (let node = 0; node < size; node++) {
    for (let each = firstAction[node]!; each < firstAction[node + 1]!; each++) {
      owner[each] = node;
      for (let edge = firstEdge[each]!; edge < firstEdge[each + 1]!; edge++) action[first[to[edge]! + 1]!++] = each;
    }
  }
  return { first, action, owner };
}

/** The strongly connected components. Each comes after all that it leads to. */
export interface Components {
  readonly count: number;
  /** By node. */
  readonly of: Int32Array;
  /** Component `c` is `nodes` from `bounds[c]` up to `bounds[c + 1]`, in the order that a depth-first search left them. */
  readonly nodes: Int32Array;
  readonly bounds: Int32Array;
}

/** Tarjan's method, on flat arrays and without recursion. */
export function componentsOf({ size, first, to }: Links): Components {
  const of = new Int32Array(size).fill(-1);
  const nodes = new Int32Array(size);
  const bounds = new Int32Array(size + 1);
  const entered = new Int32Array(size);
  const low = new Int32Array(size);
  const nextEdge = first.slice();
  const path = new Int32Array(size);
  const left = new Int32Array(size);
  let count = 0;
  let clock = 0;
  let leftCount = 0;
  for (let root = 0; root < size; root++) {
    if (entered[root]) continue;
    path[0] = root;
    for (let depth = 0; depth >= 0;) {
      const node = path[depth]!;
      if (!entered[node]) entered[node] = low[node] = ++clock;
      if (nextEdge[node]! < first[node + 1]!) {
        const other = to[nextEdge[node]!++]!;
        if (!entered[other]) path[++depth] = other;
        else if (of[other]! < 0) low[node] = Math.min(low[node]!, entered[other]!);
        continue;
      }
      left[leftCount++] = node;
      if (--depth >= 0) low[path[depth]!] = Math.min(low[path[depth]!]!, low[node]!);
      if (low[node] !== entered[node]) continue;
      const end = leftCount;
      while (leftCount > 0 && entered[left[leftCount - 1]!]! >= entered[node]!) leftCount--;
      let place = bounds[count]!;
      for (let index = leftCount; index < end; index++) of[(nodes[place++] = left[index]!)] = count;
      bounds[++count] = place;
    }
  }
  return { count, of, nodes, bounds };
}
