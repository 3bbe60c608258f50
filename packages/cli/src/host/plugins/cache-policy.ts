import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';

/** Where compiled plugins are kept between runs. A program that uses the package has no such folder. */
export const diskCache: { folder?: string; mayWrite?: boolean } = {};

function cacheHome(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (XDG_CACHE_HOME && isAbsolute(XDG_CACHE_HOME)) return XDG_CACHE_HOME;
  if (process.platform === 'win32' && LOCALAPPDATA) return LOCALAPPDATA;
  return join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache');
}

export function useDiskCache(mayWrite: boolean): void {
  const home = cacheHome();
  // With an empty HOME the path would be relative, and could lead into a pack.
  if (isAbsolute(home)) Object.assign(diskCache, { folder: join(home, 'turnwright', 'plugins'), mayWrite });
}
