import type { Diagnostic } from '@turnwright/engine/base/diagnostic';
import { limits } from '@turnwright/engine/base/limits';
import type { Machine } from '@turnwright/engine/model/machine';
import type { Ending } from '@turnwright/engine/model/scene';
import type { Budget } from '../budget';
import { ints } from '../growing';
import { ByteList, ByteTable } from './byte-table';
import type { Codec } from './codec';

export const NodeKind = { ending: 0, fault: 1, prompt: 2, entry: 3 } as const;

export interface StateOptions {
  /** Tells states apart. */
  codec: Codec;
  /** If given, each state is loaded as this codec wrote the first game that came to it. */
  examples?: Codec;
  /** Whether games that end alike, but with different scores, end in different nodes. */
  tellsScoresApart?: boolean;
}

/** What the arrays of a node take besides its state. */
const NODE_BYTES = 40;
/** The arrays that hold states grow in leaps, and are copied as they do. */
const SLACK = 2;
const OBJECT_COST = 8;

/** The nodes of a game's graph: first its endings by index, then the start, then states and faults as they are met. */
export class States {
  readonly kinds = ints();
  readonly faults = new Map<number, Diagnostic>();
  /** By node, if scores are told apart: the endings with a score. */
  readonly scored = new Map<number, { ending: Ending; score: number }>();
  readonly start: number;
  readonly codec: Codec;
  /** Without the endings, the faults and the start. */
  count = 0;
  private readonly table = new ByteTable();
  private readonly examples = new ByteList();
  /** Between the numbers of the table and those of the nodes. */
  private readonly nodeOf = ints();
  private readonly keyOf = ints();
  /** Of faults and of endings with a score, by what tells them apart. */
  private readonly lastNodes = new Map<string, number>();

  /** The machine stands at the start. It is the one machine that every state is put into. */
  constructor(
    readonly machine: Machine,
    private readonly budget: Budget,
    private readonly options: StateOptions,
  ) {
    this.codec = options.codec;
    machine.program.endings.forEach(() => this.addNode(NodeKind.ending, -1));
    this.find();
    this.start = this.add(NodeKind.entry);
    this.count = 0;
  }

  get size(): number {
    return this.kinds.length;
  }

  /** The node of the machine's state, or -1. */
  find(machine = this.machine): number {
    const { codec } = this;
    codec.write(machine);
    this.budget.play.spend(codec.writer.length);
    const key = this.table.find(codec.writer);
    return key < 0 ? -1 : this.nodeOf.data[key]!;
  }

  /** Adds the state that the last `find` did not find. */
  add(kind: number): number {
    const { budget, codec } = this;
    if (++this.count > budget.states) budget.refuseStates();
    budget.memory.spend(NODE_BYTES + SLACK * codec.writer.length);
    const { examples } = this.options;
    if (examples) {
      examples.write(this.machine);
      budget.memory.spend(SLACK * examples.writer.length);
      this.examples.add(examples.writer);
    }
    this.nodeOf.push(this.size);
    return this.addNode(kind, this.table.add(codec.writer));
  }

  /** Faults of one code at one place are one node, whatever values their messages name. */
  fault(diagnostic: Diagnostic): number {
    const key = [diagnostic.code, diagnostic.file, diagnostic.line, diagnostic.column].join(':');
    const node = this.lastNode(NodeKind.fault, key);
    if (!this.faults.has(node)) this.faults.set(node, diagnostic);
    return node;
  }

  /** The node of the ending that the machine has come to. */
  ending(): number {
    const { score } = this.machine;
    const ending = this.machine.ending!;
    if (!this.options.tellsScoresApart || score === undefined) return ending.index;
    const node = this.lastNode(NodeKind.ending, `${ending.id} ${score}`);
    this.scored.set(node, { ending, score });
    return node;
  }

  load(node: number): void {
    const { examples } = this.options;
    const codec = examples ?? this.codec;
    const { reader } = codec;
    (examples ? this.examples : this.table).open(this.keyOf.data[node]!, reader);
    const { offset } = reader;
    codec.read(this.machine);
    this.machine.work = limits.work;
    this.budget.play.left -= reader.offset - offset + OBJECT_COST * codec.made;
  }

  /** A node that stands for no state. */
  addBare(kind: number): number {
    this.budget.memory.spend(NODE_BYTES);
    return this.addNode(kind, -1);
  }

  private lastNode(kind: number, key: string): number {
    if (!this.lastNodes.has(key)) this.lastNodes.set(key, this.addNode(kind, -1));
    return this.lastNodes.get(key)!;
  }

  private addNode(kind: number, key: number): number {
    this.kinds.push(kind);
    this.keyOf.push(key);
    return this.size - 1;
  }
}
