import { Fault, Game, readRecording, SaveError, type Pack, type View } from '@turnwright/engine/play';
import { statSync } from 'node:fs';
import { naming, readJson, writeAtomically } from './json-files';
import { launchOf } from './launch';
import { inPlainWords } from './system-errors';

export interface SessionFiles {
  save?: string;
  record?: string;
}

/** Short enough to read off the screen and type again. */
export const randomSeed = (): number => Math.floor(Math.random() * 1e9);

/** Refuses to write over a file that is not a save or a recording that could be opened. */
export function checkOverwrites(pack: Pack, { save, record }: SessionFiles): void {
  const check = (path: string | undefined, what: 'save' | 'recording', open: (data: unknown) => void): void => {
    if (path === undefined || !holdsData(path)) return;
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

function holdsData(path: string): boolean {
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size > 0;
  } catch {
    return false;
  }
}

/** A save or a recording as it is written to `path`, with the way from there to its packs. */
export function storedText(pack: Pack, path: string, data: object): string {
  return `${JSON.stringify({ ...data, launch: launchOf(pack, path) })}\n`;
}

/** A game together with the files that follow it. A file that cannot be written is reported, and play goes on. */
export class Session {
  /** Called with what the player should be told. */
  notify: (message: string) => void = () => undefined;
  private readonly failing = new Set<string>();
  /** The answer that met a fault, which a recording needs to reproduce it. */
  private faulted: string | undefined;

  constructor(
    public game: Game,
    readonly files: SessionFiles,
  ) {}

  /** Like `Game.answer`. */
  answer(input: string): View {
    this.faulted = undefined;
    try {
      const view = this.game.answer(input);
      if (!view.error) this.store();
      return view;
    } catch (error) {
      this.faulted = input;
      this.store();
      throw error;
    }
  }

  undo(): View | undefined {
    const view = this.game.undo();
    this.faulted = undefined;
    if (view) this.store();
    return view;
  }

  /** Goes on with the same game on other content. */
  replace(game: Game): void {
    this.game = game;
    this.faulted = undefined;
    this.store();
  }

  /** Every answer up to now, with the one that met a fault if the last did. */
  answers(): string[] {
    return [...this.game.recording().answers, ...(this.faulted === undefined ? [] : [this.faulted])];
  }

  /** Writes the files. The save stays at the last prompt when the game ends. */
  store(): void {
    const { game, files } = this;
    if (files.save !== undefined && game.view().prompt) this.write(files.save, 'game', game.save());
    if (files.record !== undefined)
      this.write(files.record, 'recording', { ...game.recording(), answers: this.answers() });
  }

  protected put(path: string, data: object): void {
    writeAtomically(path, storedText(this.game.pack, path, data));
  }

  /** False if the file could not be written, which is told once for each file. */
  protected write(path: string, what: 'game' | 'recording', data: object): boolean {
    try {
      this.put(path, data);
      if (this.failing.delete(path)) this.notify(`The ${what} is being saved to ${path} again.`);
      return true;
    } catch (error) {
      if (!this.failing.has(path))
        this.notify(
          `The ${what} could not be saved to ${path}: ${inPlainWords(error)}. You can play on; it is tried again after each answer.`,
        );
      this.failing.add(path);
      return false;
    }
  }
}
