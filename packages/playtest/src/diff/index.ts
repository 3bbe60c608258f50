export type { Change } from './changes';
export { diff, type Diff, type DiffOptions, type NoLongerReached } from './diff';
export type { Odds, OddsChange, Shift } from './odds';
