import { InvalidArgumentError, Option, type Command } from 'commander';
import { formatOption, packCommand, packOptions } from '../flags';
import { lazy } from './lazy';

const NEW_EXAMPLES = `
Every field is a flag too, and what is missing is asked for. With no <what>, lists what can be made.

Examples:
  turnwright new game my-game --title "My Game"
  turnwright new game my-story --starter story      (or numbers, or map)
  turnwright new mod my-mod --extends zoo
  turnwright new animal my-mod
  turnwright new animal my-mod --name Otter --cost 2000 --babies 3 --food 1.5 --payoff 0.1
  turnwright new boss my-bosses --name "The Clockmaker"`;

function port(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('Give a whole number up to 65535, or 0 for any port that is free.');
}

export function addAuthoringCommands(program: Command): void {
  program
    .command('studio')
    .description('make a game in the browser, with the game playing beside it')
    .argument('[dir]', 'a pack, or a folder for packs; this folder if not given')
    .option('--port <port>', 'serve on this port of 127.0.0.1; 0 for any', port)
    .option('--no-open', 'print the address, and open no browser')
    .option('--out <file>', 'write the studio as one offline page, which keeps projects in the browser')
    .action(lazy(() => import('../commands/studio')));

  packCommand(program, 'new', 'start a game, a mod or a plugin, or add to a pack', [
    '[what]',
    "game, mod, plugin, or one of the pack's kinds or templates",
  ])
    .argument('[dir]', "the pack's folder, which is made if it is not there")
    .usage('<what> <dir> [options]')
    .option('--id <id>', 'the id of the new thing; made from its name if not given')
    .option('--extends <pack>', 'the pack that a new mod is for, or the entry that a new entry starts from')
    .option('--set <field=value>', 'for a field named like one of these options', (pair, pairs: string[] = []) => [
      ...pairs,
      pair,
    ])
    .allowUnknownOption()
    .allowExcessArguments()
    .addHelpText('after', NEW_EXAMPLES)
    .action(lazy(() => import('../commands/new')));

  packCommand(program, 'show', 'print the merged content, with the file behind each value')
    .argument('[id]', 'a section, an id, or a path such as animals.tiger')
    .action(lazy(() => import('../commands/show')));

  packCommand(program, 'translate', "write or update a pack's .po file, or say how complete each language is")
    .option('--lang <tag>', 'write or update locales/TAG.po')
    .option('--template', 'write locales/ID.pot, for Weblate or msgmerge')
    .option('--all', 'in a mod, list the text of the packs that it extends as well')
    .addOption(formatOption('pretty', 'json'))
    .action(lazy(() => import('../commands/translate')));

  packCommand(program, 'schema', "print the JSON Schema of a pack's files, for editors")
    .option('--out <file>', 'write it to this file, replacing an older schema')
    .action(lazy(() => import('../commands/schema')));

  packOptions(program.command('lsp').description('serve an editor: errors as you type, completion, rename and odds'))
    .option('--stdio', 'talk on standard input and output, as it always does')
    .addOption(new Option('--clientProcessId <id>').hideHelp())
    .action(lazy(() => import('../commands/lsp')));
}
