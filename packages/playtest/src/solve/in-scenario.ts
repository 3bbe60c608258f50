/** What lies before a save, beyond a goal, or outside the scene that play begins at, is not meant to be reached. */
export function isMeantToBeReached(
  { kind, id }: { kind: string; id: string },
  { start, goal, load }: { start?: string; goal?: string; load?: unknown },
): boolean {
  if (load !== undefined) return false;
  if (start === undefined || kind === 'ending') return goal === undefined;
  return id.startsWith(`${start}.`) || id.startsWith(`${start}/`);
}
