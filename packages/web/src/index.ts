// What `export` and the page agree on. Unlike the rest of this package, it needs no DOM.
import type { PlayBundle } from '@turnwright/engine/load/bundle';

export { pageFilesOf } from './parts/table';

/** The ids of the page's elements: where the game is drawn, and the one that holds its `PageData` as JSON. */
export const ELEMENTS = { root: 'game', data: 'game-data' } as const;
/** The global list of the pack's built plugins, in the order in which the pack asks for them. */
export const PLUGINS = 'turnwrightPlugins';

export interface PageData {
  /** What this game's saves are kept under. Pages on one site, or on one disk, share their storage. */
  key: string;
  /** The scene that its games begin at, if that is not the pack's own start. */
  start?: string;
  /** The language to open in, in place of the player's own. */
  lang?: string;
  bundle: PlayBundle;
  /** The addresses of the pack's images and sounds, by the keys of their files. */
  files?: Record<string, string>;
}
