import { limits } from '../base/limits';
import { isIgnoredName, MANIFEST, roleOfPath, type FileRole } from '../base/pack-files';
import { Problems } from '../base/problems';
import type { Span } from '../base/span';
import { fileIn, type FolderItem, type Source } from './source';

export interface ListedFile {
  path: string;
  role: FileRole;
  size: number;
}

const mebibytes = (bytes: number): string => `${bytes / 2 ** 20} MiB`;

/** The order of code points, which differs from JavaScript's own beyond the first 65,536. */
function byCodePoint(a: string, b: string): number {
  let index = 0;
  while (index < a.length && a[index] === b[index]) index++;
  return (a.codePointAt(index) ?? -1) - (b.codePointAt(index) ?? -1);
}

/** The start of a file that has not been read. */
export function startOf(source: Source, folder: string, path: string): Span {
  return { file: fileIn(source, folder, path, ''), start: 0, end: 0 };
}

export function reportUnreadable(at: Span, error: unknown, problems: Problems): void {
  const reason = error instanceof Error ? error.message : String(error);
  problems.error(
    'unreadable-file',
    at,
    `This cannot be read: ${reason}.`,
    'Check that it is there and that you are allowed to read it.',
  );
}

/** With `only`, files of other roles are passed over without a word, even if they cannot be read. */
function walk(source: Source, folder: string, problems: Problems, only?: FileRole): ListedFile[] {
  const files: ListedFile[] = [];
  const seen = new Set(['']);
  const links: (() => void)[] = [];
  const skip = (path: string, reason: string): void => {
    const help = "Put the file or folder itself in the pack's folder, or take this away.";
    problems.add(
      {
        code: 'skipped-file',
        at: startOf(source, folder, path),
        message: `This is not read, because it ${reason}.`,
        help,
      },
      path === MANIFEST ? 'error' : 'warning',
    );
  };
  const visit = (item: FolderItem, path: string, realPath: string): void => {
    const role = roleOfPath(path);
    const isWanted = role !== undefined && role === (only ?? role);
    if (item.type === 'refused') return isWanted || item.isFolder ? skip(path, item.reason) : undefined;
    if (item.type === 'file' && !isWanted) return;
    if (seen.has(realPath) && path !== MANIFEST)
      return skip(path, 'is a link that loops back to a part of the pack that is read already');
    seen.add(realPath);
    if (item.type === 'file') files.push({ path, role: role!, size: item.size ?? 0 });
    else enter(`${path}/`, `${realPath}/`);
  };
  const enter = (prefix: string, realPrefix: string): void => {
    let items: FolderItem[];
    try {
      items = source.list(folder, prefix.slice(0, -1));
    } catch (error) {
      return reportUnreadable(startOf(source, folder, prefix), error, problems);
    }
    if (prefix && items.some((item) => item.name === MANIFEST)) return;
    for (const item of items.toSorted((a, b) => byCodePoint(a.name, b.name))) {
      if (isIgnoredName(item.name)) continue;
      const target = item.type === 'refused' ? undefined : item.target;
      // Links wait, so that a file is read under its own name if it can be.
      if (target === undefined) visit(item, prefix + item.name, realPrefix + item.name);
      else links.push(() => visit(item, prefix + item.name, target));
    }
  };
  enter('', '');
  for (const follow of links) follow();
  return files;
}

/** Every file of a pack that can be read, whatever its role, by path. */
export function listPackFiles(source: Source, folder: string, problems = new Problems()): ListedFile[] {
  return walk(source, folder, problems).sort((a, b) => byCodePoint(a.path, b.path));
}

/** A pack's content files in order, pack.yaml first. Undefined if they are too large to read. */
export function listFiles(source: Source, folder: string, problems: Problems): ListedFile[] | undefined {
  const files = walk(source, folder, problems, 'content').sort(
    (a, b) => Number(b.path === MANIFEST) - Number(a.path === MANIFEST) || byCodePoint(a.path, b.path),
  );
  // A disk that ignores case finds a pack by `Pack.yaml`, which no other system would.
  const misnamed = files[0]?.path === MANIFEST ? undefined : files.find(({ path }) => path.toLowerCase() === MANIFEST);
  if (misnamed) {
    const message = `This file must be called \`${MANIFEST}\`, in small letters: other systems would not find the pack.`;
    problems.error('unreadable-file', startOf(source, folder, misnamed.path), message, `Rename it to \`${MANIFEST}\`.`);
    return undefined;
  }
  let total = 0;
  for (const { path, size } of files) {
    total += size;
    if (size <= limits.fileBytes && total <= limits.packBytes) continue;
    const [message, help] =
      size > limits.fileBytes
        ? [
            `This file is larger than the limit of ${mebibytes(limits.fileBytes)} for one file.`,
            'Split it into several files.',
          ]
        : [
            `With this file the pack is larger than the limit of ${mebibytes(limits.packBytes)}.`,
            'Move files that are not content out of its folder.',
          ];
    problems.error('limit', startOf(source, folder, path), message, help);
    return undefined;
  }
  return files;
}
