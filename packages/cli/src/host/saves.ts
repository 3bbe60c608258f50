import { Game, readSave, SaveError, UsageError, type Notice, type Pack } from '@turnwright/engine';
import { createHash } from 'node:crypto';
import { rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gameKey, jsonFilesIn, uniqueName } from './data-folder';
import { readJson } from './json-files';

/** What the screen adds to a save. */
export interface SaveLabels {
  title: string;
  /** Only a named save has one. */
  name?: string;
  /** For a game that began with `--start` or `--set`, or was edited in play. It sets no best score. */
  practice?: true;
}

/** A file in the folder of saves, whether or not it can be loaded. */
export interface SavedGame extends SaveLabels {
  path: string;
  time: number;
  /** The `gameKey` of its packs; empty where the file cannot be read. */
  game: string;
  turns: number;
  problem?: Notice;
}

const AUTOSAVE = /^auto\..*\.(\d+)\.[0-9a-f]{8}\.json$/;
const MOST_PRACTICE = 5;
const savesIn = (data: string): string => join(data, 'saves');

export const isAutosave = (path: string): boolean => AUTOSAVE.test(basename(path));

export function newAutosavePath(data: string, pack: Pack): string {
  return join(savesIn(data), uniqueName(`auto.${gameKey(pack.packs)}`));
}

/** Any text can be a name: the file takes its plain letters, and a hash that keeps different names apart. */
export function namedSavePath(data: string, pack: Pack, name: string): string {
  const key = gameKey(pack.packs);
  const letters = name.toLowerCase().replace(/[^a-z0-9]+/g, '-');
  const hash = createHash('sha256').update(`${key}\n${name}`).digest('hex').slice(0, 8);
  return join(savesIn(data), `named.${key.slice(0, 100)}.${letters.slice(0, 40)}-${hash}.json`);
}

function describe(path: string): SavedGame {
  const unread = { path, time: 0, game: '', turns: 0, title: basename(path) };
  try {
    unread.time = statSync(path).mtimeMs;
  } catch {
    // Reading it fails too, and says why.
  }
  try {
    const save = readSave(readJson(path, 'save'));
    const { title, name, practice } = save as Partial<Record<keyof SaveLabels, unknown>>;
    const game = gameKey(save.packs);
    return {
      ...unread,
      game,
      turns: save.turns,
      title: typeof title === 'string' ? title : game,
      ...(typeof name === 'string' && { name }),
      ...(practice === true && { practice }),
    };
  } catch (error) {
    if (!(error instanceof SaveError || error instanceof UsageError)) throw error;
    return { ...unread, problem: { message: error.message, help: error.help } };
  }
}

/** The newest first. */
export function listSaves(data: string): SavedGame[] {
  return jsonFilesIn(savesIn(data))
    .map(describe)
    .sort((a, b) => b.time - a.time);
}

/** The game to go on with: the newest that can be read, and rather one that has been played than one only opened. */
export function latestOf(saves: readonly SavedGame[]): SavedGame | undefined {
  const readable = saves.filter(({ problem }) => !problem);
  return readable.find(({ turns }) => turns > 0) ?? readable[0];
}

/** Autosaves that would only pile up: of games opened and never played, and of all but the last few practice games. */
export function idleAutosaves(data: string, pack: Pack): SavedGame[] {
  const own = listSaves(data).filter(({ path, game }) => isAutosave(path) && game === gameKey(pack.packs));
  const oldPractice = own.filter(({ practice }) => practice).slice(MOST_PRACTICE);
  const loads = ({ path }: SavedGame): boolean => {
    try {
      return Boolean(Game.restore(pack, readJson(path, 'save')));
    } catch {
      return false;
    }
  };
  return own.filter((saved) => (saved.turns === 0 || oldPractice.includes(saved)) && loads(saved));
}

function isInPlayElsewhere(path: string): boolean {
  const owner = Number(AUTOSAVE.exec(basename(path))?.[1]);
  if (!(owner > 0) || owner === process.pid) return false;
  try {
    // Signal 0 is not sent: it only asks whether there is such a process.
    return process.kill(owner, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Removes a file that is no longer needed. One that cannot be removed does no harm. */
export function discard(path: string): void {
  try {
    rmSync(path, { force: true });
  } catch {
    // It stays.
  }
}

/** Removes an autosave that another has taken over from, unless its own game is still running or has moved on. */
export function retireAutosave({ path, time }: SavedGame): void {
  if (!isAutosave(path) || isInPlayElsewhere(path)) return;
  if (statSync(path, { throwIfNoEntry: false })?.mtimeMs === time) discard(path);
}
