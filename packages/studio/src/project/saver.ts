import type { ProjectStore, StoredFile } from '../homes/home';
import type { Version } from '../index';
import { Observable } from '../observable';
import { areSame, isOwn } from './content';
import type { Project } from './project';
import { surplusVersions } from './versions';

/** In milliseconds: from an edit to its writing, between two looks at the store, and between two versions of a file. */
const SAVE_DELAY = 250;
const LOOK_INTERVAL = 400;
const VERSION_INTERVAL = 2 * 60_000;

/**
 * Keeps a project and its store the same, in both directions. It looks at the store's stamps a few times a second,
 * which finds an editor's save, another tab and a stopped server alike, in every home.
 */
export class Saver extends Observable {
  /** Why the store cannot be read or written, while that lasts. */
  trouble: string | undefined;
  /** By path, the store's side of each file that both sides have changed; undefined if it was deleted there. */
  readonly conflicts = new Map<string, StoredFile | undefined>();
  /** Grows with each earlier version that it keeps. */
  versionsKept = 0;
  /** What the store had when it was last seen. */
  private readonly stored = new Map<string, StoredFile>();
  private readonly unsaved = new Set<string>();
  /** By path, when a version was last kept, and of which bytes. */
  private readonly kept = new Map<string, { time: number; bytes: Uint8Array }>();
  private queue = Promise.resolve();
  private saveTimer: ReturnType<typeof setTimeout> | undefined;
  private isStopped = false;

  private constructor(
    private readonly project: Project,
    readonly store: ProjectStore,
  ) {
    super();
  }

  /** Fills the project from the store, and then keeps them the same until `stop`. */
  static async start(project: Project, store: ProjectStore): Promise<Saver> {
    const saver = new Saver(project, store);
    const { changed, bases } = await saver.changesInStore();
    for (const [path, file] of changed) saver.remember(path, file);
    project.put(new Map([...changed].map(([path, file]) => [path, file?.bytes ?? null])), bases);
    project.subscribe((changes) => saver.notice([...changes.keys()]));
    void saver.watch();
    return saver;
  }

  /** The files whose edits the store does not have yet. */
  get unsavedPaths(): string[] {
    return [...this.unsaved];
  }

  /** Whether there are edits that waiting a moment will not save. */
  get isStuck(): boolean {
    return this.conflicts.size > 0 || (this.unsaved.size > 0 && this.trouble !== undefined);
  }

  /** The stamp of the stored file that the author's edits began from. */
  stampOf(path: string): string | undefined {
    return this.stored.get(path)?.stamp;
  }

  /** Takes in what has changed in the store, and writes what has changed here. It never throws: see `trouble`. */
  sync(): Promise<void> {
    clearTimeout(this.saveTimer);
    this.saveTimer = undefined;
    return (this.queue = this.queue.then(async () => {
      const before = this.state;
      this.trouble = await this.pull()
        .then(() => this.push())
        .then(
          () => undefined,
          (error: unknown) => (error as Error).message,
        );
      if (this.state !== before) this.announce();
    }));
  }

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.saveTimer);
  }

  /** Puts back an edit that an earlier visit could not save. It began from the stored file with this stamp. */
  recover(path: string, bytes: Uint8Array | null, stamp: string | undefined): void {
    const theirs = this.stored.get(path);
    if (areSame(bytes, theirs?.bytes)) return;
    if (theirs?.stamp !== stamp) this.conflicts.set(path, theirs);
    this.project.edit('Recovered edits', { [path]: bytes }, 'recover');
  }

  /** Keeps a version of a file as it is, before it is replaced whole. */
  keepNow(path: string): Promise<void> {
    return this.keep(path, 'edited', this.project.bytes(path));
  }

  /** Ends a conflict. The side that is not chosen is kept as an earlier version. */
  async resolve(path: string, choice: 'mine' | 'theirs'): Promise<void> {
    const [mine, theirs] = [this.project.bytes(path), this.conflicts.get(path)];
    await this.keep(path, 'conflict', choice === 'mine' ? theirs?.bytes : mine);
    if (!this.conflicts.delete(path)) return;
    this.remember(path, theirs);
    if (choice === 'theirs') this.project.edit('Take the other version', { [path]: theirs?.bytes ?? null });
    this.notice([path]);
    await this.sync();
  }

  private get state(): string {
    return JSON.stringify([
      this.trouble,
      this.unsaved.size,
      this.versionsKept,
      [...this.conflicts].map(([, file]) => file?.stamp),
    ]);
  }

  private async watch(): Promise<void> {
    for (let took = 0; !this.isStopped;) {
      // A store that is slow to list is left in peace for most of the time.
      await new Promise((resolve) => setTimeout(resolve, Math.min(Math.max(LOOK_INTERVAL, took * 3), 3000)));
      const start = performance.now();
      if (!this.isStopped) await this.sync();
      took = performance.now() - start;
    }
  }

  private notice(paths: string[]): void {
    for (const path of paths.filter(isOwn)) this.compare(path);
    if (this.unsaved.size > 0) this.saveTimer ??= setTimeout(() => void this.sync(), SAVE_DELAY);
    this.announce();
  }

  private compare(path: string): void {
    if (areSame(this.project.bytes(path), this.stored.get(path)?.bytes)) this.unsaved.delete(path);
    else this.unsaved.add(path);
  }

  private remember(path: string, file: StoredFile | undefined): void {
    if (file) this.stored.set(path, file);
    else this.stored.delete(path);
  }

  private async changesInStore(): Promise<{ changed: Map<string, StoredFile | undefined>; bases: Project['bases'] }> {
    const { stamps, bases } = await this.store.list();
    const known = (path: string): string | undefined =>
      (this.conflicts.has(path) ? this.conflicts : this.stored).get(path)?.stamp;
    const paths = [...new Set([...Object.keys(stamps), ...this.stored.keys(), ...this.conflicts.keys()])];
    const reading = paths
      .filter((path) => stamps[path] !== known(path))
      .map(async (path) => [path, path in stamps ? await this.store.read(path) : undefined] as const);
    return { changed: new Map(await Promise.all(reading)), bases };
  }

  private async pull(): Promise<void> {
    const { project } = this;
    const { changed, bases } = await this.changesInStore();
    const [taken, ofBases] = [new Map<string, Uint8Array | null>(), new Map<string, Uint8Array | null>()];
    const replaced: [string, Version['reason'], Uint8Array | undefined][] = [];
    for (const [path, theirs] of changed) {
      const [mine, before] = [project.bytes(path), this.stored.get(path)?.bytes];
      const isNews = !areSame(theirs?.bytes, before) && !areSame(theirs?.bytes, mine);
      if (isNews && (this.unsaved.has(path) || this.conflicts.has(path))) {
        this.conflicts.set(path, theirs);
        continue;
      }
      this.conflicts.delete(path);
      this.remember(path, theirs);
      if (isNews) (isOwn(path) ? taken : ofBases).set(path, theirs?.bytes ?? null);
      else if (isOwn(path)) this.compare(path);
      if (isNews && isOwn(path)) replaced.push([path, theirs ? 'outside' : 'deleted', mine]);
    }
    if (ofBases.size > 0 || JSON.stringify(bases) !== JSON.stringify(project.bases)) project.put(ofBases, bases);
    project.takeFromOutside(taken);
    for (const [path, reason, bytes] of replaced) await this.keep(path, reason, bytes);
  }

  private async push(): Promise<void> {
    // A file that is moved is written before it is deleted.
    const paths = this.unsavedPaths.sort((a, b) => Number(!this.project.bytes(a)) - Number(!this.project.bytes(b)));
    const failures: unknown[] = [];
    for (const path of paths) await this.write(path).catch((error: unknown) => failures.push(error));
    if (failures.length > 0) throw failures[0];
  }

  private async write(path: string): Promise<void> {
    const [mine, before] = [this.project.bytes(path), this.stored.get(path)];
    if (this.conflicts.has(path)) return this.keep(path, 'conflict', mine);
    if (!mine) await this.keep(path, 'deleted', before?.bytes);
    // Where there is no room for an earlier version, there may still be room for the edit.
    else if (this.needsVersion(path, mine)) await this.keep(path, 'edited', before?.bytes).catch(() => undefined);
    const written = await this.store.write(path, mine ?? null, before?.stamp);
    // The next look at the store finds the conflict.
    if (written === 'outdated') return;
    this.remember(path, mine && { bytes: mine, stamp: written.stamp! });
    this.compare(path);
  }

  /** Every few minutes of work, and whenever a good part of the file is about to go. */
  private needsVersion(path: string, next: Uint8Array): boolean {
    const size = this.stored.get(path)?.bytes.length ?? 0;
    const isDue = Date.now() - (this.kept.get(path)?.time ?? 0) > VERSION_INTERVAL;
    return isDue || size - next.length > Math.min(500, size / 2);
  }

  private async keep(path: string, reason: Version['reason'], bytes: Uint8Array | undefined): Promise<void> {
    if (!bytes || areSame(bytes, this.kept.get(path)?.bytes)) return;
    const { versions } = this.store;
    await versions.keep(path, reason, bytes);
    this.versionsKept++;
    // After a change from outside, the next edit must keep that side's version too.
    this.kept.set(path, { time: reason === 'edited' ? Date.now() : 0, bytes });
    const ofFile = (await versions.list()).filter((version) => version.path === path);
    for (const { id } of surplusVersions(ofFile, Date.now())) await versions.remove(id);
  }
}
