import { writeFileSync } from 'node:fs';
import type { Plugin } from 'esbuild';
import { defineConfig } from 'tsup';
import { librariesIn, licenceOf } from './scripts/build/licences';
import { alias } from './scripts/build/modules';
import { buildPage } from './scripts/build/page';

/** An ES module has no `require`, with which commander asks for Node's own modules. */
const requiredBuiltins: Plugin = {
  name: 'required-builtins',
  setup(build) {
    const namespace = 'builtin';
    build.onResolve({ filter: /^node:/ }, ({ path, kind }) => (kind === 'require-call' ? { path, namespace } : null));
    build.onLoad({ filter: /./, namespace }, ({ path }) => ({
      contents: `module.exports = process.getBuiltinModule('${path}');`,
    }));
  },
};

let libraries: string[] = [];
const noteLibraries: Plugin = {
  name: 'note-libraries',
  setup: (build) => build.onEnd(({ metafile }) => void (libraries = metafile ? librariesIn(metafile) : [])),
};

// What package.json has under `dependencies` stays outside, and every other library is bundled. Those that each start
// needs are bundled: Node takes longer to find their hundreds of files than a game takes to load.
export default defineConfig({
  entry: {
    cli: 'packages/cli/src/cli.ts',
    index: 'packages/cli/src/index.ts',
    engine: 'packages/engine/src/index.ts',
    'odds-worker': 'packages/cli/src/host/language/odds-worker.ts',
    'simulate-worker': 'packages/cli/src/host/simulation/worker.ts',
  },
  format: 'esm',
  target: 'node20',
  splitting: true,
  clean: true,
  removeNodeProtocol: false,
  esbuildPlugins: [requiredBuiltins, noteLibraries],
  esbuildOptions: (options) => void Object.assign(options, { alias }),
  async onSuccess() {
    const bundled = new Set([...libraries, ...(await buildPage())]);
    writeFileSync('dist/LICENSES.txt', [...bundled].map(licenceOf).join('\n---\n\n'));
  },
});
