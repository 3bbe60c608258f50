import { quote } from '../../base/words';
import { isOfSite, type Counter, type CountReading } from '../../model/counters';
import { choicesOf } from '../../model/flow';
import type { Machine } from '../../model/machine';
import { Tally } from '../tally';
import type { Notice, Save } from './formats';
import type { SavedIds } from './ids';

type Counts = Pick<Save, Counter['table'] | 'tally' | 'partialTally'>;

/** `counts` has those that the pack itself reads. A 0 is there only where a partial tally could not vouch for it. */
export function savedCounts({ program, counts }: Machine, tally?: Tally): Counts {
  const saved: Counts = {};
  for (const { counter } of program.countReadings) {
    const { table, kind, id, index } = counter;
    const count = counts[index] ?? 0;
    if (count > 0 || (tally?.isPartial && isOfSite(counter))) ((saved[table] ??= {})[kind] ??= {})[id] = count;
  }
  if (tally) saved.tally = Object.fromEntries(tally.counts());
  if (tally?.isPartial) saved.partialTally = true;
  return saved;
}

/** A machine's counts from a save, and the game's tally. One that the pack read, and that has no place now, gets a warning. */
export function loadCounts(save: Save, machine: Machine, ids: SavedIds, warn: (notice: Notice) => void): Tally {
  const { scenes, sites, counters } = machine.program;
  const choices = choicesOf(sites);
  const today = (saved: string, isMissed: boolean): string | undefined => {
    const [what, known] = saved.includes('/') ? ['choice', choices] : ['scene', scenes];
    const id = ids.today(`${what}s`, saved, known);
    if (id !== undefined || !isMissed) return id;
    const message = `The ${what} ${quote(saved)} is counted in this save but no longer in the game, so its count is dropped.`;
    warn({ message, help: ids.advice(`${what}s`, saved, known) });
    return undefined;
  };
  const loaded = new Map<string, number>();
  for (const [saved, count] of Object.entries(save.tally ?? {})) {
    const id = today(saved, false);
    if (id !== undefined && count > 0) loaded.set(id, count);
  }
  for (const table of ['counts', 'seeds'] as const) {
    for (const [kind, byId] of Object.entries(save[table] ?? {})) {
      for (const [saved, count] of Object.entries(byId)) {
        const id = kind === 'messages' ? saved : today(saved, count > 0);
        if (id === undefined) continue;
        const counter = counters.find(kind, id, table);
        if (counter) machine.counts[counter.index] = count;
        if (isOfSite({ kind }) && count > 0) loaded.set(id, count);
      }
    }
  }
  return new Tally(sites, loaded, !hasWholeTally(save));
}

const hasWholeTally = ({ tally, partialTally }: Save): boolean => tally !== undefined && !partialTally;

/** The notice for the counts among `readings` that a save cannot vouch for. `has` tells those that it holds by name. */
export function lackingCounts(
  save: Save,
  readings: readonly CountReading[],
  has = ({ kind, id }: Counter): boolean => save.counts?.[kind]?.[id] !== undefined,
): Notice[] {
  const lacking = hasWholeTally(save) ? [] : readings.map(({ counter }) => counter).filter(isOfSite);
  const names = [...new Set(lacking.filter((counter) => !has(counter)).map(({ id }) => quote(id)))];
  if (names.length === 0) return [];
  const some = names.slice(0, 3).join(', ') + (names.length > 3 ? ` and ${names.length - 3} more` : '');
  return [
    {
      message: `This game began in an older release, which did not count every visit and choice, so the count of ${some} may be too low.`,
      help: 'What was not counted reads as 0. A new game counts everything.',
    },
  ];
}
