export type { Distribution } from './distribution';
export { mergeSimulations } from './merge';
/** @internal */
export { readSimulation } from './read-report';
export type { BotName, Failure, RunRange, Simulation, Unseen } from './report';
export { simulate, type SimulateOptions } from './simulate';
