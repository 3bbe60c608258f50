import type { DiagnosticCode } from '../base/codes';
import type { Help } from '../base/diagnostic';
import type { Node } from '../base/node';
import type { Problems } from '../base/problems';
import type { SourceFile, Span } from '../base/span';
import { quote } from '../base/words';
import type { NamedFile } from './files';
import type { Origin } from './flow';
import { PLAIN_DIALECT, type Dialect } from './language';
import type { Type } from './types';
import type { Kind } from './values';

export type DefinitionKind =
  | 'scene'
  | 'event'
  | 'hook'
  | 'trigger'
  | 'choice'
  | 'deck'
  | 'ending'
  | 'message'
  | 'variable'
  | 'local'
  | 'formula'
  | 'routine'
  | 'function'
  | 'kind'
  | 'entry'
  | 'field'
  | 'state'
  | 'group';

/** Something that content can name. */
export interface Definition {
  readonly is: DefinitionKind;
  /** In full for what stands in a scene (`inn.cellar`, `inn/leave`), and alone for a part of a kind or a group. */
  readonly id: string;
  /** Its name. Absent for what the engine or a plugin provides. */
  readonly at?: Span;
  /** What is written under its name, after patches. */
  readonly node?: Node;
  /** The scene, kind or group that it belongs to. */
  readonly owner?: Definition;
  type?: Type;
  /** Of a field with an `enum`. */
  readonly options?: readonly (string | number | boolean)[];
}

/** What names stand for at one place. A Map will do. */
export interface Names<Thing extends object = object> {
  get(name: string): Thing | undefined;
  keys(): Iterable<string>;
  /** What was defined, where `get` gives it in a wrapper. */
  unwrap?(found: Thing): object;
}

/** Names, and what to say of one that is not among them. */
export interface Namespace<Thing extends object = object> {
  readonly names: Names<Thing>;
  readonly code: DiagnosticCode;
  /** The message, up to the name: "There is no scene called". */
  readonly lack: string;
  /** The help where no known name is near. */
  readonly advice: string;
  /** Better help, where the mistake is of a known sort. */
  hint?(name: string): Help | undefined;
}

/** A name inside a scalar, by offsets into its text. */
export interface Reference {
  readonly name: string;
  readonly start: number;
  readonly end: number;
}

export interface Use extends Reference {
  readonly node: Node;
  /** What it was looked for in, and so what else could stand there. */
  readonly names: Names;
  /** Absent for an unknown name. */
  readonly definition: Definition | undefined;
}

/** An expression, a statement or a `${...}`, by offsets into the text of its scalar. */
export interface Code {
  readonly node: Node;
  readonly start: number;
  readonly end: number;
  readonly scope: Names;
  readonly type: Type | undefined;
  /** As the parser gave it. */
  readonly tree: unknown;
}

/** A text that may hold `${...}`, as it was compiled at one place. */
export interface Phrase {
  readonly node: Node;
  readonly scope: Names;
  readonly dialect: Dialect;
  readonly isStyled: boolean;
  /** Only a `shown` one is sure to give the rules no value. */
  readonly role?: 'shown' | 'live' | 'stored';
  /** It gives a value, as a live field does, where other texts are only shown. */
  readonly isValue?: boolean;
  /** Where in the story it stands, if a step or a prompt has it. */
  readonly origin?: Origin;
  /** What a translator should know of it, such as who speaks. */
  readonly note?: string;
  /** In a live field, holds the entry that was asked. */
  readonly self?: { readonly value: unknown };
  /** Set for an expression that puts a text together, in place of a text with `${...}`. */
  readonly tree?: unknown;
  /** An editor sets this, to lead from the words on a screen back to their source. */
  onShown?(text: string): void;
}

/** One use of `==`, `<`, `in` or their like. */
export interface Comparison {
  readonly node: Node;
  /** Those on either side, also as the items of a list. */
  readonly constants: readonly (number | string)[];
  /** What either side names. */
  readonly subjects: readonly Definition[];
}

/**
 * What analysis learns of a pack, whether or not it has errors. Content that is compiled several times, as a message
 * or an inherited key is, is recorded each time.
 */
export class SemanticModel {
  readonly definitions = new Set<Definition>();
  readonly uses: Use[] = [];
  readonly code: Code[] = [];
  readonly comparisons: Comparison[] = [];
  /** The texts in quotes inside expressions. */
  readonly literals: { readonly node: Node; readonly value: string }[] = [];
  readonly phrases: Phrase[] = [];
  /** Words that are shown as they stand, and are neither a phrase nor a value: the heading of a column, say. */
  readonly wordings: { readonly node: Node; readonly wording: string }[] = [];
  readonly files: NamedFile[] = [];
  /** By the folder of each pack. */
  dialects: ReadonlyMap<string, Dialect> = new Map();
  kinds: ReadonlyMap<string, Kind> = new Map();
  /** What a plugin's code asks for by name. */
  readonly usedByPlugins = new Set<Definition | undefined>();
  private readonly byThing = new Map<object, Definition>();

  /** What `outer` defines is known here too. */
  constructor(
    readonly problems: Problems,
    private readonly outer?: SemanticModel,
  ) {}

  /** This model during its own load. What is compiled later, for a test or a flag, leaves no trace in it. */
  reportingTo(problems: Problems): SemanticModel {
    return problems === this.problems ? this : new SemanticModel(problems, this);
  }

  /** A text follows the pack that it is written in, wherever a patch or `extends` has put it. */
  dialectOf({ folder }: SourceFile): Dialect {
    return this.dialects.get(folder) ?? PLAIN_DIALECT;
  }

  /** Whether the pack of one file is loaded before that of the other. */
  precedes(first: SourceFile, second: SourceFile): boolean {
    const folders = [...this.dialects.keys()];
    return folders.includes(first.folder) && folders.indexOf(first.folder) < folders.indexOf(second.folder);
  }

  /** `things` are whatever `Names` give for it. */
  define(definition: Definition, ...things: object[]): Definition {
    this.definitions.add(definition);
    for (const thing of things) this.byThing.set(thing, definition);
    return definition;
  }

  definitionOf(thing: object | undefined): Definition | undefined {
    return thing && (this.byThing.get(thing) ?? this.outer?.definitionOf(thing));
  }

  /** Finds the name that a node is, or that stands in it, and records the use. */
  lookUp<Thing extends object>(names: Names<Thing>, node: Node, reference = wholeOf(node)): Thing | undefined {
    if (!reference) return undefined;
    const { name, start, end } = reference;
    const found = names.get(name);
    const definition = this.definitionOf(found && (names.unwrap?.(found) ?? found));
    this.uses.push({ node, name, start, end, names, definition });
    return found;
  }

  /** As `lookUp`, and reports an unknown name unless content with an error may have defined it. */
  resolve<Thing extends object>(namespace: Namespace<Thing>, node: Node, reference?: Reference): Thing | undefined {
    const { names, code, lack, advice } = namespace;
    const found = this.lookUp(names, node, reference);
    const name = reference?.name ?? node.string;
    if (found || name === undefined || this.problems.mayBeUnread(name)) return found;
    const help = namespace.hint?.(name) ?? this.problems.advise(name, names.keys(), advice);
    const at = reference ? node.spanOf(reference.start, reference.end) : node;
    this.problems.error(code, at, `${lack} ${quote(name)}.`, help);
    return undefined;
  }
}

function wholeOf({ string, text }: Node): Reference | undefined {
  return string === undefined ? undefined : { name: string, start: 0, end: text.length };
}

/** The key of a node as a name, for mappings whose keys refer to something. */
export function keyOf(node: Node): Node {
  const key = node.key ?? node;
  return key.string === key.text ? key : key.with({ value: key.text });
}

/** Entries of a kind. `names` may hold more than the kind does, as for `extends`. */
export function entryNamespace<Thing extends object>(
  kindId: string,
  names: Names<Thing>,
  advice = `Add it under \`${kindId}\`.`,
): Namespace<Thing> {
  return { names, code: 'unknown-entry', lack: `\`${kindId}\` has no entry called`, advice };
}
