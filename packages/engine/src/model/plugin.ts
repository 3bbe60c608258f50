import type { Node } from '../base/node';
import type { Schema } from '../schema/schema';
import type { Compiler } from './compiler';
import type { Play } from './machine';
import type { Prompt, Step } from './scene';
import type { Entry } from './values';
import type { CueView, StageView } from './view';

/** A step written as a mapping, known by one key. */
export interface StepDefinition {
  readonly key: string;
  /** Of the whole mapping, with `key` in it. */
  readonly schema: Schema;
  /** Whether it takes the place of the engine's step with this key, to give that more keys. */
  readonly replaces?: boolean;
  compile(node: Node, compiler: Compiler): Step;
}

/** A key of a scene that asks the player something. */
export interface PromptDefinition {
  readonly key: string;
  /** Of the value under `key`. */
  readonly schema: Schema;
  compile(node: Node, compiler: Compiler): Prompt;
}

/** A key at the top of a file. What several files write under it is joined. */
export interface Section<Data> {
  readonly key: string;
  readonly schema: Schema;
  /** Called once for each load; the node is absent where no file has the section. */
  compile(node: Node, compiler: Compiler): Data;
}

export interface ScalarTypes {
  number: number;
  boolean: boolean;
  text: string;
}
export type ScalarType = keyof ScalarTypes;

/** What a function takes: a plain value, or an entry of the kind with this id. */
export type Parameter = ScalarType | { readonly entry: string };
type Argument<Taken> = Taken extends ScalarType ? ScalarTypes[Taken] : Entry;

export interface FunctionDefinition<
  Parameters extends readonly Parameter[] = readonly Parameter[],
  Returns extends ScalarType = ScalarType,
> {
  readonly name: string;
  readonly parameters: Parameters;
  readonly returns: Returns;
  /** Whether it rolls dice, which confines it to steps. */
  readonly dice?: boolean;
  /** The function that it returns must change nothing. */
  compile(
    compiler: Compiler,
  ): (play: Play, ...values: { [N in keyof Parameters]: Argument<Parameters[N]> }) => ScalarTypes[Returns];
}

/** A kind that the plugin declares. A pack fills it with entries, and may give it more fields and state. */
export interface KindDefinition {
  readonly description: string;
  /**
   * Of type `string`, `number`, `integer` or `boolean`, and required without a default. Expressions can read them.
   * One of type `string` with `entryOf` holds an entry of that kind, and may be left out.
   */
  readonly fields: Readonly<Record<string, Schema>>;
  /** Further keys, inherited like fields, that the plugin reads from `entry.node`. */
  readonly keys?: Readonly<Record<string, Schema>>;
  /** Those of `keys` that every entry must have. */
  readonly required?: readonly string[];
  /** The fields of text that may hold `${...}`, and are worked out when they are read. */
  readonly live?: readonly string[];
  /** Makes the id of each entry the key of a step. */
  stepOf?(entry: Entry): Omit<StepDefinition, 'key'>;
}

export interface StateDefinition<Data> {
  /** Its key in a save. */
  readonly id: string;
  /** The data must be plain JSON, and refer to content by id, so that a save outlives edits. */
  start(): Data;
  /** What a save is checked against. */
  readonly schema?: object;
  /** A quicker way to copy the data than the general one. */
  copy?(data: Data): Data;
  /** Fits saved data to today's content. It calls `loading.refuse` where it cannot. */
  restore?(data: Data, loading: Loading): Data;
}

export interface Loading {
  /** What a section was compiled to. */
  section<Data>(section: Section<Data>): Data;
  /** The id that a saved entry has today, following `renamed`. The save is refused if the entry is gone. */
  entryId(kind: string, savedId: string): string;
  /** As `entryId`, for what a game can do without: undefined if the entry is gone. */
  findEntryId(kind: string, savedId: string): string | undefined;
  warn(message: string, help: string): void;
  refuse(message: string, help: string): never;
}

/** State that is saved, undone and forked with the game. */
export interface State<Data> extends StateDefinition<Data> {
  copy(data: Data): Data;
  /** The data of this game, to read or to change in place. */
  of(play: Play): Data;
}

/** How one symbol of a picture looks. Colours are names such as `green`, or `#rrggbb`. */
export interface Look {
  symbol: string;
  /** Symbols without a name are left out of the legend. */
  name?: string;
  /** What it does, in a few words. */
  description?: string;
  /** What a screen with Unicode draws, up to two columns wide. */
  glyph?: string;
  color?: string;
  background?: string;
  /** The id of an image that a screen with pictures draws in place of the glyph. */
  image?: string;
}

/** A cell that something hostile is on, or could reach. */
export interface Threat {
  x: number;
  y: number;
  /** Whether that can be in the next move, or only in a later one. */
  isNext: boolean;
}

/** A drawing in cells, one character each. */
export interface Picture {
  title: string;
  rows: string[];
  legend: Look[];
  /** The cell to keep in view, counted from 0. */
  focus?: { x: number; y: number };
  threats?: Threat[];
  /** Cells to point to while they are out of view. */
  landmarks?: { symbol: string; x: number; y: number }[];
  /** From 0 (dark) to 1 (full light). */
  light?: number;
  /** The picture in words, for those who cannot see it. */
  caption?: string;
}

/** Makes a view's `stage` of the cues that steps give. No rule can read it, so it is no part of a game's state. */
export interface Staging {
  /** The stage after an answer, given how the last one left it and the cues of this one. */
  next(before: StageView, cues: readonly CueView[]): StageView;
  /** What the `stage` of a save is checked against. */
  readonly schema: object;
  /** Fits a saved stage to today's content. `text` is that of the save. */
  restore(saved: StageView, text: readonly string[], loading: Pick<Loading, 'findEntryId'>): StageView;
}

export interface Plugin {
  readonly id: string;
  readonly sections?: readonly Section<unknown>[];
  readonly kinds?: Readonly<Record<string, KindDefinition>>;
  readonly steps?: readonly StepDefinition[];
  readonly prompts?: readonly PromptDefinition[];
  readonly functions?: readonly FunctionDefinition[];
  readonly state?: State<unknown>;
  /** Run when all else is compiled, to report errors and warnings. */
  readonly checks?: readonly ((compiler: Compiler) => void)[];
  picture?(compiler: Compiler): (play: Play) => Picture | undefined;
  readonly staging?: Staging;
}

export const definePlugin = (plugin: Plugin): Plugin => plugin;
export const defineStep = (step: StepDefinition): StepDefinition => step;
export const definePrompt = (prompt: PromptDefinition): PromptDefinition => prompt;
export const defineSection = <Data>(section: Section<Data>): Section<Data> => section;

export function defineFunction<const Parameters extends readonly Parameter[], Returns extends ScalarType>(
  definition: FunctionDefinition<Parameters, Returns>,
): FunctionDefinition {
  return definition as unknown as FunctionDefinition;
}

export function defineState<Data>(definition: StateDefinition<Data>): State<Data> {
  return {
    copy: copyJson,
    ...definition,
    of(play) {
      const { pluginState, program } = play;
      const index = program.states.findIndex((state) => state.id === definition.id);
      if (index < 0) throw new Error(`the state "${definition.id}" is not given as the plugin's \`state\``);
      return pluginState[index] as Data;
    },
  };
}

function copyJson<Data>(data: Data): Data {
  if (typeof data !== 'object' || data === null) return data;
  if (Array.isArray(data)) return data.map(copyJson) as Data;
  const copy = { ...data };
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = copyJson(copy[key]);
  return copy;
}
