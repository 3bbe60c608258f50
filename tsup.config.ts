import { defineConfig } from 'tsup';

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
});
