// Builds all of dist/ but the declarations, which tsup.config.ts has.
import { rmSync } from 'node:fs';
import { build } from 'tsup';
import { librariesIn, writeLibraries } from './build/libraries.mjs';
import { TARGETS } from './build/targets.mjs';

const outputs = [];
const noteOutputs = {
  name: 'note-outputs',
  setup: (esbuild) => esbuild.onEnd(({ metafile }) => void outputs.push(...Object.values(metafile?.outputs ?? {}))),
};

function buildTarget({ esbuildPlugins = [], ...options }) {
  return build({ config: false, silent: true, ...options, esbuildPlugins: [...esbuildPlugins, noteOutputs] });
}

rmSync('dist', { recursive: true, force: true });
await Promise.all(Object.values(TARGETS).map(buildTarget));
writeLibraries(librariesIn(outputs));
await import('../dist/bundle-games.js');
rmSync('dist/bundle-games.js');
