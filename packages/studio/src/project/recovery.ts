import { strFromU8, strToU8 } from 'fflate';
import type { Project } from './project';
import type { Saver } from './saver';

/** A file's bytes, one to a character, and the stamp of the stored file that its edits began from. */
type Rescued = [path: string, bytes: string | null, stamp: string | null];

const RESCUE_INTERVAL = 500;

/**
 * A page that is closing cannot wait for its store, but it can write to localStorage. So what is unsaved then is put
 * there, and the next visit takes it back. So are edits that the store has refused, in case the browser crashes or the
 * studio is started again beside this tab. An edit that the worker still has is in no file yet, so the browser asks first.
 */
export function guardUnsaved(
  project: Project,
  saver: Saver,
  isEditUnderWay: () => boolean,
): { rescue(): boolean; stop(): void } {
  const prefix = `turnwright-studio/unsaved/${saver.store.identity}/`;
  const key = prefix + Math.random().toString(36).slice(2);
  /** The revision whose edits were last put there. Another tab may have taken them since. */
  let rescued: number | undefined;
  /** False if the browser has no room, or forbids it. */
  const rescue = (): boolean => {
    if (rescued === project.revision && saver.unsavedPaths.length > 0) return true;
    const files = saver.unsavedPaths.map((path): Rescued => {
      const bytes = project.bytes(path);
      return [path, bytes ? strFromU8(bytes, true) : null, saver.stampOf(path) ?? null];
    });
    try {
      if (files.length > 0) localStorage.setItem(key, JSON.stringify(files));
      else localStorage.removeItem(key);
      rescued = files.length > 0 ? project.revision : undefined;
      return true;
    } catch {
      return files.length === 0;
    }
  };
  const beforeUnload = (event: Event): void => {
    if (!rescue() || saver.isStuck || isEditUnderWay()) event.preventDefault();
    void saver.sync().then(rescue);
  };
  const timer = setInterval(() => (saver.isStuck || rescued !== undefined) && rescue(), RESCUE_INTERVAL);
  const listening = new AbortController();
  addEventListener('beforeunload', beforeUnload, listening);
  addEventListener('pagehide', rescue, listening);
  // A hidden tab's timers are slowed, so it saves as it goes and looks as it comes back.
  document.addEventListener('visibilitychange', () => void saver.sync(), listening);

  try {
    const left = Object.keys(localStorage).filter((name) => name.startsWith(prefix));
    for (const [path, text, stamp] of left.flatMap((name) => JSON.parse(localStorage.getItem(name)!) as Rescued[]))
      saver.recover(path, text === null ? null : strToU8(text, true), stamp ?? undefined);
    for (const name of left) localStorage.removeItem(name);
  } catch {
    // Where there is no localStorage, nothing was left in it.
  }
  return { rescue, stop: () => (clearInterval(timer), listening.abort()) };
}
