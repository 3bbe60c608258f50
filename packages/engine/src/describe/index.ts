export { packSchema, type SchemaOptions } from './pack-schema';
export { showContent, type ShowOptions } from './show';

// What `turnwright new` is built on. None of it is a promise.
/** @internal */
export { nearest } from '../base/words';
/** @internal */
export type { Blank } from './blanks';
/** @internal */
export { blueprintsOf, type Blueprint } from './blueprints';
/** @internal */
export { fillTemplate, type Filling } from './fill';
