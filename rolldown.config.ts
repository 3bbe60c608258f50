import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { defineConfig, type Plugin } from 'rolldown';
import { chunks } from './scripts/build/chunks';
import { librariesOf, licenceOf } from './scripts/build/licences';
import { alias } from './scripts/build/modules';
import { buildPage } from './scripts/build/page';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8')) as { dependencies: Record<string, string> };

/** An ES module has no `require`, with which commander asks for Node's own modules. */
const builtins: Plugin = {
  name: 'builtins',
  resolveId: {
    filter: { id: /^node:/ },
    handler: (id, _, { kind }) => (kind === 'require-call' ? `\0${id}` : { id, external: true }),
  },
  load: {
    filter: { id: /^\0node:/ },
    handler: (id) => `module.exports = process.getBuiltinModule('${id.slice(1)}');`,
  },
};

const finish: Plugin = {
  name: 'finish',
  async writeBundle(_, files) {
    chmodSync('dist/cli.js', 0o755);
    const [ofPage] = await Promise.all([buildPage(), import(pathToFileURL(resolve('dist/parse-packs.js')).href)]);
    rmSync('dist/parse-packs.js');
    const modules = Object.values(files).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
    writeFileSync(
      'dist/LICENSES.txt',
      [...new Set([...librariesOf(modules), ...ofPage])].map(licenceOf).join('\n---\n\n'),
    );
  },
};

// What package.json has under `dependencies` stays outside, and every other library is bundled. Those that each start
// needs are bundled: Node takes longer to find their hundreds of files than a game takes to load.
export default defineConfig({
  input: {
    cli: 'packages/cli/src/cli.ts',
    index: 'packages/cli/src/index.ts',
    engine: 'packages/engine/src/index.ts',
    'odds-worker': 'packages/cli/src/host/language/odds-worker.ts',
    'simulate-worker': 'packages/cli/src/host/simulation/worker.ts',
    'parse-packs': 'scripts/build/parse-packs.ts',
  },
  // Under `node`, libraries would give the engine their builds that need Node.
  platform: 'neutral',
  preserveEntrySignatures: 'allow-extension',
  tsconfig: 'tsconfig.json',
  external: Object.keys(dependencies).map((name) => new RegExp(`^${name}(/|$)`)),
  resolve: { alias, mainFields: ['module', 'main'] },
  checks: { bundlerTimings: false },
  plugins: [builtins, finish],
  output: {
    cleanDir: true,
    charset: 'ascii',
    comments: false,
    topLevelVar: true,
    codeSplitting: { groups: [chunks()] },
  },
});
