import { bundledPacks } from '@turnwright/authoring/scaffold/catalogue';
import { UsageError } from '@turnwright/engine';
import type { Command } from 'commander';
import { basename, dirname } from 'node:path';
import { diskSource } from '../host/disk-source';
import { requirePack } from '../host/load';
import { Status } from '../report/failure';
import { printable } from '../report/style';
import { newAddition } from '../scaffold/addition';
import { splitArguments } from '../scaffold/arguments';
import { catalogue, catalogueLine } from '../scaffold/catalogue';
import { isPack, realFolder } from '../scaffold/disk';
import { newGame } from '../scaffold/game';
import { Interview } from '../scaffold/interview';
import type { NewFlags } from '../scaffold/job';
import { newMod } from '../scaffold/mod';
import { newPlugin } from '../scaffold/plugin';

const BUILT_IN = new Map([
  ['game', { make: newGame, description: 'A story, a game of numbers or a map game, to grow into your own' }],
  ['mod', { make: newMod, description: 'A pack that adds to a game and changes it' }],
  ['plugin', { make: newPlugin, description: 'TypeScript that gives a pack new steps and functions' }],
]);

async function listThings(flags: NewFlags): Promise<number> {
  const packs = isPack('.') ? [(await requirePack('.', flags)).pack] : await bundledPacks(diskSource);
  const lines = ['Usage: turnwright new <what> <dir>', ''];
  lines.push(...[...BUILT_IN].map(([id, { description }]) => catalogueLine(id, description)));
  for (const pack of packs) {
    const things = catalogue(pack).filter((line) => !lines.includes(line));
    if (things.length > 0) lines.push('', `For ${pack.title} (${pack.id}):`, ...things);
  }
  process.stderr.write(printable(`${lines.join('\n')}\n`));
  return Status.wrongCall;
}

/** The parser cannot tell a field's value from a folder, so the arguments are read here from the start. */
export async function run(_what: unknown, _dir: unknown, flags: NewFlags, command: Command): Promise<number> {
  const { words, fields } = splitArguments(command.args, flags.set);
  const [what, dir = isPack('.') ? '.' : undefined, extra] = words;
  if (what === undefined) return listThings(flags);
  if (!dir)
    throw new UsageError('`new` needs a folder to write in.', `Name one, as in \`turnwright new ${what} my-${what}\`.`);
  if (extra !== undefined) {
    const help = 'Put quotes round a name that has spaces, as in `--name "Red Panda"`.';
    throw new UsageError(`\`new\` takes a thing and a folder, but there is also \`${extra}\`.`, help);
  }
  const folder = realFolder(basename(dir) === 'pack.yaml' ? dirname(dir) : dir);
  const interview = new Interview();
  try {
    return await (BUILT_IN.get(what.toLowerCase())?.make ?? newAddition)({ what, folder, flags, fields, interview });
  } finally {
    interview.close();
  }
}
