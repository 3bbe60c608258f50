import {
  Fault,
  Game,
  readRecording,
  SaveError,
  UsageError,
  type Pack,
  type Recording,
} from '@turnwright/engine/play-api';
import type { Session } from '@turnwright/player';
import { naming, readJson, readText } from './json-files';
import { launchOf } from './launch';
import { RecordingFile } from './recording-file';
import { plainly } from './system-errors';
import { backUp, holdsData, isReadOnly, isSameFile, writeAtomically, writeOutput } from './write-file';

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

const storedText = (pack: Pack, path: string, data: object): string =>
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

/** Keeps the files of `--save` and `--record` up with play. The save stays at the last prompt. */
export class FileFollower {
  private recording: RecordingFile | undefined;
  private first: Session | undefined;

  constructor(private readonly files: GameFiles) {
    this.recording = files.record === undefined ? undefined : new RecordingFile(files.record);
  }

  /** Writes the files now and after every change of this game. Only the first game is recorded. */
  follow(session: Session): void {
    if (this.first && this.recording) {
      this.close();
      session.notices.push(session.words('notRecorded', { file: this.recording.path }));
      this.recording = undefined;
    }
    this.first ??= session;
    const { recording } = this;
    const { save } = this.files;
    const keep = (path: string, write: () => void): boolean => session.keep(path, () => plainly(write));
    session.onChange = () => {
      if (save !== undefined && session.view.prompt)
        keep(save, () => writeAtomically(save, storedText(session.pack, save, session.save())));
      if (recording) keep(recording.path, () => recording.follow(session));
    };
    session.onChange();
  }

  close(): void {
    if (this.first) this.recording?.close(this.first);
  }
}
