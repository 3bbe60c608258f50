import type { Session } from '@turnwright/player';
import { storedText } from './game-files';
import { RecordingFile } from './recording-file';
import { SaveFile } from './save-file';
import { plainly } from './system-errors';

/** Keeps the files of `--save` and `--record` up with play. The save stays at the last prompt. */
export class FileFollower {
  readonly save: SaveFile | undefined;
  recording: RecordingFile | undefined;
  private session: Session | undefined;

  /** `loaded` is the game that has come from the file of `--save`, which then stays as it is until that game moves. */
  constructor(
    { save, record }: { save?: string; record?: string },
    private readonly loaded?: Session,
  ) {
    this.save = save === undefined ? undefined : new SaveFile(save, Boolean(loaded?.game.warnings.length));
    this.recording = record === undefined ? undefined : new RecordingFile(record);
  }

  /** Writes the files now and after every change of this game. Only the first game is recorded. */
  follow(session: Session): void {
    if (this.session && this.recording) {
      this.recording.close(this.session);
      session.notices.push(session.words('notRecorded', { file: this.recording.path }));
      this.recording = undefined;
    }
    this.session = session;
    let unmoved = session === this.loaded && session.view;
    session.onChange = () => {
      const { save, recording } = this;
      const { view, pack, notices, words } = session;
      if (view !== unmoved) unmoved = false;
      this.keep(view.prompt && !unmoved ? save : undefined, () => {
        const backup = save!.write(storedText(pack, save!.path, session.save()));
        if (backup) notices.push(words('backedUp', { file: save!.path, other: backup }));
      });
      this.keep(recording, () => recording!.follow(session));
    };
    session.onChange();
  }

  /** Gives what the player has yet to be told. */
  close(): string[] {
    const { save, recording, session } = this;
    if (!session) return [];
    this.keep(save, () => save!.close());
    recording?.close(session);
    return session.notices.splice(0);
  }

  private keep(file: { path: string } | undefined, write: () => void): void {
    if (!file) return;
    const session = this.session!;
    const { path } = file;
    session.keep(path, () => plainly(write));
    if (file.path !== path) session.notices.push(session.words('fileTaken', { file: path, other: file.path }));
  }
}
