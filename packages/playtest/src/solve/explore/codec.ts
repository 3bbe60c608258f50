import { countsThatMatter, type CountReading } from '@turnwright/engine/model/counters';
import type { Machine } from '@turnwright/engine/model/machine';
import type { Program } from '@turnwright/engine/model/program';
import type { Scene } from '@turnwright/engine/model/scene';
import { copyValues, Entry, Member, type Slot, type Value } from '@turnwright/engine/model/values';
import { ByteReader, ByteWriter } from './bytes';

/** What follows in the bytes. A code from `whole` up is itself a whole number. */
const Code = { no: 0, yes: 1, float: 2, text: 3, list: 4, entry: 5, whole: 6 } as const;
const WHOLE_LIMIT = 2 ** 29;

/** Numbers things as they are met. */
export class Numbering<Item> {
  readonly items: Item[] = [];
  private readonly numbers = new Map<Item, number>();

  of(item: Item): number {
    let number = this.numbers.get(item);
    if (number === undefined) this.numbers.set(item, (number = this.items.push(item) - 1));
    return number;
  }
}

/** What the bytes of a state leave out. */
export interface Layout {
  readonly leftOut: ReadonlySet<Slot>;
  /** Lists that are kept without their order. */
  readonly unordered: ReadonlySet<Slot>;
  readonly counts: readonly CountReading[];
  /** By scene, the variable that its `ask` will write over unread. At that prompt, it is kept as it began. */
  readonly overwritten: ReadonlyMap<string, Slot>;
}

/** For each of some slots, what is kept of it. Undefined where all are kept whole. */
type Plan = readonly { slot: Slot; keeps: 'all' | 'items' | 'nothing' }[] | undefined;

function planOf(slots: ReadonlyMap<string, Slot>, { leftOut, unordered }: Layout): Plan {
  const plan = [...slots.values()].map((slot) => ({
    slot,
    keeps: leftOut.has(slot) ? ('nothing' as const) : unordered.has(slot) ? ('items' as const) : ('all' as const),
  }));
  return plan.some(({ keeps }) => keeps !== 'all') ? plan : undefined;
}

const rankOf = (item: Value): Value => (item instanceof Entry ? item.index : item);

/** The items of a list in an order that depends on them alone. */
export function inFixedOrder(list: readonly Value[]): Value[] {
  return list.toSorted((a, b) => (rankOf(a) < rankOf(b) ? -1 : Number(a !== b)));
}

/** Turns a game's state into bytes, and back. Text shown, dice and charts are no part of that. */
export class Codec {
  readonly writer = new ByteWriter();
  readonly reader = new ByteReader();
  /** About how many objects the last `read` had to make. */
  made = 0;
  private readonly scenes = new Numbering<Scene>();
  private readonly marks = new Numbering<string>();
  private readonly lastMarks: string[] = [];
  private lastSet: ReadonlySet<string> = new Set();

  readonly overwritten: Layout['overwritten'];
  private readonly counts: readonly CountReading[];
  private readonly variablePlan: Plan;
  private readonly kindPlans: readonly Plan[];
  private readonly groupPlans: readonly Plan[];

  /** Without a layout, it has all that a rule could read. */
  constructor(
    private readonly program: Program,
    layout: Layout = {
      leftOut: new Set(),
      unordered: new Set(),
      counts: countsThatMatter(program.countReadings),
      overwritten: new Map(),
    },
  ) {
    this.counts = layout.counts;
    this.overwritten = layout.overwritten;
    this.variablePlan = planOf(program.variables, layout);
    this.kindPlans = program.kinds.map(({ state }) => planOf(state, layout));
    this.groupPlans = program.groups.map(({ state }) => planOf(state, layout));
  }

  write(machine: Machine): void {
    const { writer } = this;
    const { kinds, groups } = this.program;
    writer.length = 0;
    writer.count(this.scenes.of(machine.scene));
    writer.count(machine.waiting.length);
    for (const scene of machine.waiting) writer.count(this.scenes.of(scene));
    // The marks of removed members go when their group is next read.
    for (const group of groups) if (group.isMarked) machine.membersOf(group);
    this.writeMarks(machine.marks);
    for (const { counter, limit, period } of this.counts) {
      const count = machine.counts[counter.index] ?? 0;
      this.writeValue(period ? count % period : Math.min(count, limit));
    }
    // Any value may name a created entry, so their numbers come first.
    for (const kind of kinds) writer.count(machine.entriesOf(kind).length - kind.entries.length);
    for (const kind of kinds) {
      const entries = machine.entriesOf(kind);
      for (let index = kind.entries.length; index < entries.length; index++) this.writeAll(entries[index]!.fields);
      this.writeSlots(machine.entryState[kind.index]!, this.kindPlans[kind.index]);
    }
    const unread = this.overwritten.size > 0 && machine.question && this.overwritten.get(machine.scene.id);
    this.writeSlots(unread ? machine.variables.with(unread.index, unread.start) : machine.variables, this.variablePlan);
    for (const group of groups) {
      const members = machine.membersOf(group);
      writer.count(members.length);
      for (const { entry, state } of members) {
        writer.count(entry.index);
        this.writeSlots(state, this.groupPlans[group.index]);
      }
    }
    if (machine.pluginState.length > 0) writer.text(JSON.stringify(machine.pluginState));
  }

  /** Puts the state at the reader into the machine. */
  read(machine: Machine): void {
    const { reader } = this;
    const { kinds, groups } = this.program;
    machine.question = machine.ending = undefined;
    machine.scene = this.scenes.items[reader.count()]!;
    if (machine.waiting.length > 0) machine.waiting = [];
    for (let rest = reader.count(); rest > 0; rest--) machine.waiting.push(this.scenes.items[reader.count()]!);
    machine.marks = this.readMarks();
    for (const { counter } of this.counts) machine.counts[counter.index] = this.readValue(machine) as number;
    this.made = machine.marks.size;
    for (const kind of kinds) {
      const created = reader.count();
      this.made += 4 * created;
      const entries = (machine.entries[kind.index] = created > 0 ? kind.entries.slice() : kind.entries);
      for (let number = 1; number <= created; number++)
        entries.push(new Entry(`_${number}`, kind, entries.length, [], [], undefined));
    }
    for (const kind of kinds) {
      const entries = machine.entriesOf(kind);
      for (let index = kind.entries.length; index < entries.length; index++)
        this.readAll(machine, entries[index]!.fields, kind.fields.size);
      this.readSlots(
        machine,
        machine.entryState[kind.index]!,
        entries.length * kind.state.size,
        this.kindPlans[kind.index],
      );
    }
    this.readSlots(machine, machine.variables, machine.variables.length, this.variablePlan);
    for (const group of groups) {
      const members = machine.membersOf(group);
      const count = reader.count();
      if (members.length > count) members.length = count;
      for (let index = 0; index < count; index++) {
        const entry = machine.entriesOf(group.kind)[reader.count()]!;
        // Making every member anew would keep the garbage collector busy.
        if (members[index]?.entry !== entry) members[index] = new Member(entry, []);
        this.readSlots(machine, members[index]!.state, group.state.size, this.groupPlans[group.index]);
      }
      this.made += members.length;
    }
    if (machine.pluginState.length > 0) machine.pluginState = JSON.parse(reader.text()) as unknown[];
  }

  writeValue(value: Value): void {
    const { writer } = this;
    if (typeof value === 'number') {
      if ((value | 0) === value && Math.abs(value) < WHOLE_LIMIT)
        return writer.count(Code.whole + (value < 0 ? -2 * value - 1 : 2 * value));
      writer.count(Code.float);
      writer.float(value);
    } else if (typeof value === 'boolean') writer.count(value ? Code.yes : Code.no);
    else if (typeof value === 'string') {
      writer.count(Code.text);
      writer.text(value);
    } else if (Array.isArray(value)) {
      writer.count(Code.list);
      writer.count(value.length);
      this.writeAll(value);
    } else {
      // Only a local can hold a member.
      writer.count(Code.entry);
      writer.count((value as Entry).kind.index);
      writer.count((value as Entry).index);
    }
  }

  /** In order of their numbers, whichever was made first. */
  private writeMarks(marks: ReadonlySet<string>): void {
    this.writer.count(marks.size);
    if (marks.size === 0) return;
    const numbers = new Int32Array(marks.size);
    let count = 0;
    for (const mark of marks) numbers[count++] = this.marks.of(mark);
    numbers.sort();
    for (let index = 0; index < count; index++) this.writer.count(numbers[index]!);
  }

  /** A set of marks is never changed, so the last one serves again while the same marks are read. */
  private readMarks(): ReadonlySet<string> {
    const { reader, lastMarks } = this;
    const count = reader.count();
    let isSame = count === lastMarks.length;
    if (!isSame) lastMarks.length = count;
    for (let index = 0; index < count; index++) {
      const mark = this.marks.items[reader.count()]!;
      isSame &&= lastMarks[index] === mark;
      lastMarks[index] = mark;
    }
    if (!isSame) this.lastSet = new Set(lastMarks);
    return this.lastSet;
  }

  /** The plan is repeated for each holder of state. */
  private writeSlots(values: readonly Value[], plan: Plan): void {
    if (!plan) return this.writeAll(values);
    for (let index = 0; index < values.length; index++) {
      const { keeps } = plan[index % plan.length]!;
      if (keeps !== 'nothing')
        this.writeValue(keeps === 'all' ? values[index]! : inFixedOrder(values[index] as Value[]));
    }
  }

  private readSlots(machine: Machine, into: Value[], count: number, plan: Plan): void {
    if (!plan) return void this.readAll(machine, into, count);
    if (into.length > count) into.length = count;
    for (let index = 0; index < count; index++) {
      const { keeps, slot } = plan[index % plan.length]!;
      into[index] =
        keeps !== 'nothing' ? this.readValue(machine) : Array.isArray(slot.start) ? copyValues(slot.start) : slot.start;
    }
  }

  private writeAll(values: readonly Value[]): void {
    for (let index = 0; index < values.length; index++) this.writeValue(values[index]!);
  }

  private readAll(machine: Machine, into: Value[], count: number): Value[] {
    if (into.length > count) into.length = count;
    for (let index = 0; index < count; index++) into[index] = this.readValue(machine);
    return into;
  }

  private readValue(machine: Machine): Value {
    const { reader } = this;
    const code = reader.count();
    if (code >= Code.whole) return ((code - Code.whole) >>> 1) ^ -((code - Code.whole) & 1);
    if (code === Code.float) return reader.float();
    if (code === Code.text) return reader.text();
    if (code === Code.list) return this.readAll(machine, [], reader.count());
    if (code === Code.entry) return machine.entries[reader.count()]![reader.count()]!;
    return code === Code.yes;
  }
}
