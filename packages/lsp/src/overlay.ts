import type { FolderItem, Source } from '@turnwright/engine';
import { basename, dirname, join } from 'node:path';

/** Texts that stand in for files, by real path. */
export type Texts = ReadonlyMap<string, string>;

/** The disk with unsaved texts laid over it. */
export function overlay(source: Source, texts: Texts): Source {
  return {
    ...source,
    read(folder, path) {
      const text = texts.get(join(folder, path));
      return text === undefined ? source.read(folder, path) : Buffer.from(text);
    },
    list(folder, path) {
      const items = new Map(source.list(folder, path).map((item): [string, FolderItem] => [item.name, item]));
      const parent = join(folder, path);
      for (const [file, text] of texts) {
        const name = basename(file);
        const saved = items.get(name);
        if (dirname(file) === parent && saved?.type !== 'refused')
          items.set(name, { ...saved, name, type: 'file', size: Buffer.byteLength(text) });
      }
      return [...items.values()];
    },
  };
}
