import type { Span } from '../base/span';
import type { Deck } from '../model/flow';
import type { Condition as CompiledCondition } from '../model/condition';
import type { Pack } from '../model/pack';
import type { Ending, Scene } from '../model/scene';
import type { Meter } from '../runtime/meter';
import type { Scenario } from '../runtime/scenario';
import type { Bounds } from './bounds';

/** A part of a test, with the place to point at if it fails. */
export interface Written<Value> {
  readonly at: Span;
  readonly value: Value;
}

export interface Condition extends CompiledCondition {
  readonly at: Span;
  readonly source: string;
}

export type Roll = number | boolean | 'lowest' | 'highest';

/** One item of `play`. Its parts take effect in this order. */
export interface PlayStep {
  events: Written<{ scene: Scene; deck: Deck }>[];
  rolls: Written<Roll>[];
  answers: Written<string>[];
  /** The answers are given over and over, until these checks pass. */
  until: Written<PlayStep> | undefined;
  refusals: Written<string>[];
  at: Written<Scene> | undefined;
  ending: Written<Ending> | undefined;
  score: Bounds | undefined;
  conditions: Condition[];
  shown: Written<string>[];
  notShown: Written<string>[];
  /** The sites of each pool's lines. */
  messages: Written<{ id: string; sites: number[] }>[];
  offered: Written<string>[];
  notOffered: Written<string>[];
}

/** What `solve` and `simulate` ask of all games. */
export interface Demands {
  /** The key that they stand under. */
  at: Span;
  always: Condition[];
  choices: Bounds | undefined;
  turns: Bounds | undefined;
  endings: Written<Ending[]> | undefined;
  reaches: Written<Ending>[];
  /** With random play, or the bot's. */
  win: Bounds | undefined;
  endingOdds: { ending: Ending; bounds: Bounds }[];
  averageTurns: Bounds | undefined;
}

export interface Sample {
  games: number;
  bot: 'random' | 'explore' | 'smart';
  maxTurns: number;
}

export type Method =
  | { is: 'play'; steps: PlayStep[] }
  /** Without endings, a win is wanted. The search tries many seeds unless the test names one. */
  | { is: 'walkthrough'; endings: Written<Ending>[]; keepsSeed: boolean }
  | { is: 'simulate'; demands: Demands; sample: Sample }
  | { is: 'solve'; demands: Demands; bestWin: Bounds | undefined; maxStates: number; fallback: Sample | undefined };

/** One running of a test. */
export interface Trial {
  pack: Pack;
  scenario: Scenario;
  seed: number;
  meter: Meter;
}

export interface Test {
  scenario: Scenario;
  seed: number;
  /** With `each_event`. */
  deck: Deck | undefined;
  method: Method;
}

/** What a step names as an answer, but does not give. */
export function answersIn(step: PlayStep): Written<string>[] {
  return [...step.refusals, ...step.offered, ...step.notOffered, ...(step.until ? answersIn(step.until.value) : [])];
}
