import { fillTemplate, UsageError, type Pack } from '@turnwright/engine';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { PackFlags } from '../flags';
import { requirePack } from '../host/load';
import { writeOutput } from '../host/write-file';

const PACK = `# A mod with nothing but translations. It shares the saves and the scores of the game that it extends.
format: 1
id: {{id}}
title: {{title}}
extends: {{base}}
`;

/** The mod in the working folder that holds a bundled pack's translation. It is made if it is not there. */
export async function translationMod(base: Pack, tag: string | undefined, flags: PackFlags): Promise<Pack> {
  const id = `${base.id}-${tag?.toLowerCase() ?? 'translation'}`;
  const taken = (): UsageError =>
    new UsageError(
      `A translation of a bundled pack goes into a mod, but ./${id} is something else.`,
      `Run this in another folder, or translate a mod of your own that has \`extends: ${base.id}\`.`,
    );
  if (!existsSync(id)) {
    const answers = new Map(Object.entries({ id, title: base.title, base: base.id }));
    writeOutput(join(id, 'pack.yaml'), fillTemplate(PACK, answers), { what: 'mod', isOwn: () => false });
  } else if (!existsSync(join(id, 'pack.yaml'))) throw taken();
  const { pack } = await requirePack(`./${id}`, flags);
  if (!pack.packs.some(({ folder }) => folder === base.folder)) throw taken();
  return pack;
}
