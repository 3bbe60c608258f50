import type { Source } from '@turnwright/engine';
import { isSourceRole, MANIFEST, roleOfName } from '@turnwright/engine/base/pack-files';
import type { SourceFile } from '@turnwright/engine/base/span';
import { textOf } from '@turnwright/engine/load/decode';
import type { TreeCache } from '@turnwright/engine/load/source-reader';
import type { ParsedFile } from '@turnwright/engine/load/reader';
import type { TreeData } from '@turnwright/engine/load/tree-data';
import { basename, dirname, join } from 'pathe';
import type { ClientCapabilities } from 'vscode-languageserver';
import type { Host } from './host';
import { mend } from './mend';
import { bytesOf, overlay, pathIn, type Texts } from '@turnwright/authoring/overlay';
import { pathOfUri, uriOfPath } from './paths';
import { Snapshot } from './snapshot';

/** An open file of a pack. */
export interface OpenFile {
  readonly uri: string;
  /** Both are real paths, whatever links the editor went through. */
  readonly path: string;
  readonly folder: string;
  text: string;
  version: number;
}

/** A file in an analysis of its pack. */
export interface Located extends ParsedFile {
  readonly snapshot: Snapshot;
}

/** The parsed files that are kept besides those of the latest analyses. */
const SPARE_TREES = 8;

export const isTranslation = ({ path }: OpenFile): boolean => roleOfName(path) === 'translation';

/** The open files, the packs round them, and the latest analysis of each pack. */
export class Workspace {
  readonly open = new Map<string, OpenFile>();
  /** The editor's folders. */
  readonly roots = new Set<string>();
  /** What the editor has said that it can do. */
  client: ClientCapabilities = {};
  /** By a pack's real folder, its folder as the editor knows it. */
  private readonly aliases = new Map<string, string>();
  private readonly latest = new Map<string, { taken: Promise<Snapshot>; snapshot?: Snapshot }>();
  private readonly trees = new Map<string, TreeData>();
  private readonly filesOfPack = new Map<string, number>();

  constructor(readonly host: Host) {}

  /** The host's files, with the unsaved texts laid over them. */
  get source(): Source {
    return overlay(this.host.source, this.texts);
  }

  /** What a file holds now, in the editor or else on the disk. Undefined if it has gone. */
  bytesNow(file: SourceFile): Uint8Array | undefined {
    try {
      return this.source.read(file.folder, file.pathInPack);
    } catch {
      return undefined;
    }
  }

  /** Whether a file still has the text that was analysed. Not every editor tells of changes on the disk. */
  isCurrent(file: SourceFile): boolean {
    const bytes = this.bytesNow(file);
    return bytes !== undefined && textOf(bytes) === file.text;
  }

  /** Takes note of a file's text. Undefined for a file that is no content of a pack. */
  put(uri: string, text: string, version: number): OpenFile | undefined {
    const file = this.open.get(uri) ?? this.locate(uri);
    if (!file) return undefined;
    this.open.set(uri, Object.assign(file, { text, version }));
    return file;
  }

  /** Drops the analyses that an edit in this pack outdates, or all. */
  forget(folder?: string): void {
    for (const [pack, { snapshot }] of this.latest)
      if (folder === undefined || (snapshot?.dependsOn(folder) ?? true)) this.latest.delete(pack);
  }

  get texts(): Texts {
    return new Map([...this.open.values()].map(({ path, text }) => [path, text]));
  }

  /** The packs that have an open file. */
  get openPacks(): string[] {
    return [...new Set([...this.open.values()].map(({ folder }) => folder))];
  }

  /** Those, and all in the editor's folders. */
  get allPacks(): string[] {
    const { source } = this;
    const found = [...this.roots]
      .flatMap((root) => this.host.packsIn(root))
      .flatMap((each) => source.find(pathIn(each)) ?? []);
    return [...new Set([...this.openPacks, ...found])];
  }

  snapshot(folder: string): Promise<Snapshot> {
    const known = this.latest.get(folder);
    if (known) return known.taken;
    const entry: { taken: Promise<Snapshot>; snapshot?: Snapshot } = {
      taken: this.analyse(folder).then((snapshot) => (entry.snapshot = snapshot)),
    };
    this.latest.set(folder, entry);
    return entry.taken;
  }

  isLatest(snapshot: Snapshot): boolean {
    return this.latest.get(snapshot.folder)?.snapshot === snapshot;
  }

  /** Analyses a pack as it would be with some texts changed. */
  async analyse(folder: string, changed: Texts = new Map(), mods = this.host.with): Promise<Snapshot> {
    const texts = new Map([...this.texts, ...changed]);
    const snapshot = await Snapshot.take(folder, texts, { ...this.host, with: mods }, this.cache);
    if (snapshot.files.length > 0) this.filesOfPack.set(folder, snapshot.files.length);
    const room = [...this.filesOfPack.values()].reduce((sum, count) => sum + count, SPARE_TREES);
    for (const text of [...this.trees.keys()].slice(0, -room)) this.trees.delete(text);
    return snapshot;
  }

  /** An open file in the latest analysis; or if it cannot be parsed, in one without its broken lines. */
  async view(uri: string): Promise<Located | undefined> {
    const open = this.open.get(uri);
    if (!open || isTranslation(open)) return undefined;
    const text = textOf(bytesOf(open.text));
    const snapshot = await this.snapshot(open.folder);
    const found = snapshot.fileAt(open.path);
    if (found?.documents) return { ...found, snapshot };
    const mended = found || basename(open.path) === MANIFEST ? mend(text) : undefined;
    return mended === undefined ? undefined : this.viewWith(open, mended);
  }

  async viewWith({ folder, path }: OpenFile, text: string): Promise<Located | undefined> {
    const snapshot = await this.analyse(folder, new Map([[path, text]]));
    const found = snapshot.fileAt(path);
    return found && { ...found, snapshot };
  }

  uriOf(path: string): string {
    for (const file of this.open.values()) if (file.path === path) return file.uri;
    const [real, alias] = [...this.aliases].findLast(([folder]) => path.startsWith(`${folder}/`)) ?? [];
    return uriOfPath(real ? join(alias!, path.slice(real.length)) : path);
  }

  /** The most recently used come last. */
  readonly cache: TreeCache = {
    get: (text) => {
      const tree = this.trees.get(text);
      if (tree && this.trees.delete(text)) this.trees.set(text, tree);
      return tree;
    },
    set: (text, tree) => this.trees.set(text, tree),
  };

  private locate(uri: string): OpenFile | undefined {
    const path = isSourceRole(roleOfName(uri)) ? pathOfUri(uri) : undefined;
    for (let inner = path; inner !== undefined && dirname(inner) !== inner; inner = dirname(inner)) {
      const alias = dirname(inner);
      const folder = this.source.find(alias);
      if (folder === undefined) continue;
      this.aliases.set(pathIn(folder), alias);
      return { uri, path: pathIn(folder, path!.slice(alias.length)), folder, text: '', version: 0 };
    }
    return undefined;
  }
}
