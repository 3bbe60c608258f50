import type { Command } from 'commander';
import { formatOption, packCommand, setupOptions, wholeNumber } from '../flags';
import { lazy } from './lazy';

export function addPlayingCommands(program: Command): void {
  program
    .command('menu', { isDefault: true, hidden: true })
    .allowExcessArguments()
    .option('--plain', 'lines of text in place of the full screen')
    .option('--lang <tag>', 'the language, such as es')
    .option('--allow-plugins', 'let a saved game run the code of its pack')
    .action(lazy(() => import('../commands/menu')));

  program
    .command('list')
    .description('list the bundled packs')
    .action(lazy(() => import('../commands/list')));

  setupOptions(packCommand(program, 'play', 'play a game'))
    .option('--seed <n>', 'the same seed and answers give the same game', wholeNumber())
    .option('--plain', 'lines of text in place of the full screen')
    .option('--json', 'one JSON object at the start and after each answer')
    .option('--lang <tag>', 'the language, such as es')
    .option('--save <file>', 'write the game there at every prompt')
    .option('--load <file>', 'go on from a saved game')
    .option('--record <file>', 'write the seed and the answers there, for replay')
    .option('--watch', 'reload the pack whenever one of its files is saved, and play on')
    .action(lazy(() => import('../commands/play')));

  program
    .command('replay')
    .description('play a recording again')
    .argument('<file>', 'a file written by play --record')
    .option('--pack <pack>', 'the pack to play it on, if that has moved')
    .option('--with <mod>', 'with --pack: a mod to add; may be repeated', (mod, mods: string[] = []) => [...mods, mod])
    .option('--allow-plugins', "run the pack's own code")
    .option('--json', 'one JSON object at the start and after each answer')
    .option('--lang <tag>', 'the language, such as es')
    .addOption(formatOption('plain', 'json', 'test').conflicts('json'))
    .action(lazy(() => import('../commands/replay')));
}
