// The entries that begin with a pack's YAML. Each is the pipeline, with the checks that an author needs.
import { Problems } from './base/problems';
import { templatesPlugin } from './core/templates';
import { outlineProgram } from './describe/declarations-outline';
import { LINK_CHECKS } from './link/for-authors';
import { link } from './link/link';
import { lint } from './lint';
import type { PlayBundle } from './load/bundle';
import { readChain } from './load/chain';
import { forgottenPlugins } from './load/forgotten-plugins';
import { Patcher } from './load/patch/patcher';
import { joinContent } from './load/join';
import { makeBundle } from './load/make-bundle';
import { blameRemovals } from './load/patch/removals';
import { flawsInPlugin } from './load/plugin-shape';
import type { PackReader } from './load/reader';
import type { Source } from './load/source';
import { sourceReader, type TreeCache } from './load/source-reader';
import type { PackOutline } from './model/outline';
import type { Pack } from './model/pack';
import type { Plugin } from './model/plugin';
import { SemanticModel } from './model/semantics';
import { Vocabulary } from './model/vocabulary';
import { ENGINE_LOCALES } from './load/engine-locales';
import { OPTIONAL_PLUGINS } from './optional-plugins';
import {
  EXTRAS,
  FOR_PLAY,
  linkPack,
  type AnalysedPack,
  type AuthorChecks,
  type CompileOptions,
  type LoadResult,
} from './pipeline';
import { judgeForAuthors } from './schema/judge';
import { checkTests, testsPlugin } from './test-section/section';

export interface LoadOptions extends CompileOptions {
  source: Source;
}

export interface AnalyseOptions extends LoadOptions {
  /** Spares an editor the parsing of files that have not changed. */
  trees?: TreeCache;
  problems?: Problems;
}

export interface BundleOptions extends Pick<LoadOptions, 'source' | 'with'> {
  /** A terminal needs its own words too, and offers every language that the engine has. */
  isForTerminal?: boolean;
  trees?: TreeCache;
}

const FOR_AUTHORS: readonly Plugin[] = [templatesPlugin, testsPlugin];

/**
 * What a pack declares, found without calling any plugin: a plugin's types are checked before it runs. Checking mends
 * nodes in place, so the pack is read afresh. The real load reports whatever problems are met here.
 */
function draftOutline(reader: PackReader, folder: string, plugins: readonly Plugin[]): PackOutline | undefined {
  const problems = Object.assign(new Problems(), { judge: judgeForAuthors });
  const chain = readChain(reader, folder, [], problems);
  if (!chain || problems.errorCount > 0) return undefined;
  const uses = [...FOR_PLAY, ...FOR_AUTHORS, ...plugins.map(({ id, kinds }) => ({ id, kinds }))].map((plugin) => ({
    plugin,
  }));
  const vocabulary = new Vocabulary(uses, problems);
  const program = link(joinContent(chain, vocabulary, problems, Patcher), vocabulary, new SemanticModel(problems));
  return program && outlineProgram(chain.main.info.id, program);
}

/** `loadPack`, with all that it has learnt on the way. */
export function analysePack(reference: string, { source, trees, ...options }: AnalyseOptions): Promise<AnalysedPack> {
  const reader = sourceReader(source, trees);
  const checks: AuthorChecks = {
    plugins: FOR_AUTHORS,
    judge: judgeForAuthors,
    linking: LINK_CHECKS,
    flawsInPlugin,
    outline: (folder, plugins) => draftOutline(reader, folder, plugins),
    forgotten: (chain, uses, problems) => forgottenPlugins(chain, OPTIONAL_PLUGINS, uses, problems),
    review(program, chain, problems) {
      lint(program, problems);
      checkTests(program, chain.packs.at(-1)!.info.folder, problems);
    },
    blame: (found, { removals }, { uses }, without) => blameRemovals(found, removals, uses, without),
  };
  return linkPack(reader, reference, { ...options, optionalPlugins: OPTIONAL_PLUGINS, checks, extras: EXTRAS });
}

/** Reads, checks and compiles a pack. Problems in content are diagnostics; a pack that is not there is a UsageError. */
export async function loadPack(reference: string, options: LoadOptions): Promise<LoadResult> {
  const { source, plugins, importPlugin } = options;
  const { pack, diagnostics } = await analysePack(reference, { source, with: options.with, plugins, importPlugin });
  return pack ? { pack, diagnostics } : { diagnostics };
}

/** Bundles the pack that was loaded from this reference and these options. `openBundle` makes a pack of it again. */
export function bundlePack(pack: Pack, reference: string, options: BundleOptions): PlayBundle {
  const unplayed = FOR_AUTHORS.flatMap(({ sections = [] }) => sections.map(({ key }) => key));
  const { isForTerminal = false } = options;
  const languages = [...pack.translations.tags(), ...(isForTerminal ? ENGINE_LOCALES.map(({ tag }) => tag!) : [])];
  const plugins = pack.vocabulary.plugins.flatMap(({ plugin }) => (OPTIONAL_PLUGINS.includes(plugin) ? plugin.id : []));
  return {
    ...makeBundle(
      sourceReader(options.source, options.trees),
      reference,
      options.with ?? [],
      unplayed,
      languages,
      isForTerminal,
    ),
    hash: pack.hash,
    plugins,
  };
}
