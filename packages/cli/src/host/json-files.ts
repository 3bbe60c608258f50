import { textOf } from '@turnwright/engine/internal/files';
import { SaveError, UsageError } from '@turnwright/engine/play';
import { parseStored } from '@turnwright/session';
import {
  closeSync,
  fsyncSync,
  openSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { inPlainWords } from './system-errors';

/** Far more than the largest game that the limits allow takes to save, and little enough to parse. */
const MOST_BYTES = 128 * 1024 * 1024;

/** Writes a file so that, whenever the process dies, it holds either all of the old text or all of the new. */
export function writeAtomically(path: string, text: string): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  // Renaming would replace a device or a pipe, where the user meant to write to it.
  if (existing && !existing.isFile()) return writeFileSync(path, text);
  const target = existing ? realpathSync(path) : path;
  const temporary = join(dirname(target), `.${basename(target).slice(0, 100)}.${process.pid}.tmp`);
  try {
    const descriptor = openSync(temporary, 'w', existing?.mode);
    try {
      writeFileSync(descriptor, text);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(temporary, target);
  } catch (error) {
    if (statSync(dirname(target), { throwIfNoEntry: false })?.isDirectory()) rmSync(temporary, { force: true });
    throw error;
  }
}

export function readText(path: string): string {
  if (statSync(path).size > MOST_BYTES) throw new Error('it is larger than the limit of 128 MiB');
  return textOf(readFileSync(path));
}

/** Throws a UsageError for a file that is not there, and a SaveError for one that is too large or not JSON. */
export function readJson(path: string, what: 'save' | 'recording'): unknown {
  let text: string;
  try {
    text = readText(path);
  } catch (error) {
    const Problem = (error as NodeJS.ErrnoException).code ? UsageError : SaveError;
    throw new Problem(`The ${what} ${path} cannot be read: ${inPlainWords(error)}.`, 'Check the path.');
  }
  return parseStored(text, what);
}

/** Puts the file's name into any SaveError that `use` throws. */
export function naming<Result>(path: string, use: () => Result): Result {
  try {
    return use();
  } catch (error) {
    throw error instanceof SaveError ? new SaveError(`${path}: ${error.message}`, error.help) : error;
  }
}
