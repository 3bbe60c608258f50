import type { Machine } from '@turnwright/engine/model/machine';
import type { Program } from '@turnwright/engine/model/program';
import type { Type } from '@turnwright/engine/model/types';
import { Entry, type Kind, type Slot, type Value } from '@turnwright/engine/model/values';

const kindIn = (type: Type): Kind | undefined =>
  type.is === 'list' ? kindIn(type.item) : type.is === 'entry' ? type.kind : undefined;
const holding = (slots: Iterable<Slot>): Slot[] => [...slots].filter(({ type }) => kindIn(type));

/** The entries that coverage counts: those of the kinds that a variable, a state or a group can hold, or a choice's `for`. */
export function holdableEntries({ variables, kinds, groups, sites }: Program): Entry[] {
  const slots = [variables, ...[...kinds, ...groups].map(({ state }) => state)].flatMap((each) => [...each.values()]);
  const types = [...slots, ...sites.flatMap(({ loop }) => loop?.local ?? [])].map(({ type }) => type);
  const held = new Set([...types.map(kindIn), ...groups.map(({ kind }) => kind)]);
  return kinds.filter((kind) => held.has(kind)).flatMap(({ entries }) => entries);
}

/** Finds the entries that no game has held, or taken a choice for. */
export class HeldEntries {
  readonly missing: Set<Entry>;
  private readonly variables: Slot[];
  private readonly ofKinds: Slot[][];
  private readonly ofGroups: Slot[][];

  constructor(private readonly program: Program) {
    this.missing = new Set(holdableEntries(program));
    this.variables = holding(program.variables.values());
    this.ofKinds = program.kinds.map(({ state }) => holding(state.values()));
    this.ofGroups = program.groups.map(({ state }) => holding(state.values()));
  }

  note(machine: Machine): void {
    if (this.missing.size === 0) return;
    for (const { index } of this.variables) this.add(machine.variables[index]!);
    for (const { index, state } of this.program.kinds) {
      const values = machine.entryState[index]!;
      for (const slot of this.ofKinds[index]!)
        for (let at = slot.index; at < values.length; at += state.size) this.add(values[at]!);
    }
    for (const group of this.program.groups) {
      for (const { entry, state } of machine.membersOf(group)) {
        this.missing.delete(entry);
        for (const { index } of this.ofGroups[group.index]!) this.add(state[index]!);
      }
    }
  }

  add(value: Value): void {
    if (value instanceof Entry) this.missing.delete(value);
    else if (Array.isArray(value)) for (const item of value) this.add(item);
  }
}
