import type { Command } from 'commander';
import { formatOption, loadOption, packCommand, scenarioOptions, wholeNumber } from '../flags';
import { lazy } from './lazy';

export function addSolvingCommands(program: Command): void {
  scenarioOptions(packCommand(program, 'solve', 'work out the exact odds, and find traps and faults'))
    .addOption(loadOption())
    .option('--max-states <n>', 'refuse a game that has more (default: 1,000,000)', wholeNumber(1))
    .addOption(formatOption('pretty', 'json'))
    .action(lazy(() => import('../commands/solve')));

  packCommand(program, 'graph', 'draw the flowchart of a pack')
    .option('--start <scene>', 'draw only what this scene or event leads to')
    .addOption(formatOption('mermaid', 'dot', 'svg'))
    .action(lazy(() => import('../commands/graph')));
}
