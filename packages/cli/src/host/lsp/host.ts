import type { Host } from '@turnwright/lsp';
import { join } from 'node:path';
import type { PackFlags } from '../../flags';
import { diskSource } from '../disk-source';
import { findPacks } from '../find-packs';
import { packageRoot, version } from '../installation';
import { attempt } from '../system-errors';
import { loaderFor } from './loader';

/** What the language server needs of this computer. */
export function languageHost(flags: PackFlags): Host {
  return {
    ...loaderFor(flags),
    version: version(),
    packsIn: (folder) => attempt(() => findPacks([folder]).folders.filter((found) => diskSource.find(found))) ?? [],
    oddsThread: { script: join(packageRoot, 'dist', 'odds-worker.js'), flags },
  };
}
