import { diagnose } from '@turnwright/engine/base/diagnostic';
import { quote } from '@turnwright/engine/base/words';
import type { PlainValue } from '@turnwright/engine/model/values';
import { stateOf } from '@turnwright/engine/runtime/view';
import { nameAnswer } from './explore/answers';
import type { Explorer } from './explore/explore';
import { NodeKind } from './explore/states';
import type { Graph } from './graph';
import type { ShortestWays, Traps } from './reach';
import type { Finding, Way, WayStep } from './solution';

/** The variables of a node that matter, and are no longer as the game began. It leaves the machine at the node. */
export function changedVariables({ states, relevance }: Explorer, node: number): Record<string, PlainValue> {
  const [before, now] = [states.start, node].map((each) => {
    states.load(each);
    return stateOf(states.machine).variables;
  });
  const matters = (id: string): boolean => !relevance.layout.leftOut.has(states.machine.program.variables.get(id)!);
  return Object.fromEntries(
    Object.entries(now!).filter(([id, value]) => matters(id) && JSON.stringify(value) !== JSON.stringify(before![id])),
  );
}

export function wayTo(target: number, explorer: Explorer, graph: Graph, ways: ShortestWays): Way {
  const { machine, kinds } = explorer.states;
  const steps: WayStep[] = [];
  let byChance = false;
  for (let node = target; ways.from[node]! >= 0; node = ways.from[node]!) {
    const [from, action] = [ways.from[node]!, ways.action[node]!];
    byChance ||= graph.firstEdge[action + 1]! - graph.firstEdge[action]! > 1;
    if (kinds.data[from] !== NodeKind.prompt) continue;
    const answer = explorer.open(from)[action - graph.firstAction[from]!]!;
    steps.push({ scene: machine.scene.id, ...nameAnswer(machine, answer) });
  }
  const hasState = kinds.data[target]! > NodeKind.fault;
  const variables = changedVariables(explorer, hasState ? target : ways.from[target]!);
  return { steps: steps.reverse(), byChance, scene: machine.scene.id, variables };
}

export function faultsFound(explorer: Explorer, graph: Graph, ways: ShortestWays): Finding[] {
  return [...explorer.states.faults]
    .filter(([node]) => ways.turns[node]! >= 0)
    .sort(([a], [b]) => ways.turns[a]! - ways.turns[b]!)
    .map(([node, diagnostic]) => ({ diagnostic, ...wayTo(node, explorer, graph, ways) }));
}

export function nearestTrap(explorer: Explorer, graph: Graph, ways: ShortestWays, traps: Traps): Finding | null {
  const node = ways.order.find((each) => traps.counted[each] === 1);
  if (node === undefined) return null;
  const { states } = explorer;
  states.load(node);
  const { id, at } = states.machine.scene;
  const [message, help] =
    states.kinds.data[node] === NodeKind.prompt
      ? [
          `The player can be trapped in the scene ${quote(id)}: from there, no ending can be reached.`,
          'Add a way out, or an ending with a `when` for this case.',
        ]
      : [
          `The game can be trapped in an endless loop through the scene ${quote(id)}, with no prompt and no ending.`,
          'Give one of its scenes an exit that leaves the loop. Endings with `when` are tried only before a prompt.',
        ];
  return { diagnostic: diagnose({ code: 'trap', at, message, help }), ...wayTo(node, explorer, graph, ways) };
}
