// The entry of a worker thread. It loads the pack, says so, waits for the word to begin, and posts its report.
import { Simulator } from '@turnwright/playtest/simulate/simulate';
import { once } from 'node:events';
import { parentPort, workerData } from 'node:worker_threads';
import { requirePack } from '../load';
import type { Assignment } from './helper';
import { RunQueue } from './queue';
import { rowsFrom } from './sweep';

const job = workerData as Assignment;
const port = parentPort!;
const { pack } = await requirePack(job.reference, job.flags);
port.postMessage('ready');
await once(port, 'message');
const queue = new RunQueue(job.cells);
if ('plan' in job) port.postMessage([...rowsFrom(queue, pack, job)]);
else {
  const simulator = new Simulator(pack, job.options);
  await queue.playWith(simulator);
  port.postMessage(simulator.report());
}
