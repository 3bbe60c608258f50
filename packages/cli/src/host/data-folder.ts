import type { PackInfo } from '@turnwright/engine';
import { randomBytes } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';

/** Where saves and scores live. It is made only when something is written there. */
export function dataFolder(env: NodeJS.ProcessEnv, platform: string = process.platform): string {
  const { XDG_DATA_HOME, LOCALAPPDATA } = env;
  const home = env.HOME || homedir();
  // The XDG specification says to ignore a relative path.
  if (XDG_DATA_HOME && isAbsolute(XDG_DATA_HOME)) return join(XDG_DATA_HOME, 'turnwright');
  if (platform === 'win32') return join(LOCALAPPDATA || join(home, 'AppData', 'Local'), 'turnwright');
  return join(home, platform === 'darwin' ? 'Library/Application Support' : '.local/share', 'turnwright');
}

/** Names a game together with its mods, since a mod makes it a different contest. */
export function gameKey(packs: readonly Pick<PackInfo, 'id'>[]): string {
  return packs.map(({ id }) => id).join('+');
}

/** A file name that no other process picks. */
export function uniqueName(stem: string): string {
  return `${stem.slice(0, 100)}.${process.pid}.${randomBytes(4).toString('hex')}.json`;
}

/** The paths of the JSON files in a folder, which need not exist. */
export function jsonFilesIn(folder: string): string[] {
  try {
    const files = readdirSync(folder, { withFileTypes: true }).filter((item) => item.isFile() || item.isSymbolicLink());
    return files.filter(({ name }) => /^[^.].*\.json$/.test(name)).map(({ name }) => join(folder, name));
  } catch {
    return [];
  }
}
