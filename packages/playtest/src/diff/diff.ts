import type { Unreached } from '../solve';
import type { RatingOptions } from '../sweep';
import { placeOf, type Diagnostic } from '@turnwright/engine/base/diagnostic';
import { SceneGraph } from '@turnwright/engine/lint/graph';
import type { Pack } from '@turnwright/engine/model/pack';
import type { Program } from '@turnwright/engine/model/program';
import { changesBetween, headOf, type Change } from './changes';
import { Side, type Named } from './named';
import { rate, type OddsChange, type Rating, type Ratings, type Shift } from './odds';
import { judgeSaves } from './saves';
import { Successors } from './successors';

export type DiffOptions = Omit<RatingOptions, 'load'>;

export interface NoLongerReached extends Unreached {
  /** False if it is only that the simulated games no longer come to it. */
  certain: boolean;
}

/** What an edit does to the content, the odds and players' saves. */
export interface Diff {
  changes: Change[];
  odds: OddsChange;
  /** What is still in the pack, and what games came to before and no longer do. */
  unreached: NoLongerReached[];
  /** An error for what would keep some save of the old pack from loading, and a warning for what it would lose. */
  saves: Diagnostic[];
  /** What to add to the new pack's `renamed` to mend them, where a new id can be guessed. */
  renamed: Record<string, Record<string, string>>;
}

function oddsOf({ sides: [old, now], ...how }: Ratings, endingToday: (id: string) => string): OddsChange {
  const endings = new Map(Object.entries(now.endings).map(([id, after]) => [id, { id, before: 0, after }]));
  for (const [was, chance] of Object.entries(old.endings)) {
    const id = endingToday(was);
    (endings.get(id) ?? endings.set(id, { id, before: 0, after: 0 }).get(id)!).before += chance;
  }
  const shift = (key: 'faults' | 'traps'): Record<string, Shift> =>
    old[key] + now[key] > 0 ? { [key]: { before: old[key], after: now[key] } } : {};
  const { exact, ...estimate } = how;
  return {
    exact,
    before: old.odds,
    after: now.odds,
    ...estimate,
    endings: [...endings.values()],
    ...shift('faults'),
    ...shift('traps'),
  };
}

/** Whether anything leads to a scene or an ending, if every condition can go either way. */
function ledTo(program: Program): (named: Named) => boolean {
  const { reached } = new SceneGraph(program);
  const endings = new Set(
    program.edges.filter(({ scene }) => !scene || reached.has(scene)).map(({ ending }) => ending),
  );
  return ({ space, id }) => {
    if (space === 'endings') return endings.has(program.endings.get(id)) || Boolean(program.endings.get(id)!.when);
    const scene = space === 'triggers' ? undefined : program.scenes.get(id.split('/')[0]!);
    return !scene || reached.has(scene);
  };
}

function kindOf({ space, path }: Named): Unreached['kind'] | undefined {
  if (space === 'scenes') return path.length === 2 && path[0] === 'events' ? 'event' : 'scene';
  return ({ choices: 'choice', endings: 'ending', triggers: 'event' } as const)[space];
}

function noLongerReached(
  before: Side,
  after: Side,
  successors: Successors,
  { exact, sides }: Ratings,
): NoLongerReached[] {
  const [wasLedTo, isLedTo] = [ledTo(before.pack.program), ledTo(after.pack.program)];
  const reaches = (rating: Rating, side: Side, named: Named): boolean | undefined =>
    rating.reaches(
      kindOf(named)!,
      named.space === 'triggers' ? side.pack.program.triggers.get(named.id)!.id : named.id,
    );
  const lost = new Map<Named, boolean>();
  for (const old of before.named.values()) {
    const now = successors.likely(old);
    if (!now || !kindOf(old) || before.space('kinds').has(old.space)) continue;
    const isCutOff = !exact && wasLedTo(old) && !isLedTo(now);
    if (isCutOff || (reaches(sides[0], before, old) && reaches(sides[1], after, now) === false))
      lost.set(now, exact || isCutOff);
  }
  // The choices of a scene that is not reached go without saying.
  const told = [...lost].filter(([named]) => named.space !== 'choices' || !lost.has(after.around(named).at(-1)!));
  return told.map(([named, certain]) => {
    const { file, line } = placeOf(headOf(named.part));
    return { kind: kindOf(named)!, id: named.id, file, line, certain };
  });
}

/**
 * Compares two versions of a pack. The options say how the odds are found; saves are judged for the whole game. Throws a
 * UsageError for an option that does not fit either.
 */
export function diff(old: Pack, now: Pack, options: DiffOptions = {}): Diff {
  const [before, after] = [new Side(old), new Side(now)];
  const successors = new Successors(before, after);
  const { goal, try: tries, sees } = options;
  const ratings = rate(old, now, options);
  const { saves, renamed } = judgeSaves(before, after, successors);
  const endingToday = (id: string): string => {
    const ending = before.space('endings').get(id);
    return (ending && successors.likely(ending)?.id) ?? id;
  };
  return {
    changes: changesBetween(before, after, successors),
    odds: {
      ...oddsOf(ratings, endingToday),
      ...(goal !== undefined && { goal }),
      ...(tries && { try: tries }),
      ...(sees === 'all' && { sees }),
    },
    // With a goal, an ending counts only where it is a loss.
    unreached: noLongerReached(before, after, successors, ratings).filter(
      ({ kind }) => kind !== 'ending' || goal === undefined,
    ),
    saves,
    renamed,
  };
}
