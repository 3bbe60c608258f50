import type { LoadResult, PluginImporter, Source } from '@turnwright/engine';
import { sourceReader } from '@turnwright/engine/load/source-reader';
import { compilePack } from '@turnwright/engine/compile-pack';
import type { LoadOptions } from './load';
import { parsedTrees } from './parsed-packs';

/** The full load, which brings the YAML parser, ajv and every check with it. */
export function compile(reference: string, source: Source, options: LoadOptions): Promise<LoadResult> {
  const fromFiles: PluginImporter = async (request) =>
    (await import('./plugins/import-plugin')).importPlugin(source, request);
  const importPlugin = options.importPlugin ?? (options.allowPlugins === true ? fromFiles : undefined);
  return compilePack(sourceReader(source, parsedTrees), reference, { ...options, importPlugin });
}
