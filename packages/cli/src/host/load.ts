import * as engine from '@turnwright/engine/play';
import type { Diagnostic, LoadResult, Pack, PluginImporter } from '@turnwright/engine/play';
import { diskSource } from './disk-source';
import { Reads } from './reads';

export interface LoadOptions extends Partial<engine.LoadOptions> {
  /** Whether to run a pack's own plugins, which are code and can do anything that the user can. */
  allowPlugins?: boolean;
}

const readsByPack = new WeakMap<Pack, Reads>();

/** What the load of a pack has read from the disk. */
export const readsOf = (pack: Pack): Reads => readsByPack.get(pack) ?? new Reads();

/** `loadPack`, which notes in `reads` what it reads from the disk. */
export async function loadNoting(reference: string, options: LoadOptions, reads: Reads): Promise<LoadResult> {
  const source = options.source ?? reads.through(diskSource);
  const fromFiles: PluginImporter = async (request) =>
    (await import('./plugins/import-plugin')).importPlugin(source, request);
  const importPlugin = options.importPlugin ?? (options.allowPlugins === true ? fromFiles : undefined);
  const result = await engine.loadPack(reference, { ...options, source, importPlugin });
  reads.hasFailed = !result.pack;
  if (result.pack) readsByPack.set(result.pack, reads);
  return result;
}

/** Loads a bundled pack by its id, or a pack by the path of its folder or its pack.yaml. */
export function loadPack(reference: string, options: LoadOptions = {}): Promise<LoadResult> {
  return loadNoting(reference, options, new Reads());
}

/** A pack with errors, for commands that need one that runs. */
export class BrokenPack extends Error {
  constructor(readonly diagnostics: Diagnostic[]) {
    super('The pack has errors.');
  }
}

/** The pack and its warnings. Throws a BrokenPack. */
export async function requirePack(
  reference: string,
  flags: Pick<LoadOptions, 'with' | 'allowPlugins'>,
): Promise<{ pack: Pack; warnings: Diagnostic[] }> {
  const { pack, diagnostics } = await loadPack(reference, { with: flags.with, allowPlugins: flags.allowPlugins });
  if (!pack) throw new BrokenPack(diagnostics);
  return { pack, warnings: diagnostics };
}
