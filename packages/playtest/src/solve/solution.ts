import type { Diagnostic } from '@turnwright/engine/base/diagnostic';
import type { PlainValue } from '@turnwright/engine/model/values';

/** All that is exactly known of a game. A turn is one answer. */
export interface Solution {
  /** At prompts, and at the entry of scenes that roll dice. */
  states: number;
  /** The fewest turns to any ending; null if none can be reached. */
  minTurns: number | null;
  /** The most turns to any ending; null if there is no bound, or no ending. */
  maxTurns: number | null;
  /** The states at prompts from which no ending can be reached, and the endless loops that have no prompt. */
  traps: number;
  /** For a player who knows only what was shown, unless `sees` is `all`. */
  best: BestOdds;
  /** For a player who sees every variable. `secrets` are the parts of the state that this player gains by. */
  allSeeing: { win: number; secrets: string[] };
  /** For a player who picks evenly among the valid answers. `expectedTurns` is null with traps or faults. */
  random: { win: number; endings: Record<string, number>; expectedTurns: number | null };
  /** For each ending that can be reached. */
  turns: Record<string, TurnRange>;
  /** The prompts that show the fewest and the most choices, enabled or not. Null if no prompt has choices. */
  choices: { fewest: PromptSize; most: PromptSize } | null;
  /** The first prompt. Where chance comes before it, the first few that are possible. */
  openings: Opening[];
  /** How many first prompts are possible. */
  openingCount: number;
  unreached: Unreached[];
  /** The shortest way into a trap. */
  trap: Finding | null;
  /** Each distinct fault, the nearest first. */
  faults: Finding[];
  /** What counts as a win here, if not the pack's own endings. */
  goal?: string;
  /** The odds are for these answers alone, by scene. */
  try?: Readonly<Record<string, readonly string[]>>;
  sees?: 'all';
}

/** The highest chance of a win. Some way of playing reaches `min`, and none passes `max`. */
export interface BestOdds {
  /** Null where the two do not meet. */
  win: number | null;
  min: number;
  max: number;
}

export interface TurnRange {
  min: number;
  /** Null if there is no bound. */
  max: number | null;
}

export interface PromptSize {
  count: number;
  scene: string;
}

export interface Opening {
  scene: string;
  /** Those that are no longer as the game began. */
  variables: Record<string, PlainValue>;
  /** The best first; of a very long list, the best fifty. */
  moves: Move[];
}

export interface Move {
  answer: string;
  label: string;
  /** The chance of a win after this move, with best play from then on. Null where only `bestRange` is proved. */
  best: number | null;
  bestRange?: [min: number, max: number];
  /** The same with random play from then on. */
  random: number;
  /** Whether no move is proved to be better. One that changes nothing is never the best. */
  isBest: boolean;
}

export interface Unreached {
  kind: 'scene' | 'event' | 'choice' | 'ending';
  id: string;
  file: string;
  line: number;
}

/** A trap or a fault, and how to get there. */
export interface Finding extends Way {
  diagnostic: Diagnostic;
}

export interface Way {
  /** The fewest answers that can lead there. */
  steps: WayStep[];
  /** Whether the dice must also fall a certain way. */
  byChance: boolean;
  /** Of the last state on the way: its scene, and the variables that are no longer as the game began. */
  scene: string;
  variables: Record<string, PlainValue>;
}

export interface WayStep {
  scene: string;
  answer: string;
  label: string;
}
