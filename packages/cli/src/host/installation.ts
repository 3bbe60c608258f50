import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

function findRoot(): string {
  let folder = dirname(realpathSync(fileURLToPath(import.meta.url)));
  while (!existsSync(join(folder, 'content')) && dirname(folder) !== folder) folder = dirname(folder);
  return folder;
}

/** The folder of the package, whether this runs from dist/ or from the sources. */
export const packageRoot = findRoot();
export const contentFolder = join(packageRoot, 'content');

export function version(): string {
  return (JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8')) as { version: string }).version;
}

/** A bundled pack's id is the name of its folder. */
export function bundledIds(): string[] {
  const names = existsSync(contentFolder) ? readdirSync(contentFolder) : [];
  return names.filter((name) => existsSync(join(contentFolder, name, 'pack.yaml'))).sort();
}

/** The text of a file that the build has made. */
export const builtFile = (name: string): string => readFileSync(join(packageRoot, 'dist', name), 'utf8');

/** Whether a folder is that of a bundled pack that an update will replace. In a clone, git keeps what is changed. */
export function isInstalled(folder: string): boolean {
  return dirname(folder) === contentFolder && !existsSync(join(packageRoot, '.git'));
}
