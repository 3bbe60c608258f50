import { mergeSimulations } from '@turnwright/playtest';
import type { Pack } from '@turnwright/engine';
import type { Simulation } from '@turnwright/playtest';
import { Simulator } from '@turnwright/playtest/simulate/simulate';
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { Helper, mostThreads, type SimulateJob } from './helper';
import { RunQueue } from './queue';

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

/**
 * Plays on this thread and `jobs - 1` others. `progress` is told now and then how many runs have been played.
 * Ctrl-C stops it after the games that are being played.
 */
export async function simulateOnThreads(
  pack: Pack,
  job: SimulateJob,
  jobs: number | undefined,
  progress: (played: number) => void,
): Promise<Simulation> {
  // A wrong option is refused before any thread is started.
  const simulator = new Simulator(pack, job.options);
  const queue = RunQueue.of(job.options);
  const cores = availableParallelism();
  const helpers: Helper<Simulation>[] = [];
  const hire = (threads: number): void => {
    while (helpers.length < Math.min(threads, queue.left) - 1) helpers.push(new Helper({ ...job, cells: queue.cells }));
  };
  const interrupt = (): void => {
    simulator.stopped ??= 'interrupt';
    queue.stop();
  };
  process.once('SIGINT', interrupt);
  try {
    hire(Math.min(jobs ?? 1, mostThreads()));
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
    process.off('SIGINT', interrupt);
    await Promise.all(helpers.map((helper) => helper.stop()));
  }
}
