import { fingerprint } from './base/hash';
import type { Node } from './base/node';
import { linkPack, type CompileOptions, type LoadResult } from './link-pack';
import { readerOf, readFiles } from './load/read-files';
import type { PackReader } from './load/reader';
import type { Source } from './load/source';
import type { TreeCache } from './load/source-reader';
import { fromTreeData } from './load/tree-data';
import type { Pack } from './model/pack';

// Loading a pack that has been checked before, with no YAML parser and none of what serves only its author.

const FOR_AUTHORS = ['tests', 'templates'];

/** What is kept of a load that found no problem. */
export interface Checked {
  hash: string;
  /** The sections that play does not read. */
  forAuthors: string[];
}

export function checkedOf({ hash, program }: Pack): Checked {
  return { hash, forAuthors: FOR_AUTHORS.filter((name) => !program.kinds.some(({ id }) => id === name)) };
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
export function linkForPlay(reader: PackReader, reference: string, options: CompileOptions): Promise<LoadResult> {
  return linkPack(reader, reference, options, { onRequest: [], plugins: [], outline: () => undefined, review() {} });
}

export interface UnchangedOptions extends Checked, Pick<CompileOptions, 'plugins'> {
  source: Source;
  trees: TreeCache;
}

/** The pack, for play alone, if its files are those that were checked. Otherwise undefined, and it needs a full load. */
export async function loadUnchanged(reference: string, options: UnchangedOptions): Promise<Pack | undefined> {
  const { source, trees, forAuthors, plugins } = options;
  const reader = readerOf(source, (folder, problems) => {
    const files = [...readFiles(source, folder, problems)].map(({ path, file }) => {
      const tree = trees.get(fingerprint([file.text]));
      return { path, file, documents: tree && fromTreeData(tree, file) };
    });
    for (const { documents = [] } of files) dropSections(documents, forAuthors);
    return files.every(({ documents }) => documents) ? files : [];
  });
  const { pack, diagnostics } = await linkForPlay(reader, reference, { plugins });
  // Each file is as it was, but one may be missing, or have come from another pack.
  return pack?.hash === options.hash && diagnostics.length === 0 ? pack : undefined;
}
