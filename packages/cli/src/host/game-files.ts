import { Fault, Game, readRecording, SaveError, type Pack } from '@turnwright/engine/play';
import type { Session } from '@turnwright/session';
import { statSync } from 'node:fs';
import { naming, readJson, writeAtomically } from './json-files';
import { launchOf } from './launch';
import { attempt, plainly } from './system-errors';

/** The files of `--save` and `--record`. */
export interface GameFiles {
  save?: string;
  record?: string;
}

/** Refuses to write over a file that is not a save or a recording that could be opened. */
export function checkOverwrites(pack: Pack, { save, record }: GameFiles): void {
  const check = (path: string | undefined, what: 'save' | 'recording', open: (data: unknown) => void): void => {
    if (path === undefined || !attempt(() => statSync(path).isFile() && statSync(path).size > 0)) return;
    try {
      naming(path, () => open(readJson(path, what)));
    } catch (error) {
      if (!(error instanceof SaveError || error instanceof Fault)) throw error;
      throw new SaveError(
        error.message,
        `It is kept as it is, so nothing is lost. Write the ${what} to another file, or delete this one.`,
      );
    }
  };
  check(save, 'save', (data) => Game.restore(pack, data));
  check(record, 'recording', readRecording);
}

/** Writes the files now and after every change. The save stays at the last prompt when the game ends. */
export function followWithFiles(session: Session, { save, record }: GameFiles): void {
  const write = (path: string, data: object): boolean => {
    const text = `${JSON.stringify({ ...data, launch: launchOf(session.pack, path) })}\n`;
    return session.keep(path, () => plainly(() => writeAtomically(path, text)));
  };
  session.onChange = () => {
    if (record !== undefined && session.games > 1) {
      session.notices.push(`${record} keeps the first game; this one is not recorded.`);
      record = undefined;
    }
    if (save !== undefined && session.view.prompt) write(save, session.save());
    if (record !== undefined) write(record, session.recording());
  };
  session.onChange();
}
