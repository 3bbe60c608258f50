import type { FolderItem, Source } from '@turnwright/engine';
import { basename, dirname } from 'pathe';
import { pathIn } from './paths';

/** Texts that stand in for files, by path. */
export type Texts = ReadonlyMap<string, string>;

export const bytesOf = (text: string): Uint8Array => new TextEncoder().encode(text);

/** A source with unsaved texts laid over it. */
export function overlay(source: Source, texts: Texts): Source {
  return {
    ...source,
    // Editors and shells write a drive's letter in either case, and a pack must have one folder.
    find: (reference, from) => source.find(reference, from)?.replace(/^[a-z]:(?=[\\/])/, (each) => each.toUpperCase()),
    read(folder, path) {
      const text = texts.get(pathIn(folder, path));
      return text === undefined ? source.read(folder, path) : bytesOf(text);
    },
    list(folder, path) {
      const items = new Map(source.list(folder, path).map((item): [string, FolderItem] => [item.name, item]));
      const parent = pathIn(folder, path);
      for (const [file, text] of texts) {
        const name = basename(file);
        const saved = items.get(name);
        if (dirname(file) === parent && saved?.type !== 'refused')
          items.set(name, { ...saved, name, type: 'file', size: bytesOf(text).length });
      }
      return [...items.values()];
    },
  };
}
