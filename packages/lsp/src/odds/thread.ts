import { parentPort, workerData } from 'node:worker_threads';
import type { Loader } from '../host';
import type { Texts } from '../overlay';
import { Snapshot } from '../snapshot';
import { hintsFor } from './chances';

export interface OddsJob {
  folder: string;
  texts: Texts;
  flags: unknown;
}

/** The whole of the thread that solves a pack. */
export async function answerOdds<Flags>(loaderFor: (flags: Flags) => Loader): Promise<void> {
  const { folder, texts, flags } = workerData as OddsJob;
  const { pack } = (await Snapshot.take(folder, texts, loaderFor(flags as Flags))).analysis;
  parentPort!.postMessage(pack ? hintsFor(pack) : new Map());
}
