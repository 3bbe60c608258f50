import { UsageError, type Filling } from '@turnwright/engine';
import { basename } from 'node:path';
import { displayPath } from '../host/disk-source';
import { bundledIds } from '../host/installation';
import { unknownFlag } from './arguments';
import { isPack } from './draft';
import type { Job } from './job';
import { slug } from './names';

/** The id and title of a new pack, from the name of its folder. The id is none that `taken` or a bundled pack has. */
export function headerFromFolder(folder: string, taken: string[] = []): Map<string, Filling> {
  const name = basename(folder);
  let id = /^[a-z0-9_-]+$/.test(name) ? name : slug(name).replaceAll('_', '-') || 'my-pack';
  while ([...taken, ...bundledIds()].includes(id)) id = `my-${id}`;
  const words = name.replace(/[\s_-]+/g, ' ').trim() || id;
  const title = words.replace(/(?<=^| )\p{Ll}/gu, (letter) => letter.toUpperCase());
  return new Map([
    ['id', id],
    ['title', title],
  ]);
}

/** The same for `new game` and `new mod`, which take `--id` and `--title`. */
export function headerOf({ what, folder, flags, fields }: Job, taken: string[] = []): Map<string, Filling> {
  const header = headerFromFolder(folder, taken);
  for (const [name, value] of fields) {
    if (name !== 'title' && name !== 'name') throw unknownFlag(name, what, ['id', 'title']);
    if (!value?.trim()) throw new UsageError(`\`--${name}\` needs a value.`, `Write \`--${name} "My Game"\`.`);
    header.set('title', value.trim());
  }
  if (flags.id === undefined) return header;
  if (!/^[a-z0-9_-]+$/.test(flags.id))
    throw new UsageError(`\`${flags.id}\` is not a pack's id.`, 'Use lower-case letters, digits, - and _.');
  return header.set('id', flags.id);
}

export function refuseIfPack({ folder }: Job): void {
  if (!isPack(folder)) return;
  const message = `${displayPath(folder)} is a pack already, and \`new\` never overwrites a file.`;
  throw new UsageError(message, 'Name a folder that has no pack.yaml; it need not be there yet.');
}
