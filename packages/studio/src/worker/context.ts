import type { Source } from '@turnwright/engine';
import type { Snapshot, Workspace } from '@turnwright/lsp';

/** How far a job has come. */
export interface Progress {
  /** From 0 to 1, where that is known. */
  share?: number;
  words: string;
  /** What it has found so far, for a view that can show a part. */
  partial?: unknown;
}

/** What a request or a job works from. It must not change any of it: an edit is given back as `Changes`. */
export interface Context {
  /** The language server's own analysis of the project. Its model outlives errors; its `pack` does not. */
  readonly analysis: Snapshot['analysis'];
  readonly snapshot: Snapshot;
  /** `workspace.analyse(folder, texts)` tries an edit out; its keys are `${folder}/${path}`. */
  readonly workspace: Workspace;
  /** Shows each file by the name that the project has for it, so that is what spans and diagnostics hold. */
  readonly source: Source;
  /** The project's, in `source`. */
  readonly folder: string;
  /** Those of the project's own files. */
  readonly paths: readonly string[];
  /** A file as it is stored, with its own line ends and byte-order mark. */
  text(path: string): string | undefined;
  bytes(path: string): Uint8Array | undefined;
  isOwn(path: string): boolean;
  /** For a job. It may be called often. */
  report(progress: Progress): void;
}
