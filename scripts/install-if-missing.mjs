// Lets `npm start`, `npm test` and an install from git work on a bare clone.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

if (!existsSync('node_modules/tsup')) {
  const command = 'npm ci --global=false --prefix . --include=dev --ignore-scripts';
  process.exit(spawnSync(command, { stdio: 'inherit', shell: true }).status ?? 1);
}
