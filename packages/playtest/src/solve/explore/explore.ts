import { limits } from '@turnwright/engine/base/limits';
import type { Machine } from '@turnwright/engine/model/machine';
import type { Observer } from '@turnwright/engine/model/observer';
import type { AskQuestion, ChoiceQuestion } from '@turnwright/engine/model/scene';
import { checkPanels, choose, reopen, reply } from '@turnwright/engine/runtime/flow';
import type { Reply } from '../../actions';
import type { Harness } from '../../harness';
import type { Budget } from '../budget';
import { GraphBuilder, type Graph } from '../graph';
import type { Solution } from '../solution';
import { answersOf, type Replies } from './answers';
import { isFarTooLarge } from './census';
import { CountingDice } from './counting-dice';
import { Outcomes } from './outcomes';
import { NodeKind, States } from './states';

/** Past either of these, a sample of games is asked whether going on is hopeless. */
const CENSUS_STATES = 30_000;
const CENSUS_WORK = 20_000_000;

export interface ExploreOptions {
  replies?: Replies;
  /** Whether games that end alike, but with different scores, end in different nodes. */
  tellsScoresApart?: boolean;
  /** A Fault that it throws at a prompt or an ending is found like any other, with the shortest way to it. */
  watch?: Observer['atRest'];
}

/** Finds every state of a game, breadth first. */
export class Explorer {
  readonly states: States;
  /** Visits by site. */
  readonly seen: Uint32Array;
  choices: Solution['choices'] = null;
  private readonly builder = new GraphBuilder();
  private readonly outcomes: Outcomes;

  constructor(
    private readonly harness: Harness,
    readonly budget: Budget,
    private readonly options: ExploreOptions = {},
  ) {
    const dice = new CountingDice(budget.outcomes);
    const machine = harness.begin(dice, undefined);
    this.seen = new Uint32Array(harness.program.sites.length);
    this.states = new States(machine, budget, options.tellsScoresApart);
    this.outcomes = new Outcomes(this.states, dice, budget, this.builder);
    const atRest = (): void => {
      checkPanels(machine);
      options.watch?.(machine);
    };
    machine.observer = { seen: this.seen, loops: this.outcomes.junctions, atRest };
  }

  /** Throws an Unsolvable. */
  explore(): void {
    const { states, budget } = this;
    let isCounted = false;
    try {
      for (let node = 0; node < states.size; node++) {
        if (!isCounted && (states.count > CENSUS_STATES || budget.play.spent > CENSUS_WORK)) {
          isCounted = true;
          if (isFarTooLarge(this.harness, budget, this.options.replies)) budget.refuseStates();
        }
        const kind = states.kinds.data[node];
        if (kind === NodeKind.entry) this.outcomes.addEntry(node);
        else if (kind === NodeKind.prompt) this.addAnswers(node);
        this.builder.endNode();
      }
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
    machine.scene = this.outcomes.runner.barePrompt(scene);
    const node = this.states.find(machine);
    machine.scene = scene;
    return node;
  }

  private addAnswers(node: number): void {
    const { machine } = this.states;
    const answers = this.open(node);
    const question = machine.question!;
    if (!question.options) {
      for (const value of answers)
        this.outcomes.add({ node, work: limits.work, take: () => this.reply(question, value) });
      return;
    }
    this.countChoices(question.options.length, machine.scene.id);
    // An option may hold a member, a created entry or a plugin's data, and loading a state makes those anew.
    const { groups, states, kinds } = machine.program;
    const holdsState =
      states.length > 0 ||
      groups.some((group) => machine.membersOf(group).length > 0) ||
      kinds.some((kind) => machine.entriesOf(kind) !== kind.entries);
    for (const index of answers as number[]) {
      const take = (): void => {
        if (holdsState) {
          reopen(machine);
          this.budget.play.spend(question.options.length + limits.work - machine.work);
        }
        choose(machine, ((machine.question as ChoiceQuestion | undefined) ?? question).options[index]!);
      };
      this.outcomes.add({ node, work: limits.work, take });
    }
  }

  private reply(question: AskQuestion, value: Reply): void {
    const { machine } = this.states;
    // Asked again for the fault that it may raise.
    question.refuse?.(machine, value);
    reply(machine, question, value);
  }

  private countChoices(count: number, scene: string): void {
    const choices = (this.choices ??= { fewest: { count, scene }, most: { count, scene } });
    if (count < choices.fewest.count) choices.fewest = { count, scene };
    if (count > choices.most.count) choices.most = { count, scene };
  }
}
