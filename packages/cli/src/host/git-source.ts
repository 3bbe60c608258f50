import { UsageError, type FolderItem, type PackInfo, type Source } from '@turnwright/engine';
import { MANIFEST } from '@turnwright/engine/base/pack-files';
import { existsSync } from 'node:fs';
import { basename, dirname, join, posix, relative, resolve, sep } from 'node:path';
import { parse } from 'yaml';
import { diskSource, displayPath } from './disk-source';
import { isInside } from './find-packs';
import { git, GitTree } from './git-tree';
import { bundledIds } from './installation';
import { gitRootOf } from './repository';
import { attempt } from './system-errors';

/** As for the disk: past this many, links go round in a loop. */
const MOST_LINKS = 40;

export interface GitSource extends Source {
  /** Whether the revision has a pack in this folder. */
  has(folder: string): boolean;
  /** Whether a folder is in the repository, so that a pack which it lacks there is new. */
  covers(folder: string): boolean;
  /** Where a pack was at the revision, if it has moved since. */
  formerFolderOf(pack: PackInfo): string | undefined;
}

/** Seen from a repository, a revision is that repository's, also for a pack in one of its submodules. */
function treeFor(folder: string, revision: string): GitTree {
  const nearest = gitRootOf(folder);
  if (!nearest) {
    const help = 'Compare two folders: `turnwright diff OLD NEW`.';
    throw new UsageError(`${displayPath(folder)} is not in a git repository.`, help);
  }
  let root = nearest;
  while (
    !isInside(process.cwd(), root) &&
    attempt(() => git(root, 'rev-parse', '--show-superproject-working-tree'))?.length
  )
    root = gitRootOf(dirname(root))!;
  return (root === nearest ? undefined : attempt(() => new GitTree(root, revision))) ?? new GitTree(nearest, revision);
}

/**
 * Packs as they were at a revision of the repository that holds `folder`. It reads git's objects, and so leaves the
 * working tree alone. What that repository does not track, such as a bundled pack, comes from the disk.
 */
export function gitSource(folder: string, revision: string): GitSource {
  const tree = treeFor(folder, revision);
  const { root } = tree;
  const inTree = (pack: string, path = ''): string => relative(root, join(pack, path)).split(sep).join('/') || '.';
  const has = (pack: string): boolean => isInside(pack, root) && tree.item(inTree(pack, MANIFEST)) !== undefined;

  /** Where a path leads through any links, if it leads anywhere. */
  const real = (path: string, links = 0): string | undefined => {
    if (path === '.') return path;
    const parent = real(posix.dirname(path), links);
    const here = parent && posix.join(parent, posix.basename(path));
    if (!here || !tree.item(here) || links > MOST_LINKS) return undefined;
    if (tree.item(here)!.type !== 'link') return here;
    const target = String(tree.read(here));
    return posix.isAbsolute(target) ? undefined : real(posix.join(parent, target), links + 1);
  };
  const describe = (pack: string, path: string): FolderItem => {
    const name = posix.basename(path);
    const target = real(path);
    if (!target || !isInside(join(root, target), pack))
      return { name, type: 'refused', reason: 'is a link that leads to nothing in the pack' };
    const item = tree.item(target);
    const link = target === path ? undefined : posix.relative(inTree(pack), target);
    return item?.type === 'file'
      ? { name, type: 'file', size: item.size, target: link }
      : { name, type: 'folder', target: link };
  };
  const idIn = (manifest: string): unknown =>
    attempt(() => (parse(String(tree.read(manifest)), { logLevel: 'error' }) as { id?: unknown }).id);

  return {
    ...diskSource,
    has,
    covers: (pack) => isInside(pack, root),
    formerFolderOf({ id }) {
      const gone = tree.pathsNamed(MANIFEST).filter((path) => !existsSync(join(root, path)) && idIn(path) === id);
      return gone[0] && dirname(join(root, gone[0]));
    },
    find(reference, from = process.cwd()) {
      if (bundledIds().includes(reference)) return diskSource.find(reference);
      const path = resolve(from, reference.replaceAll('\\', '/'));
      const pack = basename(path) === MANIFEST ? dirname(path) : path;
      return has(pack) ? pack : diskSource.find(reference, from);
    },
    list(pack, path) {
      if (!has(pack)) return diskSource.list(pack, path);
      return tree.childrenOf(real(inTree(pack, path)) ?? '').map((child) => describe(pack, child));
    },
    read(pack, path) {
      if (!has(pack)) return diskSource.read(pack, path);
      const file = real(inTree(pack, path));
      if (!file) throw new Error('there is no such file or folder');
      return tree.read(file);
    },
  };
}
