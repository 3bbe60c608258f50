// What is known of a game's odds, as plain data. The worker makes it, and the views draw it.
import type { Diagnostic } from '@turnwright/engine';
import type { Scenario } from '@turnwright/engine/runtime/scenario';
import type { NewGame } from '@turnwright/player';
import type { Opening, TurnRange, Unreached, Unseen, Unsolvable } from '@turnwright/playtest';
import type { Location } from '../subject';

/** The part of the game that the odds are for. */
export interface Scope extends Pick<Scenario, 'start' | 'set' | 'goal' | 'try'> {
  /** The same while its title is rewritten. */
  id: string;
  title: string;
}

export const WHOLE_GAME: Scope = { id: 'whole', title: 'The whole game' };
export const CUSTOM_ID = 'custom';

/** A chance from 0 to 1, or an average. */
export interface Figure {
  /** A `range` is proved, and its `value` is the low end. An `estimate` has its 95% interval. */
  is: 'exact' | 'range' | 'estimate';
  value: number;
  low: number;
  high: number;
  isAverage?: boolean;
}

export interface EndingOdds {
  id: string;
  result: 'win' | 'lose' | 'neutral';
  chance: Figure;
  turns?: TurnRange;
}

/** A game that the live game can play, and what each of its answers is called. */
export interface Replay {
  game: NewGame & { seed: number; answers: readonly string[] };
  labels?: readonly string[];
}

/** A trap or a fault. */
export interface Flaw {
  diagnostic: Diagnostic;
  scene?: string;
  /** The labels of the answers that lead there. */
  way: string[];
  /** Missing where the dice must fall too rarely. */
  replay?: Replay;
}

/** The least and the most chance of a win with best play, over the states that something is met in. */
export type Span = [least: number, most: number];

/** How each simulated game went, so that the same games can be compared across an edit. */
export interface Games {
  /** An index into `endings`, or -1 for none. */
  endings: Int32Array;
  /** NaN where there is none. */
  scores: Float64Array;
}

export interface Report {
  isExact: boolean;
  /** The states that were solved, or the games that were played. */
  size: number;
  /** Why it is not exact. */
  obstacle?: Pick<Unsolvable, 'reason' | 'message'>;
  /** Whether that reason is from before the last edit, and the solver has not had its full try since. */
  mayBeSolvable?: boolean;
  /** Whether the skilled bot found nothing better than random play. */
  fellBack?: boolean;
  canWin: boolean;
  /** The chance of a win for the player of this report: one who picks at random, or the skilled bot. */
  win: Figure;
  best?: Figure;
  /** Only where seeing every variable would win more. */
  allSeeing?: { win: Figure; secrets: string[] };
  endings: EndingOdds[];
  /** The chance of coming to no ending, if there is any. */
  noEnding?: Figure;
  score?: Figure;
  turns?: TurnRange & { mean: number | null };
  opening?: Opening;
  flaws: Flaw[];
  unseen: { kind: Unreached['kind'] | Unseen['kind']; id: string; at: Location }[];
  /** Whether it keeps values for later games, which may open more than a first game reaches. */
  remembers: boolean;
  /** By the full id of a scene with a prompt, and by `scene/choice`. */
  scenes?: Record<string, Span>;
  choices?: Record<string, Span>;
  games?: Games;
}

export const exactly = (value: number): Figure => ({ is: 'exact', value, low: value, high: value });
