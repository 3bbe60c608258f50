import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';

const HOMES = {
  data: { variable: 'XDG_DATA_HOME', darwin: 'Library/Application Support', other: '.local/share' },
  cache: { variable: 'XDG_CACHE_HOME', darwin: 'Library/Caches', other: '.cache' },
};

/** Where this system wants Turnwright to keep such files. The folder need not exist. */
export function platformFolder(
  kind: keyof typeof HOMES,
  env = process.env,
  platform: string = process.platform,
): string {
  const { variable, darwin, other } = HOMES[kind];
  const [chosen, home] = [env[variable], env.HOME || homedir()];
  // The XDG specification says to ignore a relative path.
  if (chosen && isAbsolute(chosen)) return join(chosen, 'turnwright');
  if (platform === 'win32') return join(env.LOCALAPPDATA || join(home, 'AppData', 'Local'), 'turnwright');
  return join(home, platform === 'darwin' ? darwin : other, 'turnwright');
}
