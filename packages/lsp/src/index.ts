export type { Host, Loader, OddsJob } from './host';
export type { Hints } from './odds/chances';
export { pathOfUri, uriOfPath } from './paths';
export { serve, type Server } from './server';
export type { Snapshot } from './snapshot';
export type { Workspace } from './workspace';
