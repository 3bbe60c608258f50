// Every name here is a promise to programs that use the package.
export * from './play-api';
export { loadPack, type LoadOptions } from './load-pack';
export * from './describe';
export * from './describe/declarations';
export { checkTranslations } from './translation/check';
export { translationProgress, type TranslationCounts, type TranslationProgress } from './translation/progress';
export type { Scenario } from './runtime/scenario';
