const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

/** Such as "5 minutes ago" or "yesterday". */
export function timeAgo(time: number): string {
  const age = Date.now() - time;
  const [unit, length] = UNITS.find(([, each]) => age >= each) ?? [];
  return unit
    ? new Intl.RelativeTimeFormat('en', { numeric: 'auto' }).format(-Math.floor(age / length), unit)
    : 'just now';
}

export const dateAndTime = (time: number): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' });
