import { UsageError } from '@turnwright/engine';
import type { Command } from 'commander';
import { distance } from 'fastest-levenshtein';
import { bundledIds } from '../host/installation';
import { run as list } from './list';

/** The menu is what runs without a command, so a misspelt command ends up here. */
function unknownCommand(word: string, program: Command): UsageError {
  const guess = program.commands.map((command) => command.name()).find((name) => distance(name, word) <= 2);
  const help =
    bundledIds().includes(word) || !guess
      ? `To play a pack, run \`turnwright play ${word}\`. \`turnwright --help\` lists the commands.`
      : `Did you mean \`${guess}\`?`;
  return new UsageError(`There is no command called \`${word}\`.`, help);
}

export async function run(_: unknown, command: Command): Promise<number> {
  if (command.args[0] !== undefined) throw unknownCommand(command.args[0], command.parent!);
  return list();
}
