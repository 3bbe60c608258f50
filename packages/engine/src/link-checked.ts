import { fingerprint } from './base/hash';
import type { Node } from './base/node';
import { Problems } from './base/problems';
import type { SourceFile } from './base/span';
import { linkPack, type CompileOptions, type LoadResult } from './link-pack';
import { readerOf, readFiles } from './load/read-files';
import type { PackReader } from './load/reader';
import type { Source } from './load/source';
import type { TreeCache } from './load/source-reader';
import { fromTreeData } from './load/tree-data';
import type { Pack } from './model/pack';

// Loading a pack that has been checked before, with no YAML parser and none of what serves only its author.

const FOR_AUTHORS = ['tests', 'templates'];

/** The sections of a pack that play does not read. */
export const authorsSections = ({ program }: Pack): string[] =>
  FOR_AUTHORS.filter((name) => !program.kinds.some(({ id }) => id === name));

/** What is kept of a load that found no problem. */
export interface Checked {
  hash: string;
  /** For each pack of the chain, the hashes of its files in order. */
  packs: string[];
  forAuthors: string[];
}

const hashesOf = (files: readonly { file: SourceFile }[]): string[] =>
  files.map(({ file }) => fingerprint([file.text]));

export function checkedOf(pack: Pack): Checked {
  const packs = pack.translations.packs.map(({ files }) => hashesOf(files).join());
  return { hash: pack.hash, packs, forAuthors: authorsSections(pack) };
}

/** Takes sections out of a file's documents, with their patches, and gives them. */
export function dropSections(documents: readonly Node[], sections: readonly string[]): Node[] {
  return [...documents, ...documents.map((each) => each.get('patch'))].flatMap(({ pairs }) => {
    const found = sections.flatMap((name) => pairs.get(name) ?? []);
    for (const { name } of found) (pairs as Map<string, Node>).delete(name);
    return found;
  });
}

/** Every plugin that the pack asks for by id must be among the options' `plugins`. */
export function linkForPlay(
  reader: PackReader,
  reference: string,
  options: CompileOptions & { hash: string },
  problems?: Problems,
): Promise<LoadResult> {
  const extras = { hash: options.hash, onRequest: [], plugins: [], outline: () => undefined, review() {} };
  return linkPack(reader, reference, options, extras, problems);
}

export interface UnchangedOptions extends Checked, Pick<CompileOptions, 'plugins'> {
  source: Source;
  trees: TreeCache;
}

/** The pack, for play alone, if its files are those that were checked. Otherwise undefined, and it needs a full load. */
export async function loadUnchanged(reference: string, options: UnchangedOptions): Promise<Pack | undefined> {
  const { source, trees, forAuthors, plugins, hash } = options;
  const unread = new Set(options.packs);
  const reader = readerOf(source, (folder, problems) => {
    const files = [...readFiles(source, folder, problems)];
    const hashes = hashesOf(files);
    if (!unread.delete(hashes.join())) return [];
    return files.map(({ path, file }, index) => {
      const documents = fromTreeData(trees.get(hashes[index]!)!, file);
      dropSections(documents, forAuthors);
      return { path, file, documents };
    });
  });
  const problems = Object.assign(new Problems(), { fitsSchemas: true });
  const { pack, diagnostics } = await linkForPlay(reader, reference, { plugins, hash }, problems);
  return unread.size === 0 && diagnostics.length === 0 ? pack : undefined;
}
