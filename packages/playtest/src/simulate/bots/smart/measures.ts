import type { Machine } from '@turnwright/engine/model/machine';
import type { Program } from '@turnwright/engine/model/program';
import type { Slot, Value } from '@turnwright/engine/model/values';

/** One number that tells something about a game. */
export type Measure = (machine: Machine, turns: number) => number;

/** Of a pack with more to read, the bot looks at only this much. */
const MOST_MEASURES = 400;
/** A variable that holds an entry is read as one yes or no for each entry, up to this many. */
const MOST_ENTRIES = 12;

function measuresOfSlot({ type }: Slot, read: (machine: Machine) => Value): Measure[] {
  if (type.is === 'list') return [(machine) => (read(machine) as Value[]).length];
  if (type.is === 'entry')
    return type.kind.entries.slice(0, MOST_ENTRIES).map((entry) => (machine) => Number(read(machine) === entry));
  return type.is === 'number' || type.is === 'boolean' ? [(machine) => Number(read(machine))] : [];
}

export function measuresOf({ variables, groups, kinds }: Program): Measure[] {
  const ofEntries = kinds.flatMap(({ index, entries, state }) =>
    entries
      .slice(0, MOST_ENTRIES)
      .flatMap((entry) =>
        [...state.values()].flatMap((slot) =>
          measuresOfSlot(slot, (machine) => machine.entryState[index]![entry.index * state.size + slot.index]!),
        ),
      ),
  );
  const measures: Measure[] = [
    (_, turns) => turns,
    ...groups.map(
      (group): Measure =>
        (machine) =>
          machine.membersOf(group).length,
    ),
    ...[...variables.values()].flatMap((slot) => measuresOfSlot(slot, (machine) => machine.variables[slot.index]!)),
    ...ofEntries,
  ];
  return measures.slice(0, MOST_MEASURES);
}
