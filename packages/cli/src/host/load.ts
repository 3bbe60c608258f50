import type {
  Diagnostic,
  LoadOptions as EngineOptions,
  LoadResult,
  Pack,
  PluginImporter,
  Source,
} from '@turnwright/engine';
import { openBuiltGame } from './bundled-games';
import { diskSource } from './disk-source';
import { Reads } from './reads';

export interface LoadOptions extends Partial<EngineOptions> {
  /** Whether to run a pack's own plugins, which are code and can do anything that the user can. */
  allowPlugins?: boolean;
}

type PackFlags = Pick<LoadOptions, 'with' | 'allowPlugins'>;

const readsByPack = new WeakMap<Pack, Reads>();

/** What the load of a pack has read from the disk. */
export const readsOf = (pack: Pack): Reads => readsByPack.get(pack) ?? new Reads();

function noted(result: LoadResult, reads: Reads): LoadResult {
  reads.hasFailed = !result.pack;
  if (result.pack) readsByPack.set(result.pack, reads);
  return result;
}

/** Runs the plugin files of a source, if the flags allow that. */
export function pluginImporter(source: Source, { allowPlugins }: PackFlags): PluginImporter | undefined {
  if (allowPlugins !== true) return undefined;
  return async (request) => (await import('./plugins/import-plugin')).importPlugin(source, request);
}

/** `loadPack`, which notes in `reads` what it reads from the disk. */
export async function loadNoting(reference: string, options: LoadOptions, reads: Reads): Promise<LoadResult> {
  const source = options.source ?? reads.through(diskSource);
  const importPlugin = options.importPlugin ?? pluginImporter(source, options);
  // The YAML parser, ajv and every check come with this, and a bundled game starts without them.
  const engine = await import('@turnwright/engine/load-pack');
  return noted(await engine.loadPack(reference, { ...options, source, importPlugin }), reads);
}

/** Loads a bundled pack by its id, or a pack by the path of its folder or its pack.yaml. */
export function loadPack(reference: string, options: LoadOptions = {}): Promise<LoadResult> {
  return loadNoting(reference, options, new Reads());
}

/** As `loadPack`, but the pack may lack its tests and templates: a bundled one that is unchanged is not checked again. */
export async function loadToPlay(reference: string, flags: PackFlags = {}): Promise<LoadResult> {
  const reads = new Reads();
  const pack = flags.with?.length ? undefined : await openBuiltGame(reference, reads.through(diskSource));
  return pack ? noted({ pack, diagnostics: [] }, reads) : loadPack(reference, flags);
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
  flags: PackFlags,
  load: typeof loadToPlay = loadPack,
): Promise<{ pack: Pack; warnings: Diagnostic[] }> {
  const { pack, diagnostics } = await load(reference, { with: flags.with, allowPlugins: flags.allowPlugins });
  if (!pack) throw new BrokenPack(diagnostics);
  return { pack, warnings: diagnostics };
}
