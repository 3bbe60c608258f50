import { checkedPackId, headerFrom, type Header } from '@turnwright/authoring/scaffold/header';
import { UsageError } from '@turnwright/engine';
import { basename } from 'node:path';
import { displayPath } from '../host/disk-source';
import { bundledIds } from '../host/installation';
import { unknownFlag } from './arguments';
import { isPack } from './disk';
import type { Job } from './job';

/** The id and title of a new pack, from the name of its folder. The id is none that `taken` or a bundled pack has. */
export function headerFromFolder(folder: string, taken: string[] = []): Header {
  return headerFrom(basename(folder), [...taken, ...bundledIds()]);
}

/** The same for `new game` and `new mod`, which take `--id`, `--title` and these other flags. */
export function headerOf({ what, folder, flags, fields }: Job, taken: string[], others: string[] = []): Header {
  const header = headerFromFolder(folder, taken);
  for (const [name, value] of fields) {
    if (others.includes(name)) continue;
    if (name !== 'title' && name !== 'name') throw unknownFlag(name, what, ['id', 'title', ...others]);
    if (!value?.trim()) throw new UsageError(`\`--${name}\` needs a value.`, `Write \`--${name} "My Game"\`.`);
    header.title = value.trim();
  }
  return flags.id === undefined ? header : { ...header, id: checkedPackId(flags.id) };
}

export function refuseIfPack({ folder }: Job): void {
  if (!isPack(folder)) return;
  const message = `${displayPath(folder)} is a pack already, and \`new\` never overwrites a file.`;
  throw new UsageError(message, 'Name a folder that has no pack.yaml; it need not be there yet.');
}
