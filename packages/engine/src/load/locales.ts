import { canonicalTag } from '../base/language-tags';
import { limits } from '../base/limits';
import { LOCALES, roleOfPath } from '../base/pack-files';
import type { Problems } from '../base/problems';
import type { SourceFile } from '../base/span';
import type { LocaleFile } from '../model/language';
import { decode } from './decode';
import { reportUnreadable, startOf } from './files';
import { soundEntries } from './po';
import type { FolderItem, Source } from './source';

function read(
  source: Source,
  folder: string,
  path: string,
  item: FolderItem,
  problems: Problems,
): SourceFile | undefined {
  try {
    if (item.type === 'refused') throw new Error(`it ${item.reason}`);
    if ((item.size ?? 0) > limits.packBytes) throw new Error('it is larger than a whole pack may be');
    const { file, sound } = decode(source.read(folder, path), source, folder, path, problems);
    return sound ? file : undefined;
  } catch (error) {
    reportUnreadable(startOf(source, folder, path), error, problems);
    return undefined;
  }
}

const isTranslation = (path: string): boolean => roleOfPath(path) === 'translation';

/** The .po files of a pack, or others in their folder, not yet read. */
export function listLocales(source: Source, folder: string, isWanted = isTranslation): LocaleFile[] {
  let items: FolderItem[] = [];
  try {
    if (source.list(folder, '').some(({ name, type }) => name === LOCALES && type === 'folder'))
      items = source.list(folder, LOCALES);
  } catch {
    // Reading the pack has reported a folder that cannot be listed.
  }
  return items
    .filter(({ name, type }) => type !== 'folder' && isWanted(`${LOCALES}/${name}`))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .map((item) => {
      const path = `${LOCALES}/${item.name}`;
      const name = item.name.slice(0, -3);
      const readFile: LocaleFile['read'] = (problems) => read(source, folder, path, item, problems);
      return {
        path,
        get tag() {
          return name.includes('.') ? undefined : canonicalTag(name);
        },
        read: readFile,
        entries: () => soundEntries(readFile),
      };
    });
}
