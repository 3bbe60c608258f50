import type { Subject } from '../relevance/reads';

/** How something that is shown depends on one decoration: by which parts, with what value, and in which whole texts. */
export interface Dependence {
  readonly parts: string;
  readonly texts: string;
}

/** What is sure of a line, whatever its decorations are. Without a `tail`, it is just the `lead`. */
export interface Pattern {
  readonly lead: string;
  readonly tail?: string;
}

/** A line, a cue or a whole prompt with its surroundings, as it is shown while all decorations have their start values. */
export interface Sight {
  /** The same for all that looks the same. */
  readonly look: number;
  /** Two sights that differ in this look different whatever the decorations are. It is 0 for a line. */
  readonly outline: number;
  readonly dependences: ReadonlyMap<Subject, Dependence>;
  /** All that a line may be. Few lines are ever asked. */
  readonly patterns?: () => readonly Pattern[];
  /** At a prompt: what the turn has done to decorations and to orders. */
  readonly changes: ReadonlyMap<Subject, string>;
}

export const NOTHING: ReadonlyMap<never, never> = new Map<never, never>();

function mayCoincide(a: Pattern, b: Pattern): boolean {
  if (a.tail === undefined && b.tail === undefined) return a.lead === b.lead;
  if (a.tail === undefined) return a.lead.startsWith(b.lead) && a.lead.endsWith(b.tail!);
  if (b.tail === undefined) return mayCoincide(b, a);
  return (
    (a.lead.startsWith(b.lead) || b.lead.startsWith(a.lead)) && (a.tail.endsWith(b.tail) || b.tail.endsWith(a.tail))
  );
}

function differing<Item>(
  a: ReadonlyMap<Subject, Item>,
  b: ReadonlyMap<Subject, Item>,
  of: (item?: Item) => unknown,
): Subject[] {
  return [...a.keys(), ...b.keys()].filter((subject) => of(a.get(subject)) !== of(b.get(subject)));
}

/**
 * The decorations on which it may depend whether a player can tell two sights apart, now or later. Where there are none,
 * what holds for the start values holds for all.
 */
export function cluesBetween(a: Sight, b: Sight): Subject[] {
  if (a.look === b.look) {
    return [
      ...differing(a.dependences, b.dependences, (each) => each && each.parts + each.texts),
      ...differing(a.changes, b.changes, (each) => each),
    ];
  }
  if (a.outline !== b.outline) return [];
  if (a.outline === 0 && !a.patterns!().some((one) => b.patterns!().some((other) => mayCoincide(one, other))))
    return [];
  return differing(a.dependences, b.dependences, (each) => each?.parts);
}
