import type { FolderItem, Source } from '@turnwright/engine';
import { isAbsolute, join } from 'pathe';

/** Texts that stand in for files, or for files that are not there yet, by `pathIn`. */
export type Texts = ReadonlyMap<string, string>;

/**
 * The one path of a file in a pack, or of the pack's folder, on every system: absolute, with forward slashes and a capital
 * drive letter. A Source in memory has its folders at the root.
 */
export const pathIn = (folder: string, path = ''): string => join(isAbsolute(folder) ? '' : '/', folder, path);

export const bytesOf = (text: string): Uint8Array => new TextEncoder().encode(text);

/** What a folder holds: nothing, if it is not there. */
export function itemsIn(source: Source, folder: string, path: string): FolderItem[] {
  try {
    return source.list(folder, path);
  } catch {
    return [];
  }
}

/** A source with unsaved texts laid over it. */
export function overlay(source: Source, texts: Texts): Source {
  return {
    ...source,
    find(reference, from) {
      const folder =
        source.find(reference, from) ?? (texts.has(pathIn(reference, 'pack.yaml')) ? reference : undefined);
      // Editors and shells write a drive's letter in either case, and a pack must have one folder.
      return folder?.replace(/^[a-z]:(?=[\\/])/, (drive) => drive.toUpperCase());
    },
    read(folder, path) {
      const text = texts.get(pathIn(folder, path));
      return text === undefined ? source.read(folder, path) : bytesOf(text);
    },
    list(folder, path) {
      const parent = pathIn(folder, `${path}/`);
      const inside = [...texts].filter(([file]) => file.startsWith(parent));
      if (inside.length === 0) return source.list(folder, path);
      const items = new Map(itemsIn(source, folder, path).map((item) => [item.name, item]));
      for (const [file, text] of inside) {
        const [name = '', ...below] = file.slice(parent.length).split('/');
        const saved = items.get(name);
        if (below.length > 0) items.set(name, saved ?? { name, type: 'folder' });
        else if (saved?.type !== 'refused')
          items.set(name, { ...saved, name, type: 'file', size: bytesOf(text).length });
      }
      return [...items.values()];
    },
  };
}
