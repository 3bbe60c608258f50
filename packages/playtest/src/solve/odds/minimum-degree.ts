import type { Budget } from '../budget';
import { ints } from '../growing';
import type { Block, Chain, Order } from './chain';
import { DegreeQueue } from './degree-queue';

/** The neighbours of each state of a block, whichever way the edge goes. States are counted from the block's start. */
function neighboursIn({ first, to }: Chain, { nodes, places }: Order, { begin, end }: Block): Lists {
  const size = end - begin;
  const eachEdge = (visit: (from: number, to: number) => void): void => {
    for (let state = 0; state < size; state++) {
      for (let edge = first[nodes[begin + state]!]!; edge < first[nodes[begin + state]! + 1]!; edge++) {
        const other = places[to[edge]!]! - begin;
        if (other < 0 || other === state) continue;
        visit(state, other);
        visit(other, state);
      }
    }
  };
  const starts = new Int32Array(size + 1);
  eachEdge((state) => starts[state + 1]!++);
  for (let state = 0; state < size; state++) starts[state + 1]! += starts[state]!;
  const items = new Int32Array(starts[size]!);
  const ends = starts.slice(0, size);
  eachEdge((state, other) => (items[ends[state]!++] = other));
  const seenBy = new Int32Array(size).fill(-1);
  for (let state = 0; state < size; state++) {
    let kept = starts[state]!;
    for (let at = kept; at < ends[state]!; at++)
      if (seenBy[items[at]!] !== state) seenBy[(items[kept++] = items[at]!)] = state;
    ends[state] = kept;
  }
  return { starts, ends, items };
}

interface Lists {
  starts: Int32Array;
  ends: Int32Array;
  items: Int32Array;
}

/** An eliminated state stands for the clique of its neighbours, until a larger clique takes that in. */
const Role = { waiting: 0, clique: 1, gone: 2 } as const;

/**
 * The nodes of a block in an order that keeps elimination sparse: always the state with the fewest neighbours next, by
 * the estimate of Amestoy, Davis and Duff. Undefined if elimination would then take more work than `most`.
 */
export function minimumDegree(
  chain: Chain,
  order: Order,
  block: Block,
  most: number,
  budget: Budget,
): Int32Array | undefined {
  const size = block.end - block.begin;
  const { starts, ends, items } = neighboursIn(chain, order, block);
  const result = new Int32Array(size);
  const roles = new Uint8Array(size);
  const queue = new DegreeQueue(size);
  // A hub would be visited at every step, so it is put last at once.
  const hubDegree = 40 + Math.sqrt(size) + (8 * items.length) / size;
  let count = size;
  for (let state = 0; state < size; state++) {
    const degree = ends[state]! - starts[state]!;
    if (degree <= hubDegree) queue.add(state, degree);
    else roles[(result[--count] = state)] = Role.gone;
  }

  const members = ints();
  const cliqueStarts = new Int32Array(size);
  const cliqueSizes = new Int32Array(size);
  /** The last step at which a state joined the new clique, or at which an old clique was measured against it. */
  const stamps = new Int32Array(size).fill(-1);
  /** How many members of an old clique are outside the new one. */
  const outside = new Int32Array(size);
  /** The clique that took each clique in. */
  const parents = new Int32Array(size).fill(-1);
  let work = 0;
  for (let step = 0; step < count; step++) {
    const pivot = (result[step] = queue.takeLeast());
    const start = (cliqueStarts[pivot] = members.length);
    const join = (state: number): void => {
      if (roles[state] !== Role.waiting || stamps[state] === step) return;
      stamps[state] = step;
      members.push(state);
    };
    roles[pivot] = Role.gone;
    for (let at = starts[pivot]!; at < ends[pivot]!; at++) {
      const other = items[at]!;
      join(other);
      if (roles[other] !== Role.clique) continue;
      for (let index = 0; index < cliqueSizes[other]!; index++) join(members.data[cliqueStarts[other]! + index]!);
      roles[other] = Role.gone;
      parents[other] = pivot;
    }
    const joined = (cliqueSizes[pivot] = members.length - start);
    work += (joined + size - count) ** 2;
    // A clique of this size has yet to be eliminated, member by member.
    if (work + joined ** 3 / 3 > most || members.length * 2 > budget.fill) return undefined;

    let visits = 0;
    for (let index = start; index < members.length; index++) {
      const state = members.data[index]!;
      visits += 4 + ends[state]! - starts[state]!;
      for (let at = starts[state]!; at < ends[state]!; at++) {
        const other = items[at]!;
        if (roles[other] !== Role.clique) continue;
        outside[other] = (stamps[other] === step ? outside[other]! : cliqueSizes[other]!) - 1;
        stamps[other] = step;
      }
    }
    budget.arithmetic.spend(3 * visits);
    for (let index = start; index < members.length; index++) {
      const state = members.data[index]!;
      let degree = joined - 1;
      let kept = starts[state]!;
      for (let at = kept; at < ends[state]!; at++) {
        const other = items[at]!;
        if (roles[other] === Role.clique && outside[other] === 0) [roles[other], parents[other]] = [Role.gone, pivot];
        if (roles[other] === Role.gone || (roles[other] === Role.waiting && stamps[other] === step)) continue;
        degree += roles[other] === Role.clique ? outside[other]! : 1;
        items[kept++] = other;
      }
      // There is room: the list has just lost the pivot, or a clique that the pivot took in.
      items[kept++] = pivot;
      ends[state] = kept;
      queue.remove(state);
      queue.add(state, Math.min(degree, count - step - 1));
    }
    roles[pivot] = Role.clique;
  }
  return subtreesTogether(result, parents).map((state) => order.nodes[block.begin + state]!);
}

/** The same elimination, with each state just after those that it took in. It then reads memory that is close together. */
function subtreesTogether(states: Int32Array, parents: Int32Array): Int32Array {
  const sizes = new Int32Array(states.length).fill(1);
  for (const state of states) if (parents[state]! >= 0) sizes[parents[state]!]! += sizes[state]!;
  const result = new Int32Array(states.length);
  /** For each state, the place before which its next subtree ends. */
  const ends = new Int32Array(states.length);
  let end = states.length;
  for (const state of states.toReversed()) {
    const parent = parents[state]!;
    result[(ends[state] = (parent < 0 ? end : ends[parent]!) - 1)] = state;
    if (parent < 0) end -= sizes[state]!;
    else ends[parent]! -= sizes[state]!;
  }
  return result;
}
