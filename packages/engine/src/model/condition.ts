import type { Node } from '../base/node';
import type { Problems } from '../base/problems';
import type { CountReading } from './counters';
import type { Machine } from './machine';
import type { Value } from './values';

/** A condition that looks at a game from outside, as a test does. */
export interface Condition {
  holds(machine: Machine): boolean;
  readonly countReadings: readonly CountReading[];
  /** The values that make it false, each with its part of the expression. */
  explain(machine: Machine): { source: string; value: Value }[];
}

/** Compiles a condition outside any scene. Its names do not count as used by the game. */
export type CompileCondition = (node: Node, problems: Problems) => Condition;
