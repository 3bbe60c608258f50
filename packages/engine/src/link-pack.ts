import type { Diagnostic } from './base/diagnostic';
import { fingerprint } from './base/hash';
import { Problems } from './base/problems';
import { core } from './core';
import { themePlugin } from './core/theme';
import { link } from './link/link';
import { readChain, type Chain } from './load/chain';
import { joinContent, type Content } from './load/join';
import { blameRemovals } from './load/patch/removals';
import { findPlugins, type PluginImporter, type PluginSupply } from './load/plugins';
import type { PackReader } from './load/reader';
import { onlyTranslates } from './model/language';
import type { Pack } from './model/pack';
import type { Plugin } from './model/plugin';
import type { Program } from './model/program';
import { SemanticModel } from './model/semantics';
import { Vocabulary } from './model/vocabulary';
import { translationsOfChain } from './translation/of-chain';

/** What every game needs. */
export const FOR_PLAY: readonly Plugin[] = [core, themePlugin];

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

/** All that loading has learnt. Errors leave out only what they kept it from reaching. */
export interface Analysis extends LoadResult {
  model: SemanticModel;
  chain?: Chain;
  vocabulary?: Vocabulary;
  content?: Content;
}

/** The parts of loading that a pack can do without if it has been checked before, as for a web page. */
export interface Extras {
  /** The engine's own plugins that a pack can ask for by id. */
  onRequest: readonly Plugin[];
  /** For the sections that play does not read. */
  plugins: readonly Plugin[];
  /** The pack's, if that is known. */
  hash?: string;
  outline: PluginSupply['outline'];
  review(program: Program, chain: Chain, problems: Problems): void;
}

interface Linked {
  content: Content;
  model: SemanticModel;
  program: Program | undefined;
  found: Diagnostic[];
}

/** The pipeline from parsed files on, so it needs no YAML parser. */
export async function linkPack(
  reader: PackReader,
  reference: string,
  options: CompileOptions,
  extras: Extras,
  problems = new Problems(),
): Promise<Analysis> {
  const model = new SemanticModel(problems);
  const chain = readChain(reader, reference, options.with ?? [], problems);
  if (!chain) return { diagnostics: problems.list(), model };

  const supply: PluginSupply = {
    known: [...(options.plugins ?? []), ...extras.onRequest],
    importer: options.importPlugin,
    outline: extras.outline,
  };
  const plugins = await findPlugins(chain, supply, problems);
  const builtIn = [...FOR_PLAY, ...extras.plugins].map((plugin) => ({ plugin }));
  if (!plugins.complete) {
    // All that the missing plugin adds would be reported, but the model can still learn the rest.
    return problems.quietly(() => {
      const known = plugins.uses.filter(({ plugin }) => extras.onRequest.includes(plugin));
      const vocabulary = new Vocabulary([...builtIn, ...known], problems);
      const content = joinContent(chain, vocabulary, problems);
      link(content, vocabulary, problems, model);
      return { diagnostics: problems.list(), model, chain, vocabulary, content };
    });
  }

  const vocabulary = new Vocabulary([...builtIn, ...plugins.uses], problems);
  const beforePatches = problems.list();
  const reviewed = (content: Content, model: SemanticModel): Linked => {
    const program = link(content, vocabulary, model.problems, model);
    if (program) extras.review(program, chain, model.problems);
    return { content, model, program, found: model.problems.list() };
  };
  const joined = joinContent(chain, vocabulary, problems);
  const [beforeLinking, joinErrors] = [problems.list(), problems.errorCount];
  let linked = reviewed(joined, model);
  if (joined.withoutSpare && joinErrors === 0 && problems.errorCount > 0) {
    const lean = reviewed({ ...joined, sections: joined.withoutSpare }, new SemanticModel(new Problems()));
    if (lean.model.problems.errorCount === 0) linked = { ...lean, found: [...beforeLinking, ...lean.found] };
  }
  const { content, program } = linked;
  const diagnostics = blameRemovals(linked.found, content.removals, (spared) => {
    const trial = new Problems();
    const { found } = reviewed(joinContent(chain, vocabulary, trial, spared), new SemanticModel(trial));
    return [...beforePatches, ...found];
  });
  const learnt = { diagnostics, model: linked.model, chain, vocabulary, content };
  if (!program || diagnostics.some(({ severity }) => severity === 'error')) return learnt;

  const translations = translationsOfChain(chain, reader, program);
  // An editor analyses a pack at each keystroke, and never asks for this.
  let { hash } = extras;
  const hashOfContent = (): string =>
    fingerprint([
      ...translations.packs
        .filter((each) => !onlyTranslates(each))
        .flatMap(({ files }) => files.map(({ file }) => file.text)),
      ...plugins.code,
    ]);
  return {
    pack: {
      ...chain.main.info,
      packs: chain.packs.map(({ info }) => info),
      get hash() {
        return (hash ??= hashOfContent());
      },
      program,
      vocabulary,
      translations,
      written: chain.packs,
      relink: (sections, found) => link({ ...content, sections }, vocabulary, found),
    },
    ...learnt,
  };
}
