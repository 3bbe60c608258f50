import { readText } from './json-files';
import { attempt } from './system-errors';
import { backUp, holdsData, isReadOnly, writeAtomically } from './write-file';

/** The file of `--save`. It never writes over what another process has put there, but goes on in a file beside it. */
export class SaveFile {
  /** What the file is known to hold: this game, or what has been kept elsewhere. */
  private known: string | undefined;
  private hasWritten = false;

  /** With `needsBackup`, the file holds more than the game that was loaded from it. */
  constructor(
    public path: string,
    private needsBackup = false,
  ) {
    this.known = this.read();
  }

  /** Gives the path of a backup, if it has made one. Throws if the disk refuses. */
  write(text: string): string | undefined {
    if (this.isTaken(text)) {
      this.path = backUp(this.path, text);
      [this.known, this.hasWritten, this.needsBackup] = [text, true, false];
      return undefined;
    }
    const backup = this.needsBackup && !isReadOnly(this.path) ? backUp(this.path) : undefined;
    if (backup) this.needsBackup = false;
    writeAtomically(this.path, text);
    [this.known, this.hasWritten] = [text, true];
    return backup;
  }

  /** Two processes may have written at the same instant, and the one that lost has no later write to find that out by. */
  close(): void {
    if (this.hasWritten && this.isTaken()) this.write(this.known!);
  }

  private isTaken(text?: string): boolean {
    return ![undefined, this.known, text].includes(this.read());
  }

  private read(): string | undefined {
    return holdsData(this.path) ? attempt(() => readText(this.path)) : undefined;
  }
}
