import type { Node } from '../base/node';
import type { Problems } from '../base/problems';
import type { CountReading } from './counters';
import type { Machine, Play } from './machine';
import type { Code, Use } from './semantics';
import type { Type } from './types';
import type { Value } from './values';

/** A condition that looks at a game from outside, as a test does. */
export interface Condition {
  holds(play: Play): boolean;
  /** For one that was compiled with `anyType`. */
  readonly type: Type;
  value(play: Play): Value;
  readonly countReadings: readonly CountReading[];
  /** Its expressions and their names, as a model has them. */
  readonly code: readonly Code[];
  readonly uses: readonly Use[];
  /** The values that make it false, each with its part of the expression. */
  explain(machine: Machine): { source: string; value: Value }[];
}

/** Compiles a condition outside any scene. Its names do not count as used by the game. */
export type CompileCondition = (node: Node, problems: Problems, anyType?: boolean) => Condition;
