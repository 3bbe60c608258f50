const REASONS: Record<string, string> = {
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EBUSY: 'another program is using it',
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

/** Milliseconds before each further try: 2.5 seconds in all. */
const PAUSES = [10, 20, 40, 80, 160, 320, 640, 1280];

/** Windows refuses to replace a file while another program has it open, as a virus scanner or an indexer briefly does. */
export function whenUnlocked(work: () => void, platform: string = process.platform): void {
  for (const pause of platform === 'win32' ? PAUSES : []) {
    try {
      return work();
    } catch (error) {
      if (!['EPERM', 'EACCES', 'EBUSY'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  work();
}
