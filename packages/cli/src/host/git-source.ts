import { UsageError, type FolderItem, type Source } from '@turnwright/engine';
import { quote } from '@turnwright/engine/base/words';
import { MANIFEST } from '@turnwright/engine/base/pack-files';
import { spawnSync } from 'node:child_process';
import { basename, dirname, join, posix, relative, resolve, sep } from 'node:path';
import { diskSource, displayPath } from './disk-source';
import { isInside } from './find-packs';
import { bundledIds, contentFolder } from './installation';
import { gitRootOf } from './repository';

interface TreeItem {
  mode: string;
  type: string;
  hash: string;
  size: number;
}

const LINK_MODE = '120000';
/** As for the disk: past this many, links go round in a loop. */
const MOST_LINKS = 40;

function git(root: string, ...args: string[]): Buffer {
  const { stdout, stderr, status, error } = spawnSync('git', args, { cwd: root, maxBuffer: Infinity });
  if (error) throw new UsageError('`--since` needs git, which cannot be run.', 'Install git, or compare two folders.');
  if (status !== 0) throw new Error(String(stderr).trim().split('\n')[0]);
  return stdout;
}

/** Every file and folder of a revision, by its path from the repository's root. */
function treeAt(root: string, revision: string): Map<string, TreeItem> {
  try {
    const lines = String(git(root, 'ls-tree', '-r', '-t', '-l', '-z', '--end-of-options', revision)).split('\0');
    return new Map(
      lines.filter(Boolean).map((line) => {
        const [, mode = '', type = '', hash = '', size, path = ''] = /^(\d+) (\w+) (\w+) +(\S+)\t(.*)$/s.exec(line)!;
        return [path, { mode, type, hash, size: Number(size) }];
      }),
    );
  } catch (error) {
    if (error instanceof UsageError) throw error;
    throw new UsageError(
      `git cannot read the revision ${quote(revision)} (${(error as Error).message}).`,
      'Give a branch, a tag or a commit, such as `HEAD` or `origin/main`. In CI, check out with `fetch-depth: 0`.',
    );
  }
}

/**
 * Packs as they were at a revision of the repository that holds `folder`. It reads git's objects, and so leaves the
 * working tree alone. What that repository does not track, such as a bundled pack, comes from the disk.
 */
export function gitSource(folder: string, revision: string): Source & { isNew(folder: string): boolean } {
  const root = gitRootOf(folder);
  if (!root)
    throw new UsageError(
      `${displayPath(folder)} is not in a git repository.`,
      'Compare two folders: `turnwright diff OLD NEW`.',
    );
  const tree = treeAt(root, revision);
  const children = new Map<string, string[]>();
  for (const path of tree.keys())
    (children.get(posix.dirname(path)) ?? children.set(posix.dirname(path), []).get(posix.dirname(path))!).push(path);
  const inTree = (pack: string, path = ''): string => relative(root, join(pack, path)).split(sep).join('/') || '.';
  const has = (pack: string): boolean => isInside(pack, root) && tree.has(inTree(pack, MANIFEST));
  const contentOf = (path: string): Buffer => git(root, 'cat-file', 'blob', tree.get(path)!.hash);

  /** Where a path leads through any links, if it leads anywhere. */
  const real = (path: string, links = 0): string | undefined => {
    if (path === '.') return path;
    const parent = real(posix.dirname(path), links);
    const here = parent && posix.join(parent, posix.basename(path));
    if (!here || !tree.has(here) || links > MOST_LINKS) return undefined;
    if (tree.get(here)!.mode !== LINK_MODE) return here;
    const target = String(contentOf(here));
    return posix.isAbsolute(target) ? undefined : real(posix.join(parent, target), links + 1);
  };
  const describe = (pack: string, path: string): FolderItem => {
    const name = posix.basename(path);
    const target = real(path);
    if (!target || !isInside(join(root, target), pack))
      return { name, type: 'refused', reason: 'is a link that leads to nothing in the pack' };
    const { type, size } = tree.get(target) ?? { type: 'tree' };
    const link = target === path ? undefined : posix.relative(inTree(pack), target);
    return type === 'blob' ? { name, type: 'file', size, target: link } : { name, type: 'folder', target: link };
  };

  return {
    ...diskSource,
    isNew: (pack) => !has(pack) && isInside(pack, root) && dirname(pack) !== contentFolder,
    find(reference, from = process.cwd()) {
      const path = resolve(from, reference.replaceAll('\\', '/'));
      const pack = basename(path) === MANIFEST ? dirname(path) : path;
      return has(pack) && !bundledIds().includes(reference) ? pack : diskSource.find(reference, from);
    },
    list(pack, path) {
      if (!has(pack)) return diskSource.list(pack, path);
      return (children.get(real(inTree(pack, path)) ?? '') ?? []).map((child) => describe(pack, child));
    },
    read(pack, path) {
      if (!has(pack)) return diskSource.read(pack, path);
      const file = real(inTree(pack, path));
      if (!file) throw new Error('there is no such file or folder');
      return contentOf(file);
    },
  };
}
