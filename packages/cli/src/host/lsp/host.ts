import type { Hints, Host, OddsJob } from '@turnwright/lsp';
import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { PackFlags } from '../../flags';
import { diskSource } from '../disk-source';
import { findPacks } from '../find-packs';
import { packageRoot, version } from '../installation';
import { attempt } from '../system-errors';
import { loaderFor } from './loader';

async function solveInThread(job: OddsJob, flags: PackFlags, signal: AbortSignal): Promise<Hints> {
  // What a plugin prints there must not get into the protocol.
  const worker = new Worker(join(packageRoot, 'dist', 'odds-worker.js'), { workerData: { job, flags }, stdout: true });
  worker.stdout.pipe(process.stderr, { end: false });
  try {
    return (await once(worker, 'message', { signal }))[0] as Hints;
  } finally {
    // An error that was already on its way would otherwise end the server.
    void worker.on('error', () => {}).terminate();
  }
}

/** What the language server needs of this computer. */
export function lspHost(flags: PackFlags): Host {
  return {
    ...loaderFor(flags),
    version: version(),
    packsIn: (folder) => attempt(() => findPacks([folder]).folders.filter((found) => diskSource.find(found))) ?? [],
    solve: (job, signal) => solveInThread(job, flags, signal),
  };
}
