import { testsPlugin } from './analysis/tests/section';
import type { Diagnostic } from './base/diagnostic';
import { fingerprint } from './base/hash';
import { Problems } from './base/problems';
import { core } from './core';
import { templatesPlugin } from './core/templates';
import { themePlugin } from './core/theme';
import { grid } from './grid';
import { link } from './link/link';
import { lint } from './lint';
import { readChain } from './load/chain';
import { joinContent } from './load/join';
import { findPlugins, type PluginImporter } from './load/plugins';
import type { Source } from './load/source';
import type { Pack } from './model/pack';
import type { Plugin } from './model/plugin';
import { Vocabulary } from './model/vocabulary';

/** What every pack has. */
const ALWAYS: readonly Plugin[] = [core, themePlugin, templatesPlugin, testsPlugin];
/** What a pack can ask for by id. */
const ON_REQUEST: readonly Plugin[] = [grid];

export interface LoadOptions {
  source: Source;
  /** Mods to play with, in order. */
  with?: readonly string[];
  /** More plugins that a pack can ask for by id. */
  plugins?: readonly Plugin[];
  /** Loads a pack's own plugin files. Without it, a pack that has one is refused and none of its code is run. */
  importPlugin?: PluginImporter;
}

export interface LoadResult {
  /** There unless one of the diagnostics is an error. */
  pack?: Pack;
  diagnostics: Diagnostic[];
}

/** Reads, checks and compiles a pack. Problems in content are diagnostics; a pack that is not there is a UsageError. */
export async function loadPack(reference: string, options: LoadOptions): Promise<LoadResult> {
  const problems = new Problems();
  const chain = readChain(options.source, reference, options.with ?? [], problems);
  if (!chain) return { diagnostics: problems.list() };

  const plugins = await findPlugins(chain, [...(options.plugins ?? []), ...ON_REQUEST], options.importPlugin, problems);
  const report = (): Diagnostic[] => [...plugins.diagnostics, ...problems.list()];
  if (!plugins.complete) return { diagnostics: report() };

  const vocabulary = new Vocabulary([...ALWAYS.map((plugin) => ({ plugin })), ...plugins.uses], problems);
  const program = link(joinContent(chain, vocabulary, problems), vocabulary, problems);
  if (program) lint(program, problems);
  const diagnostics = report();
  if (!program || diagnostics.some(({ severity }) => severity === 'error')) return { diagnostics };

  const hash = fingerprint([...chain.packs.flatMap(({ files }) => files.map((file) => file.text)), ...plugins.code]);
  return {
    pack: { ...chain.main.info, packs: chain.packs.map(({ info }) => info), hash, program, vocabulary },
    diagnostics,
  };
}
