// The package's main entry: the engine, with packs read from the disk.
export * from './engine';
export { loadPack, type LoadOptions } from './host/load';
export { exportPage, type ExportOptions, type ExportResult } from './export/export-page';
export { translate, type TranslateOptions, type TranslateResult } from './translate/translate';
