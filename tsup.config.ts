import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { defineConfig, type Options } from 'tsup';

/** Libraries that every start needs. Node takes longer to find their hundreds of files than a game takes to load. */
const INLINED = [
  'commander',
  'yaml',
  'ajv',
  'fast-uri',
  'fast-deep-equal',
  'json-schema-traverse',
  'pure-rand',
  'fastest-levenshtein',
];

function licenceOf(name: string): string {
  const file = readdirSync(`node_modules/${name}`).find((each) => /^licen[cs]e/i.test(each));
  return `${name}\n\n${readFileSync(`node_modules/${name}/${file}`, 'utf8')}`;
}

/** An ES module has no `require`, with which commander asks for Node's own modules. */
const requiredBuiltins: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'required-builtins',
  setup(build) {
    const namespace = 'builtin';
    build.onResolve({ filter: /^node:/ }, ({ path, kind }) => (kind === 'require-call' ? { path, namespace } : null));
    build.onLoad({ filter: /./, namespace }, ({ path }) => ({
      contents: `module.exports = process.getBuiltinModule('${path}');`,
    }));
  },
};

export default defineConfig({
  entry: {
    cli: 'packages/cli/src/cli.ts',
    index: 'packages/cli/src/index.ts',
    engine: 'packages/engine/src/index.ts',
    'simulate-worker': 'packages/cli/src/host/simulation/worker.ts',
  },
  format: 'esm',
  target: 'node20',
  splitting: true,
  clean: true,
  removeNodeProtocol: false,
  noExternal: INLINED,
  esbuildPlugins: [requiredBuiltins],
  esbuildOptions(options) {
    options.alias = {
      // The same code as yaml's build for Node, which reads an environment variable at every token.
      yaml: resolve('node_modules/yaml/browser/index.js'),
      ajv: resolve('scripts/build/lazy-ajv.cjs'),
    };
  },
  onSuccess: async () => writeFileSync('dist/LICENSES.txt', INLINED.map(licenceOf).join('\n\n---\n\n')),
});
