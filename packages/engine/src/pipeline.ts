// The one way from parsed files to a pack: chain the mods, find the plugins, join and patch, link. It imports nothing
// that only authors need, since a page carries it. load-pack.ts has the entries that begin with YAML.
import type { Diagnostic } from './base/diagnostic';
import { fingerprint } from './base/hash';
import { Problems, type Judge } from './base/problems';
import { core } from './core';
import { themePlugin } from './core/theme';
import { link } from './link/link';
import type { LinkChecks } from './link/link-checks';
import { bundleReader, type PlayBundle } from './load/bundle';
import { readChain, type Chain } from './load/chain';
import { joinContent, type Content } from './load/join';
import { Patcher } from './load/patch/patcher';
import { findPlugins, type PluginImporter, type PluginSupply } from './load/plugins';
import type { Trial } from './load/patch/removals';
import type { PackReader } from './load/reader';
import type { Source } from './load/source';
import { onlyTranslates } from './model/language';
import type { Pack } from './model/pack';
import type { Plugin } from './model/plugin';
import type { Program } from './model/program';
import { SemanticModel } from './model/semantics';
import { Vocabulary, type PluginUse } from './model/vocabulary';
import { translationsOfChain } from './translation/of-chain';
import { pseudoCatalogue } from './translation/pseudo';

/** What every game needs. */
export const FOR_PLAY: readonly Plugin[] = [core, themePlugin];

/** What only a game with mods needs, and one in the pseudo language. */
export const EXTRAS = { Patcher, pseudoCatalogue };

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
export interface AnalysedPack extends LoadResult {
  model: SemanticModel;
  chain?: Chain;
  vocabulary?: Vocabulary;
  content?: Content;
  /** After errors it has gaps, and is only to be looked at: `pack` is what plays. */
  program?: Program;
}

/** The parts of loading that serve an author. A bundle has been through them, and goes without. */
export interface AuthorChecks {
  /** For the sections that play does not read. */
  plugins: readonly Plugin[];
  judge: Judge;
  linking: LinkChecks;
  flawsInPlugin: NonNullable<PluginSupply['flawsIn']>;
  outline: NonNullable<PluginSupply['outline']>;
  /** Reports the engine's plugins that the pack plainly uses without asking for them, and gives them. */
  forgotten(chain: Chain, uses: readonly PluginUse[], problems: Problems): PluginUse[];
  review(program: Program, chain: Chain, problems: Problems): void;
  /** Moves errors to the removals of mods that cause them. `without` links again with some of those not made. */
  blame(found: Diagnostic[], content: Content, model: SemanticModel, without: Trial): Diagnostic[];
}

export interface LinkOptions extends CompileOptions {
  /** The engine's own plugins that a pack can ask for by id. */
  optionalPlugins?: readonly Plugin[];
  checks?: AuthorChecks;
  extras?: typeof EXTRAS;
  /** The pack's, if that is known. */
  hash?: string;
  problems?: Problems;
}

export async function linkPack(reader: PackReader, reference: string, options: LinkOptions): Promise<AnalysedPack> {
  const { optionalPlugins = [], checks, extras, problems = new Problems() } = options;
  problems.judge = checks?.judge;
  const model = new SemanticModel(problems);
  const chain = readChain(reader, reference, options.with ?? [], problems);
  if (!chain) return { diagnostics: problems.list(), model };

  const supply: PluginSupply = {
    known: [...(options.plugins ?? []), ...optionalPlugins],
    importer: options.importPlugin,
    flawsIn: checks?.flawsInPlugin,
    outline: checks?.outline,
  };
  const plugins = await findPlugins(chain, supply, problems);
  const builtIn = [...FOR_PLAY, ...(checks?.plugins ?? [])].map((plugin) => ({ plugin }));
  if (!plugins.complete) {
    // All that the missing plugin adds would be reported, but the model can still learn the rest.
    return problems.quietly(() => {
      const known = plugins.uses.filter(({ plugin }) => optionalPlugins.includes(plugin));
      const vocabulary = new Vocabulary([...builtIn, ...known], problems);
      const content = joinContent(chain, vocabulary, problems, extras?.Patcher);
      link(content, vocabulary, model, checks?.linking);
      return { diagnostics: problems.list(), model, chain, vocabulary, content };
    });
  }

  const forgotten = checks?.forgotten(chain, plugins.uses, problems) ?? [];
  const vocabulary = new Vocabulary([...builtIn, ...plugins.uses, ...forgotten], problems);
  const beforePatches = problems.list();
  const joinAndLink = (model: SemanticModel, spared?: ReadonlySet<string>): { content: Content; program?: Program } => {
    const content = joinContent(chain, vocabulary, model.problems, extras?.Patcher, spared);
    const program = link(content, vocabulary, model, checks?.linking);
    if (program) checks?.review(program, chain, model.problems);
    return { content, program };
  };
  const without: Trial = (spared) => {
    const trial = problems.fresh();
    joinAndLink(new SemanticModel(trial), spared);
    return [...beforePatches, ...trial.list()];
  };
  const { content, program } = joinAndLink(model);
  const diagnostics = checks?.blame(problems.list(), content, model, without) ?? problems.list();
  const learnt = { diagnostics, model, chain, vocabulary, content, program };
  if (!program || diagnostics.some(({ severity }) => severity === 'error')) return learnt;

  const translations = translationsOfChain(chain, reader, program, extras?.pseudoCatalogue);
  // An editor analyses a pack at each keystroke, and never asks for this.
  let { hash } = options;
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
      relink: (sections, found) =>
        link({ ...content, sections }, vocabulary, new SemanticModel(found), checks?.linking),
    },
    ...learnt,
  };
}

export interface OpenOptions extends Pick<LinkOptions, 'optionalPlugins' | 'importPlugin'> {
  /** Where the bundle's packs can be found by their ids. The pack and its faults then name their real places. */
  source?: Source;
}

/** Links a bundle. It was checked as it was made, so only a plugin that behaves otherwise here can make this throw. */
export function openBundle(bundle: PlayBundle, options?: OpenOptions): Promise<Pack> {
  return openPlainBundle(bundle, { ...options, extras: EXTRAS });
}

/** The same without the `EXTRAS`, unless they are given, so that a page which needs none carries none. */
export async function openPlainBundle(
  bundle: PlayBundle,
  { source, ...options }: OpenOptions & Pick<LinkOptions, 'extras'> = {},
): Promise<Pack> {
  const problems = Object.assign(new Problems(), { fitsSchemas: true });
  const linking = { ...options, with: bundle.with, hash: bundle.hash, problems };
  const { pack, diagnostics } = await linkPack(bundleReader(bundle, source), bundle.main, linking);
  if (pack) return pack;
  const { file, line, message } = diagnostics.find(({ severity }) => severity === 'error')!;
  throw new Error(`${file}:${line}: ${message}`);
}
