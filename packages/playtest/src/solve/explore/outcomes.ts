import { Fault } from '@turnwright/engine/base/fault';
import { quote } from '@turnwright/engine/base/words';
import type { Scene } from '@turnwright/engine/model/scene';
import type { Budget } from '../budget';
import type { GraphBuilder } from '../graph';
import { Unsolvable } from '../unsolvable';
import { bypassJunctions, type Row } from './bypass';
import type { CountingDice } from './counting-dice';
import { Junctions } from './junctions';
import { Runner } from './runner';
import type { States } from './states';
import { ChanceSums } from './chance-sums';

/** What a run costs however little it does, and what a fault and a junction cost, in units of work. */
const RUN_COST = 12;
const FAULT_COST = 1_500;
const JUNCTION_COST = 400;
export const EDGE_BYTES = 16;
/** A count that after so much work still looks this many times too long is given up at once. */
const TRIAL_WORK = 4_000_000;
const HOPELESS = 10;

/** One action of a node. */
export interface NodeAction {
  readonly node: number;
  /** What the turn has left when it begins. */
  readonly work: number;
  /** Takes it on the machine, which is in the state of the node. */
  take(): void;
}

/** Plays an action in every way that the dice can fall, and adds it to the graph. */
export class Outcomes {
  protected readonly toNodes = new ChanceSums();
  private readonly toJunctions = new ChanceSums();
  readonly runner: Runner;
  readonly junctions: Junctions;
  /** The scene of the present action, and what the budget of play may come down to in it. */
  private scene: Scene;
  private floor = 0;
  /** The work that one action may take. */
  private readonly allowed: number;

  constructor(
    protected readonly states: States,
    private readonly dice: CountingDice,
    private readonly budget: Budget,
    private readonly graph: Pick<GraphBuilder, 'addEdge' | 'endAction'>,
  ) {
    this.runner = new Runner(states, dice);
    this.junctions = new Junctions(states, dice, budget);
    this.scene = states.machine.scene;
    this.allowed = budget.outcomes * RUN_COST * 4;
  }

  addEntry(node: number): void {
    this.add({ node, work: this.runner.takeWorkLeft(node), take: () => this.runner.playSteps() });
  }

  add(action: NodeAction): void {
    const { toNodes, junctions, budget, graph } = this;
    this.floor = budget.play.left - this.allowed;
    do junctions.clear();
    while (!this.count(action, 0) || (junctions.all.length > 1 && !this.countJunctions(action)));
    budget.memory.spend(toNodes.size * EDGE_BYTES);
    toNodes.drain(this.addEdge);
    graph.endAction();
  }

  spend(work: number): void {
    const { play } = this.budget;
    play.spend(work);
    if (play.left < this.floor && this.dice.draws > 0) throw this.tooManyOutcomes();
  }

  private readonly addEdge = (node: number, chance: number): void => this.graph.addEdge(node, chance);

  /** Tallies all that can follow a junction. False if the count must begin again. */
  protected count(action: NodeAction, junction: number): boolean {
    const { dice, junctions } = this;
    const known = junctions.all.length;
    junctions.startFrom(junction, true);
    const { play } = this.budget;
    const { left } = play;
    let runs = 0;
    let isStale = false;
    do {
      const target = this.run(action);
      const spent = left - play.left;
      runs++;
      if (spent > TRIAL_WORK && (dice.breadth * spent) / runs > HOPELESS * this.allowed) throw this.tooManyOutcomes();
      // The count goes on, so that a deck of events that all roll dice is counted twice and not once for each.
      if (target === undefined) isStale = true;
      else if (target < 0) this.toJunctions.add(-target, dice.probability);
      else this.toNodes.add(target, dice.probability);
      if (junctions.all.length > known && junctions.stoppedAt === junctions.all.length - 1) this.spend(JUNCTION_COST);
    } while (dice.advance());
    if (isStale) for (const tally of [this.toNodes, this.toJunctions]) tally.clear();
    return !isStale;
  }

  protected countJunctions(action: NodeAction): boolean {
    const rows = [this.takeRow()];
    while (rows.length < this.junctions.all.length) {
      if (!this.count(action, rows.length)) return false;
      rows.push(this.takeRow());
    }
    const row = bypassJunctions(rows, this, (junction) => {
      // Played on for real, an endless loop runs into the limit of work, which is a fault.
      this.junctions.startFrom(junction, false);
      return this.run(action)!;
    });
    for (const [node, chance] of row) this.toNodes.add(node, chance);
    return true;
  }

  protected takeRow(): Row {
    const row: Row = new Map();
    this.toNodes.drain((node, chance) => row.set(node, chance));
    this.toJunctions.drain((junction, chance) => row.set(-junction, chance));
    return row;
  }

  /** The node that one run comes to, or its junction negated. */
  protected run(action: NodeAction): number | undefined {
    const { states, junctions, dice } = this;
    const { machine } = states;
    states.load(action.node);
    this.scene = machine.scene;
    machine.work = action.work;
    junctions.beginRun();
    let target: number | undefined;
    try {
      action.take();
      target = junctions.stoppedAt ? -junctions.stoppedAt : this.runner.playOn();
    } catch (error) {
      if (dice.overflowed) throw this.tooManyOutcomes(machine.scene);
      if (!(error instanceof Fault)) throw error;
      this.budget.play.spend(FAULT_COST);
      target = junctions.stoppedAt ? -junctions.stoppedAt : states.fault(error.diagnostic);
    }
    this.spend(RUN_COST + dice.draws + action.work - machine.work);
    return target;
  }

  private tooManyOutcomes({ id, at } = this.scene): Unsolvable {
    return new Unsolvable(
      'too-large',
      `The dice in the scene ${quote(id)} can fall in too many ways to count.`,
      'Use fewer or smaller dice there, and give a `max` to whatever a loop of chance counts up.',
      at,
    );
  }
}
