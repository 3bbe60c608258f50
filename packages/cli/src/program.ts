import { Command } from 'commander';
import { version } from './host/installation';
import { addAuthoringCommands } from './usage/authoring';
import { addBalancingCommands } from './usage/balancing';
import { addCheckingCommands } from './usage/checking';
import { addPlayingCommands } from './usage/playing';
import { addPluginCommands } from './usage/plugins';
import { addSharingCommands } from './usage/sharing';
import { addSimulatingCommands } from './usage/simulating';
import { addSolvingCommands } from './usage/solving';

export function buildProgram(): Command {
  const program = new Command('turnwright')
    .description('Play, write and playtest games made of YAML. With no command, a menu of games.')
    .addHelpText('after', '\nThe menu takes --plain, --lang <tag> and --allow-plugins.')
    .version(version())
    .showHelpAfterError('Add --help to see how to call it.')
    .exitOverride();

  addPlayingCommands(program);
  addCheckingCommands(program);
  addSimulatingCommands(program);
  addSolvingCommands(program);
  addBalancingCommands(program);
  addAuthoringCommands(program);
  addSharingCommands(program);
  addPluginCommands(program);
  return program;
}
