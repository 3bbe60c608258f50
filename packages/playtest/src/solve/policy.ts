import type { Machine } from '@turnwright/engine/model/machine';
import type { Result } from '@turnwright/engine/model/scene';
import type { Action, Reply } from '../actions';
import type { Harness } from '../harness';
import type { Budget } from './budget';
import type { Replies } from './explore/answers';
import { Explorer } from './explore/explore';
import type { States } from './explore/states';
import { componentsOf, expectedAfter } from './graph';
import { bestPlay } from './odds/best-play';

/** A win is all that counts; the rest only settles ties. A fault, or never finishing, is worse than losing. */
export const WORTH: Record<Result | 'failed', number> = { win: 1, neutral: 0.002, lose: 0.001, failed: 0 };
/** The whole range of scores is worth this much. */
const SCORE_WORTH = 1e-5;
/** What each step takes off a game's worth. So the shorter of two ways is better, and a circle is never the best. */
const DISCOUNT = 1e-10;

/** The best answer to a machine's question. Undefined where no answer leads to an ending. */
export type Policy = (machine: Machine) => Action | undefined;

function worthOfEndings({ size, machine, scored }: States): Float64Array {
  const worths = new Float64Array(size);
  for (const { index, result } of machine.program.endings.values()) worths[index] = WORTH[result];
  // Halved, since the difference of two scores could overflow.
  const halves = [...scored.values()].map(({ score }) => score / 2);
  const low = halves.reduce((least, half) => Math.min(least, half), Infinity);
  const range = halves.reduce((most, half) => Math.max(most, half - low), 0) || 1;
  for (const [node, { ending, score }] of scored)
    worths[node] = WORTH[ending.result] + SCORE_WORTH * ((score / 2 - low) / range);
  return worths.map((worth) => worth / (1 + SCORE_WORTH));
}

/** Solves a game for a player who wants to win, then to score, then to finish soon. Throws an Unsolvable. */
export function bestPolicy(harness: Harness, budget: Budget, replies: Replies): Policy {
  const explorer = new Explorer(harness, budget, { replies, tellsScoresApart: true });
  explorer.explore();
  const graph = explorer.graph();
  const exit = new Float64Array(graph.firstEdge.length - 1).fill(DISCOUNT);
  const values = bestPlay({ ...graph, exit }, componentsOf(graph), worthOfEndings(explorer.states), budget);

  const known = new Map<number, Reply | undefined>([[-1, undefined]]);
  const bestAnswer = (node: number): Reply | undefined => {
    const answers = explorer.open(node);
    const worths = answers.map((_, index) => expectedAfter(graph, graph.firstAction[node]! + index, values));
    const best = worths.reduce((most, worth) => Math.max(most, worth), 0);
    return best > 0 ? answers[worths.indexOf(best)] : undefined;
  };
  return (machine) => {
    const node = explorer.nodeOf(machine);
    if (!known.has(node)) known.set(node, bestAnswer(node));
    const answer = known.get(node);
    return answer === undefined ? undefined : (machine.question!.options?.[answer as number] ?? answer);
  };
}
