import type { Local } from './compiler';
import type { Counter } from './counters';
import type { Machine } from './machine';
import type { Exit, Scene, Text } from './scene';

/** Lets the solver stop at the rounds of a loop, where different falls of the dice often come to the same state. */
export interface LoopWatch {
  /** A loop begins. The number names this run of it. */
  begin(): number;
  /** Called before each round. `place` is the index of a `for`. An exit stops the scene. */
  round(loop: number, place: number, locals: readonly Local[]): Exit | undefined;
}

/** A pool of messages or a varying text. One that picks any line each time has no `mode` and no `counter`. */
export interface VaryingLines {
  readonly lines: readonly Text[];
  readonly mode?: string;
  readonly counter?: Counter;
}

/** The one way in which analysis follows a game and steers it. A game that a person plays has none. */
export interface Observer {
  /** Counts visits, by the index of a site. */
  seen?: Uint32Array;
  /** In place of `seen`, for one who looks after every turn: it gathers the sites themselves. */
  passed?: Set<number>;
  loops?: LoopWatch;
  /** Called at each prompt and ending. It throws a Fault to stop the game there. */
  atRest?(machine: Machine): void;
  /** Shows a line of these in place of the game, to follow the chance of each. */
  vary?(varying: VaryingLines): void;
  /** Given a deck and its eligible events, the one to play, if any is forced. */
  draw?(deck: string, eligible: readonly Scene[]): Scene | undefined;
}
