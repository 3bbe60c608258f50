// The package's main entry: the engine, with packs read from the disk.
export * from '@turnwright/engine';
export { loadPack, type LoadOptions } from './host/load';
