import { Option, type Command } from 'commander';
import {
  formatOption,
  loadOption,
  maxWorkOption,
  packCommand,
  scenarioOptions,
  seesOption,
  wholeNumber,
} from '../flags';
import { lazy } from './lazy';

export function addSolvingCommands(program: Command): void {
  scenarioOptions(packCommand(program, 'solve', 'work out the exact odds, and find traps and faults'))
    .addOption(loadOption())
    .addOption(seesOption('best play'))
    .option('--max-states <n>', 'refuse a game that has more (default: 1,000,000)', wholeNumber(1))
    .addOption(formatOption('pretty', 'json'))
    .action(lazy(() => import('../commands/solve')));

  scenarioOptions(packCommand(program, 'walkthrough', 'find one real game that wins, in a game of any size'))
    .addOption(loadOption())
    .addOption(new Option('--to <ending>', 'the ending to come to (default: any win)').conflicts('goal'))
    .addOption(
      new Option('--seed <n>', 'search only the game with this seed').argParser(wholeNumber()).conflicts('load'),
    )
    .addOption(maxWorkOption('give up after so many units of work (default: 300,000,000)'))
    .option('--record <file>', 'write the game there, for replay')
    .addOption(formatOption('pretty', 'json', 'test'))
    .action(lazy(() => import('../commands/walkthrough')));

  packCommand(program, 'graph', 'draw the flowchart of a pack')
    .option('--start <scene>', 'draw only what this scene or event leads to')
    .addOption(formatOption('mermaid', 'dot', 'svg'))
    .action(lazy(() => import('../commands/graph')));
}
