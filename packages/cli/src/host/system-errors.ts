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

/** Does the work, and puts any error's message into plain words. */
export function plainly<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new Error(inPlainWords(error), { cause: error });
  }
}

/** Undefined where the work fails. */
export function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export function isRunning(pid: number): boolean {
  try {
    // Signal 0 is not sent: it only asks whether there is such a process.
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
