// The entry of a worker thread. It loads the pack, says so, waits for the word to begin, and posts its report.
import { Simulator } from '@turnwright/engine/internal/simulating';
import { once } from 'node:events';
import { parentPort, workerData } from 'node:worker_threads';
import { requirePack } from '../load';
import { RunQueue } from './queue';
import type { Assignment } from './threads';

const { reference, flags, options, cells } = workerData as Assignment;
const port = parentPort!;
const { pack } = await requirePack(reference, flags);
port.postMessage('ready');
await once(port, 'message');
const simulator = new Simulator(pack, options);
await new RunQueue(cells).playWith(simulator);
port.postMessage(simulator.report());
