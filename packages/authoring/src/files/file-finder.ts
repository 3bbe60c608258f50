import { limits, nearest, quote, type FolderItem, type Source } from '@turnwright/engine';
import { suggesting, writing, type Advised } from '@turnwright/engine/base/diagnostic';
import { isIgnoredName, roleOfName } from '@turnwright/engine/base/pack-files';
import type { NamedFile } from '@turnwright/engine/model/files';

/** A named file that is there. */
export interface FoundFile extends Omit<NamedFile, 'node'> {
  /** In bytes. */
  size: number;
  read(): Uint8Array;
}

export type Lack = Pick<Advised, 'code' | 'message' | 'help'>;

export const mebibytes = (bytes: number): string => `${Math.ceil(bytes / 2 ** 20)} MiB`;

const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
const stemOf = (path: string): string =>
  nameOf(path)
    .replace(/\.\w+$/, '')
    .toLowerCase();

/** How deep the search for what was meant goes, since links may lead round in a circle. */
const DEEPEST = 6;

/** Finds files by the listings of their folders, so that letter case counts on every system. Each is listed once. */
export class FileFinder {
  private readonly listings = new Map<string, Map<string, FolderItem>>();
  private readonly searches = new Map<string, string[]>();

  constructor(private readonly source: Source) {}

  find({ key, folder, path, media, type }: Omit<NamedFile, 'node'>): FoundFile | Lack {
    const names: string[] = [];
    let item: FolderItem | undefined;
    for (const name of path.split('/')) {
      item = item?.type === 'file' ? undefined : this.list(folder, names.join('/')).get(name);
      if (!item) return this.missing({ folder, path, media });
      if (item.type === 'refused') {
        const help = "Put the file itself inside the pack's folder.";
        return {
          code: 'file-outside',
          message: `${quote(path)} is not used, because ${quote(name)} ${item.reason}.`,
          help,
        };
      }
      names.push(item.name);
    }
    if (item?.type !== 'file') return this.missing({ folder, path, media });
    const read = (): Uint8Array => this.source.read(folder, names.join('/'));
    const size = item.size ?? read().length;
    if (size === 0)
      return { code: 'file-type', message: `${quote(path)} is empty.`, help: 'Save or copy it there again.' };
    if (size <= limits.mediaFileBytes) return { key, folder, path, media, type, size, read };
    return {
      code: 'limit',
      message: `${quote(path)} has ${mebibytes(size)}, which passes the limit of ${mebibytes(limits.mediaFileBytes)} for one file.`,
      help: 'Make it smaller: WebP suits pictures, and MP3 sound.',
    };
  }

  /** The paths of all files of a sort in a pack. */
  pathsOf(folder: string, media: NamedFile['media']): string[] {
    if (!this.searches.has(folder)) this.searches.set(folder, this.below(folder, '', 0));
    return this.searches.get(folder)!.filter((path) => roleOfName(path) === media);
  }

  private missing({ folder, path, media }: Pick<NamedFile, 'folder' | 'path' | 'media'>): Lack {
    const paths = this.pathsOf(folder, media);
    const inOtherCase = paths.find((each) => each.toLowerCase() === path.toLowerCase());
    const guess = paths.find((each) => stemOf(each) === stemOf(path)) ?? nearest(path, paths);
    const help = inOtherCase
      ? writing('Capital and small letters must match, or other systems would not find it. Write', inOtherCase)
      : guess
        ? suggesting(guess)
        : 'Put the file there. Its path begins at the folder that has pack.yaml.';
    return { code: 'missing-file', message: `There is no file ${quote(path)} in the pack.`, help };
  }

  private below(folder: string, path: string, depth: number): string[] {
    return [...this.list(folder, path)].flatMap(([name, item]) => {
      const inner = path ? `${path}/${name}` : name;
      if (isIgnoredName(name) || item.type === 'refused') return [];
      return item.type === 'file' ? inner : depth < DEEPEST && !item.target ? this.below(folder, inner, depth + 1) : [];
    });
  }

  /** By names in their composed form, since macOS may keep an accent apart from its letter. */
  private list(folder: string, path: string): Map<string, FolderItem> {
    const key = `${folder}\n${path}`;
    if (!this.listings.has(key)) {
      try {
        this.listings.set(key, new Map(this.source.list(folder, path).map((item) => [item.name.normalize(), item])));
      } catch {
        // Loading the pack has reported a folder that cannot be read.
        this.listings.set(key, new Map());
      }
    }
    return this.listings.get(key)!;
  }
}
