// What the `studio` command and the page agree on. Unlike the rest of this package, it needs no DOM.

/** The ids of the page's elements: where the studio is drawn, and the one that holds its `StudioData` as JSON. */
export const ELEMENTS = { root: 'studio', data: 'studio-data' } as const;

export interface StudioData {
  /** Whether the projects are on a server's disk, or in the browser. */
  home: 'server' | 'browser';
  version: string;
  /** The script of the threads that analyse and playtest. */
  worker: string;
  /** The whole page that goes into the game's frame. */
  frame: string;
  /** The built files that `export` puts into pages, by name. */
  pageFiles: Record<string, string>;
  /** A zip of the bundled packs, in base64. */
  bundled: string;
}

/** The name by which the project itself is known among the packs that it extends. */
export const OWN_PACK = 'project';

export interface ProjectSummary {
  id: string;
  title: string;
  /** Where it is kept, in words: a folder, or "this browser". */
  where: string;
  /** Whether the browser's storage has the only copy. */
  isInBrowser?: boolean;
  /** When it was last changed, and last downloaded, in milliseconds since 1970. */
  changed?: number;
  downloaded?: number;
}

/** What a home has of a project at one moment. */
export interface Listing {
  /** By path, a stamp that changes when the file does. The files of a pack that it extends are `../NAME/PATH`. */
  stamps: Record<string, string>;
  /** By the name of a pack, the names of the packs that the paths in its `extends` lead to. */
  bases: Record<string, Record<string, string>>;
}

/** Why an earlier version was kept: the file was `edited` or `deleted`, changed `outside`, or in `conflict`. */
export const VERSION_REASONS = ['edited', 'deleted', 'outside', 'conflict'] as const;

export interface Version {
  id: string;
  path: string;
  time: number;
  reason: (typeof VERSION_REASONS)[number];
}

/** The header in which the server gives a file's stamp, and is given the stamp that a write expects to replace. */
export const STAMP_HEADER = 'turnwright-stamp';
