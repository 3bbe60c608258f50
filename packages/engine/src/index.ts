// Every name here is a promise to programs that use the package.
export * from './play-api';
export { loadPack, type LoadOptions } from './load-pack';
export * from './analysis/solve';
export * from './analysis/story-map';
export * from './analysis/simulate';
export * from './analysis/tests';
export * from './analysis/walkthrough';
export * from './describe';
export * from './describe/declarations';
export { checkTranslations } from './translation/check';
export { translationProgress, type TranslationCounts, type TranslationProgress } from './translation/progress';
export { sweep, type RatingOptions, type Sweep, type SweepOptions, type SweepRow } from './analysis/sweep';
export * from './compare';
