import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { alias } from './scripts/build/modules.ts';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  resolve: {
    alias: {
      ...alias,
      '@turnwright/engine/play': here('packages/engine/src/play-api.ts'),
      '@turnwright/engine/internal': here('packages/engine/src/internal'),
      '@turnwright/engine': here('packages/engine/src/index.ts'),
      turnwright: here('packages/cli/src/index.ts'),
    },
  },
  test: {
    include: ['test/**/*.test.ts'],
    maxWorkers: '100%',
    // Each test file would otherwise start a process and import the source again, so a test must undo what it stubs.
    isolate: false,
    unstubEnvs: true,
    restoreMocks: true,
    // Each run would otherwise have the source compiled again.
    experimental: { fsModuleCache: true },
    // No test is timed: this only stops a hang, so it leaves room for a busy machine.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
