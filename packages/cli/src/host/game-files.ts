import {
  Fault,
  Game,
  readRecording,
  SaveError,
  UsageError,
  type Pack,
  type Recording,
} from '@turnwright/engine/play-api';
import { naming, readJson, readText } from './json-files';
import { launchOf } from './launch';
import { backUp, holdsData, isReadOnly, isSameFile, writeOutput } from './write-file';

/** The files of `--load`, `--save` and `--record`. */
export interface GameFiles {
  load?: string;
  save?: string;
  record?: string;
}

/** A game with progress in it, in a file that is about to be written. */
export interface EarlierGame {
  path: string;
  what: 'save' | 'recording';
  data: unknown;
  seed: number;
  turns: number;
}

export const storedText = (pack: Pack, path: string, data: object): string =>
  `${JSON.stringify({ ...data, launch: launchOf(pack, path) })}\n`;

/** Throws a SaveError for a file that holds anything but what could be opened. */
function earlierGame(pack: Pack, path: string | undefined, what: EarlierGame['what']): EarlierGame[] {
  if (path === undefined || !holdsData(path)) return [];
  try {
    return naming(path, () => {
      const data = readJson(path, what);
      const recording = what === 'save' ? Game.restore(pack, data).recording() : readRecording(data);
      const turns = (recording.from?.turns ?? 0) + recording.answers.length;
      return turns > 0 ? [{ path, what, data, seed: recording.seed, turns }] : [];
    });
  } catch (error) {
    if (!(error instanceof SaveError || error instanceof Fault)) throw error;
    throw new SaveError(
      error.message,
      `It is kept as it is, so nothing is lost. Write the ${what} to another file, or delete this one.`,
    );
  }
}

/** The games that writing these files would lose. Throws for files that must not be written at all. */
export function earlierGames(pack: Pack, { load, save, record }: GameFiles): EarlierGame[] {
  const isAlso = (path?: string, other?: string): boolean =>
    path !== undefined && other !== undefined && isSameFile(path, other);
  if (isAlso(record, save) || isAlso(record, load))
    throw new UsageError('The recording and the save cannot be the same file.', 'Give `--record` a file of its own.');
  return [
    ...earlierGame(pack, isAlso(save, load) ? undefined : save, 'save'),
    ...earlierGame(pack, record, 'recording'),
  ];
}

/** Puts a copy of each beside it, and gives what to tell the player. A read-only file needs none. Throws a UsageError. */
export function backUpGames(games: readonly EarlierGame[]): string[] {
  return games
    .filter(({ path }) => !isReadOnly(path))
    .map(({ path, what }) => `The ${what} that was in ${path} is now in ${backUp(path)}.`);
}

/** Writes a finished recording. Another that is there goes to a backup, named on standard error. */
export function writeRecording(path: string, pack: Pack, recording: Recording): void {
  const text = storedText(pack, path, recording);
  const earlier = earlierGame(pack, path, 'recording').filter(() => readText(path) !== text);
  for (const message of backUpGames(earlier)) process.stderr.write(`${message}\n`);
  writeOutput(path, text, { what: 'recording', isOwn: () => true });
}
