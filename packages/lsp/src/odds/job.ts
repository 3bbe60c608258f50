import type { Loader, OddsJob } from '../host';
import { Snapshot } from '../snapshot';
import { hintsFor, type Hints } from './chances';

/** The work of the thread that solves a pack. */
export async function hintsOfJob({ folder, texts }: OddsJob, loader: Loader): Promise<Hints> {
  const { pack } = (await Snapshot.take(folder, texts, loader)).analysis;
  return pack ? hintsFor(pack) : new Map();
}
