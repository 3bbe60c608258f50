import { isAbsolute, join } from 'node:path';
import { platformFolder } from '../platform-folder';

/** Where compiled plugins are kept between runs. A program that uses the package has no such folder. */
export const diskCache: { folder?: string; mayWrite?: boolean } = {};

export function useDiskCache(mayWrite: boolean): void {
  const home = platformFolder('cache');
  // With an empty HOME the path would be relative, and could lead into a pack.
  if (isAbsolute(home)) Object.assign(diskCache, { folder: join(home, 'plugins'), mayWrite });
}
