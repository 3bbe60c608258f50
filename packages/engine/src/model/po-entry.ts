import type { Node } from '../base/node';

export interface PoEntry {
  context: string;
  source: string;
  translation: string;
  /** What `source` was when it was translated, if it has changed since. */
  previous?: string;
  isObsolete?: boolean;
  flags: string[];
  /** The lines of each sort of comment: the translator's own, those for the translator, and the names of files. */
  remarks: string[];
  notes: string[];
  files: string[];
}

export interface ReadEntry extends PoEntry {
  /** Of the translation. */
  node: Node;
  /** Of an entry that stands in a file. */
  sourceNode?: Node;
  contextNode?: Node;
}
