import { existsSync, realpathSync } from 'node:fs';
import { delimiter, dirname, isAbsolute, join } from 'node:path';

export interface Command {
  command: string;
  args: string[];
}

/** Only folders with a full path are searched, so that a workspace cannot bring a program of the same name. */
function onPath(name: string, path: string): string | undefined {
  const folders = path.split(delimiter).filter(isAbsolute);
  return folders.flatMap((folder) => [join(folder, `${name}.exe`), join(folder, name)]).find(existsSync);
}

/** How to start Turnwright without a shell. Undefined if it is not installed. */
export function findCommand(setting: string, path = process.env.PATH ?? ''): Command | undefined {
  const found = setting ? setting : onPath('turnwright', path);
  if (!found || !isAbsolute(found) || !existsSync(found)) return undefined;
  // On Windows npm writes shell scripts in place of a link, beside the folder of the package.
  const script = [realpathSync(found), join(dirname(found), 'node_modules/turnwright/dist/cli.js')].find(
    (each) => each.endsWith('.js') && existsSync(each),
  );
  const node = script && onPath('node', path);
  return node ? { command: node, args: [script] } : { command: found, args: [] };
}

export function packAround(path: string): string | undefined {
  const folder = dirname(path);
  if (folder === path) return undefined;
  return existsSync(join(folder, 'pack.yaml')) ? folder : packAround(folder);
}
