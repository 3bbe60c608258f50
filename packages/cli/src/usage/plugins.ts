import type { Command } from 'commander';
import { packCommand, type PackFlags } from '../flags';
import { hasFullScreen } from '@turnwright/terminal/display';
import { lazy } from './lazy';

/** Play in lines promises to leave no file, so it reads the cache of compiled plugins and never writes it. */
function playsInLines(command: Command): boolean {
  const { plain, json } = command.opts<{ plain?: boolean; json?: boolean }>();
  return command.name() === 'replay' || (command.name() === 'play' && Boolean(plain || json || !hasFullScreen()));
}

export function addPluginCommands(program: Command): void {
  packCommand(program, 'types', "write a pack's TypeScript declarations")
    .option('--out <file>', 'write them there, in place of standard output')
    .action(lazy(() => import('../commands/types')));

  program.hook('preAction', async (_, command) => {
    if (command.opts<PackFlags>().allowPlugins)
      (await import('../host/plugins/cache-policy')).useDiskCache(!playsInLines(command));
  });
}
