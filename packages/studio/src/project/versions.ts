import type { Version } from '../index';

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
const ALWAYS_KEPT = 20;

/**
 * The versions of one file that can go. The latest twenty stay. Of the rest, the first of each ten minutes stays for
 * an hour, of each hour for a day, of each day for a month, and of each month for good.
 */
export function surplusVersions(versions: readonly Version[], now: number): Version[] {
  const periods = new Set<string>();
  const older = versions.toSorted((a, b) => a.time - b.time).slice(0, -ALWAYS_KEPT);
  return older.filter(({ time }) => {
    const age = now - time;
    const length = age < HOUR ? 10 * MINUTE : age < DAY ? HOUR : age < 30 * DAY ? DAY : 30 * DAY;
    const period = `${length} ${Math.floor(time / length)}`;
    return periods.has(period) || !periods.add(period);
  });
}
