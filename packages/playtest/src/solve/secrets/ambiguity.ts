import { reopen } from '@turnwright/engine/runtime/flow';
import { inFixedOrder, Numbering } from '../explore/codec';
import type { Explorer } from '../explore/explore';
import { NodeKind } from '../explore/states';
import { actionsInto, type Graph } from '../graph';
import { ints } from '../growing';
import { Viewer } from './viewer';
import type { Value } from '@turnwright/engine/model/values';

/** What the search through scenes of chance may take for each edge of the graph, and besides. */
const WORK_AN_EDGE = 30;
const LEAST_WORK = 1_000_000;

/** What the prompts of a game look like, apart from the text before them. */
class Looks {
  /** By node. 0 for one that has not been looked at. */
  readonly look: Float64Array;
  readonly outline: Int32Array;
  /** By node, a number for how it depends on decorations. Of a prompt that may show a clue which the state lacks, -1. */
  readonly basis: Int32Array;
  private readonly bases = new Numbering<string>();
  private readonly viewer: Viewer;

  constructor(private readonly explorer: Explorer) {
    const { states, relevance, harness } = explorer;
    this.look = new Float64Array(states.size);
    this.outline = new Int32Array(states.size);
    this.basis = new Int32Array(states.size);
    this.bases.of('');
    states.load(states.start);
    this.viewer = new Viewer(states.machine, harness.pack, relevance, relevance.display(new Set()));
  }

  take(node: number): void {
    const { viewer } = this;
    const { decorations, orders, panelsHaveClues } = viewer.display;
    const { states } = this.explorer;
    const { variables } = states.machine;
    states.load(node);
    viewer.resetDecorations();
    let basis = '';
    for (const list of orders) {
      variables[list.index] = inFixedOrder(variables[list.index] as Value[]);
      basis += viewer.valueOf(list);
    }
    reopen(states.machine);
    const sight = viewer.prompt();
    let mayShowClue = panelsHaveClues || !sight;
    for (const [subject, { parts }] of sight?.dependences ?? []) {
      mayShowClue ||= !decorations.has(subject);
      basis += `\n${subject.id}${parts}`;
    }
    this.look[node] = sight?.look ?? 1;
    this.outline[node] = sight?.outline ?? 0;
    this.basis[node] = mayShowClue ? -1 : this.bases.of(basis);
  }

  /** Whether a player can tell all these prompts apart, whatever their decorations. */
  areDistinct(nodes: Int32Array): boolean {
    const { look, outline, basis } = this;
    if (nodes.length > 16) {
      const bases = new Map<number, number>();
      for (const node of nodes) {
        const other = bases.get(outline[node]!);
        if (other !== undefined && (other < 0 || other !== basis[node])) return false;
        if (other === undefined) bases.set(outline[node]!, basis[node]!);
      }
      const sorted = new Float64Array(nodes).map((node) => look[node]!).sort();
      return sorted.every((each, index) => index === 0 || each !== sorted[index - 1]);
    }
    for (let later = 1; later < nodes.length; later++) {
      for (let earlier = 0; earlier < later; earlier++) {
        const [a, b] = [nodes[earlier]!, nodes[later]!];
        if (look[a] === look[b] || (outline[a] === outline[b] && (basis[a]! < 0 || basis[a] !== basis[b])))
          return false;
      }
    }
    return true;
  }
}

/** The prompts that dice can lead to. */
function promptsAfterChance({ size, firstAction, firstEdge, to }: Graph, kinds: Int32Array): Int32Array {
  const isAfterChance = new Uint8Array(size);
  const queue = ints();
  const mark = (action: number): void => {
    for (let edge = firstEdge[action]!; edge < firstEdge[action + 1]!; edge++) {
      if (isAfterChance[to[edge]!]) continue;
      isAfterChance[to[edge]!] = 1;
      queue.push(to[edge]!);
    }
  };
  for (let action = 0; action < firstAction[size]!; action++) {
    let open = 0;
    for (let edge = firstEdge[action]!; edge < firstEdge[action + 1]! && open < 2; edge++)
      if (kinds[to[edge]!]! >= NodeKind.prompt) open++;
    if (open > 1) mark(action);
  }
  for (let index = 0; index < queue.length; index++)
    if (kinds[queue.data[index]!] === NodeKind.entry) mark(firstAction[queue.data[index]!]!);
  return queue.items.filter((node) => kinds[node] === NodeKind.prompt).sort();
}

/**
 * By node, whether play can come from there to an answer with two outcomes that may look alike. Undefined if it never
 * can, so that the game hides nothing. It goes by prompts and panels alone, which is cheap, and so may see too much doubt.
 */
export function doubtfulNodes(explorer: Explorer, graph: Graph): Uint8Array | undefined {
  const { size, firstAction, firstEdge, to } = graph;
  const { start, machine } = explorer.states;
  const kinds = explorer.states.kinds.items;
  const prompts = promptsAfterChance(graph, kinds);
  const looks = new Looks(explorer);
  for (const node of prompts) looks.take(node);
  machine.presenter = undefined;
  if (looks.areDistinct(prompts)) return undefined;

  const metIn = new Int32Array(size).fill(-1);
  const [pending, outcomes] = [ints(), ints()];
  let work = LEAST_WORK + WORK_AN_EDGE * to.length;
  const isAmbiguous = (action: number): boolean => {
    pending.length = outcomes.length = 0;
    for (pending.push(action); pending.length > 0 && work > 0;) {
      const next = pending.data[--pending.length]!;
      for (let edge = firstEdge[next]!; edge < firstEdge[next + 1]!; edge++, work--) {
        const node = to[edge]!;
        if (metIn[node] === action) continue;
        metIn[node] = action;
        if (kinds[node] === NodeKind.prompt) outcomes.push(node);
        else if (kinds[node] === NodeKind.entry) pending.push(firstAction[node]!);
      }
    }
    return pending.length > 0 || (outcomes.length > 1 && !looks.areDistinct(outcomes.items));
  };
  const doubtful = new Uint8Array(size);
  const found: number[] = [];
  for (let node = 0; node < size; node++) {
    if (kinds[node] !== NodeKind.prompt && node !== start) continue;
    for (let action = firstAction[node]!; action < firstAction[node + 1]! && !doubtful[node]; action++)
      doubtful[node] = Number(isAmbiguous(action));
    if (doubtful[node]) found.push(node);
  }
  if (found.length === 0) return undefined;
  const into = actionsInto(graph);
  for (const node of found) {
    for (let at = into.first[node]!; at < into.first[node + 1]!; at++) {
      const before = into.owner[into.action[at]!]!;
      if (!doubtful[before]) found.push(before);
      doubtful[before] = 1;
    }
  }
  return doubtful;
}
