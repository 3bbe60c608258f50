export type { Distribution } from './distribution';
export { mergeSimulations } from './merge';
export { readSimulation } from './read-report';
export type { BotName, Failure, Missed, RunRange, Simulation, Unseen } from './report';
export type { Tracked, TrackedValues } from './track';
export { simulate, type SimulateOptions } from './simulate';
