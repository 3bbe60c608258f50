import { placeOf } from '@turnwright/engine/base/diagnostic';
import type { Span } from '@turnwright/engine/base/span';
import type { Observer } from '@turnwright/engine/model/observer';
import type { Pack } from '@turnwright/engine/model/pack';
import type { Program } from '@turnwright/engine/model/program';
import { Harness } from '../harness';
import type { Meter } from '@turnwright/engine/runtime/meter';
import { DEAD_END, GOAL, type Scenario } from '@turnwright/engine/runtime/scenario';
import { Budget } from './budget';
import { Explorer } from './explore/explore';
import { faultsFound, nearestTrap, wayTo } from './findings';
import { componentsOf } from './graph';
import { bestPlay } from './odds/best-play';
import { RandomPlay } from './odds/random-play';
import { openingsOf, ratedPrompts } from './openings';
import { findTraps, mostTurns, shortestWays, type ShortestWays } from './reach';
import { playInDoubt } from './secrets';
import type { Opening, Solution, TurnRange, Unreached, Way } from './solution';
import { Unsolvable } from './unsolvable';

export interface SolveOptions extends Scenario {
  /** A game with more is refused. The default is 1,000,000; above that, the other limits of the solver rise too. */
  maxStates?: number;
  /** @internal The share of the usual work that best play may take besides in a game with secrets. */
  effort?: number;
  /** @internal Told now and then how many states are known, and what share of the nearest limit is used. */
  progress?(states: number, share: number): void;
}

/**
 * The exact odds of a game. Traps and faults are part of the solution. Throws an Unsolvable where no exact answer can
 * be given, and a UsageError for a scene or a variable that is not there.
 */
export function solve(pack: Pack, options: SolveOptions = {}): Solution {
  return study(pack, options).solution;
}

/** @internal A solution that can be asked for more. */
export interface Study {
  solution: Solution;
  /** The shortest way to an ending that is reached. */
  wayToEnding(id: string): Way;
  /** The chance of a win after each answer, for all that a player may know at a prompt, the nearest first. */
  prompts(): Iterable<Opening>;
}

/** @internal */
export function study(pack: Pack, options: SolveOptions, watch?: Observer['atRest'], meter?: Meter): Study {
  const budget = new Budget(options.maxStates, 1, meter?.left);
  const harness = new Harness(pack, options);
  const explorer = new Explorer(harness, budget, { watch });
  const { states } = explorer;
  const beliefBudget = new Budget(options.maxStates, options.effort, meter?.left);
  for (const { play, memory, arithmetic } of [budget, beliefBudget]) {
    play.onProgress = memory.onProgress = () =>
      options.progress?.(states.count, Math.max(states.count / budget.states, play.share, memory.share));
    arithmetic.onProgress = () => options.progress?.(states.count, arithmetic.share);
  }
  try {
    explorer.explore();
    const studied = analyse(harness.program, explorer, options.sees === 'all' ? undefined : beliefBudget);
    if (options.goal !== undefined) studied.solution.goal = options.goal;
    if (harness.program.tries) studied.solution.try = options.try;
    if (options.sees === 'all') studied.solution.sees = 'all';
    return studied;
  } catch (error) {
    if (error instanceof Unsolvable && states.faults.size > 0) {
      const graph = explorer.graph();
      error.faults = faultsFound(explorer, graph, shortestWays(graph, states.kinds.items, states.start));
    }
    throw error;
  } finally {
    meter?.spend(budget.work + beliefBudget.work);
  }
}

/** Without a budget for beliefs, best play sees all. */
function analyse(program: Program, explorer: Explorer, beliefBudget: Budget | undefined): Study {
  const { states, budget } = explorer;
  const { start } = states;
  const graph = explorer.graph();
  const kinds = states.kinds.items;
  const components = componentsOf(graph);
  const ways = shortestWays(graph, kinds, start);
  const traps = findTraps(graph, kinds, components);
  const most = mostTurns(graph, kinds, components);

  const endings = [...program.endings.values()];
  const reached = endings.filter(({ index }) => ways.turns[index]! >= 0);
  const wins = reached.filter(({ result }) => result === 'win').map(({ index }) => index);
  const ranges = reached.map(({ index }): TurnRange => {
    const max = most[components.of[index]!]!;
    return { min: ways.turns[index]!, max: max === Infinity ? null : max };
  });

  const play = new RandomPlay(graph, kinds, traps.hopeless, budget);
  const expectedTurns = play.expectedTurns(start);
  const random = play.chancesOf(wins);
  const hasChoice = graph.firstAction.some((first, node) => node > 0 && first - graph.firstAction[node - 1]! > 1);
  const best = hasChoice ? bestPlay(graph, components, random, budget) : random;
  const chances = new Map(wins.length === 1 ? [[wins[0]!, random[start]!]] : []);
  const hasOtherEnds = traps.count > 0 || states.faults.size > 0;
  for (const { index } of reached.filter((ending) => !chances.has(ending.index))) {
    // The last is what the others leave, unless the subtraction would cost it digits.
    const rest =
      hasOtherEnds || chances.size < reached.length - 1 ? 0 : [...chances.values()].reduce((a, b) => a - b, 1);
    chances.set(index, rest > 0.25 ? rest : play.chancesOf([index])[start]!);
  }
  const faults = faultsFound(explorer, graph, ways);
  const inDoubt =
    beliefBudget && hasChoice && wins.length > 0
      ? playInDoubt(explorer, graph, { best, random }, beliefBudget)
      : undefined;
  const { openings, openingCount } = inDoubt ?? openingsOf(explorer, graph, ways, { best, random });
  const isBounded = ranges.length > 0 && ranges.every(({ max }) => max !== null);
  const solution: Solution = {
    states: Math.max(1, states.count),
    minTurns: ranges.length > 0 ? ranges.reduce((least, { min }) => Math.min(least, min), Infinity) : null,
    maxTurns: isBounded ? ranges.reduce((longest, { max }) => Math.max(longest, max!), 0) : null,
    traps: traps.count,
    best: inDoubt?.best ?? { win: best[start]!, min: best[start]!, max: best[start]! },
    allSeeing: { win: best[start]!, secrets: inDoubt?.secrets ?? [] },
    random: {
      win: random[start]!,
      endings: Object.fromEntries(endings.map(({ id, index }) => [id, chances.get(index) ?? 0])),
      expectedTurns: traps.count > 0 || faults.length > 0 ? null : expectedTurns,
    },
    turns: Object.fromEntries(reached.map(({ id }, index) => [id, ranges[index]!])),
    choices: explorer.choices,
    openings,
    openingCount,
    unreached: unreachedOf(program, explorer.seen, ways),
    trap: nearestTrap(explorer, graph, ways, traps),
    faults,
  };
  return {
    solution,
    wayToEnding: (id) => wayTo(program.endings.get(id)!.index, explorer, graph, ways),
    prompts: () => inDoubt?.prompts() ?? ratedPrompts(explorer, graph, ways, { best, random }),
  };
}

function unreachedOf({ sites, endings }: Program, seen: Uint32Array, ways: ShortestWays): Unreached[] {
  const entry = (kind: Unreached['kind'], id: string, at: Span): Unreached => {
    const { file, line } = placeOf(at);
    return { kind, id, file, line };
  };
  const missed = sites.filter((_, index) => !seen[index]);
  const scenes = new Set(missed.filter(({ kind }) => kind === 'scene' || kind === 'event').map(({ id }) => id));
  return [
    // The choices of a scene that is never reached go without saying.
    ...missed.flatMap(({ kind, id, at }) =>
      kind === 'message' || kind === 'branch' || (kind === 'choice' && scenes.has(id.split('/')[0]!))
        ? []
        : entry(kind, id, at),
    ),
    ...[...endings.values()].flatMap(({ id, index, at }) =>
      ways.turns[index]! < 0 && id !== GOAL && id !== DEAD_END ? entry('ending', id, at) : [],
    ),
  ];
}
