import { mergeSimulations } from '@turnwright/engine';
import type { Pack, RunRange, SimulateOptions, Simulation } from '@turnwright/engine';
import { Simulator } from '@turnwright/engine/internal/simulating';
import { on } from 'node:events';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import type { PackFlags } from '../../flags';
import { packageRoot } from '../installation';
import { RunQueue } from './queue';

/** A pack is closures, which cannot be sent to a thread, so each is told how to load it. */
export interface Job {
  reference: string;
  flags: PackFlags;
  options: SimulateOptions & RunRange;
}

export interface Assignment extends Job {
  cells: BigInt64Array;
}

/** Each thread holds a pack and a heap of its own, and more threads than cores gain nothing. */
const MOST_THREADS_A_CORE = 4;
/** About what a thread takes to start and to load a pack, with some to spare. */
const START_MILLISECONDS = 1000;

/** Tells whether the rest of a job is long enough to be worth more threads. */
class Pace {
  private readonly began = performance.now();
  /** When the first run was over. It includes the bot's preparation, which every thread has to repeat. */
  private warm: number | undefined;

  needsHelp({ played, left }: RunQueue): boolean {
    const now = performance.now();
    this.warm ??= now;
    if (now - this.warm < START_MILLISECONDS / 4) return false;
    return (left * (now - this.warm)) / played > START_MILLISECONDS + 2 * (this.warm - this.began);
  }
}

/** A worker thread, whose messages wait until they are asked for. */
class Helper {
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

  async report(): Promise<Simulation> {
    await this.ready();
    return (await this.next()) as Simulation;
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

/** Plays on this thread and `jobs - 1` others. `progress` is told now and then how many runs have been played. */
export async function simulateOnThreads(
  pack: Pack,
  job: Job,
  jobs: number | undefined,
  progress: (played: number) => void,
): Promise<Simulation> {
  // A wrong option is refused before any thread is started.
  const simulator = new Simulator(pack, job.options);
  const queue = RunQueue.of(job.options);
  const cores = availableParallelism();
  const helpers: Helper[] = [];
  const hire = (threads: number): void => {
    while (helpers.length < Math.min(threads, queue.left) - 1) helpers.push(new Helper({ ...job, cells: queue.cells }));
  };
  try {
    hire(Math.min(jobs ?? 1, cores * MOST_THREADS_A_CORE));
    await Promise.all(helpers.map((helper) => helper.ready()));
    for (const helper of helpers) helper.begin();
    const pace = new Pace();
    const afterEach = async (): Promise<void> => {
      progress(queue.played);
      await setImmediate();
      if (jobs !== undefined || helpers.length > 0 || !pace.needsHelp(queue)) return;
      hire(cores);
      for (const helper of helpers) helper.begin();
    };
    await queue.playWith(simulator, afterEach);
    const parts = [simulator.report(), ...(await Promise.all(helpers.map((helper) => helper.report())))];
    // The threads played side by side, so the time is that of the slowest.
    return { ...mergeSimulations(pack, parts), seconds: Math.max(...parts.map(({ seconds }) => seconds)) };
  } finally {
    await Promise.all(helpers.map((helper) => helper.stop()));
  }
}
