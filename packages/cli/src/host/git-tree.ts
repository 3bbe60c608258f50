import { UsageError } from '@turnwright/engine';
import { quote } from '@turnwright/engine/base/words';
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { displayPath } from './disk-source';
import { attempt } from './system-errors';

export interface TreeItem {
  type: 'file' | 'link' | 'folder' | 'submodule';
  hash: string;
  size: number;
  /** The repository that has the object, and the item's path in it. */
  repository: string;
  path: string;
}

const TYPES: Record<string, TreeItem['type']> = { '040000': 'folder', '120000': 'link', '160000': 'submodule' };
const LFS_POINTER = /^version https:\/\/git-lfs\S*\r?\n(?:.*\r?\n)*?oid sha256:(\w{64})/;

export function git(repository: string, ...args: string[]): Buffer {
  // Windows looks for a program in the working folder first, and a repository may hold a git.exe.
  const cwd = dirname(process.execPath);
  // A hook has these set, and they would lead a submodule's git to the wrong repository.
  const env = { ...process.env, GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined };
  const done = spawnSync('git', ['-C', repository, ...args], { cwd, env, maxBuffer: Infinity });
  if (done.error)
    throw new UsageError('`--since` needs git, which cannot be run.', 'Install git, or compare two folders.');
  if (done.status !== 0) throw new Error(String(done.stderr).trim().split('\n')[0]);
  return done.stdout;
}

/** The files of a repository at one revision, by their paths from its root. A submodule is at the commit that it had. */
export class GitTree {
  private readonly items = new Map<string, TreeItem>();
  private readonly children = new Map<string, string[]>();

  /** Throws a UsageError. */
  constructor(
    readonly root: string,
    private readonly revision: string,
  ) {
    this.add('.', revision, (reason) => {
      const help =
        'Give a branch, a tag or a commit, such as `HEAD` or `origin/main`. In CI, check out with `fetch-depth: 0`.';
      return new UsageError(`git cannot read the revision ${quote(revision)} (${reason}).`, help);
    });
  }

  /** Throws a UsageError if the path is in a submodule that cannot be read. */
  item(path: string): TreeItem | undefined {
    if (!this.items.has(path) && posix.dirname(path) !== path) this.open(posix.dirname(path));
    return this.items.get(path);
  }

  childrenOf(path: string): string[] {
    this.open(path);
    return this.children.get(path) ?? [];
  }

  /** Those outside submodules that have not been opened. */
  pathsNamed(name: string): string[] {
    return [...this.items.keys()].filter((path) => posix.basename(path) === name);
  }

  /** As a checkout would write it, so a file that Git LFS keeps is whole. */
  read(path: string): Buffer {
    const { type, hash, repository, path: inRepository } = this.items.get(path)!;
    const stored = git(repository, 'cat-file', 'blob', hash);
    const oidOf = (bytes: Buffer): string | undefined => LFS_POINTER.exec(String(bytes.subarray(0, 1024)))?.[1];
    const oid = type === 'file' ? oidOf(stored) : undefined;
    if (!oid) return stored;
    const today = attempt(() => readFileSync(join(this.root, path)));
    if (today && createHash('sha256').update(today).digest('hex') === oid) return today;
    const whole = attempt(() => git(repository, 'cat-file', '--filters', `--path=${inRepository}`, hash));
    if (whole && !oidOf(whole)) return whole;
    throw new Error(`Git LFS keeps it, and cannot give it as it was; run \`git lfs fetch origin ${this.revision}\``);
  }

  private open(path: string): void {
    const item = this.item(path);
    if (item?.type !== 'submodule') return;
    const refusal = (reason: string): UsageError =>
      new UsageError(
        `The submodule ${displayPath(join(this.root, path))} cannot be read as it was at ${quote(this.revision)} (${reason}).`,
        'Run `git submodule update --init`, and `git fetch` in it. In CI, check out with `submodules: true` and `fetch-depth: 0`.',
      );
    if (!existsSync(join(this.root, path, '.git'))) throw refusal('it is not checked out');
    this.add(path, item.hash, refusal);
    item.type = 'folder';
  }

  private add(folder: string, revision: string, refusal: (reason: string) => UsageError): void {
    const repository = join(this.root, folder);
    let listing: string;
    try {
      listing = String(git(repository, 'ls-tree', '-r', '-t', '-l', '-z', '--end-of-options', revision));
    } catch (error) {
      throw error instanceof UsageError ? error : refusal((error as Error).message);
    }
    for (const [, mode, hash, size, path] of listing.matchAll(/(\d+) \w+ (\w+) +(\S+)\t([^\0]*)\0/g)) {
      const [full, type] = [posix.join(folder, path!), TYPES[mode!] ?? 'file'];
      this.items.set(full, { type, hash: hash!, size: Number(size), repository, path: path! });
      const parent = posix.dirname(full);
      (this.children.get(parent) ?? this.children.set(parent, []).get(parent)!).push(full);
    }
  }
}
