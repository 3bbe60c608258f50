import { nearest } from '@turnwright/engine/base/words';
import type { Renames } from '@turnwright/engine/model/program';
import { SavedIds } from '@turnwright/engine/runtime/stored/ids';
import { dataOf, type Named, type Side } from './named';

/** After this many comparisons of a part that is gone with one that is new, no more is guessed. */
const MOST_COMPARISONS = 1_000_000;
/** A pair scores from 0 to 1 for the words that it shares, and more for each of these. */
const BONUS = { nearName: 0.5, onlyPair: 0.4, samePlace: 0.01 };
const LEAST_SCORE = 0.75;

/** A part to pair off, with its place among those of its space. */
interface Unpaired {
  named: Named;
  place: number;
  words: Set<string>;
}

function unpaired(parts: Iterable<Named>, isUnpaired: (named: Named) => boolean): Unpaired[] {
  // The keys of the format tell nothing, so only values count.
  const values = (data: unknown): unknown[] =>
    typeof data === 'object' && data !== null ? Object.values(data).flatMap(values) : [data];
  return [...parts].flatMap((named, place) =>
    isUnpaired(named) ? { named, place, words: new Set(values(dataOf(named.part)).join(' ').split(/\s+/)) } : [],
  );
}

function scoreOf(old: Unpaired, now: Unpaired): number {
  const [was, is] = [old.named.id, now.named.id];
  let shared = 0;
  for (const word of old.words) if (now.words.has(word)) shared++;
  const isNear = is.includes(was) || was.includes(is) || nearest(was, [is]);
  const bonus = (isNear ? BONUS.nearName : 0) + (old.place === now.place ? BONUS.samePlace : 0);
  return (2 * shared) / (old.words.size + now.words.size) + bonus;
}

const depthOf = ({ path }: Named): number => path.length;

/** Finds what each part of the old pack has become: by its id, by the new pack's `renamed`, or by a guess. */
export class Successors {
  /** The lines that `renamed` lacks, if the guesses are right. */
  readonly guesses: Renames = new Map();
  readonly declared: SavedIds;
  /** The pack's own lines and the guesses. */
  private readonly all: Renames;
  private readonly guessed: SavedIds;
  private comparisons = 0;

  constructor(
    private readonly before: Side,
    private readonly after: Side,
  ) {
    const { renames } = after.pack.program;
    this.all = new Map([...renames].map(([space, ids]) => [space, new Map(ids)]));
    this.declared = new SavedIds(renames);
    this.guessed = new SavedIds(this.all);
    // Kinds and outer scenes come first, since what is in them follows.
    const parts = [...before.named.values()];
    for (const space of new Set(['kinds', 'scenes', ...parts.map((part) => part.space)])) {
      for (const depth of new Set([...before.space(space).values()].map(depthOf))) this.guess(space, depth);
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
  spaceOf({ space }: Pick<Named, 'space'>, ids = this.guessed): string {
    const isKind = this.before.space('kinds').has(space);
    return (isKind && ids.today('kinds', space, this.after.space('kinds'))) || space;
  }

  private find(old: Named, ids: SavedIds): Named | undefined {
    const space = this.spaceOf(old, ids);
    const known = this.after.space(space);
    return known.get(ids.today(space, old.id, known) ?? '');
  }

  /** Pairs off what is gone at one depth with what is new, the most alike first. */
  private guess(oldSpace: string, depth: number): void {
    const space = this.spaceOf({ space: oldSpace });
    const heirs = new Map([...this.before.space(oldSpace).values()].map((old) => [old, this.likely(old)]));
    const taken = new Set(heirs.values());
    const gone = unpaired(heirs.keys(), (old) => depthOf(old) === depth && !heirs.get(old));
    const fresh = gone.length > 0 ? unpaired(this.after.space(space).values(), (now) => !taken.has(now)) : [];
    const bonus = gone.length === 1 && fresh.length === 1 ? BONUS.onlyPair : 0;
    const pairs = gone.flatMap((old) =>
      ((this.comparisons += fresh.length) > MOST_COMPARISONS ? [] : fresh)
        .map((now) => ({ old: old.named, now: now.named, score: scoreOf(old, now) + bonus }))
        .filter(({ score }) => score >= LEAST_SCORE),
    );
    for (const { old, now } of pairs.sort((a, b) => b.score - a.score)) {
      if (taken.has(old) || taken.has(now)) continue;
      taken.add(old).add(now);
      for (const renames of [this.all, this.guesses])
        renames.set(space, (renames.get(space) ?? new Map<string, string>()).set(old.id, now.id));
    }
  }
}
