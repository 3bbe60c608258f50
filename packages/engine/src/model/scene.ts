import type { Span } from '../base/span';
import type { Play } from './machine';
import type { RichText } from './rich-text';
import type { Value } from './values';

/** A compiled expression. */
export type Evaluate<T> = (play: Play) => T;

/** A compiled step or list of steps. It returns an exit to leave the scene. */
export interface Step {
  (play: Play): Exit | undefined | void;
  /** Set where it always returns an exit, which the checks for dead ends rely on. */
  leaves?: boolean;
  /** @internal Set where it does nothing but return this exit. */
  exit?: Exit;
}

/** Compiled text. */
export interface Text {
  /** The plain original, for the rules to keep or compare. */
  render(play: Play): string;
  /** As the player reads it, for a label, a reason or anything else that a view holds. */
  present(play: Play): RichText;
  /** Finds any fault that `render` would, without building the text. Absent where none is possible. */
  readonly check: ((play: Play) => void) | undefined;
  /** Adds it to what the player reads. */
  readonly show: Step;
}

/**
 * Where play goes next: to `scene` and then to those of `later`, or to an ending. With neither it is `done`, and
 * the scene has finished. Only the compiler makes one.
 */
export interface Exit {
  readonly scene: Scene | undefined;
  /** In the order in which they are put on the stack: the last is played first. */
  readonly later: readonly Scene[];
  readonly clear: boolean;
  readonly ending: Ending | undefined;
  readonly at: Span;
}

export interface Scene {
  /** The full id, as in `parent.child`. */
  readonly id: string;
  readonly at: Span;
  /** Its index in `program.sites`; -1 for a scene's `resume`. */
  readonly site: number;
  /** Its text, steps and exit. */
  enter: Step | undefined;
  prompt: Prompt | undefined;
  question: Text | undefined;
  /** The same scene without its text and steps, where `again` and a loaded save go. Its own `resume` is itself. */
  resume: Scene;
  /** @internal Where an answer goes that finishes without an exit. */
  next: Exit | undefined;
  /** @internal For the prompt of a choice: the scene, or prompt, that has the choice. */
  outer: Scene | undefined;
  /** @internal In a pack with triggers, a loaded save goes here: it is `resume` without them. */
  loaded: Scene | undefined;
  /** @internal Leaves for the next hook that is due, if one is. */
  gate: Step | undefined;
  /** @internal For each of its hooks, the same scene as it waits while that hook is played. */
  afterHooks: readonly Scene[] | undefined;
  /** @internal That hook. */
  lastHook: HookName | undefined;
}

/** @internal */
export interface HookName {
  readonly id: string;
  readonly order: number;
}

/** @internal */
export function compareHooks(a: HookName, b: HookName): number {
  return a.order - b.order || (a.id < b.id ? -1 : Number(a.id > b.id));
}

/** Whether an exit is `done`. */
export const isDone = (exit: Exit): boolean => !exit.scene && !exit.ending;

export type Result = 'win' | 'lose' | 'neutral';

export interface Ending {
  readonly id: string;
  readonly index: number;
  readonly at: Span;
  readonly result: Result;
  text: Text | undefined;
  when: Evaluate<boolean> | undefined;
  score: Evaluate<number> | undefined;
  /** @internal Its steps, which take no exit. */
  run?: Step;
  /** @internal Under a goal, the pack's ending that this one stands for. */
  readonly own?: Ending;
  /** @internal What a screen calls it and its score, by their keys in a view. */
  captions?: (readonly ['title' | 'scoreLabel' | 'scoreText', Text])[];
}

/** Builds the question from the state. It may be called any number of times, so it changes nothing and rolls no dice. */
export type Prompt = (play: Play) => Question;

export type Question = ChoiceQuestion | AskQuestion;

export interface ChoiceQuestion {
  /** `choice`, or a word of the plugin's own that tells a screen how to offer the options, such as `walk`. */
  readonly type: string;
  readonly options: readonly Option[];
  /** The answers that lead to a cell of the picture, if any do. */
  route?(play: Play, to: { x: number; y: number }): RouteStep[] | undefined;
}

/** An answer, and the cell that it leads to. */
export interface RouteStep {
  answer: string;
  x: number;
  y: number;
}

export interface Option {
  /** @internal The item of a choice with `for`. */
  readonly item?: Value;
  readonly id: string;
  readonly enabled: boolean;
  /** Where it was written, to point at if it leads nowhere. */
  readonly at?: Span;
  label(play: Play): string | RichText;
  /** Why it is not enabled. */
  reason?(play: Play): string | RichText | undefined;
  take(play: Play): Exit | undefined | void;
}

export interface AskQuestion {
  readonly type: 'number' | 'text';
  readonly options?: undefined;
  /** For text, these bound its length. */
  readonly min: number | undefined;
  readonly max: number | undefined;
  readonly integer: boolean;
  /** Why a value within the bounds will not do, if it will not. */
  refuse?(play: Play, value: number | string): string | RichText | undefined;
  take(play: Play, value: number | string): Exit | undefined | void;
}

/** It is its own `resume` until it is given another. */
export function newScene(id: string, at: Span, site: number): Scene {
  const scene = {
    id,
    at,
    site,
    enter: undefined,
    prompt: undefined,
    question: undefined,
    resume: undefined as unknown,
    next: undefined,
    outer: undefined,
    loaded: undefined,
    gate: undefined,
    afterHooks: undefined,
    lastHook: undefined,
  } as Scene;
  scene.resume = scene;
  return scene;
}

export function exitTo(scene: Scene, at: Span): Exit {
  return { scene, later: [], clear: false, ending: undefined, at };
}

/** Marks a step as one that always leaves the scene, or not. */
export function leaving(leaves: boolean | undefined, step: Step): Step {
  if (leaves) step.leaves = true;
  return step;
}

/** The scene that the prompt of a choice is inside, from which the names in it are looked for. */
export const outermost = (scene: Scene): Scene => (scene.outer ? outermost(scene.outer) : scene);
