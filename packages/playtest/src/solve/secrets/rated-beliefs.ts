import type { PlainValue } from '@turnwright/engine/model/values';
import { inputFor, type Reply } from '../../actions';
import { nameAnswer } from '../explore/answers';
import { partsOf } from '../explore/parts';
import { changedVariables } from '../findings';
import { expectedAfter, type Graph } from '../graph';
import { rankedMoves, type Chances } from '../openings';
import type { Opening } from '../solution';
import type { Search } from './search';

/** Bounds this close give an exact figure. The solvers' own error is the rest of 1e-9. */
export const EXACT = 3e-10;
/** How many beliefs, and positions of each, are looked through for what is secret. */
const MOST_LOOKED_AT = 2_000;
const MOST_COMPARED = 24;

type Worths = Map<string, { best: number; random: number }>;

/** Puts the beliefs of a search in an author's terms. */
export class RatedBeliefs {
  private readonly worths = new Map<number, Worths>();

  constructor(
    private readonly search: Search,
    private readonly graph: Graph,
    private readonly chances: Chances,
  ) {}

  /** One for each scene that the prompt may be in, the likeliest first. */
  *openingsOf(belief: number, mostMoves = Infinity): Generator<Opening, undefined> {
    const { beliefs } = this.search;
    const { game, filter } = beliefs;
    const spread = beliefs.spreadOf(belief);
    const answers = filter.answersAt(spread);
    const nodes = spread.items.map((position) => game.positions[position]!.node);
    const random = answers.map(() => 0);
    const byScene = new Map<string, number>();
    for (const at of [...nodes.keys()].sort((a, b) => spread.chances[b]! - spread.chances[a]!)) {
      const plain = game.plainNodeOf(nodes[at]!);
      const worths = this.worthsAt(plain);
      const { question, scene } = game.open(nodes[at]!);
      if (!byScene.has(scene.id)) byScene.set(scene.id, nodes[at]!);
      answers.forEach((answer, index) => {
        const input = inputFor(question!, question!.options?.[answer as number] ?? answer);
        // An answer that is refused leaves all as it was.
        random[index]! += spread.chances[at]! * (worths.get(input)?.random ?? this.chances.random[plain]!);
      });
    }
    const rated = this.search.actionsOf(belief).map((action, index) => {
      const [min, max] = [beliefs.worthOf(action, 'lower'), beliefs.worthOf(action, 'upper')];
      const edge = beliefs.firstEdge.data[action]!;
      const stays =
        beliefs.ended.data[action] === 0 &&
        beliefs.firstEdge.data[action + 1] === edge + 1 &&
        beliefs.to.data[edge] === belief;
      const isBest = !stays && max > 0 && max >= beliefs.lower.data[belief]! * (1 - EXACT);
      return { answer: answers[index]!, min, max: max - min > EXACT ? max : min, random: random[index]!, isBest };
    });
    // A prompt as the turn has left it has the real decorations in its labels.
    const shown = beliefs.prompts.data[belief]!;
    const known = (): Record<string, PlainValue> => this.knownIn(beliefs.statesOf(belief));
    for (const [scene, node] of byScene) {
      const prompt = game.open(shown).scene.id === scene ? shown : node;
      const moves = rankedMoves(rated, mostMoves, (answer) => this.nameOf(prompt, answer));
      yield {
        scene,
        get variables() {
          return known();
        },
        moves,
      };
    }
  }

  /** The parts of the state that a player can be in doubt about, and that change what an answer is worth. */
  secrets(): string[] {
    const { beliefs } = this.search;
    const { game } = beliefs;
    const costly: number[][] = [];
    for (let belief = 0; belief < beliefs.size; belief++) {
      if (beliefs.prompts.data[belief]! < 0) continue;
      const { items, chances } = beliefs.spreadOf(belief);
      const nodes = items.map((position) => game.plainNodeOf(game.positions[position]!.node));
      const seeingAll = nodes.reduce((sum, node, at) => sum + chances[at]! * this.chances.best[node]!, 0);
      if (nodes.length < 2 || seeingAll - beliefs.lower.data[belief]! <= EXACT) continue;
      const states = beliefs.statesOf(belief);
      const stride = Math.ceil(states.length / MOST_COMPARED);
      costly.push(states.filter((_, at) => at % stride === 0));
    }
    const secrets = new Set<string>();
    const stride = Math.ceil(costly.length / MOST_LOOKED_AT);
    const parts = new Map<number, Map<string, string>>();
    const differences = (one: number, other: number): string[] => {
      const [mine, theirs] = [one, other].map((node) => {
        game.plain.states.load(node);
        return (
          parts.get(node) ?? parts.set(node, partsOf(game.plain.states.machine, game.plain.relevance.layout)).get(node)!
        );
      });
      return [...mine!.keys()].filter((name) => mine!.get(name) !== theirs!.get(name));
    };
    for (let index = 0; index < costly.length; index += stride) {
      const [one, ...others] = costly[index]!;
      const unlike = others.filter((other) => this.differInWorth(one!, other)).map((other) => differences(one!, other));
      const fewest = Math.min(...unlike.map(({ length }) => length));
      for (const names of unlike) if (names.length === fewest) for (const name of names) secrets.add(name);
    }
    const [one, other] = costly[0] ?? [];
    return secrets.size > 0 || other === undefined ? [...secrets] : differences(one!, other);
  }

  private differInWorth(one: number, other: number): boolean {
    const [mine, theirs] = [[...this.worthsAt(one).values()], [...this.worthsAt(other).values()]];
    return mine.some(({ best }, index) => !(Math.abs(best - (theirs[index]?.best ?? 2)) <= EXACT));
  }

  private nameOf(prompt: number, answer: Reply): { answer: string; label: string } {
    const { game } = this.search.beliefs;
    const { question } = game.open(prompt);
    const action = game.actionOn(question!, prompt, answer);
    const machine = game.open(prompt);
    return nameAnswer(machine, typeof action === 'object' ? question!.options!.indexOf(action) : action);
  }

  /** By what is typed for it, what each answer of a state is worth to a player who sees all, and in random play. */
  private worthsAt(node: number): Worths {
    const { graph, chances } = this;
    const { plain } = this.search.beliefs.game;
    if (!this.worths.has(node)) {
      const answers = plain.open(node);
      const question = plain.states.machine.question!;
      const worths = answers.map((answer, index) => {
        const [best, random] = [chances.best, chances.random].map((values) =>
          expectedAfter(graph, graph.firstAction[node]! + index, values),
        );
        return [
          inputFor(question, question.options?.[answer as number] ?? answer),
          { best: best!, random: random! },
        ] as const;
      });
      if (this.worths.size > 10_000) this.worths.clear();
      this.worths.set(node, new Map(worths));
    }
    return this.worths.get(node)!;
  }

  /** The variables that have changed, and are the same in all these states. */
  private knownIn(states: readonly number[]): Record<string, PlainValue> {
    const { game } = this.search.beliefs;
    let known: [string, PlainValue][] | undefined;
    for (const state of states) {
      if (known?.length === 0) break;
      const changed = changedVariables(game.plain, state);
      known =
        known?.filter(([id, value]) => JSON.stringify(value) === JSON.stringify(changed[id])) ??
        Object.entries(changed);
    }
    return Object.fromEntries(known!);
  }
}
