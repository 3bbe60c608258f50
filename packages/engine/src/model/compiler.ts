import type { AnyCode } from '../base/codes';
import type { Problem } from '../base/diagnostic';
import type { Node } from '../base/node';
import type { Span } from '../base/span';
import type { Schema } from '../schema/schema';
import type { Media } from './files';
import type { Answer, Guard, Site } from './flow';
import type { Play } from './machine';
import type { EntryData, KindName, Variable, VariableName, VariableValue } from './pack-types';
import type { ScalarType, ScalarTypes, Section } from './plugin';
import type { Panel } from './program';
import type { Evaluate, Exit, Step, Text } from './scene';
import type { Names, SemanticModel } from './semantics';
import type { Type } from './types';
import type { Entry, Group, Kind, Value } from './values';

/** A compiled expression with its type. */
export interface Typed {
  readonly type: Type;
  readonly run: Evaluate<Value>;
  /** Its value, if that is the same in every game. */
  readonly constant?: Value;
}

/** Something that can be assigned to. */
export interface Target {
  readonly type: Type;
  /** Clamps a number to the bounds, and copies a list. */
  set(play: Play, value: Value): void;
}

/** A name that content can read. Set `value` before running anything that was compiled with it. */
export interface Local {
  readonly name: string;
  readonly type: Type;
  value: Value;
  /** @internal It is the local of a choice's `for`, as that choice's own prompt sees it. */
  readonly isOver?: boolean;
  /** @internal It is the engine's `this`, which cannot be assigned to. */
  readonly isSelf?: boolean;
}

/** A `live` text gives a value each time that it is read. A `stored` one gives a value to keep, and has no markup. */
export type TextRole = 'shown' | 'live' | 'stored';

export interface TextOptions {
  /** A sentence for its translator, such as who speaks it. */
  note?: string;
  /** @internal */
  role?: TextRole;
}

export interface BlockOptions {
  /** The condition or chance under which it runs, for story maps and the checks for dead ends. Text labels a condition. */
  guard?: string | Guard;
  /** Given where the block is what an answer to a prompt does. That allows `again`. */
  answer?: Answer;
  /** When the scenes that it leads to have finished, play comes back to this scene's prompt. */
  returns?: boolean;
}

/**
 * What a step, a prompt or a section asks for while it is compiled. Each method checks what it is given, reports any
 * problem, and returns something harmless in that case; so does it for an absent node.
 */
export interface Compiler {
  error(code: AnyCode, at: Span, message: string, help: string, related?: Problem['related']): void;
  warning(code: AnyCode, at: Span, message: string, help: string, related?: Problem['related']): void;
  /** A help line for an unknown name: the nearest of `known`, or else the advice. */
  suggest(name: string, known: Iterable<string>, advice: string): string;
  /** Checks a node whose schema was not known before. */
  check(node: Node, schema: Schema, subject?: string): Node;

  /** An expression that may roll dice, if it is part of a step. */
  expression<Name extends ScalarType>(node: Node, type: Name): Evaluate<ScalarTypes[Name]>;
  /** An expression without dice, which may be evaluated any number of times. Undefined for an absent node. */
  query<Name extends ScalarType>(node: Node, type: Name): Evaluate<ScalarTypes[Name]> | undefined;
  /** An expression of the wanted type, or of any. A list that it gives is the caller's own. `orFalse` allows `false` for none. */
  typed(node: Node, wanted?: Type, options?: { dice?: boolean; orFalse?: boolean }): Typed;
  /** Whether an expression here can use this name. */
  isName(name: string): boolean;
  text(node: Node, options?: TextOptions): Text;
  /** @internal A text as it is written, but without its marks. */
  unmarked(node: Node): string;
  /** Lists words for translation that are no text and no value, and will be shown through `play.translate`. */
  translatable(wording: string, node: Node): void;
  /** A file of the pack that a node names, which `validate` looks for and `export` takes along. Gives its key. */
  file(node: Node, media: Media): string | undefined;
  target(node: Node, wanted?: Type): Target;
  /** Reads `item in list`. The list that `items` gives is the caller's own. */
  loop(node: Node, options?: { dice?: boolean }): { local: Local; items: Evaluate<Value[]> };
  /** @internal As `loop`, for items that are only shown, and so may be sorted for the reader. */
  shownLoop(node: Node): { local: Local; items: Evaluate<Value[]> };
  local(name: string, type: Type): Local;
  /** Compiles something with more names in sight. */
  withLocals<Result>(locals: readonly Local[], compile: () => Result): Result;
  /** Compiles the keys of an entry, in which `this` is that entry. */
  withEntry<Result>(entry: Entry, compile: () => Result): Result;

  /** A list of steps. `guard` says when they run, for story maps; `answer` is as for a block. */
  steps(node: Node, guard?: string | Guard, answer?: Answer): Step;
  /** The `text`, `do` and exit of a mapping. */
  block(node: Node, options?: BlockOptions): Step;
  /** A step that runs only if a condition holds, or always if that is absent. */
  when(condition: Node, step: Step): Step;
  /** The `goto`, `draw`, `again`, `end` or `done` of a mapping, as a step. */
  exit(node: Node): Step;
  /** For a prompt: the exit that puts it again. */
  again(at: Span): Exit;
  /**
   * For a prompt: a step that runs each time before it is put, to finish work that another scene interrupted. It also
   * runs when a save is loaded, so with nothing to finish it must do nothing.
   */
  beforePrompt(step: Step): void;
  /** For a prompt: whether play is to come back to it, after a block with `returns`. A `clear` drops that. */
  isWaiting(): Evaluate<boolean>;
  /** The step that shows one line of the pool that the node names. */
  message(node: Node): Step;

  /** The kind with this id, or that this node names. Only a node is reported if there is none. */
  kind(name: string | Node): Kind | undefined;
  group(name: string | Node): Group | undefined;
  /** The entry of a kind that a node, or a key, names. It is reported if there is none, and follows a rename. */
  entry(kind: Kind, name: Node): Entry | undefined;
  /** Reads a field of an entry, live or not. */
  field(kind: Kind, name: string, at: Span): (play: Play, entry: Entry) => Value;
  /** A kind of another plugin, for a key that works only with that plugin. It is reported if the pack has not asked for it. */
  kindOf(plugin: string, kind: string, at: Node): Kind | undefined;
  /** A variable of the pack, by its full id. In TypeScript the name and the values are checked against the pack. */
  variable<Name extends VariableName>(name: Name): Variable<VariableValue<Name>>;
  /** The entries of a kind as plain data, each with its `id`, its fields and its state at that moment. */
  entries<Name extends KindName>(kind: Name): Evaluate<EntryData<Name>[]>;
  /** What a section was compiled to. */
  section<Data>(section: Section<Data>): Data;
  /** Calls `build` once for each load, outside any scene, and gives every caller the same result. */
  once<Data>(build: (compiler: Compiler) => Data): Data;

  /** @internal */
  readonly model: SemanticModel;
  /** @internal The id of the scene being compiled. */
  readonly sceneId: string;
  /** @internal The same, or the id of the choice's prompt inside it. */
  readonly promptId: string;
  /** @internal As `block`, for a choice: its text may vary, and it may have a prompt. */
  choice(node: Node, id: string, answer: Answer): Step;
  /** @internal */
  readonly endings: Names;
  /** @internal The locals in sight. */
  readonly locals: readonly Local[];
  /** @internal Registers something that coverage counts, and returns its index. */
  site(site: Site, node?: Node): number;
  /** @internal */
  panel(panel: Panel): void;
}
