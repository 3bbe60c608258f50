// Rolldown's own command lists its files on standard output, which under `npm start` belongs to the game.
import { build } from 'rolldown';
import { loadConfig } from 'rolldown/config';

await build(await loadConfig('rolldown.config.ts'));
