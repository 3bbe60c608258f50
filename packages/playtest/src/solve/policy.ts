import type { Machine } from '@turnwright/engine/model/machine';
import type { Result } from '@turnwright/engine/model/scene';
import { sameOption, type Action, type Reply } from '../actions';
import type { Harness } from '../harness';
import type { Budget } from './budget';
import type { Replies } from './explore/answers';
import { Explorer } from './explore/explore';
import type { States } from './explore/states';
import { componentsOf, expectedAfter, type Graph } from './graph';
import { bestPlay } from './odds/best-play';

/** A win is all that counts; the rest only settles ties. A fault, or never finishing, is worse than losing. */
export const WORTH: Record<Result | 'failed', number> = { win: 1, neutral: 0.002, lose: 0.001, failed: 0 };
/** The whole range of scores is worth this much. */
const SCORE_WORTH = 1e-5;
/** With the lowest score. */
export const WORTH_OF_A_WIN = WORTH.win / (1 + SCORE_WORTH);
/** What each step takes off a game's worth. So the shorter of two ways is better, and a circle is never the best. */
const DISCOUNT = 1e-10;

/** The best answer to a machine's question. Undefined where no answer leads to an ending. */
export type Policy = (machine: Machine) => Action | undefined;

/** Halved, since the difference of two scores could overflow. */
interface HalfScores {
  low: number;
  range: number;
}

/** A game with what each of its nodes is worth to a player who sees all. */
export interface SolvedGame {
  readonly explorer: Explorer;
  readonly graph: Graph;
  readonly values: Float64Array;
  readonly scores: HalfScores;
}

/** 0 for a node that is no ending. */
export function worthOfEnding({ machine, scored }: States, node: number, { low, range }: HalfScores): number {
  const { endings } = machine.program;
  const ending = node < endings.size ? [...endings.values()].find(({ index }) => index === node) : undefined;
  if (ending) return WORTH[ending.result] * WORTH_OF_A_WIN;
  const end = scored.get(node);
  if (!end) return 0;
  const share = Math.max(0, Math.min(1, (end.score / 2 - low) / range));
  return (WORTH[end.ending.result] + SCORE_WORTH * share) * WORTH_OF_A_WIN;
}

/** Solves a game for a player who wants to win, then to score, then to finish soon. Throws an Unsolvable. */
export function solveForPlay(harness: Harness, budget: Budget, replies: Replies): SolvedGame {
  const explorer = new Explorer(harness, budget, { replies, tellsScoresApart: true });
  explorer.explore();
  const { states } = explorer;
  const halves = [...states.scored.values()].map(({ score }) => score / 2);
  const low = halves.reduce((least, half) => Math.min(least, half), Infinity);
  const scores = { low, range: halves.reduce((most, half) => Math.max(most, half - low), 0) || 1 };
  const graph = explorer.graph();
  const exit = new Float64Array(graph.firstEdge.length - 1).fill(DISCOUNT);
  const floor = new Float64Array(states.size).map((_, node) => worthOfEnding(states, node, scores));
  return { explorer, graph, scores, values: bestPlay({ ...graph, exit }, componentsOf(graph), floor, budget) };
}

/** It goes by the true state. */
export function policyOf({ explorer, graph, values }: SolvedGame): Policy {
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
    if (answer === undefined) return undefined;
    const { options } = machine.question!;
    if (!options || explorer.relevance.layout.unordered.size === 0) return options?.[answer as number] ?? answer;
    // The state that stands for this one may list its choices in another order.
    explorer.open(node);
    return sameOption(explorer.states.machine.question!.options!, answer as number, options);
  };
}
