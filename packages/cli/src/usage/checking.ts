import type { Command } from 'commander';
import { formatOption, maxWorkOption, packCommand } from '../flags';
import { lazy } from './lazy';

export function addCheckingCommands(program: Command): void {
  packCommand(program, 'validate', 'check packs, and report every problem', [
    '<path...>',
    'packs, files in packs, or folders that hold packs',
  ])
    .addOption(formatOption('pretty', 'json', 'github', 'sarif'))
    .option('--strict', 'let warnings fail too')
    .action(lazy(() => import('../commands/validate')));

  packCommand(program, 'test', "run a pack's tests, and the rules of the pack that it extends")
    .addOption(formatOption('pretty', 'json', 'github', 'sarif', 'junit'))
    .option('--only <text>', 'run only the tests with this in their name')
    .option('--all', 'run the playthroughs of the base and of earlier mods too')
    .addOption(maxWorkOption('the units of work that each test may take (default: 2,000,000,000)'))
    .option('--transcript', 'show all that each playthrough showed')
    .action(lazy(() => import('../commands/test')));
}
