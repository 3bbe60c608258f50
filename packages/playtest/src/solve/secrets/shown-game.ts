import { Fault } from '@turnwright/engine/base/fault';
import { limits } from '@turnwright/engine/base/limits';
import type { Machine } from '@turnwright/engine/model/machine';
import { presented } from '@turnwright/engine/model/presenter';
import type { AskQuestion, Question } from '@turnwright/engine/model/scene';
import { reopen } from '@turnwright/engine/runtime/flow';
import { sameOption, type Action, type Reply } from '../../actions';
import type { Budget } from '../budget';
import { answering, answersOf } from '../explore/answers';
import { bypassJunctions, type Row } from '../explore/bypass';
import { ByteTable } from '../explore/byte-table';
import { ByteWriter } from '../explore/bytes';
import { Numbering } from '../explore/codec';
import { CountingDice } from '../explore/counting-dice';
import type { Explorer } from '../explore/explore';
import { EDGE_BYTES, Outcomes, type NodeAction } from '../explore/outcomes';
import { NodeKind, States } from '../explore/states';
import { floats, ints } from '../growing';
import type { Subject } from '../relevance/reads';
import { Narrator, type Showing } from './narrator';

/** Besides those of a game: a node that shows one line, and one where only chance decides what comes next. */
export const ShownKind = { ...NodeKind, line: 4, chance: 5 } as const;

/** What looking at a prompt and telling a line cost, in units of work. */
const PROMPT_COST = 200;
const LINE_COST = 15;

/** Puts what each run has shown before the node that it comes to. Junctions become nodes, as lines may differ round them. */
class ToldOutcomes extends Outcomes {
  game!: ShownGame;
  private junctionNodes: number[] = [];

  override add(action: NodeAction): void {
    if (this.junctionNodes.length > 0) this.junctionNodes = [];
    super.add(action);
  }

  protected override run(action: NodeAction): number | undefined {
    const target = super.run(action);
    if (target === undefined) return undefined;
    return this.game.afterTelling(
      target < 0 ? (this.junctionNodes[-target] ??= this.states.addBare(ShownKind.chance)) : target,
    );
  }

  protected override countJunctions(action: NodeAction): boolean {
    const own = this.takeRow();
    for (let junction = 1; junction < this.junctions.all.length; junction++) {
      if (!this.count(action, junction)) return false;
      this.game.chances.set(this.junctionNodes[junction]!, this.takeRow());
    }
    for (const [node, chance] of own) this.toNodes.add(node, chance);
    return true;
  }
}

/**
 * A game with all that it shows, explored as far as it is asked about. An answer leads by chance through lines to a
 * prompt. Prompts of one scene whose answers all lead to the same are one *position*, whatever they look like.
 */
export class ShownGame {
  readonly states: States;
  readonly narrator: Narrator;
  /** Where play goes that never comes to a prompt or an ending. */
  readonly nowhere: number;
  /** The edges of all actions: those of answers, and those that lead past nodes of chance. */
  readonly firstEdge = ints();
  readonly to = ints();
  readonly chance = floats();
  /** By node: the number of its sight, or -1 if that is not known yet. */
  readonly sights = ints();
  /** By node: for a line, what follows; for chance, its action; for a prompt, its node with decorations reset. Or -1. */
  readonly follows = ints();
  /** By position. */
  readonly positions: { node: number; firstAction: number; answers: readonly Reply[] }[] = [];
  /** What follows the nodes of chance whose action has not been worked out. */
  readonly chances = new Map<number, Row>();
  /** By prompt with decorations reset: its node among the states that matter to the rules, and its position or -1. */
  private readonly plainNodes = ints();
  private readonly positionNumbers = ints();
  private readonly bareSights = new Map<number, ReturnType<Narrator['prompt']>>();
  private readonly outcomes: ToldOutcomes;
  private readonly lines = new Map<number, number>();
  private readonly pools = new Map<string, number>();
  private readonly signatures = new ByteTable();
  private readonly signature = new ByteWriter();
  private readonly signed = new Numbering<unknown>();
  private readonly answerLists = new Map<string, Reply[]>();

  constructor(
    readonly plain: Explorer,
    readonly budget: Budget,
    clues: ReadonlySet<Subject>,
  ) {
    const { harness, relevance, options } = plain;
    const dice = new CountingDice(budget.outcomes);
    const machine = harness.begin(dice, undefined);
    const narrator = (this.narrator = new Narrator(machine, harness, relevance, relevance.display(clues)));
    narrator.resetDecorations();
    this.states = new States(machine, budget, { codec: narrator.codec, tellsScoresApart: options.tellsScoresApart });
    this.nowhere = this.states.addBare(ShownKind.fault);
    this.firstEdge.push(0);
    this.outcomes = Object.assign(new ToldOutcomes(this.states, dice, budget, this), { game: this });
    this.grow();
    this.outcomes.junctions.onResume = () => narrator.skip();
    machine.observer = { loops: this.outcomes.junctions, vary: narrator.vary, atRest: plain.atRest };
  }

  addEdge(to: number, chance: number): void {
    this.to.push(to);
    this.chance.push(chance);
  }

  endAction(): void {
    this.firstEdge.push(this.to.length);
    this.grow();
  }

  /** The node that shows what the run has shown, and then goes on to this one. Before an ending, that tells nothing. */
  afterTelling(node: number, told?: readonly Showing[]): number {
    if (this.states.kinds.data[node]! <= ShownKind.fault) return node;
    const showings = told ?? this.narrator.told();
    this.budget.play.spend(LINE_COST * showings.length);
    for (let index = showings.length - 1; index >= 0; index--) {
      const showing = showings[index]!;
      node = typeof showing === 'number' ? this.lineBefore(node, showing) : this.poolBefore(node, showing);
    }
    return node;
  }

  /** The number of what a line or a prompt shows. */
  sightOf(node: number): number {
    if (this.sights.data[node]! < 0) this.arriveAt(node);
    return this.sights.data[node]!;
  }

  /** For a prompt whose sight is known: its node among the states that matter to the rules. */
  plainNodeOf(prompt: number): number {
    return this.plainNodes.data[this.follows.data[prompt]!]!;
  }

  /** Likewise its position. */
  positionOf(prompt: number): number {
    const node = this.follows.data[prompt]!;
    if (this.positionNumbers.data[node]! < 0) {
      const position = this.addPosition(node);
      this.positionNumbers.data[node] = position;
    }
    return this.positionNumbers.data[node]!;
  }

  /** For an entry or a node of chance, the action that leads past all such nodes. */
  actionPast(node: number): number {
    if (this.follows.data[node]! >= 0) return this.follows.data[node]!;
    const silent = [node];
    const places = new Map([[node, 1]]);
    const rows: Row[] = [new Map([[-1, 1]])];
    for (const each of silent) {
      const row: Row = new Map();
      for (const [next, chance] of this.rowOf(each)) {
        const isSilent = this.isSilent(next);
        if (isSilent && !places.has(next)) places.set(next, silent.push(next));
        row.set(isSilent ? -places.get(next)! : next, chance);
      }
      this.budget.play.spend(8 * row.size);
      rows.push(row);
    }
    const row = bypassJunctions(rows, this.budget.play, () => this.nowhere);
    this.budget.memory.spend(EDGE_BYTES * row.size);
    for (const [next, chance] of row) this.addEdge(next, chance);
    this.endAction();
    this.chances.delete(node);
    return (this.follows.data[node] = this.firstEdge.length - 2);
  }

  isSilent(node: number): boolean {
    const kind = this.states.kinds.data[node];
    return kind === ShownKind.entry || kind === ShownKind.chance;
  }

  /** What an answer of a prompt is at a question of the same state, but for decorations and orders. */
  actionOn(question: Question, prompt: number, answer: Reply): Action {
    if (!question.options || this.narrator.display.orders.length === 0)
      return question.options?.[answer as number] ?? answer;
    return sameOption(this.open(this.follows.data[prompt]!).question!.options!, answer as number, question.options);
  }

  open(prompt: number): Machine {
    this.states.load(prompt);
    reopen(this.states.machine);
    return this.states.machine;
  }

  /** Makes room for the nodes that have been added to `states`. */
  grow(): void {
    for (const list of [this.sights, this.follows, this.plainNodes, this.positionNumbers])
      while (list.length < this.states.size) list.push(-1);
  }

  private lineBefore(next: number, sight: number): number {
    const key = sight * 2 ** 28 + next;
    let node = this.lines.get(key);
    if (node === undefined) {
      this.lines.set(key, (node = this.states.addBare(ShownKind.line)));
      this.grow();
      this.sights.data[node] = sight;
      this.follows.data[node] = next;
    }
    return node;
  }

  private poolBefore(next: number, sights: readonly number[]): number {
    const key = `${next} ${sights.join()}`;
    if (!this.pools.has(key)) {
      const row: Row = new Map();
      for (const line of sights.map((sight) => this.lineBefore(next, sight)))
        row.set(line, (row.get(line) ?? 0) + 1 / sights.length);
      this.pools.set(key, this.states.addBare(ShownKind.chance));
      this.chances.set(this.pools.get(key)!, row);
    }
    return this.pools.get(key)!;
  }

  private rowOf(silent: number): Row {
    const { firstEdge, to, chance } = this;
    const known = this.chances.get(silent);
    if (known) return known;
    const isNew = this.follows.data[silent]! < 0;
    if (isNew) this.outcomes.addEntry(silent);
    const action = isNew ? firstEdge.length - 2 : this.follows.data[silent]!;
    const row: Row = new Map();
    for (let edge = firstEdge.data[action]!; edge < firstEdge.data[action + 1]!; edge++)
      row.set(to.data[edge]!, chance.data[edge]!);
    if (isNew) {
      this.chances.set(silent, row);
      this.dropActionsFrom(action);
    }
    return row;
  }

  private dropActionsFrom(action: number): void {
    this.to.length = this.chance.length = this.firstEdge.data[action]!;
    this.firstEdge.length = action + 1;
  }

  private arriveAt(prompt: number): void {
    const { states, narrator } = this;
    const hasOrders = narrator.display.orders.length > 0;
    states.load(prompt);
    const changes = narrator.changes();
    narrator.resetDecorations();
    const look = (): ReturnType<Narrator['prompt']> => {
      reopen(states.machine);
      const sight = narrator.prompt();
      this.budget.play.spend(PROMPT_COST + limits.work - states.machine.work);
      return sight;
    };
    // The player sees the lists as the turn has left them.
    let sight = hasOrders ? look() : undefined;
    narrator.resetOrders();
    const known = states.find();
    const bare = known < 0 ? states.add(ShownKind.prompt) : known;
    this.grow();
    if (this.plainNodes.data[bare]! < 0) this.plainNodes.data[bare] = this.plain.nodeOf(states.machine);
    sight ??= this.bareSights.get(bare) ?? look();
    if (!hasOrders && narrator.display.decorations.size > 0) this.bareSights.set(bare, sight);
    this.follows.data[prompt] = this.follows.data[bare] = bare;
    this.sights.data[prompt] = narrator.number({ ...sight, changes });
  }

  private addPosition(node: number): number {
    const { budget, firstEdge } = this;
    const machine = this.open(node);
    const { scene } = machine;
    const question = machine.question!;
    const take = answering(machine, budget);
    // A player can try what will be refused, and learns from that.
    if (!question.options) machine.question = { ...question, refuse: undefined };
    const given = answersOf(machine, budget, this.plain.options.replies);
    const key = JSON.stringify(given);
    const answers = this.answerLists.get(key) ?? this.answerLists.set(key, given).get(key)!;
    const firstAction = firstEdge.length - 1;
    for (const answer of answers) {
      const refusal = !question.options && question.refuse ? this.refusalOf(node, question, answer) : undefined;
      if (refusal === undefined) this.outcomes.add({ node, work: limits.work, take: () => take(answer) });
      else {
        this.addEdge(this.afterTelling(node, [refusal]), 1);
        this.endAction();
      }
    }
    const twin = this.sign([scene, answers], firstAction);
    if (twin < 0) return this.positions.push({ node, firstAction, answers }) - 1;
    budget.memory.left += EDGE_BYTES * (this.to.length - firstEdge.data[firstAction]!);
    this.dropActionsFrom(firstAction);
    return twin;
  }

  /** The sight of the reason, if an `ask` refuses this value. */
  refusalOf(node: number, question: AskQuestion, value: Reply): number | undefined {
    const { states } = this;
    states.load(node);
    try {
      const reason = question.refuse!(states.machine, value);
      return reason === undefined ? undefined : this.narrator.refusal(presented(reason, states.machine));
    } catch (error) {
      if (error instanceof Fault) return undefined;
      throw error;
    }
  }

  /** The position that has the same things and the same edges as the actions from this one on, or else -1. */
  private sign(things: readonly unknown[], firstAction: number): number {
    const { signature, firstEdge, to, chance } = this;
    signature.length = 0;
    for (const thing of things) signature.count(this.signed.of(thing));
    for (let action = firstAction; action < firstEdge.length - 1; action++) {
      const [begin, end] = [firstEdge.data[action]!, firstEdge.data[action + 1]!];
      signature.count(end - begin);
      for (let edge = begin; edge < end; edge++) {
        signature.count(to.data[edge]!);
        if (end - begin > 1) signature.float(chance.data[edge]!);
      }
    }
    const twin = this.signatures.find(signature);
    if (twin < 0) this.signatures.add(signature);
    return twin;
  }
}
