import { UsageError } from '@turnwright/engine/play-api';
import * as fs from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { attempt, inPlainWords, isRunning, whenUnlocked } from './system-errors';

/** What a command writes, and how it knows an older file of its own. */
export interface OutputKind {
  what: string;
  /** It may throw in place of saying no. */
  isOwn(old: Buffer): boolean;
}

const MOST_LINKS = 40;
const TEMPORARY = /^\..+\.(\d+)\.turnwright\.tmp$/;
const cleared = new Set<string>();

/** Where a write to this path lands, also through a link to a file that is not there yet. */
function targetOf(path: string): string {
  let target = resolve(path);
  for (let links = 0; links < MOST_LINKS; links++) {
    const folder = attempt(() => fs.realpathSync(dirname(target))) ?? dirname(target);
    const link = attempt(() => fs.readlinkSync(target));
    if (link === undefined) return join(folder, basename(target));
    target = resolve(folder, link);
  }
  return target;
}

export function isSameFile(first: string, second: string): boolean {
  const [a, b] = [first, second].map((path) => attempt(() => fs.statSync(path, { bigint: true })));
  if (a && b && a.ino > 0) return a.dev === b.dev && a.ino === b.ino;
  const fold = (path: string): string => (/win32|darwin/.test(process.platform) ? path.toLowerCase() : path);
  return fold(targetOf(first)) === fold(targetOf(second));
}

/** Renaming needs no right to the file itself, so its owner's wish has to be asked for. */
export function isReadOnly(path: string): boolean {
  const stats = attempt(() => fs.statSync(path));
  return Boolean(stats && (!(stats.mode & 0o222) || !attempt(() => fs.accessSync(path, fs.constants.W_OK) ?? true)));
}

/** Whether there is a file with something in it to lose. */
export function holdsData(path: string): boolean {
  const stats = attempt(() => fs.statSync(path));
  return Boolean(stats?.isFile() && stats.size > 0);
}

/** Removes the temporary files that killed processes have left in a folder. */
function clearLeftovers(folder: string): void {
  if (cleared.has(folder)) return;
  cleared.add(folder);
  for (const item of attempt(() => fs.readdirSync(folder)) ?? []) {
    const [, pid] = TEMPORARY.exec(item) ?? [];
    if (pid && (Number(pid) === process.pid || !isRunning(Number(pid)))) attempt(() => fs.rmSync(join(folder, item)));
  }
}

/** Writes a file so that, whenever the process dies, it holds either all of the old data or all of the new. */
export function writeAtomically(path: string, data: string | Uint8Array): void {
  const existing = fs.statSync(path, { throwIfNoEntry: false });
  // Renaming would replace a device or a pipe, where the user meant to write to it.
  if (existing && !existing.isFile()) return fs.writeFileSync(path, data);
  if (isReadOnly(path)) throw new Error('it is read-only');
  const target = targetOf(path);
  const [folder, name] = [dirname(target), basename(target).slice(0, 100)];
  const temporary = join(folder, `.${name}.${process.pid}.turnwright.tmp`);
  clearLeftovers(folder);
  try {
    fs.writeFileSync(temporary, data, { flag: 'wx', mode: existing?.mode, flush: true });
    whenUnlocked(() => fs.renameSync(temporary, target));
  } catch (error) {
    attempt(() => fs.rmSync(temporary));
    throw error;
  }
}

function cannotWrite(path: string, error: unknown, help = 'Check the path, or give another.'): UsageError {
  return new UsageError(`${path} cannot be written: ${inPlainWords(error)}.`, help);
}

/** Throws a UsageError if writing there would lose something that Turnwright did not write. */
export function checkOutput(path: string, { what, isOwn }: OutputKind): void {
  if (isReadOnly(path)) throw cannotWrite(path, new Error('it is read-only'));
  if (!holdsData(path)) return;
  const old = attempt(() => fs.readFileSync(path));
  if (old && attempt(() => isOwn(old) || (old.length < 1000 && old.toString().trim() === ''))) return;
  const reason = new Error(`it holds something else, which would be lost`);
  throw cannotWrite(path, reason, `Only an older ${what} is replaced. Give another file, or delete this one first.`);
}

/** The way to write a file that the user has named. Throws a UsageError. */
export function writeOutput(path: string, data: string | Uint8Array, kind: OutputKind): void {
  checkOutput(path, kind);
  try {
    fs.mkdirSync(dirname(path), { recursive: true });
    writeAtomically(path, data);
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

/** Writes to a free name beside a file, and gives that. Without `data`, it is a copy of the file. Throws a UsageError. */
export function backUp(path: string, data?: string): string {
  const extension = extname(path);
  for (let copy = 1; ; copy++) {
    const backup = `${path.slice(0, path.length - extension.length)}.backup-${copy}${extension}`;
    if (attempt(() => fs.lstatSync(backup))) continue;
    try {
      fs.writeFileSync(backup, data ?? fs.readFileSync(path), {
        flag: 'wx',
        mode: fs.statSync(path).mode,
        flush: true,
      });
      return backup;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'EEXIST') continue;
      attempt(() => fs.rmSync(backup));
      throw cannotWrite(backup, error, `Without that backup the game in ${path} would be lost. Give another file.`);
    }
  }
}
