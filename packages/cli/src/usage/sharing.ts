import type { Command } from 'commander';
import { packCommand } from '../flags';
import { lazy } from './lazy';

export function addSharingCommands(program: Command): void {
  packCommand(program, 'export', 'write a game as one web page')
    .requiredOption('--out <file>', 'the page, or a .zip that holds it as index.html; replaces an older one')
    .option('--watch', 'write it again after each edit')
    .option('--start <scene>', 'begin at this scene, with saves and scores of its own')
    .option('--lang <tag>', "the language that it opens in, in place of the player's own")
    .option('--key <key>', "what players' saves are kept under; the pack's own `key` if not given")
    .action(lazy(() => import('../commands/export')));
}
