import type { Node } from '../base/node';
import type { CompileCondition, Condition } from './condition';
import type { Counters, CountReading } from './counters';
import type { Deck, Edge, Finish, Site } from './flow';
import type { Play } from './machine';
import type { Picture, Section, Staging, State, StepDefinition } from './plugin';
import type { Ending, Scene } from './scene';
import type { SemanticModel } from './semantics';
import type { Group, Kind, PlainValue, Slot, Value } from './values';
import type { PanelView } from './view';

/** Old ids to new ones, for `scenes`, `variables`, `groups`, `kinds` and the entries of each kind. */
export type Renames = Map<string, Map<string, string>>;

export type PanelPlace = 'side' | 'menu' | 'title';

/** Something that stays on the screen, or that the player can open. */
export interface Panel {
  readonly places: readonly PanelPlace[];
  /** Undefined while it is hidden. */
  view(play: Play): PanelView | undefined;
  /** Finds any fault that `view` would, without building it. */
  check(play: Play): void;
  /** Takes the points of its charts. */
  sample(play: Play): void;
}

/** What wins a game in place of its own endings. It is also the first of `watched`. */
export interface Goal {
  readonly deadEnd: Ending;
  /** What a game counts as that has come to this ending. */
  judge(play: Play, ending: Ending): Ending;
}

/** Content in the form that runs. */
export interface Program {
  readonly start: Scene;
  /** The `start` that won, as written. */
  readonly startNode: Node;
  /** With the events, the hooks and the prompts of choices. */
  readonly scenes: ReadonlyMap<string, Scene>;
  readonly triggers: ReadonlyMap<string, Site>;
  readonly decks: ReadonlyMap<string, Deck>;
  /** The pools of messages, with the site of each line. */
  readonly pools: ReadonlyMap<string, { readonly sites: number[] }>;
  readonly endings: ReadonlyMap<string, Ending>;
  /** The endings with a `when`, in order. */
  readonly watched: readonly Ending[];
  /** Only in the program of a scenario that has one. */
  readonly goal?: Goal;
  /** Likewise: by scene, the only answers that analysis gives at its `ask`. */
  readonly tries?: ReadonlyMap<string, readonly string[]>;
  /** Likewise: the conditions that look at its games from outside, so that what they read matters too. */
  readonly conditions?: readonly Condition[];
  readonly variables: ReadonlyMap<string, Slot>;
  readonly kinds: readonly Kind[];
  readonly groups: readonly Group[];
  readonly states: readonly State<unknown>[];
  readonly startValues: readonly Value[];
  readonly startEntryState: readonly Value[][];
  readonly renames: Renames;
  readonly counters: Counters;
  /** What saves hold and the solver tells apart. */
  readonly countReadings: readonly CountReading[];

  readonly sites: readonly Site[];
  readonly edges: readonly Edge[];
  readonly finishes: readonly Finish[];

  /** Those of a game in play: beside the story, or in the menu. */
  readonly panels: readonly Panel[];
  readonly titlePanels: readonly Panel[];
  readonly staging: Staging | undefined;
  /** By key, with those that entries give their ids to. */
  readonly steps: ReadonlyMap<string, { readonly definition: StepDefinition }>;
  readonly pictures: readonly ((play: Play) => Picture | undefined)[];
  /** What each plugin's section was compiled to. */
  readonly sections: ReadonlyMap<Section<unknown>, unknown>;
  /** Every section after mods and patches, as written. */
  readonly content: ReadonlyMap<string, Node>;
  /** The settings of entries' fields that it was linked with, if any. */
  readonly fields?: Readonly<Record<string, PlainValue>>;
  readonly model: SemanticModel;
  readonly compileCondition: CompileCondition;
}
