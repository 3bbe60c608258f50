import { loadConfig } from 'rolldown/config';

// Node 20 does not run TypeScript, but this does.
const buildAll = await loadConfig('scripts/build/all.ts');
await buildAll();
