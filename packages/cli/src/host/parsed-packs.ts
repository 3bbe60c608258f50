import type { Pack, Source } from '@turnwright/engine';
import { loadUnchanged, type Checked } from '@turnwright/engine/link-checked';
import type { TreeCache } from '@turnwright/engine/load/source-reader';
import type { TreeData } from '@turnwright/engine/load/tree-data';
import { readFileSync } from 'node:fs';
import { attempt } from './system-errors';

/** What the build has made of the bundled packs. All of it goes by hashes of their text, so an edit is never missed. */
export interface ParsedPacks {
  trees: Record<string, TreeData>;
  /** By id, the packs in which it found no problem. */
  checked: Record<string, Checked & { hasGrid: boolean }>;
}

/** Beside the built code, so that it is never read by an engine other than the one that wrote it. */
export const PARSED_PACKS = new URL('parsed-packs.json', import.meta.url);

let kept: ParsedPacks | undefined;

function parsedPacks(): ParsedPacks {
  const read = (): ParsedPacks => JSON.parse(readFileSync(PARSED_PACKS, 'utf8')) as ParsedPacks;
  return (kept ??= attempt(read) ?? { trees: {}, checked: {} });
}

export const parsedTrees: TreeCache = { get: (hash) => parsedPacks().trees[hash] };

/** A bundled pack that is as the build saw it, for play alone. Undefined for any other. */
export async function unchangedPack(id: string, source: Source): Promise<Pack | undefined> {
  const { checked } = parsedPacks();
  if (!Object.hasOwn(checked, id) || !source.bundled().includes(id)) return undefined;
  const plugins = checked[id]!.hasGrid ? [(await import('@turnwright/engine/grid/index')).grid] : [];
  return loadUnchanged(id, { ...checked[id]!, source, trees: parsedTrees, plugins });
}
