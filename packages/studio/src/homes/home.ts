import type { Listing, ProjectSummary, Version } from '../index';

export interface StoredFile {
  bytes: Uint8Array;
  stamp: string;
}

/** The earlier versions of a project's files. */
export interface Versions {
  list(): Promise<Version[]>;
  read(id: string): Promise<Uint8Array>;
  keep(path: string, reason: Version['reason'], bytes: Uint8Array): Promise<void>;
  remove(id: string): Promise<void>;
}

/** Where one project's files are kept. Each method may throw an error whose message an author can read. */
export interface ProjectStore {
  readonly summary: ProjectSummary;
  /** Tells this project from every other that this browser may see. It outlasts edits and renaming. */
  readonly identity: string;
  readonly versions: Versions;
  list(): Promise<Listing>;
  read(path: string): Promise<StoredFile | undefined>;
  /**
   * Writes a file, or with `null` deletes it, and gives its new stamp. If what is there has not the `expected` stamp,
   * someone else has changed it: then nothing is written, and the answer is `outdated`.
   */
  write(path: string, bytes: Uint8Array | null, expected?: string): Promise<{ stamp?: string } | 'outdated'>;
  /** Only a store in the browser has it, since there a download is the author's one copy outside. */
  note?(facts: Pick<Partial<ProjectSummary>, 'title' | 'downloaded'>): Promise<void>;
}

/** Where projects are: on the disk of the server that gave this page, or in the browser. */
export interface Home {
  /** `sole` if the home is itself one project, and holds no others. */
  projects(): Promise<{ projects: ProjectSummary[]; sole?: boolean }>;
  open(id: string): Promise<ProjectStore>;
  /** Gives the new project's id. `name` is a pack's id, and may name a folder. */
  create(name: string, title: string, files: ReadonlyMap<string, Uint8Array>): Promise<string>;
  remove?(id: string): Promise<void>;
  /** Asks for a folder that holds a pack, or for one to put these files in. Gives the id, unless that is dismissed. */
  pickFolder?(moved?: { name: string; files: ReadonlyMap<string, Uint8Array> }): Promise<string | undefined>;
}
