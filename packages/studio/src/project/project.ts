import { UsageError } from '@turnwright/engine/base/usage-error';
import type { Listing } from '../index';
import { Observable } from '../observable';
import { areSame, bytesOf, isOwn, packOf, rawText, shownPath, type ByteChanges, type Changes } from './content';
import { History } from './history';

/** The files of one pack and of those that it may extend, as they are now. It announces each change to them. */
export class Project extends Observable<ByteChanges> {
  /** Grows with every change. */
  revision = 0;
  bases: Listing['bases'] = {};
  readonly history = new History((path) => this.bytes(path));
  private readonly contents = new Map<string, Uint8Array>();
  private readonly texts = new WeakMap<Uint8Array, string>();

  get files(): ReadonlyMap<string, Uint8Array> {
    return this.contents;
  }

  /** Those of the project's own files, in order. */
  get paths(): string[] {
    return [...this.contents.keys()].filter(isOwn).sort();
  }

  get ownFiles(): Map<string, Uint8Array> {
    return new Map(this.paths.map((path) => [path, this.contents.get(path)!]));
  }

  bytes(path: string): Uint8Array | undefined {
    return this.contents.get(path);
  }

  /** With its own line ends and byte-order mark. The engine's offsets leave those out; its lines and columns agree. */
  text(path: string): string | undefined {
    const bytes = this.contents.get(path);
    if (bytes && !this.texts.has(bytes)) this.texts.set(bytes, rawText(bytes));
    return bytes && this.texts.get(bytes);
  }

  /** Makes one step of undo, or joins the last if that is of the same `group`. Views call `Studio.edit`. */
  edit(label: string, changes: Changes, group?: string): void {
    const real = new Map<string, Uint8Array | null>();
    for (const [path, content] of Object.entries(changes)) {
      const bytes = content === null ? null : bytesOf(content);
      if (areSame(bytes, this.bytes(path))) continue;
      if (!isOwn(path))
        throw new UsageError(
          `${shownPath(path)} cannot be changed.`,
          `It belongs to ${packOf(path)}: patch it instead.`,
        );
      if (bytes && typeof content === 'string') this.texts.set(bytes, content);
      real.set(path, bytes);
    }
    if (real.size === 0) return;
    this.history.record(label, real, group);
    this.put(real);
  }

  takeFromOutside(changes: ByteChanges): void {
    if (changes.size === 0) return;
    this.history.recordOutside(changes);
    this.put(changes);
  }

  step(way: 'undo' | 'redo'): void {
    if (this.history.next(way) !== undefined) this.put(this.history.take(way));
  }

  /** Changes files without a step of undo. That is right only as the project opens, and for files not its own. */
  put(changes: ByteChanges, bases = this.bases): void {
    for (const [path, bytes] of changes) {
      if (bytes) this.contents.set(path, bytes);
      else this.contents.delete(path);
    }
    this.bases = bases;
    this.revision++;
    this.announce(changes);
  }
}
