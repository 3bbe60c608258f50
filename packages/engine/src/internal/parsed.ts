// Loading from parsed files. Nothing here may import the YAML parser: a web page has none.
export { compilePack, type CompileOptions } from '../compile-pack';
export { bundlePack, bundleReader, type PackBundle } from '../load/bundle';
export type { PackReader } from '../load/reader';
export type { TreeData } from '../load/tree-data';
