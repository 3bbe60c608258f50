import { UsageError, type Pack } from '@turnwright/engine';
import type { SweepRow } from '@turnwright/playtest';
import { sweepRow } from '@turnwright/playtest/sweep';
import { availableParallelism } from 'node:os';
import { Helper, mostThreads, type SweepJob } from './helper';
import { RunQueue } from './queue';

type Done = [index: number, row: SweepRow];

const PROGRESS_MILLISECONDS = 200;

/** Rates rows until none is left. A setting that is refused is passed over: only the main thread can report that. */
export function* rowsFrom(queue: RunQueue, pack: Pack, { options, plan }: SweepJob): Generator<Done> {
  for (const index of queue.singly()) {
    try {
      yield [index, sweepRow(pack, options, plan[index]!)];
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
    }
  }
}

/** Rates the rows on this thread and `jobs - 1` others. `progress` is told now and then how many are done. */
export async function sweepOnThreads(
  pack: Pack,
  job: SweepJob,
  jobs: number | undefined,
  progress: (done: number) => void,
): Promise<SweepRow[]> {
  const { options, plan } = job;
  const queue = RunQueue.of({ from: 0, runs: plan.length });
  const length = Math.min(jobs ?? availableParallelism(), mostThreads(), plan.length) - 1;
  // One row can take a minute, so the others are started at once. They are not waited for unless they took a row.
  const helpers = Array.from({ length }, () => new Helper<Done[]>({ ...job, cells: queue.cells }));
  const ticker = setInterval(() => progress(queue.played), PROGRESS_MILLISECONDS);
  try {
    for (const helper of helpers) helper.begin();
    const rows = new Map<number, SweepRow>();
    for (const [index, row] of rowsFrom(queue, pack, job)) {
      rows.set(index, row);
      progress(queue.played + 1);
    }
    const others = rows.size < plan.length ? await Promise.all(helpers.map((helper) => helper.report())) : [];
    for (const [index, row] of others.flat()) rows.set(index, row);
    return plan.map((set, index) => rows.get(index) ?? sweepRow(pack, options, set));
  } finally {
    clearInterval(ticker);
    await Promise.all(helpers.map((helper) => helper.stop()));
  }
}
