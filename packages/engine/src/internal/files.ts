// Reading a pack's files.
export { textOf } from '../load/decode';
export { sourceReader, type TreeCache } from '../load/source-reader';
