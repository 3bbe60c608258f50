import { checkTests, testsPlugin } from './analysis/tests/section';
import type { Diagnostic } from './base/diagnostic';
import { fingerprint } from './base/hash';
import { Problems } from './base/problems';
import { core } from './core';
import { templatesPlugin } from './core/templates';
import { themePlugin } from './core/theme';
import { outlineProgram } from './describe/declarations-outline';
import { grid } from './grid';
import { link } from './link/link';
import { lint } from './lint';
import { readChain } from './load/chain';
import { joinContent } from './load/join';
import { findPlugins, type PluginImporter, type PluginSupply } from './load/plugins';
import type { PackReader } from './load/reader';
import type { PackOutline } from './model/outline';
import type { Pack } from './model/pack';
import type { Plugin } from './model/plugin';
import { Vocabulary } from './model/vocabulary';

/** What every pack has. */
const ALWAYS: readonly Plugin[] = [core, themePlugin, templatesPlugin, testsPlugin];
/** What a pack can ask for by id. */
const ON_REQUEST: readonly Plugin[] = [grid];

export interface CompileOptions {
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

/**
 * What a pack declares, found without calling any plugin: a plugin's types are checked before it runs. Checking mends
 * nodes in place, so the pack is read afresh. The real load reports whatever problems are met here.
 */
function draftOutline(reader: PackReader, folder: string, plugins: readonly Plugin[]): PackOutline | undefined {
  const problems = new Problems();
  const chain = readChain(reader, folder, [], problems);
  if (!chain || problems.errorCount > 0) return undefined;
  const uses = [...ALWAYS, ...plugins.map(({ id, kinds }) => ({ id, kinds }))].map((plugin) => ({ plugin }));
  const vocabulary = new Vocabulary(uses, problems);
  const program = link(joinContent(chain, vocabulary, problems), vocabulary, problems);
  return program && outlineProgram(chain.main.info.id, program);
}

/** The whole pipeline from parsed files on, so it needs no YAML parser. */
export async function compilePack(reader: PackReader, reference: string, options: CompileOptions): Promise<LoadResult> {
  const problems = new Problems();
  const chain = readChain(reader, reference, options.with ?? [], problems);
  if (!chain) return { diagnostics: problems.list() };

  const supply: PluginSupply = {
    known: [...(options.plugins ?? []), ...ON_REQUEST],
    importer: options.importPlugin,
    outline: (folder, plugins) => draftOutline(reader, folder, plugins),
  };
  const plugins = await findPlugins(chain, supply, problems);
  if (!plugins.complete) return { diagnostics: problems.list() };

  const vocabulary = new Vocabulary([...ALWAYS.map((plugin) => ({ plugin })), ...plugins.uses], problems);
  const program = link(joinContent(chain, vocabulary, problems), vocabulary, problems);
  if (program) lint(program, problems);
  if (program) checkTests(program, chain.packs.at(-1)!.info.folder, problems);
  const diagnostics = problems.list();
  if (!program || diagnostics.some(({ severity }) => severity === 'error')) return { diagnostics };

  const hash = fingerprint([
    ...chain.packs.flatMap(({ files }) => files.map(({ file }) => file.text)),
    ...plugins.code,
  ]);
  return {
    pack: { ...chain.main.info, packs: chain.packs.map(({ info }) => info), hash, program, vocabulary },
    diagnostics,
  };
}
