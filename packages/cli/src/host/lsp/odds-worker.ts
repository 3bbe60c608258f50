import type { OddsJob } from '@turnwright/lsp';
import { hintsOfJob } from '@turnwright/lsp/odds/job';
import { parentPort, workerData } from 'node:worker_threads';
import type { PackFlags } from '../../flags';
import { loaderFor } from './loader';

const { job, flags } = workerData as { job: OddsJob; flags: PackFlags };
parentPort!.postMessage(await hintsOfJob(job, loaderFor(flags)));
