import { UsageError } from '@turnwright/engine';
import { isIgnoredName, MANIFEST } from '@turnwright/engine/base/pack-files';
import { lstatSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { diskSource, displayPath } from './disk-source';
import { bundledIds } from './installation';
import { attempt, inPlainWords } from './system-errors';

export interface FoundPacks {
  /** Each pack once, as a reference that `loadPack` takes. */
  folders: string[];
  /** Folders that may hold more packs, but could not be searched. */
  unread: { path: string; reason: string }[];
}

const named = (path: string): string => `\`${path.replace(/[\r\n]/g, ' ')}\``;

const isPack = (folder: string): boolean => attempt(() => lstatSync(join(folder, MANIFEST)).isDirectory()) === false;

export function isInside(path: string, folder: string): boolean {
  const way = relative(folder, path);
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

function packAround(path: string): string | undefined {
  const folder = dirname(path);
  if (folder === path) return undefined;
  return isPack(folder) ? realpathSync(folder) : packAround(folder);
}

function packsBelow(root: string, unread: FoundPacks['unread']): string[] {
  const packs: string[] = [];
  const seen = new Set<string>();
  const search = (folder: string, withinPack: boolean): void => {
    if (seen.has(folder)) return;
    seen.add(folder);
    const found = isPack(folder);
    if (found) packs.push(folder);
    const inPack = withinPack || found;
    let items;
    try {
      items = readdirSync(folder, { withFileTypes: true });
    } catch (error) {
      // Loading a pack reports the folders of its own.
      if (!inPack) unread.push({ path: displayPath(folder), reason: inPlainWords(error) });
      return;
    }
    for (const item of items.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      if (isIgnoredName(item.name)) continue;
      const path = join(folder, item.name);
      if (item.isDirectory()) search(path, inPack);
      // A pack's links never lead out of it, and a link to a folder above would widen the search.
      else if (item.isSymbolicLink() && !inPack && attempt(() => statSync(path).isDirectory())) {
        const target = realpathSync(path);
        if (!isInside(root, target)) search(target, false);
      }
    }
  };
  search(root, false);
  return packs;
}

function packsOnDisk(given: string, unread: FoundPacks['unread']): string[] {
  const path = resolve(attempt(() => lstatSync(given)) ? given : given.replaceAll('\\', '/'));
  if (attempt(() => statSync(path).isDirectory())) {
    const packs = packsBelow(realpathSync(path), unread);
    if (packs.length > 0) return packs;
    const around = packAround(path);
    throw new UsageError(
      `There is no pack in ${named(given)}, or in any folder below it.`,
      around
        ? `It is a part of the pack ${named(displayPath(around))}: give that folder.`
        : 'A pack is a folder with a file called `pack.yaml`. Hidden folders and `node_modules` are not searched.',
    );
  }
  // Loading says what is wrong with a path that is not there, and suggests a bundled pack.
  if (!attempt(() => lstatSync(path))) return [given];
  const around = packAround(path);
  if (around) return [around];
  throw new UsageError(
    `${named(given)} is not part of a pack.`,
    'A pack is a folder with a file called `pack.yaml`. Put the file in such a folder, or give it that name.',
  );
}

/** The packs that paths name or hold. Throws a UsageError for a path that leads to none. */
export function findPacks(paths: readonly string[]): FoundPacks {
  const unread: FoundPacks['unread'] = [];
  const folders = paths.flatMap((path) => {
    if (path === '') throw new UsageError('A path is empty.', 'Give `.` for the folder that you are in.');
    if (!bundledIds().includes(path)) return packsOnDisk(path, unread);
    // `validate *` must not pass over a folder because a bundled pack has its name.
    return [diskSource.find(path)!, ...(attempt(() => packsOnDisk(path, unread)) ?? []).filter(isAbsolute)];
  });
  return { folders: [...new Set(folders)], unread };
}
