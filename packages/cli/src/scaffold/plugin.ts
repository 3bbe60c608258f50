import type { Draft } from '@turnwright/authoring/scaffold/draft';
import { idFrom } from '@turnwright/authoring/scaffold/names';
import { pluginDraft } from '@turnwright/authoring/scaffold/plugin';
import { UsageError } from '@turnwright/engine';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { displayPath } from '../host/disk-source';
import { requirePack } from '../host/load';
import { unknownFlag } from './arguments';
import { isPack, writeDraft } from './disk';
import { headerFromFolder } from './header';
import { commandFor, finish, refuseIfTaken, write, type Job } from './job';
import { checkedId } from './names';

function idOf({ what, flags, fields }: Job): string {
  for (const name of fields.keys()) if (name !== 'name') throw unknownFlag(name, what, ['id', 'name']);
  return checkedId(flags.id ?? idFrom(fields.get('name') ?? '', 'plugin') ?? 'lucky', what);
}

/** A plugin is loaded from the disk, so the game is tried in a folder of its own. Only the new plugin runs. */
async function finishGame(job: Job, draft: Draft): Promise<number> {
  const trial = mkdtempSync(join(tmpdir(), 'turnwright-'));
  try {
    writeDraft(trial, draft);
    const { pack } = await requirePack(trial, { allowPlugins: true });
    return await finish(job, draft, [`Play it: ${commandFor(job, 'play')}`], { pack, diagnostics: [] });
  } finally {
    rmSync(trial, { recursive: true, force: true });
  }
}

/** In a pack, writes the plugin alone and says how to list it. Elsewhere, starts a game that uses it. */
export async function newPlugin(given: Job): Promise<number> {
  const job = { ...given, flags: { ...given.flags, allowPlugins: true } };
  const id = idOf(job);
  const draft = pluginDraft(id);
  refuseIfTaken(job, draft, `Give the plugin another id, as in \`--id ${id}_2\`.`);
  if (isPack(job.folder)) {
    return write(job, draft, [
      `List it in ${displayPath(join(job.folder, 'pack.yaml'))}, beside any plugins that are there:`,
      '',
      'plugins:',
      `  - ./${id}.ts`,
      '',
      `Then check it: ${commandFor(job, 'validate')}`,
    ]);
  }
  if (job.flags.extends !== undefined) {
    const help = `Start the mod first, with \`${commandFor(given, 'new mod')} --extends ${job.flags.extends}\`.`;
    throw new UsageError(`${displayPath(job.folder)} is not a pack yet.`, help);
  }
  return finishGame(job, pluginDraft(id, headerFromFolder(job.folder)));
}
