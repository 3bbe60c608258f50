import { Fault, Game, SaveError, UsageError, type Diagnostic, type Notice, type Pack } from '@turnwright/engine';
import { playedBack } from '@turnwright/player';
import type { PackFlags } from '../flags';
import { loadNoting, readsOf } from './load';
import { Reads } from './reads';

/** Looking is proof against editors that save by renaming, new folders, and disks that send no events. */
const LOOK_EVERY_MS = 200;
const MOST_REPLAYED = 2_000;

/** What came of reading a pack again. It has a `pack` unless the content has errors. */
export interface Reload {
  pack?: Pack;
  diagnostics: Diagnostic[];
  notices: Notice[];
}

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

async function reload(reference: string, flags: PackFlags, reads: Reads): Promise<Reload> {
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
  onReload: (reload: Reload) => void,
): () => void {
  return watchReads(readsOf(pack), async (reads, isStopped) => {
    const result = await reload(reference, flags, reads);
    if (!isStopped()) onReload(result);
  });
}

function stateOf(game: Game): string {
  const save = game.save();
  return JSON.stringify({ ...save, text: [], styled: [], charts: {}, dice: save.dice.game });
}

/**
 * The same game on the reloaded content, or else what stands in the way. Where its answers still lead to the very same
 * state they are played again, so that edited text shows at once and undo still works.
 */
export function carryOver(game: Game, { pack, diagnostics, notices }: Reload): Reload & { game?: Game } {
  if (!pack) return { diagnostics, notices };
  try {
    const restored = Game.restore(pack, game.save());
    const recording = game.recording();
    const again = recording.answers.length <= MOST_REPLAYED && playedBack(pack, recording);
    const isSame = again && stateOf(again) === stateOf(restored);
    return { pack, diagnostics, notices: [...restored.warnings], game: isSame ? again : restored };
  } catch (error) {
    if (error instanceof Fault) return { pack, diagnostics: [error.diagnostic, ...diagnostics], notices };
    if (error instanceof SaveError) return { pack, diagnostics, notices: [error] };
    throw error;
  }
}
