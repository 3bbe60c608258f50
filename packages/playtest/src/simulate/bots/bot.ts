import type { Player } from '../game-runner';

/** A player whose games follow from their seeds. */
export interface Bot extends Player {
  /** It remembers earlier runs only within a stretch of this many, and forgets all at each multiple of it. */
  readonly stretch: number;
  /** Whether it has found that it does worse than random play, and so plays at random. */
  readonly fellBack?: boolean;
  /** Called before each run. */
  begin(seed: number, run: number): void;
}
