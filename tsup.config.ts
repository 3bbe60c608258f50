import { defineConfig } from 'tsup';

// Only the declarations. scripts/build/targets.mjs has the code's options.
export default defineConfig({
  entry: { index: 'packages/cli/src/index.ts', engine: 'packages/cli/src/engine.ts' },
  format: 'esm',
  dts: { only: true, compilerOptions: { noCheck: true } },
});
