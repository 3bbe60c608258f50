import { readSave, SaveError, type Pack } from '@turnwright/engine/play-api';
import paths, { basename, dirname, resolve } from 'node:path';
import { diskSource } from './disk-source';
import { contentFolder } from './installation';
import { loadToPlay, requirePack } from './load';

/** How to find the packs of a stored game again. It never says that plugins may run: only the user can. */
export interface Launch {
  pack: string;
  with: string[];
}

/** The way from a file to a folder, with `/` on every system. To another drive there is only the full path. */
export function wayTo(folder: string, file: string, path = paths): string {
  const way = path.relative(path.dirname(path.resolve(file)), folder);
  return (path.isAbsolute(way) ? '' : './') + way.split(path.sep).join('/');
}

/** The first release put `./` before a full path too. */
export const mendWay = (way: string): string => way.replace(/^\.\/(?=[A-Za-z]:\/|\/\/)/, '');

/** A bundled pack goes by its id, and any other by its path from the stored file, so that both can move together. */
export function launchOf(pack: Pack, file: string): Launch {
  const name = (folder: string): string => (dirname(folder) === contentFolder ? basename(folder) : wayTo(folder, file));
  const mods = pack.packs.slice(pack.packs.findIndex(({ folder }) => folder === pack.folder) + 1);
  return { pack: name(pack.folder), with: mods.map(({ folder }) => name(folder)) };
}

/** What to load for a stored game. Without a `launch` of its own, its packs are taken to be bundled ones. */
export function resolveLaunch(stored: { packs: { id: string }[]; launch?: unknown }, file: string): Launch {
  const { pack, with: mods } = (stored.launch ?? {}) as Partial<Launch>;
  const isSound = typeof pack === 'string' && Array.isArray(mods) && mods.every((mod) => typeof mod === 'string');
  const names = isSound ? [pack, ...mods] : stored.packs.map(({ id }) => id);
  const from = dirname(resolve(file));
  // A way that leads to no pack must not be tried again from the working folder.
  const lost = (name: string): string => (name.startsWith('./') ? resolve(from, name) : name);
  const [first, ...rest] = names.map((name) => diskSource.find(mendWay(name), from) ?? lost(name));
  return { pack: first!, with: rest };
}

/** Loads the packs of the save that is at `path`. Throws a SaveError, a UsageError or a BrokenPack. */
export async function packOfSave(
  data: unknown,
  path: string,
  allowPlugins?: boolean,
): Promise<{ pack: Pack; launch: Launch }> {
  const save = readSave(data);
  const launch = resolveLaunch(save, path);
  if (diskSource.find(launch.pack) === undefined) {
    throw new SaveError(
      `The pack of this save, \`${save.packs[0]!.id}\`, is no longer where it was.`,
      'Put it back, or name it with `turnwright play PACK --load` and the path of this save.',
    );
  }
  const { pack } = await requirePack(launch.pack, { with: launch.with, allowPlugins }, loadToPlay);
  return { pack, launch };
}
