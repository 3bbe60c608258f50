import { inputFor, type Reply } from '../../actions';
import type { Budget } from '../budget';
import { componentsOf, expectedAfter } from '../graph';
import { RandomPlay } from '../odds/random-play';
import { WORTH_OF_A_WIN, worthOfEnding, type SolvedGame } from '../policy';
import { findTraps } from '../reach';
import { doubtfulNodes } from './ambiguity';
import type { Spread } from './belief-table';
import type { Beliefs, Bounds } from './beliefs';
import type { Search } from './search';
import { withBeliefs } from './unfolding';

/** What each step takes off a game's worth: far more than rounding does, so that a circle is never the best. */
const DISCOUNT = 1e-8;
/** Bounds this close are the same to a bot. */
const CLOSE = 1e-6;

/** What a player who knows only what was shown can expect of each answer. */
export class Plan {
  readonly beliefs: Beliefs;
  /** By position and by answer, what a player who sees all can expect. */
  private readonly hopes = new Map<number, Map<Reply, number>>();

  constructor(
    private readonly solved: SolvedGame,
    private readonly search: Search,
    /** Whether no way of playing is much better than the one that the search has found. */
    readonly isBest: boolean,
  ) {
    this.beliefs = search.beliefs;
  }

  /** What each answer is proved to be worth. Undefined for a belief that the search has not unfolded. */
  provedWorths(belief: number): number[] | undefined {
    if (belief < 0 || !this.beliefs.isUnfolded(belief)) return undefined;
    return this.search.actionsOf(belief).map((action) => this.beliefs.worthOf(action, 'lower'));
  }

  /** What each answer would be worth if all secrets were told right after it. */
  hopedWorths({ items, chances }: Spread, answers: readonly Reply[]): number[] {
    const hopes = items.map((position) => this.hopes.get(position) ?? this.addHopes(position));
    return answers.map((answer) => hopes.reduce((sum, each, at) => sum + chances[at]! * (each.get(answer) ?? 0), 0));
  }

  private addHopes(position: number): Map<Reply, number> {
    const { explorer, graph, values } = this.solved;
    const { game } = this.beliefs;
    const { node, answers } = game.positions[position]!;
    const plain = game.plainNodeOf(node);
    const byInput = new Map<string, number>();
    for (const [index, answer] of (plain < 0 ? [] : explorer.open(plain)).entries()) {
      const question = explorer.states.machine.question!;
      const input = inputFor(question, question.options?.[answer as number] ?? answer);
      byInput.set(input, expectedAfter(graph, graph.firstAction[plain]! + index, values));
    }
    const question = game.open(node).question!;
    const hopes = new Map<Reply, number>();
    for (const answer of answers) {
      const input = inputFor(question, question.options?.[answer as number] ?? answer);
      // An answer that is refused leaves all as it was.
      hopes.set(answer, byInput.get(input) ?? (values[plain] ?? 0) * (1 - DISCOUNT));
    }
    this.hopes.set(position, hopes);
    return hopes;
  }
}

function worthInRandomPlay({ explorer, graph }: SolvedGame, budget: Budget): Float64Array {
  const { kinds, scored, machine } = explorer.states;
  const endings = [...machine.program.endings.values()].map((ending) => [ending.index, { ending }] as const);
  const wins = [...endings, ...scored].flatMap(([node, { ending }]) => (ending.result === 'win' ? node : []));
  const { hopeless } = findTraps(graph, kinds.items, componentsOf(graph));
  return new RandomPlay(graph, kinds.items, hopeless, budget).chancesOf(wins).map((chance) => chance * WORTH_OF_A_WIN);
}

/** Undefined for a game that hides nothing. Throws an Unsolvable. */
export function planInDoubt(solved: SolvedGame, budget: Budget): Plan | undefined {
  const { explorer, graph, values, scores } = solved;
  const doubtful = doubtfulNodes(explorer, graph);
  if (!doubtful) return undefined;
  const bounds: Bounds = {
    upper: values,
    lower: worthInRandomPlay(solved, budget).map((worth, node) => Math.min(worth, values[node]!)),
    doubtful,
    worthOf: ({ states }, node) => worthOfEnding(states, node, scores),
  };
  return withBeliefs(explorer, bounds, { budget, discount: DISCOUNT }, (search) => {
    if (search.findsNoDoubt()) return undefined;
    const isClose = (belief: number): boolean => search.gapOf(belief) <= CLOSE;
    search.narrow([0], isClose);
    // Real games take the shown game further, and must not be cut short.
    for (const allowance of [budget.play, budget.memory, budget.arithmetic]) allowance.lift();
    search.beliefs.filter.looksForClues = false;
    search.solve();
    return new Plan(solved, search, search.gapOf(0) <= 1000 * CLOSE);
  });
}
