import * as engine from '@turnwright/engine/play';
import type { Diagnostic, LoadResult, Pack, PluginImporter } from '@turnwright/engine/play';
import { diskSource } from './disk-source';

export interface LoadOptions extends Partial<engine.LoadOptions> {
  /** Whether to run a pack's own plugins, which are code and can do anything that the user can. */
  allowPlugins?: boolean;
}

/** Loads a bundled pack by its id, or a pack by the path of its folder or its pack.yaml. */
export function loadPack(reference: string, options: LoadOptions = {}): Promise<LoadResult> {
  const source = options.source ?? diskSource;
  const fromFiles: PluginImporter = async (request) =>
    (await import('./plugins/import-plugin')).importPlugin(source, request);
  const importPlugin = options.importPlugin ?? (options.allowPlugins === true ? fromFiles : undefined);
  return engine.loadPack(reference, { ...options, source, importPlugin });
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
