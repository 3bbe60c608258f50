import type { PluginImporter, Source } from '@turnwright/engine';
import type { Hints } from './odds/chances';
import type { Texts } from '@turnwright/authoring/overlay';

/** How packs are loaded. It comes from whoever starts the server, and nothing in a workspace can change it. */
export interface Loader {
  /** Its `find` takes the path of a `file:` URI. */
  readonly source: Source;
  /** Mods to add to each game that they fit. */
  readonly with?: readonly string[];
  /** Without it, no pack's own code is run. */
  pluginImporter?(source: Source): PluginImporter | undefined;
}

/** A pack to solve, as data that can be posted to a thread. */
export interface OddsJob {
  readonly folder: string;
  /** The unsaved texts. */
  readonly texts: Texts;
}

export interface Host extends Loader {
  readonly version: string;
  /** The folders of the packs in and below a folder. */
  packsIn(folder: string): string[];
  /** Calls `hintsOfJob` in another thread, which the signal ends. Without it there are no hints of odds. */
  solve?(job: OddsJob, signal: AbortSignal): Promise<Hints>;
}
