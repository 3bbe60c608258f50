import type { RunRange, SimulateOptions, SweepOptions, SweepRow } from '@turnwright/playtest';
import { on } from 'node:events';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { PackFlags } from '../../flags';
import { packageRoot } from '../installation';

/** A pack is closures, which cannot be sent to a thread, so each is told how to load it. */
interface PackJob {
  reference: string;
  flags: PackFlags;
}

export interface SimulateJob extends PackJob {
  options: SimulateOptions & RunRange;
}

export interface SweepJob extends PackJob {
  options: SweepOptions;
  /** The setting of each row. */
  plan: SweepRow['set'][];
}

export type Assignment = (SimulateJob | SweepJob) & { cells: BigInt64Array };

/** Each thread holds a pack and a heap of its own, and more threads than cores gain nothing. */
export const mostThreads = (): number => 4 * availableParallelism();

/** A worker thread, whose messages wait until they are asked for. */
export class Helper<Report> {
  private readonly worker: Worker;
  private readonly messages: AsyncIterator<unknown[]>;
  private loading: Promise<unknown> | undefined;

  constructor(workerData: Assignment) {
    this.worker = new Worker(join(packageRoot, 'dist', 'simulate-worker.js'), { workerData });
    this.messages = on(this.worker, 'message');
    this.worker.on('exit', () => void this.messages.return?.());
  }

  /** Waits until it has loaded the pack. */
  ready(): Promise<unknown> {
    return (this.loading ??= this.next());
  }

  /** It begins as soon as it is ready. */
  begin(): void {
    this.worker.postMessage('begin');
  }

  async report(): Promise<Report> {
    await this.ready();
    return (await this.next()) as Report;
  }

  async stop(): Promise<void> {
    await this.worker.terminate();
  }

  private async next(): Promise<unknown> {
    const { done, value } = await this.messages.next();
    if (done) throw new Error('a thread stopped before it had played its games');
    return value[0];
  }
}
