import { distance } from 'fastest-levenshtein';
import { isFuzzy, keyOfEntry, type PoEntry } from '@turnwright/engine/load/po';
import { inPoQuotes } from '@turnwright/engine/load/po-string';
import { isEngineWord } from '@turnwright/engine/translation/catalogue';

/** How much of two lines at different places must be the same, for one to be taken as an edit of the other. */
const ALIKE = 0.6;
/** In pairs of characters. Past it, what is left of a vast rewrite stays among the obsolete entries. */
const COMPARING = 2e9;

const hasWork = ({ translation, remarks }: PoEntry): boolean => translation !== '' || remarks.length > 0;

function grouped(entries: Iterable<PoEntry>, keyOf: (entry: PoEntry) => string): Map<string, PoEntry[]> {
  const groups = new Map<string, PoEntry[]>();
  for (const entry of entries) {
    if (!groups.has(keyOf(entry))) groups.set(keyOf(entry), []);
    groups.get(keyOf(entry))!.push(entry);
  }
  return groups;
}

/** Today's entry with the translator's work from an older one. */
function carried(fresh: PoEntry, old: PoEntry, isDoubtful = false): PoEntry {
  const { translation, remarks } = old;
  const translated = (isFuzzy(old) ? old.previous : undefined) ?? old.source;
  // An edit that has been taken back leaves nothing to look over.
  const isBack = old.source !== fresh.source && old.previous === fresh.source;
  const fuzzy = translation !== '' && (isDoubtful || translated !== fresh.source || (isFuzzy(old) && !isBack));
  const flags = [...(fuzzy ? ['fuzzy'] : []), ...old.flags.filter((flag) => flag !== 'fuzzy')];
  return {
    ...fresh,
    translation,
    remarks,
    flags,
    previous: fuzzy && translated !== fresh.source ? translated : undefined,
  };
}

/** Gettext allows one entry for a line. An obsolete twin fills an empty translation, and otherwise becomes a comment. */
function joinTwins(twins: readonly PoEntry[]): PoEntry {
  if (twins.length === 1) return twins[0]!;
  const translated = twins.filter(({ translation }) => translation !== '');
  const chosen = translated.find(({ isObsolete }) => !isObsolete) ?? translated[0] ?? twins[0]!;
  const others = translated.filter(({ translation }) => translation !== chosen.translation);
  const remarks = [
    ...twins.flatMap((twin) => twin.remarks),
    ...others.map(({ translation }) => `Earlier translation: ${inPoQuotes(translation)}`),
  ];
  return { ...chosen, remarks, isObsolete: twins.every(({ isObsolete }) => isObsolete) };
}

class Merger {
  readonly matches = new Map<PoEntry, PoEntry>();
  /** The old entries with work in them that nothing has taken over yet. */
  readonly spare: Set<PoEntry>;
  private budget = COMPARING;

  constructor(
    private readonly fresh: readonly PoEntry[],
    old: readonly PoEntry[],
  ) {
    this.spare = new Set(old.filter(hasWork));
  }

  get open(): PoEntry[] {
    return this.fresh.filter((entry) => !this.matches.has(entry));
  }

  take(entry: PoEntry, old: PoEntry | undefined): void {
    if (!old) return;
    this.matches.set(entry, carried(entry, old));
    this.spare.delete(old);
  }

  /** Pairs each open entry with a spare one of the same key, those in use before the obsolete. */
  pairSame(keyOf: (entry: PoEntry) => string): void {
    const sorted = [...this.spare].sort((a, b) => Number(a.isObsolete ?? 0) - Number(b.isObsolete ?? 0));
    const spare = grouped(sorted.reverse(), keyOf);
    for (const entry of this.open) this.take(entry, spare.get(keyOf(entry))?.pop());
  }

  /** Pairs each open entry with a spare one of its group, the most alike first. */
  pairEdits(groupOf: (entry: PoEntry) => string, least: number): void {
    const spare = grouped(
      [...this.spare].filter(({ isObsolete }) => !isObsolete),
      groupOf,
    );
    const pairs: { entry: PoEntry; old: PoEntry; likeness: number }[] = [];
    for (const entry of this.open) {
      for (const old of spare.get(groupOf(entry)) ?? []) {
        const [a, b] = [entry.source.length, old.source.length];
        const isComparable = Math.min(a, b) >= least * Math.max(a, b);
        if ((this.budget -= isComparable ? a * b + 5000 : 100) < 0) break;
        if (!isComparable) continue;
        const likeness = 1 - distance(entry.source, old.source) / Math.max(a, b);
        if (likeness >= least) pairs.push({ entry, old, likeness });
      }
    }
    for (const { entry, old } of pairs.sort((a, b) => b.likeness - a.likeness))
      if (!this.matches.has(entry) && this.spare.has(old)) this.take(entry, old);
  }
}

/**
 * Today's entries with the translations of an older file, and after them its obsolete ones. A line that has moved keeps
 * its translation, one that has changed is marked fuzzy, and nothing that a translator wrote is dropped.
 */
export function mergeEntries(fresh: readonly PoEntry[], written: readonly PoEntry[]): PoEntry[] {
  const old = [...grouped(written, keyOfEntry).values()].map(joinTwins);
  const merger = new Merger(fresh, old);
  const exact = new Map(old.map((entry) => [keyOfEntry(entry), entry]));
  for (const entry of fresh) merger.take(entry, exact.get(keyOfEntry(entry)));

  const sortOf = (entry: PoEntry): string => String(isEngineWord(entry));
  const wordingOf = (entry: PoEntry): string => `${sortOf(entry)} ${entry.source}`;
  const lastId = ({ context }: PoEntry): string => context.split('.').slice(-2).join('.');
  merger.pairSame((entry) => `${lastId(entry)} ${wordingOf(entry)}`);
  merger.pairSame(wordingOf);
  merger.pairEdits(({ context }) => context, 0);
  merger.pairEdits(sortOf, ALIKE);

  // The same words at a further place may well mean something else there.
  const known = new Map(old.filter(({ translation }) => translation !== '').map((entry) => [wordingOf(entry), entry]));
  const merged = fresh.map((entry) => {
    const twin = known.get(wordingOf(entry));
    const own = merger.matches.get(entry);
    return own ?? (twin ? carried(entry, { ...twin, remarks: [] }, true) : entry);
  });
  return [...merged, ...[...merger.spare].map((entry) => ({ ...entry, isObsolete: true, notes: [], files: [] }))];
}
