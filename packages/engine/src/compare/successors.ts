import { nearest } from '../base/words';
import type { Renames } from '../model/program';
import { SavedIds } from '../runtime/stored/ids';
import { dataOf, type Named, type Side } from './named';

/** After this many comparisons of a part that is gone with one that is new, no more is guessed. */
const MOST_COMPARISONS = 200_000;
/** How alike two parts must be, from 0 to 1 for their words, with more for their names and places. */
const ALIKE = 0.75;

/** The keys of the format tell nothing, so only values count. */
function wordsOf({ part }: Named): Set<string> {
  const values = (data: unknown): unknown[] =>
    typeof data === 'object' && data !== null ? Object.values(data).flatMap(values) : [data];
  return new Set(values(dataOf(part)).join(' ').split(/\s+/));
}

/** Finds what each part of the old pack has become: by its id, by the new pack's `renamed`, or by a guess. */
export class Successors {
  /** The lines that `renamed` lacks, if the guesses are right. */
  readonly guesses: Renames = new Map();
  readonly declared: SavedIds;
  private readonly guessed: SavedIds;
  private comparisons = 0;

  constructor(
    private readonly before: Side,
    private readonly after: Side,
  ) {
    const { renames } = after.pack.program;
    const all: Renames = new Map([...renames].map(([space, ids]) => [space, new Map(ids)]));
    this.declared = new SavedIds(renames);
    this.guessed = new SavedIds(all);
    // Kinds and outer scenes come first, since what is in them follows.
    const rank = ({ space, id }: Named): number =>
      space === 'kinds' ? 0 : space === 'scenes' ? id.split('.').length : 1e3;
    const parts = [...before.named.values()].sort((a, b) => rank(a) - rank(b));
    const found = parts.map((old) => this.find(old, this.guessed));
    const taken = new Set(found);
    const gone = parts.filter((_, index) => !found[index]);
    const fresh = [...after.named.values()].filter((each) => !taken.has(each));
    const words = new Map([...gone, ...fresh].map((each) => [each, wordsOf(each)]));
    for (const old of gone) {
      const space = this.spaceOf(old, this.guessed);
      let heir = this.find(old, this.guessed);
      if (!heir && (this.comparisons += fresh.length + gone.length) < MOST_COMPARISONS) {
        const candidates = fresh.filter((each) => each.space === space && !taken.has(each));
        const rivals = gone.filter((each) => each.space === old.space && !this.find(each, this.guessed));
        heir = this.mostAlike(old, rivals, candidates, words);
        for (const renamed of heir ? [all, this.guesses] : [])
          renamed.set(space, (renamed.get(space) ?? new Map<string, string>()).set(old.id, heir!.id));
      }
      taken.add(heir);
    }
  }

  /** What loading a save takes it for. */
  of(old: Named): Named | undefined {
    return this.find(old, this.declared);
  }

  /** The same, if `renamed` had the guesses too. */
  likely(old: Named): Named | undefined {
    return this.find(old, this.guessed);
  }

  /** The key under `renamed` for it, which for an entry is the present id of its kind. */
  spaceOf({ space }: Named, ids = this.guessed): string {
    return this.before.space('kinds').has(space)
      ? (ids.today('kinds', space, this.after.space('kinds')) ?? space)
      : space;
  }

  private find(old: Named, ids: SavedIds): Named | undefined {
    const space = this.spaceOf(old, ids);
    const known = this.after.space(space);
    return known.get(ids.today(space, old.id, known) ?? '');
  }

  private mostAlike(
    old: Named,
    rivals: Named[],
    candidates: Named[],
    words: Map<Named, Set<string>>,
  ): Named | undefined {
    const placeOf = (each: Named, side: Side): number => [...side.space(each.space).keys()].indexOf(each.id);
    const likeness = (one: Named, other: Named): number => {
      const [own, others] = [words.get(one)!, words.get(other)!];
      const shared = [...own].filter((word) => others.has(word)).length;
      const isNear = other.id.includes(one.id) || one.id.includes(other.id) || nearest(one.id, [other.id]);
      return (2 * shared) / (own.size + others.size) + (isNear ? 0.5 : 0);
    };
    const isOnlyPair = rivals.length === 1 && candidates.length === 1;
    const scored = candidates.map((each) => ({ each, score: likeness(old, each) + (isOnlyPair ? 0.4 : 0) }));
    const best = Math.max(ALIKE, ...scored.map(({ score }) => score));
    const tied = scored.filter(({ score }) => score === best).map(({ each }) => each);
    const place = tied.length > 1 ? placeOf(old, this.before) : 0;
    const heir = tied.slice(0, 20).find((each) => placeOf(each, this.after) === place) ?? tied[0];
    return heir && rivals.every((rival) => likeness(rival, heir) <= likeness(old, heir)) ? heir : undefined;
  }
}
