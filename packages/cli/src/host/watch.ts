import { UsageError, type Pack } from '@turnwright/engine';
import type { Loaded } from '@turnwright/terminal';
import type { PackFlags } from '../flags';
import { loadNoting, readsOf } from './load';
import { Reads } from './reads';

/** Looking is proof against editors that save by renaming, new folders, and disks that send no events. */
const LOOK_EVERY_MS = 200;

/** Does the work again whenever something that it last read has changed. Gives the way to stop. */
export function watchReads(first: Reads, work: (reads: Reads, isStopped: () => boolean) => Promise<void>): () => void {
  let reads = first;
  let seen = '';
  let isStopped = false;

  const check = async (): Promise<void> => {
    const before = seen;
    seen = reads.changes();
    // A file that is still changing may be half written.
    if (seen !== '' && seen === before) {
      const next = new Reads();
      await work(next, () => isStopped);
      if (next.hasFailed) next.include(reads);
      reads = next;
    }
    if (!isStopped) timer.refresh();
  };
  const timer = setTimeout(() => void check(), LOOK_EVERY_MS);
  return () => {
    isStopped = true;
    clearTimeout(timer);
  };
}

async function reload(reference: string, flags: PackFlags, reads: Reads): Promise<Loaded> {
  try {
    return {
      ...(await loadNoting(reference, { with: flags.with, allowPlugins: flags.allowPlugins }, reads)),
      notices: [],
    };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return { diagnostics: [], notices: [error] };
  }
}

/** Reads the pack again whenever one of its files or its mods' has changed. */
export function watchPack(
  pack: Pack,
  reference: string,
  flags: PackFlags,
  onReload: (loaded: Loaded) => void,
): () => void {
  return watchReads(readsOf(pack), async (reads, isStopped) => {
    const result = await reload(reference, flags, reads);
    if (!isStopped()) onReload(result);
  });
}
