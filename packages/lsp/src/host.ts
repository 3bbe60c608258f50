import type { ImportedPlugin, PluginRequest, Source } from '@turnwright/engine';

/** How packs are loaded. It comes from whoever starts the server, and nothing in a workspace can change it. */
export interface Loader {
  /** Packs on the disk, known by their real paths, and displayed by their way from the working directory. */
  readonly source: Source;
  /** Mods to add to each game that they fit. */
  readonly with?: readonly string[];
  /** Without it, no pack's own code is run. */
  importPlugin?(source: Source, request: PluginRequest): Promise<ImportedPlugin>;
}

export interface Host extends Loader {
  readonly version: string;
  /** The folders of the packs in and below a folder. */
  packsIn(folder: string): string[];
  /** The script of a thread that calls `answerOdds`, and what it gets as `workerData.flags`. */
  readonly oddsThread: { readonly script: string; readonly flags: unknown };
}
