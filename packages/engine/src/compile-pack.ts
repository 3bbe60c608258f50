import { Ajv } from 'ajv';
import { checkTests, testsPlugin } from './test-section/section';
import { Problems } from './base/problems';
import { templatesPlugin } from './core/templates';
import { outlineProgram } from './describe/declarations-outline';
import { grid } from './grid';
import { FOR_PLAY, linkPack, type Analysis, type CompileOptions, type Extras, type LoadResult } from './link-pack';
import { link } from './link/link';
import { lint } from './lint';
import { readChain } from './load/chain';
import { joinContent } from './load/join';
import type { PackReader } from './load/reader';
import type { PackOutline } from './model/outline';
import type { Plugin } from './model/plugin';
import { Vocabulary } from './model/vocabulary';
import { useAjv } from './schema/validator';

export type { CompileOptions, LoadResult };

const FOR_AUTHORS: readonly Plugin[] = [templatesPlugin, testsPlugin];

/**
 * What a pack declares, found without calling any plugin: a plugin's types are checked before it runs. Checking mends
 * nodes in place, so the pack is read afresh. The real load reports whatever problems are met here.
 */
function draftOutline(reader: PackReader, folder: string, plugins: readonly Plugin[]): PackOutline | undefined {
  const problems = new Problems();
  const chain = readChain(reader, folder, [], problems);
  if (!chain || problems.errorCount > 0) return undefined;
  const uses = [...FOR_PLAY, ...FOR_AUTHORS, ...plugins.map(({ id, kinds }) => ({ id, kinds }))].map((plugin) => ({
    plugin,
  }));
  const vocabulary = new Vocabulary(uses, problems);
  const program = link(joinContent(chain, vocabulary, problems), vocabulary, problems);
  return program && outlineProgram(chain.main.info.id, program);
}

/** Links a pack, and checks all that its author should hear of. */
export function analysePack(
  reader: PackReader,
  reference: string,
  options: CompileOptions,
  problems?: Problems,
): Promise<Analysis> {
  useAjv(Ajv);
  const extras: Extras = {
    onRequest: [grid],
    plugins: FOR_AUTHORS,
    outline: (folder, plugins) => draftOutline(reader, folder, plugins),
    review(program, chain, problems) {
      lint(program, problems);
      checkTests(program, chain.packs.at(-1)!.info.folder, problems);
    },
  };
  return linkPack(reader, reference, options, extras, problems);
}

export async function compilePack(reader: PackReader, reference: string, options: CompileOptions): Promise<LoadResult> {
  const { pack, diagnostics } = await analysePack(reader, reference, options);
  return pack ? { pack, diagnostics } : { diagnostics };
}
