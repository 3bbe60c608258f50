import { textOf } from '@turnwright/engine/load/decode';
import { SaveError, UsageError } from '@turnwright/engine/play-api';
import { parseStored } from '@turnwright/player';
import { readFileSync, statSync } from 'node:fs';
import { inPlainWords } from './system-errors';

/** Far more than the largest game that the limits allow takes to save, and little enough to parse. */
const MOST_BYTES = 128 * 1024 * 1024;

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
