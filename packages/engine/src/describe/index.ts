export type { Blank } from './blanks';
export { blueprintsOf, type Blueprint } from './blueprints';
export { fillTemplate, type Filling } from './fill';
export { packSchema, type SchemaOptions } from './pack-schema';
export { showContent, type ShowOptions } from './show';
