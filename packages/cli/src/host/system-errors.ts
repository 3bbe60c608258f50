const REASONS: Record<string, string> = {
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EDQUOT: 'the disk is full',
  ENOSPC: 'the disk is full',
  EFBIG: 'the file would be too large',
  EISDIR: 'it is a folder',
  ELOOP: 'it is a link that goes round in a loop',
  ENAMETOOLONG: 'its name is too long',
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of its path is not a folder',
  EEXIST: 'something else is in its place',
  EROFS: 'the disk is read-only',
};

/** Why a file could not be read or written, to follow a colon. */
export function inPlainWords(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return REASONS[code] ?? message;
}
