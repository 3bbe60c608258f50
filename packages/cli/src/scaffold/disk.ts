import type { Draft } from '@turnwright/authoring/scaffold/draft';
import { UsageError } from '@turnwright/engine';
import {
  closeSync,
  existsSync,
  lstatSync,
  mkdirSync,
  openSync,
  realpathSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { displayPath } from '../host/disk-source';
import { inPlainWords } from '../host/system-errors';

/** The real path of a folder that may not be there yet. */
export function realFolder(path: string): string {
  const full = resolve(path);
  return existsSync(full) || dirname(full) === full
    ? realpathSync(full)
    : join(realFolder(dirname(full)), basename(full));
}

function entryAt(path: string): ReturnType<typeof lstatSync> {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch (error) {
    throw new UsageError(`${displayPath(path)} cannot be used: ${inPlainWords(error)}.`, 'Check the path.');
  }
}

export const isPack = (folder: string): boolean => entryAt(join(folder, 'pack.yaml')) !== undefined;

/** Writes every file or none, and never over anything. */
export function writeDraft(folder: string, draft: Draft): void {
  const undo: (() => void)[] = [];
  const makeFolder = (path: string): void => {
    if (existsSync(path)) return;
    makeFolder(dirname(path));
    mkdirSync(path);
    undo.push(() => rmdirSync(path));
  };
  for (const [inside, text] of draft) {
    const path = join(folder, inside);
    try {
      makeFolder(dirname(path));
      const descriptor = openSync(path, 'wx');
      undo.push(() => rmSync(path));
      try {
        writeFileSync(descriptor, text);
      } finally {
        closeSync(descriptor);
      }
    } catch (error) {
      for (const step of undo.reverse()) step();
      const message = `${displayPath(path)} cannot be written: ${inPlainWords(error)}.`;
      throw new UsageError(message, 'Mend that or choose another folder. Nothing was written.');
    }
  }
}
