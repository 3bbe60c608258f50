import { UsageError, type FolderItem, type LoadResult, type Source } from '@turnwright/engine';
import {
  closeSync,
  existsSync,
  lstatSync,
  mkdirSync,
  openSync,
  realpathSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { PackFlags } from '../flags';
import { diskSource, displayPath } from '../host/disk-source';
import { loadPack } from '../host/load';
import { inPlainWords } from '../host/system-errors';

/** Files that are yet to be written, by their paths inside a pack. */
export type Draft = Map<string, string>;

/** The real path of a folder that may not be there yet. */
export function realFolder(path: string): string {
  const full = resolve(path);
  return existsSync(full) || dirname(full) === full
    ? realpathSync(full)
    : join(realFolder(dirname(full)), basename(full));
}

function entryAt(path: string): ReturnType<typeof lstatSync> {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch (error) {
    throw new UsageError(`${displayPath(path)} cannot be used: ${inPlainWords(error)}.`, 'Check the path.');
  }
}

export const isPack = (folder: string): boolean => entryAt(join(folder, 'pack.yaml')) !== undefined;

/** The first file of the draft whose place is taken. Throws if one would not end up as part of this pack. */
export function takenPath(folder: string, draft: Draft): string | undefined {
  for (const path of draft.keys()) {
    let inner = folder;
    for (const part of path.split('/').slice(0, -1)) {
      inner = join(inner, part);
      const entry = entryAt(inner);
      if (!entry || (entry.isDirectory() && !isPack(inner))) continue;
      const what = entry.isSymbolicLink() ? 'a link' : entry.isDirectory() ? 'a pack of its own' : 'not a folder';
      const message = `${displayPath(inner)} is ${what}, so ${basename(path)} cannot go there.`;
      throw new UsageError(message, 'Rename or move it, and try again. Nothing was written.');
    }
    if (entryAt(join(folder, path))) return displayPath(join(folder, path));
  }
  return undefined;
}

/** The disk as it would be with the draft written. */
function sourceWith(folder: string, draft: Draft): Source {
  const drafted = (path: string): FolderItem[] => {
    const prefix = path && `${path}/`;
    return [...draft.keys()]
      .filter((file) => file.startsWith(prefix))
      .map((file) => file.slice(prefix.length).split('/'))
      .map(([name = '', ...below]) => ({ name, type: below.length > 0 ? 'folder' : 'file' }));
  };
  return {
    ...diskSource,
    find: (reference, from) => (reference === folder ? folder : diskSource.find(reference, from)),
    list(pack, path) {
      if (pack !== folder) return diskSource.list(pack, path);
      const items = [...drafted(path), ...(existsSync(join(pack, path)) ? diskSource.list(pack, path) : [])];
      return [...new Map(items.map((item) => [item.name, item])).values()];
    },
    read: (pack, path) =>
      pack === folder && draft.has(path) ? Buffer.from(draft.get(path)!) : diskSource.read(pack, path),
  };
}

/** Loads the pack as it would be, without touching the disk. */
export function loadDraft(folder: string, draft: Draft, flags: PackFlags): Promise<LoadResult> {
  return loadPack(folder, { with: flags.with, allowPlugins: flags.allowPlugins, source: sourceWith(folder, draft) });
}

/** Writes every file or none, and never over anything. */
export function writeDraft(folder: string, draft: Draft): void {
  const undo: (() => void)[] = [];
  const makeFolder = (path: string): void => {
    if (existsSync(path)) return;
    makeFolder(dirname(path));
    mkdirSync(path);
    undo.push(() => rmdirSync(path));
  };
  for (const [inside, text] of draft) {
    const path = join(folder, inside);
    try {
      makeFolder(dirname(path));
      const descriptor = openSync(path, 'wx');
      undo.push(() => rmSync(path));
      try {
        writeFileSync(descriptor, text);
      } finally {
        closeSync(descriptor);
      }
    } catch (error) {
      for (const step of undo.reverse()) step();
      const message = `${displayPath(path)} cannot be written: ${inPlainWords(error)}.`;
      throw new UsageError(message, 'Mend that or choose another folder. Nothing was written.');
    }
  }
}
