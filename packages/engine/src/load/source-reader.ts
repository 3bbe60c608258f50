import { fingerprint } from '../base/hash';
import type { Node } from '../base/node';
import type { Problems } from '../base/problems';
import type { SourceFile } from '../base/span';
import { readerOf, readFiles } from './read-files';
import type { PackReader, ParsedFile } from './reader';
import type { Source } from './source';
import { fromTreeData, toTreeData, type TreeData } from './tree-data';
import { MemoryBudget } from './yaml/memory';
import { parseYaml } from './yaml/parse';

/** Parsed files by the hash of their text, so an edited file can never be given its old tree. A Map will do. */
export interface TreeCache {
  /** In place of the hash. In memory the text itself is the quickest key. */
  keyOf?(text: string): string;
  get(hash: string): TreeData | undefined;
  set?(hash: string, tree: TreeData): unknown;
}

function parseAndKeep(file: SourceFile, problems: Problems, keep?: (tree: TreeData) => unknown): Node[] | undefined {
  if (!keep) return parseYaml(file, problems);
  const before = problems.list().length;
  const documents = parseYaml(file, problems);
  // A file with a problem is parsed each time, so that the problem is reported each time.
  if (documents && problems.list().length === before) keep(toTreeData(documents));
  return documents;
}

/** Reads packs from their YAML files. */
export function sourceReader(source: Source, cache?: TreeCache): PackReader {
  return readerOf(source, (folder, problems) => {
    const files: ParsedFile[] = [];
    const memory = new MemoryBudget(source.memory);
    for (const { path, file, sound } of readFiles(source, folder, problems)) {
      const hash = cache ? (cache.keyOf?.(file.text) ?? fingerprint([file.text])) : '';
      const kept = sound ? cache?.get(hash) : undefined;
      if (!kept && !memory.admits(file, problems)) return [];
      const keep = cache?.set?.bind(cache, hash);
      const documents = kept ? fromTreeData(kept, file) : sound ? parseAndKeep(file, problems, keep) : undefined;
      files.push({ path, file, documents });
    }
    return files;
  });
}
