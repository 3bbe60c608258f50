import type { Pack } from '@turnwright/engine';
import type { Claim, Store, StoredItem } from '@turnwright/player';
import { mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readText } from './json-files';
import { launchOf, type Launch } from './launch';
import { platformFolder } from './platform-folder';
import { attempt, inPlainWords, isRunning, whenUnlocked } from './system-errors';
import { writeAtomically } from './write-file';

const move = (from: string, to: string): void => whenUnlocked(() => renameSync(from, to));

/** A key ends in the id of the process that has it, and a name by chance. */
const OWNER = /\.(\d+)(?=\.[0-9a-f]{8}\.json$)/;

/** Saves and scores as files in the data folder, which is made only when something is written there. */
export class DiskStore implements Store {
  readonly owner = process.pid;

  constructor(readonly folder = platformFolder('data')) {}

  pathOf(key: string): string {
    return join(this.folder, key);
  }

  list(folder: string): StoredItem[] {
    return (attempt(() => readdirSync(this.pathOf(folder), { withFileTypes: true })) ?? [])
      .filter((item) => (item.isFile() || item.isSymbolicLink()) && /^[^.].*\.json$/.test(item.name))
      .map(({ name }) => {
        const key = `${folder}/${name}`;
        const owner = Number(OWNER.exec(name)?.[1]);
        const time = attempt(() => statSync(this.pathOf(key)).mtimeMs) ?? 0;
        return { key, time, isInUse: name.startsWith('auto.') && owner !== this.owner && isRunning(owner) };
      });
  }

  read(key: string): string {
    return this.use(key, readText);
  }

  write(key: string, text: string): void {
    this.use(key, (path) => {
      mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      writeAtomically(path, text);
    });
  }

  remove(key: string): void {
    this.use(key, (path) => rmSync(path, { force: true }));
  }

  /** By renaming, which only one of two processes can do. */
  claim(key: string): Claim {
    const [own, free] = [key.replace(OWNER, `.${this.owner}`), key.replace(OWNER, '.0')];
    if (own !== key) this.use(key, (path) => move(path, this.pathOf(own)));
    return { key: own, release: () => attempt(() => move(this.pathOf(own), this.pathOf(free))) };
  }

  launch(pack: Pack, key: string): Launch {
    return launchOf(pack, this.pathOf(key));
  }

  private use<Result>(key: string, work: (path: string) => Result): Result {
    try {
      return work(this.pathOf(key));
    } catch (error) {
      throw new Error(`${inPlainWords(error)} (in ${this.folder})`, { cause: error });
    }
  }
}
