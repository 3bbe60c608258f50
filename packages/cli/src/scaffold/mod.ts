import { fillTemplate, nearest, showContent, UsageError, type Filling, type Pack } from '@turnwright/engine';
import { relative, sep } from 'node:path';
import { parse } from 'yaml';
import { diskSource } from '../host/disk-source';
import { bundledIds } from '../host/installation';
import { requirePack } from '../host/load';
import { catalogue } from './catalogue';
import type { Draft } from './draft';
import { headerOf, refuseIfPack } from './header';
import { commandFor, finish, type Job } from './job';
import { listed } from './names';

const PACK = `# A mod adds to another pack, and changes it, without touching its files.
# Every .yaml file in this folder is part of the mod. A line that starts with # is a comment.
format: 1
id: {{id}}
title: {{title}}
version: 0.1.0

# The pack that this one builds on. \`turnwright show\` prints all that it has.
extends: {{base}}

# To add something, give it a new id, here or in a file of its own.
# To change something, write its id and only the keys that differ under \`patch\`.
`;

const PATCH = `# For example, take the "# " from the start of these three lines and change the number:
# patch:
#   variables:
#     {{variable}}: {{value}}
`;

/** The folder of the pack that a reference names, from here or from the new mod. */
export const findBase = (reference: string, { folder }: Job): string | undefined =>
  reference.trim() === '' ? undefined : (diskSource.find(reference) ?? diskSource.find(reference, folder));

function adviceOnBase(reference: string): string {
  const guess = nearest(reference, bundledIds());
  return guess ? `Did you mean \`${guess}\`?` : `Give ${listed(bundledIds(), 'or')}, or the folder of a pack.`;
}

/** The pack that `--extends` names, which is asked for if it is missing. */
export async function baseOf(job: Job): Promise<Pack> {
  const asked = (): Promise<{ answer: string } | undefined> =>
    job.interview.ask<string>(
      `The game that the mod is for (${listed(bundledIds(), 'or')}, or a folder)`,
      'extends: ',
      (line) =>
        findBase(line.trim(), job)
          ? { answer: line.trim() }
          : { refusal: `That is no pack. ${adviceOnBase(line.trim())}` },
    );
  const reference = job.flags.extends ?? (await asked())?.answer;
  if (reference === undefined) {
    const help = `Add \`--extends\` with ${listed(bundledIds(), 'or')}, or with the folder of a pack.`;
    throw new UsageError('A mod needs a pack to extend, so nothing was written.', help);
  }
  const folder = findBase(reference, job);
  if (!folder) throw new UsageError(`There is no pack at \`${reference}\`.`, adviceOnBase(reference));
  return (await requirePack(folder, job.flags)).pack;
}

/** How a pack.yaml in the folder names the base. */
function referenceTo(base: Pack, folder: string): string {
  const bundled = bundledIds().find((id) => diskSource.find(id) === base.folder);
  const path = relative(folder, base.folder).split(sep).join('/');
  return bundled ?? (/^(\.\.(\/|$)|[a-z]:)/i.test(path) ? path : `./${path}`);
}

/** A patch of the base's first number, as it stands, so that the example works. */
function examplePatch(base: Pack): string {
  const { variables } = parse(showContent(base, { id: 'variables' })) as { variables: Record<string, unknown> };
  const first = Object.entries(variables).find(([, value]) => typeof value === 'number');
  return first ? PATCH.replace('{{variable}}', first[0]).replace('{{value}}', String(first[1])) : '';
}

export function modDraft(folder: string, base: Pack, header: Map<string, Filling>): Draft {
  const answers = new Map([...header, ['base', referenceTo(base, folder)]]);
  return new Map([['pack.yaml', fillTemplate(PACK, answers) + examplePatch(base)]]);
}

export async function newMod(job: Job): Promise<number> {
  refuseIfPack(job);
  const base = await baseOf(job);
  const taken = base.packs.map(({ id }) => id);
  const things = catalogue(base);
  return finish(job, modDraft(job.folder, base, headerOf(job, taken)), [
    ...(things.length > 0 ? [`Add to it with \`${commandFor(job, 'new WHAT')}\`, where WHAT is one of:`] : []),
    ...things,
    `Play it: ${commandFor(job, 'play')}`,
  ]);
}
