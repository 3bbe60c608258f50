// Lets `npm start`, `npm test` and an install from git work on a bare clone.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

if (!existsSync('node_modules/tsup')) {
  // The flags of the npm command that runs this reach it through the environment, and are not meant for it.
  const own = '--global=false --location=project --install-links=false --dry-run=false --json=false';
  const command = `npm ci ${own} --prefix . --include=dev --ignore-scripts --no-audit --no-fund`;
  // Standard output belongs to that command too, as in `npm pack --json`.
  process.exit(spawnSync(command, { stdio: ['ignore', 2, 2], shell: true }).status ?? 1);
}
