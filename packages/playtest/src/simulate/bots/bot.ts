import type { Player } from '../game-runner';

/** A player whose games follow from their seeds. */
export interface Bot extends Player {
  /** It remembers earlier runs only within a stretch of this many, and forgets all at each multiple of it. */
  readonly stretch: number;
  /** Called before each run. */
  begin(seed: number, run: number): void;
}
