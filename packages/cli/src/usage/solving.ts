import type { Command } from 'commander';
import { formatOption, packCommand, setupOptions, wholeNumber } from '../flags';
import { lazy } from './lazy';

export function addSolvingCommands(program: Command): void {
  setupOptions(packCommand(program, 'solve', 'work out the exact odds, and find traps and faults'))
    .option('--max-states <n>', 'refuse a game that has more (default: 1,000,000)', wholeNumber(1))
    .addOption(formatOption('pretty', 'json'))
    .action(lazy(() => import('../commands/solve')));

  packCommand(program, 'graph', 'draw the flowchart of a pack')
    .option('--start <scene>', 'draw only what this scene or event leads to')
    .addOption(formatOption('mermaid', 'dot', 'svg'))
    .action(lazy(() => import('../commands/graph')));
}
