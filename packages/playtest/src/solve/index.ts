export type {
  BestOdds,
  Finding,
  Move,
  Opening,
  PromptSize,
  Solution,
  TurnRange,
  Unreached,
  Way,
  WayStep,
} from './solution';
export { solve, type SolveOptions } from './solve';
export { Unsolvable } from './unsolvable';
