import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { packageRoot } from '../installation';

/** The types of what a plugin may import, by module. A checkout that was built without declarations has its sources. */
export function engineTypes(): Record<string, [string]> {
  const isBuilt = existsSync(join(packageRoot, 'dist/engine.d.ts'));
  const engine = join(packageRoot, isBuilt ? 'dist/engine.d.ts' : 'packages/cli/src/engine.ts');
  return { turnwright: [engine], 'turnwright/engine': [engine] };
}

/** The folder of Node's declarations. */
export function nodeTypes(): string {
  return dirname(createRequire(import.meta.url).resolve('@types/node/package.json'));
}
