import type { Span } from '../base/span';
import type { Ending, Evaluate, Scene, Step } from './scene';
import type { Type } from './types';
import type { Value } from './values';

/** What must be so for steps to run. */
export interface Guard {
  /** A `chance` is the same in every state of the game. */
  readonly is: 'condition' | 'chance' | 'loop';
  /** For story maps, such as `if gold > 3`. Nothing else reads it. */
  readonly label: string;
  /** What a condition tests, which its two branches have in common. */
  readonly test?: string;
}

/** The guards of the steps that run if something holds, and of those that run if it does not. */
export function branchesOn(test: string): [Guard, Guard] {
  return [
    { is: 'condition', label: `if ${test}`, test },
    { is: 'condition', label: `unless ${test}`, test },
  ];
}

/** Where in a scene something stands. The compiler records these, so checks and graphs see what really runs. */
export interface Origin {
  /** Absent for content that a plugin compiles outside any scene. */
  readonly scene: Scene | undefined;
  /** The choice, or other answer to the scene's prompt, that it is part of. */
  readonly answer: Answer | undefined;
  /** The conditions and chances on the way to it, outermost first. */
  readonly guards: readonly Guard[];
}

export interface Answer {
  readonly id: string;
  /** As written, with any `${...}` in it. */
  readonly label: string;
  /** Whether `when`, `enabled`, `once` or `for` can keep the player from it. */
  readonly conditional: boolean;
}

/** One exit in the content. */
export interface Edge extends Origin {
  /** A `hook` leads from a scene to a hook that runs before it. */
  readonly kind: 'goto' | 'draw' | 'again' | 'end' | 'hook';
  /** For `goto`, in the order played; for `draw`, the deck's dealer; for `again`, any outer prompt. */
  readonly scenes: readonly Scene[];
  readonly deck?: Deck;
  readonly ending?: Ending;
  readonly clear: boolean;
  /** Whether play comes back to the scene's prompt afterwards. */
  readonly returns: boolean;
  readonly at: Span;
}

/** A scene or an answer that may finish without an exit, so that the next waiting scene is played. */
export interface Finish extends Origin {
  readonly at: Span;
  /** The exits inside it that are taken only sometimes. */
  readonly exits: readonly Edge[];
  /** Whether it is an exit `done`. */
  readonly isDone?: boolean;
}

export interface Event {
  readonly scene: Scene;
  /** As written, for reports. One of `chance` and `weight` is there. */
  readonly when: string | undefined;
  readonly chance: string | undefined;
  readonly weight: string | undefined;
  readonly once: boolean;
  /** @internal Works out that chance or weight. */
  amount?: Evaluate<number>;
}

export interface Deck {
  readonly id: string;
  /** In order of id. */
  readonly events: Event[];
  /** Whether a draw gives an event in every state. */
  certain: boolean;
  /** A scene of no id that leaves for one of the events. Draws lead through it, so a graph grows with the deck alone. */
  readonly dealer: Scene;
}

/** The edges from each deck's dealer to its events. */
export function dealings(decks: ReadonlyMap<string, Deck>): Edge[] {
  const plain = { kind: 'goto', answer: undefined, guards: [], clear: false, returns: false } as const;
  return [...decks.values()].flatMap(({ dealer, events }) =>
    events.map(({ scene }) => ({ ...plain, scene: dealer, scenes: [scene], at: scene.at })),
  );
}

export interface Loop {
  readonly local: { readonly type: Type; value: Value };
  readonly items: Evaluate<Value[]>;
  /** What the choice does with the item in `local`. */
  run?: Step;
}

/** Something that a player can come to see, which coverage counts. */
export interface Site {
  readonly kind: 'scene' | 'event' | 'choice' | 'message' | 'branch';
  /** A scene's id; `scene/choice`; a pool's id; what leads to a branch. A hook counts as a scene, and a trigger as the event `trigger:id`. */
  readonly id: string;
  readonly at: Span;
  /** A choice's `for`. */
  readonly loop?: Loop;
}

/** The choices among these, by `scene/choice`. */
export function choicesOf(sites: readonly Site[]): Map<string, Site> {
  return new Map(sites.filter(({ kind }) => kind === 'choice').map((site) => [site.id, site]));
}
