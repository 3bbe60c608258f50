import type { Source } from '@turnwright/engine';
import { isIgnoredName, roleOfName } from '@turnwright/engine/base/pack-files';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** What may become part of a pack by being there. A save or an exported page beside it may not. */
const mayJoinPack = (name: string): boolean => name.endsWith('/') || roleOfName(name) !== undefined;

/** A file's identity, size and time, or the names in a folder, whose path ends in `/`. */
function stampOf(path: string): string[] {
  try {
    if (path.endsWith('/'))
      return readdirSync(path, { withFileTypes: true })
        .filter(({ name }) => !isIgnoredName(name))
        .map((item) => (item.isDirectory() ? `${item.name}/` : item.name));
    const { ino, size, ctimeMs } = statSync(path);
    return [`${ino} ${size} ${ctimeMs}`];
  } catch {
    return [];
  }
}

/** The files and folders that a load has read, and how each stood just before. */
export class Reads {
  private readonly stamps = new Map<string, string[]>();
  /** A load that failed may have wanted a file of any kind, such as the JSON that a plugin imports. */
  hasFailed = true;

  through(source: Source): Source {
    const note = (path: string): void => void (this.stamps.has(path) || this.stamps.set(path, stampOf(path)));
    return {
      ...source,
      list: (folder, path) => (note(`${join(folder, path)}/`), source.list(folder, path)),
      read: (folder, path) => (note(join(folder, path)), source.read(folder, path)),
    };
  }

  /** A load that stops early has not read all that may mend it, so what an earlier one read still counts. */
  include(earlier: Reads): void {
    for (const path of earlier.stamps.keys()) if (!this.stamps.has(path)) this.stamps.set(path, stampOf(path));
  }

  /** How what has changed since stands now. Empty if nothing has. */
  changes(): string {
    const relevant = (path: string, stamp: string[]): string =>
      stamp.filter((name) => !path.endsWith('/') || this.hasFailed || mayJoinPack(name)).join('\n');
    return [...this.stamps]
      .map(([path, stamp]) => {
        const now = relevant(path, stampOf(path));
        return now === relevant(path, stamp) ? '' : `${path}\n${now}\n`;
      })
      .join('');
  }
}
