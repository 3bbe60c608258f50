import { nearest, UsageError } from '@turnwright/engine';
import type { Command } from 'commander';
import { bundledIds } from '../host/installation';
import { loadToPlay } from '../host/load';
import { reportDiagnostics } from '../report/failure';
import { hasFullScreen, isTerminal } from '../ui/display';
import { reportFaults } from '../ui/faults';
import { run as list } from './list';

/** The menu is what runs without a command, so a misspelt command ends up here. */
function unknownCommand(word: string, program: Command): UsageError {
  const guess = nearest(
    word,
    program.commands.map((command) => command.name()),
  );
  const help =
    bundledIds().includes(word) || !guess
      ? `To play a pack, run \`turnwright play ${word}\`. \`turnwright --help\` lists the commands.`
      : `Did you mean \`${guess}\`?`;
  return new UsageError(`There is no command called \`${word}\`.`, help);
}

interface Flags {
  plain?: boolean;
  lang?: string;
  allowPlugins?: boolean;
}

export async function run(flags: Flags, command: Command): Promise<number> {
  if (command.args[0] !== undefined) throw unknownCommand(command.args[0], command.parent!);
  if (!flags.plain && !isTerminal()) {
    const status = await list();
    process.stdout.write('\nTo play one: turnwright play ID\n');
    return status;
  }
  // One broken game does not keep the player from the others.
  const results = await Promise.all(bundledIds().map((id) => loadToPlay(id)));
  for (const { pack, diagnostics } of results) if (!pack) reportDiagnostics(diagnostics);
  const packs = results.flatMap(({ pack }) => pack ?? []);
  if (flags.plain || !hasFullScreen()) return (await import('../ui/plain-menu')).plainMenu(packs, flags);
  return reportFaults(await (await import('../ui/screen')).showMenu(packs, flags));
}
