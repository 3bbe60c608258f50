// Built with the program and run once, so that the bundled packs are parsed and checked by the very code that ships.
import { checkedOf } from '@turnwright/engine/link-checked';
import { sourceReader } from '@turnwright/engine/load/source-reader';
import { compilePack } from '@turnwright/engine/compile-pack';
import type { TreeData } from '@turnwright/engine/load/tree-data';
import { writeFileSync } from 'node:fs';
import { diskSource } from '../../packages/cli/src/host/disk-source';
import { PARSED_PACKS, type ParsedPacks } from '../../packages/cli/src/host/parsed-packs';
import { buildProgram } from '../../packages/cli/src/program';

/** Writes the parsed packs. Then starts each, so that what a start needs has been compiled for the code cache. */
export async function rehearse(): Promise<void> {
  const trees = new Map<string, TreeData>();
  const checked: ParsedPacks['checked'] = {};
  for (const id of diskSource.bundled()) {
    const { pack, diagnostics } = await compilePack(sourceReader(diskSource, trees), id, {});
    if (!pack || diagnostics.length > 0) continue;
    checked[id] = { ...checkedOf(pack), hasGrid: pack.vocabulary.plugins.some(({ plugin }) => plugin.id === 'grid') };
  }
  writeFileSync(PARSED_PACKS, JSON.stringify({ trees: Object.fromEntries(trees), checked } satisfies ParsedPacks));
  for (const id of Object.keys(checked)) await buildProgram().parseAsync(['play', id, '--json'], { from: 'user' });
}
