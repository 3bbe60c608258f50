import { UsageError } from '@turnwright/engine/play-api';
import type { LocalPack } from '@turnwright/terminal';
import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { contentFolder } from './installation';
import { loadPack } from './load';
import { attempt } from './system-errors';

/** Each is loaded before the menu shows. */
const MOST_LISTED = 12;

const headerOf = (folder: string): string => join(folder, 'pack.yaml');
const editedAt = (folder: string): number => attempt(() => statSync(headerOf(folder)).mtimeMs) ?? 0;

/** The working folder, if it is a pack, and the packs right inside it. Of many, it gives those that were edited last. */
export function localPacks(allowPlugins?: boolean): Promise<LocalPack[]> {
  const names = (attempt(() => readdirSync('.')) ?? []).filter((name) => !name.startsWith('.'));
  const folders = ['.', ...names.map((name) => `./${name}`)]
    .filter((folder) => existsSync(headerOf(folder)) && dirname(realpathSync(folder)) !== contentFolder)
    .sort((a, b) => editedAt(b) - editedAt(a))
    .slice(0, MOST_LISTED)
    .sort();
  const load = async (folder: string): Promise<LocalPack> => {
    try {
      return { ...(await loadPack(folder, { allowPlugins })), notices: [], folder };
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      return { diagnostics: [], notices: [error], folder };
    }
  };
  return Promise.all(folders.map(load));
}
