import type { Node } from '../base/node';
import type { Problems } from '../base/problems';
import type { SourceFile } from '../base/span';
import { ENGINE_LOCALES } from './engine-locales';
import { decode } from './decode';
import { listFiles, reportUnreadable, startOf } from './files';
import { listLocales } from './locales';
import type { PackReader, ParsedFile } from './reader';
import type { Source } from './source';
import { fromTreeData, toTreeData, type TreeData } from './tree-data';
import { MemoryBudget } from './yaml/memory';
import { parseYaml } from './yaml/parse';

/** Parsed files by their text, so an edited file can never be given its old tree. A Map will do. */
export interface TreeCache {
  get(text: string): TreeData | undefined;
  set(text: string, tree: TreeData): unknown;
}

function parseAndKeep(file: SourceFile, problems: Problems, cache?: TreeCache): Node[] | undefined {
  if (!cache) return parseYaml(file, problems);
  const before = problems.list().length;
  const documents = parseYaml(file, problems);
  // A file with a problem is parsed each time, so that the problem is reported each time.
  if (documents && problems.list().length === before) cache.set(file.text, toTreeData(documents));
  return documents;
}

/** A file that cannot be read is reported and left out. */
function parseFiles(source: Source, folder: string, problems: Problems, cache?: TreeCache): ParsedFile[] {
  const files: ParsedFile[] = [];
  const memory = new MemoryBudget(source.memory);
  for (const { path } of listFiles(source, folder, problems) ?? []) {
    let bytes: Uint8Array;
    try {
      bytes = source.read(folder, path);
    } catch (error) {
      reportUnreadable(startOf(source, folder, path), error, problems);
      continue;
    }
    const { file, sound } = decode(bytes, source, folder, path, problems);
    const kept = sound ? cache?.get(file.text) : undefined;
    if (!kept && !memory.admits(file, problems)) return [];
    const documents = kept ? fromTreeData(kept, file) : sound ? parseAndKeep(file, problems, cache) : undefined;
    files.push({ path, file, documents });
  }
  return files;
}

/** Reads packs from their YAML files. */
export function sourceReader(source: Source, cache?: TreeCache): PackReader {
  return {
    find: (reference, from) => source.find(reference, from),
    bundled: () => source.bundled(),
    locales: (folder) => listLocales(source, folder),
    engineLocales: ENGINE_LOCALES,
    files: (folder, problems) => parseFiles(source, folder, problems, cache),
  };
}
