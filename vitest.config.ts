import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { alias } from './scripts/build/aliases.mjs';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** The longest tests, which need only the public exports. They run first, and on dist/, which is faster. */
const ON_THE_BUILD = [
  'test/web/page.test.ts',
  'test/content/{honey,zoo,zoo-*}/*.test.ts',
  'test/content/truthful.test.ts',
  'test/engine/translation/{bundled,check}.test.ts',
  'test/playtest/{solve,simulate}/{loops,property,secrets}.test.ts',
  'test/playtest/*/{bundled,walkthrough,agreement,secrets}.test.ts',
  'test/engine/base/limits.test.ts',
  'test/properties/{mutations,games,stories}.test.ts',
];

const SOURCES = {
  ...alias,
  turnwright: here('packages/cli/src/index.ts'),
};

export default defineConfig({
  test: {
    projects: [
      {
        extends: true,
        resolve: { alias: { turnwright: here('dist/index.js') } },
        test: { name: 'build', include: ON_THE_BUILD, server: { deps: { external: [/\/dist\/[^/]+$/] } } },
      },
      {
        extends: true,
        resolve: { alias: SOURCES },
        test: { name: 'source', include: ['test/**/*.test.ts'], exclude: [...ON_THE_BUILD, '**/node_modules/**'] },
      },
    ],
    maxWorkers: '100%',
    // Each test file would otherwise start a process and import the source again, so a test must undo what it stubs.
    isolate: false,
    unstubEnvs: true,
    restoreMocks: true,
    // Reading extra certificates slows each start of Node, and no test uses the network.
    env: { NODE_EXTRA_CA_CERTS: '' },
    // Each run would otherwise have the source compiled again.
    experimental: { fsModuleCache: true },
    // No test is timed: this only stops a hang, so it leaves room for a busy machine.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
