import { expect, test, vi } from 'vitest';
import { whenUnlocked } from '../../../packages/cli/src/host/system-errors';

test.each([
  ['win32', 'EPERM', 2, 3, true],
  ['win32', 'EBUSY', Infinity, 9, false],
  ['win32', 'ENOSPC', 1, 1, false],
  ['linux', 'EPERM', 1, 1, false],
])('on %s, work that meets %s %d times is tried %d times', (platform, code, failures, tries, succeeds) => {
  vi.spyOn(Atomics, 'wait').mockReturnValue('timed-out');
  const work = vi.fn(() => {
    if (work.mock.calls.length <= failures) throw Object.assign(new Error(code), { code });
  });
  if (succeeds) whenUnlocked(work, platform);
  else expect(() => whenUnlocked(work, platform)).toThrow(code);
  expect(work).toHaveBeenCalledTimes(tries);
});
