import { SourceFile } from '../base/span';
import type { LocaleFile } from '../model/language';
import { ENGINE_MARK, ENGINE_WORDS, type WordId } from '../model/words';
import { unplacedEntry } from './po';
import type { PackReader } from './reader';
import type { Source } from './source';
import { fromTreeData, type TreeData } from './tree-data';

export interface BundledFile {
  path: string;
  text: string;
  tree: TreeData;
}

export interface BundledLocale {
  path: string;
  tag: string;
  /** Without a translation where the file's cannot be used. */
  entries: [context: string, source: string, translation: string][];
}

/** Translations of the engine's words, which need no source: a bundle is played by the engine that made it. */
export type BundledWords = Partial<Record<WordId, string>>;

interface BundledPack {
  /** Its id, made unique: a bundle tells nothing of the machine that made it. */
  folder: string;
  /** By what its `extends` says, the folders that this means. */
  bases: Record<string, string>;
  files: BundledFile[];
  locales: BundledLocale[];
}

/** A checked game and its mods as plain data, with only what play needs. It loads without a disk or a YAML parser. */
export interface PlayBundle {
  /** What to load, and the mods to load it with. */
  main: string;
  with: string[];
  /** In the order of a loaded pack's `packs`. */
  packs: BundledPack[];
  /** The engine's words, in those of the game's languages that it has, by their tags. */
  engineWords: Record<string, BundledWords>;
  /** That of the whole pack, so that saves and recordings from both agree. */
  hash: string;
  /** The ids of the engine's optional plugins that it asks for. */
  plugins: string[];
}

function localeOf({ path, tag, entries }: BundledLocale, file: SourceFile): LocaleFile {
  return { path, tag, read: () => undefined, entries: () => entries.map((entry) => unplacedEntry(file, ...entry)) };
}

function engineLocaleOf([tag, words]: [string, BundledWords]): LocaleFile {
  const path = `${tag}.po`;
  const entries: BundledLocale['entries'] = Object.entries(words).map(([id, word]) => [
    ENGINE_MARK + id,
    ENGINE_WORDS[id as WordId],
    word,
  ]);
  return localeOf({ path, tag, entries }, new SourceFile(path, ''));
}

/** With a `source`, each pack and file goes by the name that it has there. */
export function bundleReader({ packs, engineWords }: PlayBundle, source?: Source): PackReader {
  const folderOf = (name: string): string => source?.find(name) ?? name;
  const byFolder = new Map(packs.map((pack) => [folderOf(pack.folder), pack]));
  const fileOf = (folder: string, path: string, text: string): SourceFile =>
    new SourceFile(source?.display(folder, path) ?? `${folder}/${path}`, text, folder, path);
  return {
    find: (reference, from) => folderOf(from === undefined ? reference : byFolder.get(from)!.bases[reference]!),
    bundled: () => [],
    locales: (folder) =>
      byFolder.get(folder)!.locales.map((locale) => localeOf(locale, fileOf(folder, locale.path, ''))),
    engineLocales: Object.entries(engineWords).map(engineLocaleOf),
    files: (folder) =>
      byFolder.get(folder)!.files.map(({ path, text, tree }) => {
        const file = fileOf(folder, path, text);
        return { path, file, documents: fromTreeData(tree, file) };
      }),
  };
}
