import type { Counter } from '@turnwright/engine/model/counters';
import type { Machine } from '@turnwright/engine/model/machine';
import type { VaryingLines } from '@turnwright/engine/model/observer';
import type { RichText } from '@turnwright/engine/model/rich-text';
import type { Text } from '@turnwright/engine/model/scene';
import type { Phrase } from '@turnwright/engine/model/semantics';
import type { Value } from '@turnwright/engine/model/values';
import type { CueView, StageView } from '@turnwright/engine/model/view';
import type { Harness } from '../../harness';
import { Codec, inFixedOrder, Numbering } from '../explore/codec';
import type { Subject } from '../relevance/reads';
import { isCounter, type Display, type Relevance } from '../relevance/relevance';
import { NOTHING, type Dependence, type Pattern, type Sight } from './sight';
import { Viewer } from './viewer';

/** A sight by its number, or those of a pool, of which one comes up. */
export type Showing = number | readonly number[];

/** What is known of a line besides its words. */
interface Note {
  readonly dependences: ReadonlyMap<Subject, Dependence>;
  readonly patterns?: Sight['patterns'];
  readonly source?: string;
  readonly pool?: readonly number[];
}

const BLANK_STAGE: StageView = { cues: [] };
/** The outlines of what is neither a line nor a prompt. */
const CUE = 2 ** 32;

function commonStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** What a line has in common with the prose at the two ends of its source. */
function patternOf(text: string, source: string): Pattern {
  const reversed = (words: string): string => words.split('').reverse().join('');
  const lead = commonStart(text, source.split('${')[0]!);
  const tail = commonStart(reversed(text), reversed(source.trimEnd().split('}').at(-1)!));
  return { lead: text.slice(0, lead), tail: text.slice(text.length - tail) };
}

function keyOf<Item>(bySubject: ReadonlyMap<Subject, Item>, write: (item: Item) => string): string {
  let key = '';
  for (const [{ id }, item] of bySubject) key += `${id}\0${write(item)}\0`;
  return key;
}

/** Follows all that one machine shows as it is played, and numbers those sights. */
export class Narrator extends Viewer {
  readonly sights: Sight[] = [];
  /** By sight, numbers for its look and for its dependences. */
  readonly lookOf: number[] = [];
  readonly dependencesOf: number[] = [];
  readonly codec: Codec;
  private readonly numbers = new Map<string, number>();
  private readonly plainLines = new Map<string, number>();
  private readonly looks = new Numbering<number>();
  private readonly dependenceKeys = new Numbering<string>();
  private readonly notes = new Map<number, Note>();
  private readonly output: RichText[] = [];
  private readonly cues: CueView[] = [];
  /** The lines and the cues that come before what is to be told. */
  private skipped = { lines: 0, cues: 0 };
  /** The backdrop and the music at the start of the run. They last, so they are part of the state. */
  private stage: StageView;
  /** By variable, whether it is a decoration that this turn has given a new value, which is then the real one. */
  private readonly isRenewed: Uint8Array;
  private lastRead = -1;
  /** The sets of lines that a shuffled text has used up. A state holds the number of one in place of a count. */
  private readonly usedLines = new Numbering<string>();

  /** The machine stands at the start of the game. */
  constructor(machine: Machine, harness: Harness, relevance: Relevance, display: Display) {
    super(machine, harness.pack, relevance, display);
    this.stage = { ...harness.stage, cues: [] };
    this.isRenewed = new Uint8Array(machine.variables.length);
    machine.output = this.output;
    machine.cues = this.cues;
    for (const list of [this.dependenceKeys, this.usedLines]) list.of('');
    for (const { counter } of display.layout.counts)
      if (machine.program.counters.find(counter.kind, counter.id, 'seeds')) machine.counts[counter.index] = 0;
    const slots = [...display.decorations].flatMap((each) => (isCounter(each) ? [] : each.index));
    this.codec = this.codecFor(machine.variables, slots);
    if (slots.length > 0) machine.variables = this.watching(machine.variables, new Set(slots.map(String)));
  }

  /** What has been shown so far is no part of what is to be told. */
  skip(): void {
    this.skipped = { lines: this.output.length, cues: this.cues.length };
  }

  /** All that has been shown in this run. */
  told(): Showing[] {
    const { output, cues, skipped } = this;
    const told: Showing[] = [];
    for (let line = skipped.lines, cue = skipped.cues; line <= output.length; line++) {
      let speech: CueView | undefined;
      for (; cue < cues.length && cues[cue]!.line <= line; cue++) {
        const given = cues[cue]!;
        if (given.type === 'speech') speech = given;
        else if (given.type === 'pause') told.push(this.cue(this.stageAfter(cues.slice(0, cue))));
        else if (given.type === 'image' || given.type === 'sound') told.push(this.cue({ [given.type]: given.id }));
      }
      const note = this.notes.size > 0 ? this.notes.get(line) : undefined;
      if (line < output.length)
        told.push(note?.pool ?? this.line(output[line]!, note, speech && { ...speech, line: 0 }));
    }
    return told;
  }

  /** The reason that an `ask` has just given for refusing an answer. */
  refusal(reason: RichText): number {
    return this.line(reason, this.notes.get(this.output.length), 'refused');
  }

  /** What this turn has done to the decorations and the orders. */
  changes(): ReadonlyMap<Subject, string> {
    const { decorations, orders } = this.display;
    const changes = new Map<Subject, string>(orders.map((list) => [list, this.valueOf(list)]));
    for (const each of decorations) {
      const isChanged = isCounter(each)
        ? this.machine.counts[each.index]! > (this.ruleLimits.get(each) ?? 0)
        : this.isRenewed[each.index] || !isSame(this.machine.variables[each.index]!, this.starts[each.index]!);
      if (isChanged) changes.set(each, `${this.standsIn(each)} ${this.valueOf(each)}`);
    }
    return changes;
  }

  override resetDecorations(): void {
    super.resetDecorations();
    this.isRenewed.fill(0);
  }

  resetOrders(): void {
    const { variables } = this.machine;
    for (const { index } of this.display.orders) variables[index] = inFixedOrder(variables[index] as Value[]);
  }

  /** The open prompt on its stage. */
  override prompt(): Sight {
    const faulty = { look: 0, outline: 1, dependences: NOTHING, changes: NOTHING };
    return super.prompt(this.machine.program.staging && this.stage) ?? faulty;
  }

  number(sight: Sight): number {
    const dependences = keyOf(sight.dependences, ({ parts, texts }) => `${parts}\0${texts}`);
    const key = `${sight.look} ${dependences} ${keyOf(sight.changes, String)}`;
    let number = this.numbers.get(key);
    if (number === undefined) {
      this.numbers.set(key, (number = this.sights.push(sight) - 1));
      this.lookOf.push(this.looks.of(sight.look));
      this.dependencesOf.push(this.dependenceKeys.of(dependences));
    }
    return number;
  }

  /** Stands in for the step that shows a pool or a varying text. */
  readonly vary = ({ lines, mode, counter }: VaryingLines): void => {
    const { machine, output, notes } = this;
    const place = output.length;
    // All lines are worked out, as each may fault or be a clue.
    const shown = lines.map((line) => this.lineAside(line));
    const all = shown.map(({ line, note }) => this.line(line, note));
    const isDecoration = counter !== undefined && this.display.decorations.has(counter);
    const { line, note } = shown[counter && !isDecoration ? this.nextLine(counter, mode!, lines.length) : 0]!;
    output.push(line);
    if (!counter) notes.set(place, { dependences: NOTHING, pool: all });
    else if (!isDecoration) {
      if (note) notes.set(place, note);
    } else {
      machine.counts[counter.index] = 1;
      const sights = all.map((each) => this.sights[each]!);
      const dependences = new Map(sights.flatMap((sight) => [...sight.dependences]));
      dependences.set(counter, { parts: all.join(), texts: '' });
      notes.set(place, { dependences, patterns: () => sights.flatMap(({ patterns }) => patterns!()) });
    }
  };

  protected override standsIn = (subject: Subject): boolean =>
    this.display.decorations.has(subject) && (isCounter(subject) || !this.isRenewed[subject.index]);

  protected override hear(phrase: Phrase): void {
    this.lastRead = -1;
    super.hear(phrase);
    if (!this.machine.question) this.noteLine(phrase);
  }

  /** The phrase is about to be the next line. */
  private noteLine({ node }: Phrase): void {
    const dependences = this.takeDependences();
    if (dependences.size > 0) this.notes.set(this.output.length, { dependences, source: node.text });
  }

  private lineAside(text: Text): { line: RichText; note: Note | undefined } {
    text.show(this.machine);
    const line = this.output.pop()!;
    const note = this.notes.get(this.output.length);
    this.notes.delete(this.output.length);
    return { line, note };
  }

  private nextLine({ index }: Counter, mode: string, length: number): number {
    const { counts, dice, messageDice = dice } = this.machine;
    const count = counts[index] ?? 0;
    if (mode !== 'shuffle') {
      counts[index] = mode === 'cycle' ? (count + 1) % length : Math.min(count + 1, length - 1);
      return mode === 'cycle' ? count % length : Math.min(count, length - 1);
    }
    const used = [...this.usedLines.items[count]!.padEnd(length, ' ')];
    const left = [...used.keys()].filter((line) => used[line] === ' ');
    const line = left[messageDice.int(left.length)]!;
    used[line] = 'x';
    counts[index] = left.length > 1 ? this.usedLines.of(used.join('')) : 0;
    return line;
  }

  private line(line: RichText, note: Note | undefined, manner?: unknown): number {
    const isPlain = !note && !manner && !line.runs;
    const known = isPlain ? this.plainLines.get(line.text) : undefined;
    if (known !== undefined) return known;
    const number = this.number({
      look: this.fingerprints.of([line.text, line.runs, manner]),
      outline: 0,
      dependences: note?.dependences ?? NOTHING,
      patterns: note?.patterns ?? (() => [note ? patternOf(line.text, note.source!) : { lead: line.text }]),
      changes: NOTHING,
    });
    if (isPlain) this.plainLines.set(line.text, number);
    return number;
  }

  private cue(shown: object): number {
    return this.number({
      look: this.fingerprints.of(shown),
      outline: CUE,
      dependences: NOTHING,
      changes: NOTHING,
    });
  }

  private stageAfter(cues: readonly CueView[]): StageView {
    const { staging } = this.machine.program;
    if (!staging || cues.length === 0) return this.stage;
    const { backdrop, music } = staging.next(this.stage, cues);
    return { backdrop, music, cues: [] };
  }

  /** Tells `x = 1`, which renews a decoration, from `x += 1`, which reads it first. */
  private watching(variables: Value[], watched: ReadonlySet<PropertyKey>): Value[] {
    return new Proxy(variables, {
      get: (target, key) => {
        if (watched.has(key)) this.lastRead = Number(key);
        return Reflect.get(target, key) as unknown;
      },
      set: (target, key, value) => {
        if (watched.has(key) && this.lastRead !== Number(key)) this.isRenewed[Number(key)] = 1;
        this.lastRead = -1;
        return Reflect.set(target, key, value);
      },
    });
  }

  /** A state also has the stage and what is renewed, and loading one begins a run. */
  private codecFor(variables: Value[], slots: readonly number[]): Codec {
    const { machine, isRenewed } = this;
    const { staging } = machine.program;
    const stages = new Numbering<string>();
    const parsed: StageView[] = [];
    const codec = new Codec(machine.program, this.display.layout);
    const [write, read] = [codec.write.bind(codec), codec.read.bind(codec)];
    const unwatched = (run: (machine: Machine) => void): void => {
      const watched = machine.variables;
      machine.variables = variables;
      run(machine);
      machine.variables = watched;
    };
    codec.write = () => {
      unwatched(write);
      for (const slot of slots) codec.writer.count(isRenewed[slot]!);
      if (!staging) return;
      const { backdrop, music } = this.stageAfter(this.cues);
      const number = stages.of(`${backdrop} ${music}`);
      parsed[number] ??= { ...BLANK_STAGE, backdrop, music };
      codec.writer.count(number);
    };
    codec.read = () => {
      unwatched(read);
      for (const slot of slots) isRenewed[slot] = codec.reader.count();
      if (staging) this.stage = parsed[codec.reader.count()]!;
      this.begin();
    };
    return codec;
  }

  private begin(): void {
    this.output.length = this.cues.length = this.skipped.lines = this.skipped.cues = 0;
    this.lastRead = -1;
    if (this.notes.size > 0) this.notes.clear();
    this.machine.presenter?.reset();
  }
}

const isSame = (a: Value, b: Value): boolean =>
  Array.isArray(a) && Array.isArray(b)
    ? a.length === b.length && a.every((item, index) => isSame(item, b[index]!))
    : a === b;
