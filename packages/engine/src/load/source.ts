import { MANIFEST } from '../base/pack-files';
import { SourceFile } from '../base/span';

/** One thing in a folder of a pack. */
export type FolderItem =
  | {
      name: string;
      type: 'file' | 'folder';
      /** Of a file, in bytes. */
      size?: number;
      /** For a link: the path inside the pack that it leads to. */
      target?: string;
    }
  /** `reason` follows "it", as in "is a link that leads out of the pack". */
  | { name: string; type: 'refused'; reason: string; isFolder?: boolean };

/**
 * Where the engine gets files. A pack is known by its `folder`, which must be the same however it was found; a `path`
 * is inside that folder, with `/` between its parts. `list` and `read` throw if they cannot.
 */
export interface Source {
  /** The folder of a pack, given a bundled pack's id or a path. `from` is the folder of the pack that asks. */
  find(reference: string, from?: string): string | undefined;
  /** The ids of the bundled packs. */
  bundled(): string[];
  /** `path` is empty for the pack's own folder. */
  list(folder: string, path: string): FolderItem[];
  read(folder: string, path: string): Uint8Array;
  /** The bytes of memory that there are, if that is known. A pack that needs more is then refused in words. */
  readonly memory?: number;
  /** How to name a file to people. */
  display(folder: string, path: string): string;
}

/** A file of a pack, with the text that was read from it. */
export function fileIn(source: Pick<Source, 'display'>, folder: string, path: string, text: string): SourceFile {
  return new SourceFile(source.display(folder, path), text, folder, path);
}

function normalise(path: string): string {
  const parts: string[] = [];
  for (const part of path.split('/')) {
    if (part === '..') parts.pop();
    else if (part !== '' && part !== '.') parts.push(part);
  }
  return parts.join('/');
}

/** Packs held in memory, by path: `{ 'coin/pack.yaml': '...' }`. */
export function memorySource(files: Readonly<Record<string, string | Uint8Array>>): Source {
  const encoder = new TextEncoder();
  const contents = new Map(
    Object.entries(files).map(([path, data]) => [
      normalise(path),
      typeof data === 'string' ? encoder.encode(data) : data,
    ]),
  );
  const join = (folder: string, path: string): string => normalise(`${folder}/${path}`);
  return {
    find: (reference, from = '') =>
      [join(from, reference), normalise(reference)].find((folder) => contents.has(join(folder, MANIFEST))),
    bundled: () => [],
    display: join,
    read(folder, path) {
      const bytes = contents.get(join(folder, path));
      if (!bytes) throw new Error('there is no such file');
      return bytes;
    },
    list(folder, path) {
      const prefix = join(folder, path).replace(/.$/, '$&/');
      const items = new Map<string, FolderItem>();
      for (const [full, bytes] of contents) {
        if (!full.startsWith(prefix)) continue;
        const [name = '', ...below] = full.slice(prefix.length).split('/');
        items.set(name, below.length > 0 ? { name, type: 'folder' } : { name, type: 'file', size: bytes.length });
      }
      return [...items.values()];
    },
  };
}
