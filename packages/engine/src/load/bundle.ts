import { Problems } from '../base/problems';
import { SourceFile } from '../base/span';
import { readChain } from './chain';
import { compactPo, readPo } from './po';
import type { PackReader } from './reader';
import { fromTreeData, toTreeData, type TreeData } from './tree-data';

interface BundledPack {
  /** Its id, made unique: a bundle tells nothing of the machine that made it. */
  folder: string;
  /** By what its `extends` says, the folders that this means. */
  bases: Record<string, string>;
  files: { path: string; text: string; tree: TreeData }[];
  locales: { path: string; tag: string; text: string }[];
}

/** A game and its mods as plain data, which loads without a disk or a YAML parser. */
export interface PackBundle {
  /** What to load, and the mods to load it with. */
  main: string;
  with: string[];
  /** In the order of a loaded pack's `packs`. */
  packs: BundledPack[];
}

/** Bundles a pack that has loaded without errors. */
export function bundlePack(reader: PackReader, reference: string, mods: readonly string[] = []): PackBundle {
  const chain = readChain(reader, reference, mods, new Problems())!;
  const names = new Map<string, string>();
  for (const [index, { info }] of chain.packs.entries())
    names.set(info.folder, [...names.values()].includes(info.id) ? `${info.id}.${index}` : info.id);
  const nameOf = (name: string, from?: string): string => names.get(reader.find(name, from)!)!;
  const packs = chain.packs.map(({ info: { folder }, bases, files }) => ({
    folder: names.get(folder)!,
    bases: Object.fromEntries(bases.map(({ string }) => [string!, nameOf(string!, folder)])),
    files: files.map(({ path, file, documents }) => ({ path, text: file.text, tree: toTreeData(documents!) })),
    locales: reader.locales(folder).flatMap(({ path, tag, read }) => {
      const problems = new Problems();
      const file = read(problems);
      return tag && file ? { path, tag, text: compactPo(readPo(file, problems)) } : [];
    }),
  }));
  return { main: nameOf(reference), with: mods.map((mod) => nameOf(mod)), packs };
}

export function bundleReader({ packs }: PackBundle): PackReader {
  const packAt = (name: string): BundledPack | undefined => packs.find(({ folder }) => folder === name);
  return {
    find: (reference, from) => (from === undefined ? packAt(reference)?.folder : packAt(from)?.bases[reference]),
    bundled: () => [],
    locales: (folder) =>
      packAt(folder)!.locales.map(({ path, tag, text }) => ({
        path,
        tag,
        read: () => new SourceFile(`${folder}/${path}`, text, folder),
      })),
    files: (folder) =>
      packAt(folder)!.files.map(({ path, text, tree }) => {
        const file = new SourceFile(`${folder}/${path}`, text, folder);
        return { path, file, documents: fromTreeData(tree, file) };
      }),
  };
}
