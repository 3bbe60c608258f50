import { quote } from '../../base/words';
import type { Counter } from '../../model/counters';
import { choicesOf } from '../../model/flow';
import type { Machine } from '../../model/machine';
import type { Notice, Save } from './formats';
import type { SavedIds } from './ids';

type Counts = Pick<Save, Counter['table']>;

/** Those that the pack itself reads, and that are not 0. */
export function savedCounts({ program, counts }: Machine): Counts {
  const saved: Counts = {};
  for (const { table, kind, id, index } of program.countReadings.map(({ counter }) => counter)) {
    const count = counts[index];
    if (count) ((saved[table] ??= {})[kind] ??= {})[id] = count;
  }
  return saved;
}

export function loadCounts(save: Save, machine: Machine, ids: SavedIds, warn: (notice: Notice) => void): void {
  if (!save.counts) return;
  const { scenes, sites, counters } = machine.program;
  const choices = choicesOf(sites);
  const today = (kind: string, saved: string): string | undefined => {
    if (kind === 'messages') return saved;
    const [what, known] = saved.includes('/') ? ['choice', choices] : ['scene', scenes];
    const id = ids.today(`${what}s`, saved, known);
    if (id !== undefined) return id;
    const message = `The ${what} ${quote(saved)} is counted in this save but no longer in the game, so its count is dropped.`;
    warn({ message, help: ids.advice(`${what}s`, saved, known) });
    return undefined;
  };
  for (const table of ['counts', 'seeds'] as const) {
    for (const [kind, byId] of Object.entries(save[table] ?? {})) {
      for (const [saved, count] of Object.entries(byId)) {
        const id = today(kind, saved);
        const counter = id === undefined ? undefined : counters.find(kind, id, table);
        if (counter) machine.counts[counter.index] = count;
      }
    }
  }
}
