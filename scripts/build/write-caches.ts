// Runs in a Node of its own, with no flags and no input, as V8 takes a cache only under the flags that made it.
import { readdirSync } from 'node:fs';
import { CachedCode } from '../../packages/cli/src/host/code-cache';

const code = new CachedCode(import.meta.dirname);
await (code.require(process.argv[2]!) as typeof import('./rehearse')).rehearse();
for (const name of readdirSync(import.meta.dirname))
  if (name.endsWith('.cjs') && name !== process.argv[2]) code.save(name);
