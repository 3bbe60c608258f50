import { limits } from '@turnwright/engine/base/limits';
import type { Machine } from '@turnwright/engine/model/machine';
import type { Observer } from '@turnwright/engine/model/observer';
import { checkPanels, reopen } from '@turnwright/engine/runtime/flow';
import type { Reply } from '../../actions';
import type { Harness } from '../../harness';
import type { Budget } from '../budget';
import { GraphBuilder, type Graph } from '../graph';
import { Relevance } from '../relevance/relevance';
import type { Solution } from '../solution';
import { withCulprits } from './parts';
import { answering, answersOf, type Replies } from './answers';
import { isFarTooLarge } from './census';
import { Codec } from './codec';
import { CountingDice } from './counting-dice';
import { Outcomes } from './outcomes';
import { barePrompt } from './runner';
import { NodeKind, States } from './states';

/** Past either of these, a sample of games is asked whether going on is hopeless. */
const CENSUS_STATES = 30_000;
const CENSUS_WORK = 20_000_000;

export interface ExploreOptions {
  replies?: Replies;
  /** Whether games that end alike, but with different scores, end in different nodes. */
  tellsScoresApart?: boolean;
  /** Whether states are told apart also by what cannot matter to the rules. */
  keepsAll?: boolean;
  /** A Fault that it throws at a prompt or an ending is found like any other, with the shortest way to it. */
  watch?: Observer['atRest'];
}

/** Finds every state of a game, breadth first. */
export class Explorer {
  readonly states: States;
  readonly relevance: Relevance;
  /** Visits by site. */
  readonly seen: Uint32Array;
  choices: Solution['choices'] = null;
  private readonly builder = new GraphBuilder();
  private readonly outcomes: Outcomes;

  constructor(
    readonly harness: Harness,
    readonly budget: Budget,
    readonly options: ExploreOptions = {},
  ) {
    const dice = new CountingDice(budget.outcomes);
    const machine = harness.begin(dice, undefined);
    this.seen = new Uint32Array(harness.program.sites.length);
    const { program } = harness;
    const { tellsScoresApart, keepsAll } = options;
    const { layout } = (this.relevance = new Relevance(program, tellsScoresApart));
    const whole = new Codec(program);
    const isWhole = keepsAll || layout.leftOut.size + layout.unordered.size + layout.overwritten.size === 0;
    // Play goes on from a state that a real game has, so that labels and faults read as they would there.
    const codecs = isWhole ? { codec: whole } : { codec: new Codec(program, layout), examples: whole };
    this.states = new States(machine, budget, { ...codecs, tellsScoresApart });
    this.outcomes = new Outcomes(this.states, dice, budget, this.builder);
    machine.observer = { seen: this.seen, loops: this.outcomes.junctions, atRest: this.atRest };
  }

  /** Throws the Fault that ends a game at this prompt or ending, if there is one. */
  readonly atRest = (machine: Machine): void => {
    checkPanels(machine);
    this.options.watch?.(machine);
  };

  /** Throws an Unsolvable. */
  explore(): void {
    const { states, budget } = this;
    let isCounted = false;
    try {
      for (let node = 0; node < states.size; node++) {
        if (!isCounted && (states.count > CENSUS_STATES || budget.play.spent > CENSUS_WORK)) {
          isCounted = true;
          if (isFarTooLarge(this.harness, this.relevance.layout, budget, this.options.replies)) budget.refuseStates();
        }
        const kind = states.kinds.data[node];
        if (kind === NodeKind.entry) this.outcomes.addEntry(node);
        else if (kind === NodeKind.prompt) this.addAnswers(node);
        this.builder.endNode();
      }
    } catch (error) {
      throw withCulprits(error, states, this.relevance.layout);
    } finally {
      // Naming the answers on a way opens its prompts again, which must not fail.
      this.budget.play.lift();
    }
  }

  /** As far as it has been explored. */
  graph(): Graph {
    return this.builder.finish(this.states.size);
  }

  /** Puts the machine at the prompt of a node, and gives its answers in the order of the node's actions. */
  open(node: number): Reply[] {
    const { states, budget } = this;
    states.load(node);
    reopen(states.machine);
    const answers = answersOf(states.machine, budget, this.options.replies);
    budget.play.spend(limits.work - states.machine.work);
    return answers;
  }

  /** The node of the prompt that another machine is at, or -1. */
  nodeOf(machine: Machine): number {
    const { scene } = machine;
    machine.scene = barePrompt(scene);
    const node = this.states.find(machine);
    machine.scene = scene;
    return node;
  }

  private addAnswers(node: number): void {
    const { machine } = this.states;
    const answers = this.open(node);
    const { options } = machine.question!;
    if (options) this.countChoices(options.length, machine.scene.id);
    const take = answering(machine, this.budget);
    for (const answer of answers) this.outcomes.add({ node, work: limits.work, take: () => take(answer) });
  }

  private countChoices(count: number, scene: string): void {
    const choices = (this.choices ??= { fewest: { count, scene }, most: { count, scene } });
    if (count < choices.fewest.count) choices.fewest = { count, scene };
    if (count > choices.most.count) choices.most = { count, scene };
  }
}
