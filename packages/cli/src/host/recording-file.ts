import type { Game } from '@turnwright/engine';
import type { Session } from '@turnwright/player';
import { closeSync, fdatasyncSync, openSync, statSync, writeSync } from 'node:fs';
import { launchOf } from './launch';
import { attempt } from './system-errors';
import { backUp, holdsData, writeAtomically } from './write-file';

/** A kill can cut a write short only between two pages. */
const PAGE = 4096;
const CLOSING = ']}\n';

/**
 * The file of `--record`, which is whole JSON at every moment and costs no more for each answer as it grows. Its list of
 * answers ends in spaces, and an answer is written over some of them, within one page. When they run out, the file is
 * written anew with as many again.
 */
export class RecordingFile {
  /** Undefined unless the file is known to hold this game. */
  private game: Game | undefined;
  private turns = 0;
  private hasFault = false;
  private count = 0;
  /** Where the spaces begin and end, and where each answer that was written over them begins. */
  private free = 0;
  private limit = 0;
  private starts: number[] = [];
  private stamp: string | undefined;

  constructor(public path: string) {}

  /** Brings the file up to date after one change of the session. Throws if the disk refuses. */
  follow(session: Session): void {
    const { game, faulted } = session;
    if (this.isTaken) [this.path, this.stamp] = [backUp(this.path, ''), undefined];
    const wasCurrent = this.game === game && this.stamp === this.stampNow();
    this.game = undefined;
    const isDone =
      wasCurrent &&
      (!this.hasFault || this.drop()) &&
      (game.turns >= this.turns || this.drop()) &&
      (game.turns <= this.turns || this.add(game.lastAnswer!)) &&
      (faulted === undefined || this.add(faulted));
    if (!isDone) this.rewrite(session, attempt(() => statSync(this.path).isFile()) ?? true);
    [this.game, this.turns, this.hasFault, this.stamp] = [game, game.turns, faulted !== undefined, this.stampNow()];
  }

  /** Takes the spaces out. They do no harm where this fails, or never comes. */
  close(session: Session): void {
    if (this.isTaken) attempt(() => this.follow(session));
    const isPadded = this.game === session.game && this.limit > this.free && this.stamp === this.stampNow();
    if (isPadded) attempt(() => this.rewrite(session, false));
  }

  /** Whether another process has put its own game there. This one then goes on in a file beside it. */
  private get isTaken(): boolean {
    const identity = (stamp?: string): string | undefined => stamp?.replace(/ \d+$/, '');
    return this.stamp !== undefined && holdsData(this.path) && identity(this.stamp) !== identity(this.stampNow());
  }

  /** Changes if anything else replaces the file, or takes the right to write it. */
  private stampNow(): string | undefined {
    const stats = attempt(() => statSync(this.path));
    return stats && `${stats.ino} ${stats.size} ${stats.mode}`;
  }

  private rewrite(session: Session, withSpaces: boolean): void {
    const { answers, ...rest } = session.recording();
    const text = JSON.stringify({ ...rest, launch: launchOf(session.pack, this.path), answers }).slice(0, -2);
    const size = Buffer.byteLength(text);
    const spaces = withSpaces ? Math.max(PAGE, size) : 0;
    writeAtomically(this.path, text + ' '.repeat(spaces) + CLOSING);
    [this.count, this.free, this.limit, this.starts] = [answers.length, size, size + spaces, []];
  }

  private add(answer: string): boolean {
    const bytes = Buffer.from(`${this.count > 0 ? ',' : ''}${JSON.stringify(answer)}`);
    const left = PAGE - (this.free % PAGE);
    const start = bytes.length <= left ? this.free : this.free + left;
    if (bytes.length > PAGE || start + bytes.length >= this.limit) return false;
    this.overwrite(start, bytes);
    this.starts.push(start);
    this.free = start + bytes.length;
    this.count++;
    return true;
  }

  private drop(): boolean {
    const start = this.starts.pop();
    if (start === undefined) return false;
    this.overwrite(start, Buffer.alloc(this.free - start, ' '));
    this.free = start;
    this.count--;
    return true;
  }

  private overwrite(position: number, bytes: Buffer): void {
    const descriptor = openSync(this.path, 'r+');
    try {
      writeSync(descriptor, bytes, 0, bytes.length, position);
      fdatasyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
  }
}
