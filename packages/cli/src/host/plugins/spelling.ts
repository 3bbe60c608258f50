import { closest, distance } from 'fastest-levenshtein';

/** The known name that `name` is most likely a slip for. */
export function nearestName(name: string, known: readonly string[]): string | undefined {
  const guess = known.length > 0 ? closest(name, known) : undefined;
  return guess !== undefined && distance(name, guess) <= Math.max(2, name.length / 4) ? guess : undefined;
}
