import { SeededDice, streams, type Dice } from '../base/dice';
import { sizeFault, WorkFault } from '../base/fault';
import { limits } from '../base/limits';
import type { Span } from '../base/span';
import { cleanText } from '../base/words';
import { afterRemoval } from './marks';
import type { Observer } from './observer';
import { presented, type Presenter } from './presenter';
import type { Program } from './program';
import { runsOf, soundText, type RichText } from './rich-text';
import type { Ending, Question, Scene } from './scene';
import { copyValues, Entry, Member, type Group, type Kind, type Value } from './values';
import type { Cue, CueView } from './view';
import { ENGLISH, type Words } from './words';

/** The points of one chart, and the value of its `per` when the last was taken. */
export interface Series {
  readonly values: readonly number[];
  readonly period: string;
}

/** What a plugin sees of a game in progress. */
export interface Play {
  /** The only source of chance. */
  readonly dice: Dice;
  /** Shows a line of text. */
  say(text: string): void;
  /** Puts words before the line that was shown last. */
  prefixLine(words: string): void;
  /** Gives the stage a cue, between the lines. Like a line, it changes nothing in the game. */
  cue(cue: Cue): void;
  /** A text value in the player's language. It is only for showing: a game must go the same in every language. */
  translate(wording: string): string;
  /** Counts work towards the limit between two prompts. A plugin's loop calls it for each round. */
  spend(units: number, at: Span): void;
  /** The entries of a kind, with those created in play. */
  entriesOf(kind: Kind): readonly Entry[];
  membersOf(group: Group): readonly Member[];
}

/** @internal What the built-ins see besides. It is left out of the published types. */
export interface Play {
  readonly program: Program;
  readonly ending: Ending | undefined;
  readonly variables: Value[];
  /** By kind, then `entry.index * kind.state.size + slot.index`. */
  readonly entryState: Value[][];
  /** By plugin state, in the order of `program.states`. */
  readonly pluginState: unknown[];
  /** The choices and events with `once` that are used up. The set is replaced, never changed. */
  readonly marks: ReadonlySet<string>;
  /** By the index of a counter. One that has not counted yet may be missing. */
  readonly counts: number[];
  /** The next scene is last. */
  readonly waiting: Scene[];
  charts: ReadonlyMap<string, Series>;
  /** Whether the answer that is being played cannot be taken back. */
  blocksUndo: boolean;
  /** The work that is left until the next prompt. */
  work: number;
  /** What was shown since the last answer. Without it no text is built, though faults in text are still found. */
  readonly output: RichText[] | undefined;
  /** Without them, a `message` step checks every line of its pool and shows none. */
  readonly messageDice: Dice | undefined;
  readonly observer: Observer | undefined;
  readonly presenter: Presenter | undefined;
  readonly words: Words;
  /** Gives back the dice that it had. */
  swapDice(dice: Dice): Dice;
  pass(site: number): void;
  visit(site: number): void;
  mark(keys: readonly string[]): void;
  entriesOf(kind: Kind): Entry[];
  create(kind: Kind, fields: Value[], state: Value[], at: Span): Entry;
  membersOf(group: Group): Member[];
  remove(group: Group, member: Member): void;
}

const NONE: never[] = [];
const NO_MARKS: ReadonlySet<string> = new Set();
const NO_CHARTS: ReadonlyMap<string, Series> = new Map();

/** All the state of one game. Content is compiled to closures that read and write it by number. */
export class Machine implements Play {
  variables: Value[];
  /** By kind. A kind's own list is shared until an entry is created. */
  entries: Entry[][];
  entryState: Value[][];
  pluginState: unknown[];
  marks: ReadonlySet<string> = NO_MARKS;
  counts: number[];
  waiting: Scene[];
  scene: Scene;
  /** A copy has none. */
  presenter: Presenter | undefined = undefined;
  /** Set while the game waits for an answer. A copy has none until its prompt is opened again. */
  question: Question | undefined = undefined;
  ending: Ending | undefined = undefined;
  score: number | undefined = undefined;
  charts: ReadonlyMap<string, Series> = NO_CHARTS;

  work: number = limits.work;
  blocksUndo = false;
  output: RichText[] | undefined = undefined;
  /** Given since the last answer, where there is `output`. */
  cues: CueView[] | undefined = undefined;
  /** In a real game, the scenes and choices that have been passed since the last answer. */
  trail: number[] | undefined = undefined;
  observer: Observer | undefined = undefined;

  private readonly counterAt: readonly number[];
  private readonly groups: Member[][];
  /** By group: whether removed members are still in its list. */
  private readonly untidy: boolean[];

  constructor(
    readonly program: Program,
    public dice: Dice,
    public messageDice: Dice | undefined,
    original?: Machine,
    sharing?: Machine,
  ) {
    const { kinds, groups, states } = program;
    this.counterAt = program.counters.bySite;
    this.scene = original?.scene ?? program.start;
    this.waiting = original?.waiting.length ? original.waiting.slice() : [];
    this.counts = original?.counts.length ? original.counts.slice() : [];
    this.variables = copyValues(original?.variables ?? program.startValues);
    // Undo keeps a copy for each answer, so what a pack does not have should cost nothing.
    this.entryState = kinds.length === 0 ? NONE : (original?.entryState ?? program.startEntryState).map(copyValues);
    this.entries = kinds.length === 0 ? NONE : copyEntries(kinds, original);
    this.groups = groups.length === 0 ? NONE : copyGroups(groups, original, sharing);
    this.untidy = groups.length === 0 ? NONE : groups.map(() => false);
    this.pluginState = states.length === 0 ? NONE : copyStates(states, original);
  }

  static seeded(program: Program, seed: number): Machine {
    return new Machine(program, SeededDice.from(seed, streams.game), SeededDice.from(seed, streams.messages));
  }

  /** An independent copy of the state, which shows and counts nothing. Seeded dice are copied unless others are given. */
  copy(dice: Dice = copyDice(this.dice), messageDice = this.messageDice && copyDice(this.messageDice)): Machine {
    return this.copyWith(dice, messageDice);
  }

  /** A copy that is never run, only copied. So it can share with an earlier one the members that have not changed. */
  snapshot(earlier: Machine | undefined): Machine {
    return this.copyWith(copyDice(this.dice), this.messageDice && copyDice(this.messageDice), earlier);
  }

  private copyWith(dice: Dice, messageDice: Dice | undefined, sharing?: Machine): Machine {
    const copy = new Machine(this.program, dice, messageDice, this, sharing);
    copy.marks = this.marks;
    copy.ending = this.ending;
    copy.score = this.score;
    copy.charts = this.charts;
    return copy;
  }

  get words(): Words {
    return this.presenter?.language.words ?? ENGLISH;
  }

  say(text: string): void {
    this.output?.push(presented(cleanText(text), this));
  }

  prefixLine(words: string): void {
    const line = this.output?.pop();
    if (line) this.output!.push(soundText({ text: words + line.text, runs: [{ text: words }, ...runsOf(line)] }));
  }

  cue(cue: Cue): void {
    if (this.output) this.cues?.push({ ...cue, line: this.output.length });
  }

  translate(wording: string): string {
    return this.presenter ? this.presenter.value(wording).text : wording;
  }

  spend(units: number, at: Span): void {
    if ((this.work -= units) < 0) throw new WorkFault(at);
  }

  swapDice(dice: Dice): Dice {
    const before = this.dice;
    this.dice = dice;
    return before;
  }

  /** As `visit`, for a scene or a choice, which a real game also keeps a tally of. */
  pass(site: number): void {
    this.trail?.push(site);
    this.visit(site);
  }

  visit(site: number): void {
    const seen = this.observer?.seen;
    if (seen) seen[site]!++;
    else this.observer?.passed?.add(site);
    if (site < this.counterAt.length) this.count(this.counterAt[site]!);
  }

  private count(counter: number): void {
    if (counter >= 0) this.counts[counter] = (this.counts[counter] ?? 0) + 1;
  }

  mark(keys: readonly string[]): void {
    const marks = new Set(this.marks);
    for (const key of keys) marks.add(key);
    this.marks = marks;
  }

  entriesOf(kind: Kind): Entry[] {
    return this.entries[kind.index]!;
  }

  create(kind: Kind, fields: Value[], state: Value[], at: Span): Entry {
    if (this.entries[kind.index] === kind.entries) this.entries[kind.index] = kind.entries.slice();
    const entries = this.entriesOf(kind);
    if (entries.length >= limits.size) throw sizeFault(at, 'kind', 'entries');
    const entry = new Entry(
      `_${entries.length - kind.entries.length + 1}`,
      kind,
      entries.length,
      fields,
      state,
      undefined,
    );
    entries.push(entry);
    this.entryState[kind.index]!.push(...copyValues(state));
    return entry;
  }

  membersOf(group: Group): Member[] {
    if (this.untidy[group.index]) this.tidy(group);
    return this.groups[group.index]!;
  }

  /** The member leaves the list when that is next read, so removing many in a row takes one pass. */
  remove(group: Group, member: Member): void {
    member.removed = true;
    this.untidy[group.index] = true;
  }

  private tidy(group: Group): void {
    const { index } = group;
    const members = this.groups[index]!;
    this.work -= members.length >> 4;
    if (group.isMarked) this.marks = afterRemoval(this.marks, group, members);
    this.groups[index] = members.filter((member) => !member.removed);
    this.untidy[index] = false;
  }
}

function copyEntries(kinds: readonly Kind[], original: Machine | undefined): Entry[][] {
  return kinds.map((kind) => {
    const entries = original?.entriesOf(kind) ?? kind.entries;
    return entries === kind.entries ? entries : entries.slice();
  });
}

function copyGroups(groups: readonly Group[], original: Machine | undefined, sharing: Machine | undefined): Member[][] {
  return groups.map((group) => {
    const shared = sharing?.membersOf(group);
    return original?.membersOf(group).map((member, index) => copyMember(member, shared?.[index])) ?? [];
  });
}

function copyStates(states: Program['states'], original: Machine | undefined): unknown[] {
  return states.map((state, index) => (original ? state.copy(original.pluginState[index]) : state.start()));
}

function isSameMember({ entry, state }: Member, other: Member): boolean {
  for (let index = 0; index < state.length; index++) if (!Object.is(state[index], other.state[index])) return false;
  return entry === other.entry;
}

function copyMember(member: Member, shared: Member | undefined): Member {
  return shared && isSameMember(member, shared) ? shared : new Member(member.entry, copyValues(member.state));
}

function copyDice(dice: Dice): Dice {
  return dice instanceof SeededDice ? dice.copy() : dice;
}
