import type { PackOutline } from '@turnwright/engine';
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';
import { version } from '../installation';
import { writeAtomically } from '../write-file';
import { diskCache } from './cache-policy';
import { engineTypes } from './installed-types';
import type { PackFiles } from './pack-files';
import type { TypeCheck } from './typescript';

const MOST_FILES = 64;

/** A check that had no errors, and all that it depended on besides the plugin's own files. */
type Remembered = TypeCheck & { stamp: string };

const digest = (text: string): string => createHash('sha256').update(text).digest('hex');

function stampOf(outline: PackOutline | undefined): string {
  const [types] = engineTypes().turnwright!;
  return digest(JSON.stringify([version(), types, statSync(types).mtimeMs, outline]));
}

/** A cache that is stale or damaged is the same as none. */
function recall(read: () => unknown, stamp: string, files: PackFiles): Remembered | undefined {
  try {
    const known = read() as Remembered;
    const isSame = ([path, text]: [string, string]): boolean => files.exists(path) && files.text(path) === text;
    return known.stamp === stamp && known.inputs.every(isSame) ? known : undefined;
  } catch {
    return undefined;
  }
}

function store(folder: string, name: string, check: Remembered): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    writeAtomically(join(folder, name), JSON.stringify(check));
    const paths = readdirSync(folder).map((each) => join(folder, each));
    const newestFirst = paths.sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
    for (const path of newestFirst.slice(MOST_FILES)) rmSync(path);
  } catch {
    // Without the cache, the next start is only slower.
  }
}

/** Checks a TypeScript file, unless this process or an earlier one has done so with the same files and types. */
export async function checkOnce(path: string, files: PackFiles, outline?: PackOutline): Promise<TypeCheck> {
  const name = `${digest(files.absolute(path)).slice(0, 32)}.json`;
  // Each new worker thread gets a copy of the environment data, so none checks the plugin again.
  const key = `turnwright:${name}`;
  const stamp = stampOf(outline);
  const { folder, mayWrite } = diskCache;
  let known = recall(() => getEnvironmentData(key), stamp, files);
  if (folder) known ??= recall(() => JSON.parse(readFileSync(join(folder, name), 'utf8')), stamp, files);
  if (!known) {
    const { checkTypeScript } = await import('./typescript');
    known = { ...checkTypeScript(path, files, outline), stamp };
    if (known.errors.length > 0) return known;
    if (folder && mayWrite) store(folder, name, known);
  }
  setEnvironmentData(key, known);
  return known;
}
