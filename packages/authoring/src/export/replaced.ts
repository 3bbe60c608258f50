import type { Diagnostic, Pack, PluginImporter } from '@turnwright/engine';
import { MANIFEST } from '@turnwright/engine/base/pack-files';
import { SourceFile } from '@turnwright/engine/base/span';
import type { BundledFile, PlayBundle } from '@turnwright/engine/load/bundle';
import { fromTreeData, toTreeData } from '@turnwright/engine/load/tree-data';
import { OPTIONAL_PLUGINS } from '@turnwright/engine/optional-plugins';
import { openBundle } from '@turnwright/engine/pipeline';
import { savesAcross } from '@turnwright/playtest/diff/saves';
import type { PageData } from '@turnwright/web';
import { dataOfPage } from './html';

/** The page that an export takes over from. */
export interface ReplacedPage {
  /** The id of its pack. */
  id: string;
  /** What its players' saves are kept under. */
  key: string;
  /** The scene that it began at, if it was not the whole game. */
  start?: string;
  /** The page of another game should be left where it is. */
  isSameGame: boolean;
  /**
   * What its saves meet in the new page, as `diff` has it; with `isQuick`, only what the content shows without play.
   * Missing if its pack no longer loads.
   */
  checkSaves?(isQuick?: boolean): Diagnostic[];
}

/** A page of the last release has its translations in another form, and a pack.yaml in it may have `spare_entries`. No rule needs either. */
function inTodaysForm(bundle: PlayBundle): PlayBundle {
  const migrated = (file: BundledFile): BundledFile => {
    if (file.path !== MANIFEST) return file;
    const documents = fromTreeData(file.tree, new SourceFile(file.path, file.text));
    for (const { pairs } of documents) (pairs as Map<string, unknown>).delete('spare_entries');
    return { ...file, tree: toTreeData(documents) };
  };
  const packs = bundle.packs.map((pack) => ({ ...pack, files: pack.files.map(migrated), locales: [] }));
  return { ...bundle, packs, engineWords: {} };
}

/** No code is run from a page: today's plugin files stand in for those that it had. */
async function packOfPage({ bundle }: PageData, today: Pack): Promise<Pack | undefined> {
  const fromFiles = today.vocabulary.plugins.filter(({ plugin, at }) => at && !OPTIONAL_PLUGINS.includes(plugin));
  const importPlugin: PluginImporter = async () => ({ plugin: fromFiles.shift()?.plugin });
  try {
    return await openBundle(inTodaysForm(bundle), { optionalPlugins: OPTIONAL_PLUGINS, importPlugin });
  } catch {
    return undefined;
  }
}

/** For packs of one id, which says little: many games are called `my-game`. */
function isOneGame(old: Pack, now: Pack): boolean {
  if (old.key && now.key) return old.key === now.key;
  if (old.title === now.title) return true;
  // A game that has only been given another title has neither gained a key nor lost one.
  return old.key === now.key && [...old.program.scenes.keys()].some((id) => now.program.scenes.has(id));
}

/** Undefined for a text that is no exported page. `key` is the one that the new page is told to have, if any. */
export async function replacedPage(html: string, pack: Pack, key?: string): Promise<ReplacedPage | undefined> {
  const data = dataOfPage(html);
  if (!data) return undefined;
  const old = await packOfPage(data, pack);
  const id = old?.id ?? data.bundle.main;
  const isSameGame = id === pack.id && (data.key === key || !old || isOneGame(old, pack));
  return {
    id,
    key: data.key,
    ...(data.start !== undefined && { start: data.start }),
    isSameGame,
    ...(old && { checkSaves: (isQuick?: boolean) => savesAcross(old, pack, isQuick) }),
  };
}
