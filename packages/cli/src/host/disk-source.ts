import type { FolderItem, Source } from '@turnwright/engine';
import { MANIFEST } from '@turnwright/engine/base/pack-files';
import { lstatSync, readdirSync, readFileSync, realpathSync, statSync, type Stats } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { getHeapStatistics } from 'node:v8';
import { bundledIds, contentFolder } from './installation';
import { attempt, plainly } from './system-errors';

const withSlashes = (path: string): string => path.split(sep).join('/');

/** A path as reports show it: relative to the working directory. */
export function displayPath(path: string): string {
  return withSlashes(relative(process.cwd(), path)) || '.';
}

function statOf(path: string, stat: (path: string) => Stats = statSync): Stats | undefined {
  return attempt(() => stat(path));
}

function itemOf(name: string, stats: Stats, target?: string): FolderItem {
  if (stats.isDirectory()) return { name, type: 'folder', target };
  return stats.isFile()
    ? { name, type: 'file', size: stats.size, target }
    : { name, type: 'refused', reason: 'is not a regular file' };
}

function describe(folder: string, path: string): FolderItem {
  const name = basename(path);
  const own = lstatSync(path);
  if (!own.isSymbolicLink()) return itemOf(name, own);
  const stats = statOf(path);
  if (!stats) return { name, type: 'refused', reason: 'is a link that leads nowhere, or round in a loop' };
  const target = relative(folder, realpathSync(path));
  if (target !== '..' && !target.startsWith(`..${sep}`) && !isAbsolute(target))
    return itemOf(name, stats, withSlashes(target));
  return {
    name,
    type: 'refused',
    reason: "is a link that leads outside the pack's folder",
    isFolder: stats.isDirectory(),
  };
}

/** Packs on this computer's disk, and the bundled ones. */
export const diskSource: Source = {
  find(reference, from = process.cwd()) {
    // A bare name is a bundled pack first, as in `extends`. With `./` before it, it is always the folder.
    if (bundledIds().includes(reference)) return realpathSync(join(contentFolder, reference));
    const path = resolve(from, reference.replaceAll('\\', '/'));
    const folder = basename(path) === MANIFEST ? dirname(path) : path;
    return statOf(join(folder, MANIFEST), lstatSync)?.isDirectory() === false ? realpathSync(folder) : undefined;
  },
  bundled: bundledIds,
  memory: getHeapStatistics().heap_size_limit,
  list: (folder, path) =>
    plainly(() => readdirSync(join(folder, path)).map((name) => describe(folder, join(folder, path, name)))),
  read: (folder, path) => plainly(() => readFileSync(join(folder, path))),
  display: (folder, path) => displayPath(join(folder, path)),
};
