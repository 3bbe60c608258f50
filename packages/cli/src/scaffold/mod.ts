import { modDraft } from '@turnwright/authoring/scaffold/mod';
import { nearest, UsageError, type Pack } from '@turnwright/engine';
import { diskSource } from '../host/disk-source';
import { bundledIds } from '../host/installation';
import { requirePack } from '../host/load';
import { catalogue } from './catalogue';
import { headerOf, refuseIfPack } from './header';
import { commandFor, destinationOf, finish, type Job } from './job';
import { listed } from './names';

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

export async function newMod(job: Job): Promise<number> {
  refuseIfPack(job);
  const base = await baseOf(job);
  const taken = base.packs.map(({ id }) => id);
  const things = catalogue(base);
  return finish(job, modDraft(destinationOf(job), base, headerOf(job, taken)), [
    ...(things.length > 0 ? [`Add to it with \`${commandFor(job, 'new WHAT')}\`, where WHAT is one of:`] : []),
    ...things,
    `Play it: ${commandFor(job, 'play')}`,
  ]);
}
