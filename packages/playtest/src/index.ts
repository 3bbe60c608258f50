// Every name here is a promise to programs that use the package.
export * from './diff';
export * from './pack-tests';
export * from './simulate';
export * from './solve';
export * from './story-map';
export { sweep, type RatingOptions, type Sweep, type SweepOptions, type SweepRow } from './sweep';
export * from './walkthrough';
