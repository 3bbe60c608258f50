import { loadPack, UsageError, type FolderItem, type LoadOptions, type LoadResult } from '@turnwright/engine';
import { itemsIn, overlay, pathIn } from '../overlay';

/** Files that are yet to be written, by their paths inside a pack. */
export type Draft = Map<string, string>;

/** Where new files are to go, and how the pack there is loaded. */
export interface Destination extends LoadOptions {
  /** As the source knows it, or will once it has a pack.yaml. */
  folder: string;
}

/** Letter case is no matter, since on many disks it is none. */
export function itemAt({ source, folder }: Destination, path: string): FolderItem | undefined {
  const parts = path.split('/');
  const name = parts.pop()!.toLowerCase();
  return itemsIn(source, folder, parts.join('/')).find((item) => item.name.toLowerCase() === name);
}

/** Why the pack can have no file below this path, in words that follow it. */
function obstacleAt(destination: Destination, path: string): string | undefined {
  const item = itemAt(destination, path);
  if (!item) return undefined;
  if (item.type === 'refused') return item.reason;
  if (item.target !== undefined) return 'is a link';
  if (item.type === 'file') return 'is not a folder';
  return itemAt(destination, `${path}/pack.yaml`) && 'is a pack of its own';
}

/** The first file of the draft whose place is taken, as it is shown. Throws if one would not end up as part of this pack. */
export function takenPath(destination: Destination, draft: Draft): string | undefined {
  const { source, folder } = destination;
  for (const path of draft.keys()) {
    const parts = path.split('/');
    for (let depth = 1; depth < parts.length; depth++) {
      const inner = parts.slice(0, depth).join('/');
      const obstacle = obstacleAt(destination, inner);
      if (!obstacle) continue;
      const message = `${source.display(folder, inner)} ${obstacle}, so ${parts.at(-1)} cannot go there.`;
      throw new UsageError(message, 'Rename or move it, and try again. Nothing was written.');
    }
    if (itemAt(destination, path)) return source.display(folder, path);
  }
  return undefined;
}

/** Loads the pack as it would be with the draft written. */
export function loadDraft({ folder, source, ...options }: Destination, draft: Draft): Promise<LoadResult> {
  const texts = new Map([...draft].map(([path, text]) => [pathIn(folder, path), text]));
  return loadPack(folder, { ...options, source: overlay(source, texts) });
}
