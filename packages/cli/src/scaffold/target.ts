import { blueprintFor, bundledPacks, packsWith } from '@turnwright/authoring/scaffold/catalogue';
import type { Draft } from '@turnwright/authoring/scaffold/draft';
import { modDraft } from '@turnwright/authoring/scaffold/mod';
import { blueprintsOf, nearest, UsageError, type Blueprint, type Pack } from '@turnwright/engine';
import { dirname } from 'node:path';
import { diskSource, displayPath } from '../host/disk-source';
import { requirePack } from '../host/load';
import { isPack } from './disk';
import { headerFromFolder } from './header';
import { commandFor, destinationOf, type Job } from './job';
import { baseOf, findBase } from './mod';
import { listed } from './names';

/** What to make, and in which pack. */
export interface Target {
  blueprint: Blueprint;
  /** The mod to start, where the folder is no pack yet. */
  mod: Draft;
  /** The entry that `--extends` names, where it names no pack. */
  parent: string | undefined;
}

const BUILT_IN = ['game', 'mod', 'plugin'];

function unknownThing({ what }: Job, packs: Pack[], owner: string): UsageError {
  const ids = [...new Set([...BUILT_IN, ...packs.flatMap(blueprintsOf).map(({ id }) => id)])];
  const guess = nearest(what, ids) ?? nearest(`${what}s`, ids);
  const help = guess ? `Did you mean \`${guess}\`?` : `You can make ${listed(ids)}.`;
  return new UsageError(`${owner} no kind or template called \`${what}\`.`, help);
}

async function blueprintIn(pack: Pack, job: Job): Promise<Blueprint> {
  const blueprint = blueprintFor(job.what, pack);
  if (blueprint) return blueprint;
  const bundled = await bundledPacks(diskSource);
  const game = bundled.find(({ folder }) => folder === pack.packs[0]!.folder);
  // In a game of one's own, that a bundled pack has the word is no help.
  const [other] = game ? packsWith(job.what, bundled) : [];
  if (!other) throw unknownThing(job, [pack], `\`${pack.id}\` has`);
  const base = pack.packs.length > 1 ? `is a mod of \`${game!.id}\`, and ` : '';
  throw new UsageError(
    `\`${pack.id}\` ${base}has no kind or template called \`${job.what}\`. That belongs to \`${other.id}\`.`,
    `A mod is for one game, so start another: turnwright new ${job.what} my-${other.id}`,
  );
}

/** A pack inside another would take its folder's files away from it. */
function refuseInsidePack(job: Job): void {
  for (let outer = job.folder; outer !== dirname(outer);) {
    outer = dirname(outer);
    if (!isPack(outer)) continue;
    const help = `To add to that pack, run \`${commandFor({ ...job, folder: outer }, `new ${job.what}`)}\`.`;
    throw new UsageError(`${displayPath(job.folder)} is inside another pack's folder.`, help);
  }
}

async function guessBase(job: Job): Promise<Pack> {
  refuseInsidePack(job);
  const bundled = await bundledPacks(diskSource);
  const [base, ...others] = packsWith(job.what, bundled);
  if (!base) throw unknownThing(job, bundled, `${displayPath(job.folder)} is not a pack, and the bundled packs have`);
  return others.length > 0 ? baseOf({ ...job, flags: { ...job.flags, extends: undefined } }) : base;
}

export async function targetOf(job: Job): Promise<Target> {
  const { folder, flags } = job;
  const named = flags.extends === undefined ? undefined : findBase(flags.extends, job);
  if (isPack(folder)) {
    const { pack } = await requirePack(folder, flags);
    const blueprint = await blueprintIn(pack, job);
    const isEntry = blueprint.blanks.some(
      (blank) => blank.id === 'extends' && 'answer' in blank.read(flags.extends ?? ''),
    );
    const isBase = !isEntry && pack.packs.some((each) => each.folder === named);
    return { blueprint, mod: new Map(), parent: isBase ? undefined : flags.extends };
  }
  const base = named ? await baseOf(job) : await guessBase(job);
  const taken = base.packs.map(({ id }) => id);
  return {
    blueprint: await blueprintIn(base, job),
    mod: modDraft(destinationOf(job), base, headerFromFolder(folder, taken)),
    parent: named ? undefined : flags.extends,
  };
}
