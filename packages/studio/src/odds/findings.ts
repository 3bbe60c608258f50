// What several bots have found, put together.
import type { Flaw, Report } from './report';

/** One for each code and place. */
export function distinctFlaws(flaws: readonly Flaw[]): Flaw[] {
  const byPlace = new Map<string, Flaw>();
  for (const flaw of flaws) {
    const { code, file, line, column } = flaw.diagnostic;
    const place = [code, line, column, file].join();
    if (!byPlace.get(place)?.replay) byPlace.set(place, flaw);
  }
  return [...byPlace.values()];
}

/** The flaws that either met, and the content that neither saw. */
export function findingsOf(one: Report, other: Report | undefined): Pick<Report, 'flaws' | 'unseen'> {
  if (!other) return { flaws: one.flaws, unseen: one.unseen };
  const missed = new Set(other.unseen.map((content) => JSON.stringify(content)));
  return {
    flaws: distinctFlaws([...one.flaws, ...other.flaws]),
    unseen: one.unseen.filter((content) => missed.has(JSON.stringify(content))),
  };
}
