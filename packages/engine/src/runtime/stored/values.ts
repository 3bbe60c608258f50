import { limits } from '../../base/limits';
import { cleanText, quote } from '../../base/words';
import type { Machine } from '../../model/machine';
import { describeType, type Type } from '../../model/types';
import { clamp, copyValues, Member, type Entry, type Kind, type Slot, type Value } from '../../model/values';
import { SaveError, type Notice, type Save } from './formats';
import type { SavedIds } from './ids';

const starts = (slots: ReadonlyMap<string, Slot>): Value[] => copyValues([...slots.values()].map((slot) => slot.start));

/** Puts the values of a save into a new machine, whose own are all at their start. */
export class ValueLoader {
  private readonly kinds: Map<string, Kind>;

  constructor(
    private readonly machine: Machine,
    private readonly ids: SavedIds,
    private readonly warn: (notice: Notice) => void,
  ) {
    this.kinds = new Map(machine.program.kinds.map((kind) => [kind.id, kind]));
  }

  load(save: Save): void {
    this.loadCreated(save.created);
    this.loadVariables(save.variables);
    for (const [id, entries] of Object.entries(save.entries)) this.loadEntryState(id, entries);
    for (const [id, members] of Object.entries(save.groups)) this.loadGroup(id, members);
  }

  kind(saved: string): Kind | undefined {
    return this.kinds.get(this.ids.today('kinds', saved, this.kinds) ?? '');
  }

  entry(kind: Kind, saved: string): Entry {
    const entry = this.findEntry(kind, saved);
    if (!entry) throw this.ids.vanished(`entry of \`${kind.id}\``, kind.id, saved, kind.byId);
    return entry;
  }

  findEntry(kind: Kind, saved: string): Entry | undefined {
    if (/^_[1-9]\d*$/.test(saved))
      return this.machine.entriesOf(kind)[kind.entries.length + Number(saved.slice(1)) - 1];
    return kind.byId.get(saved) ?? kind.byId.get(this.ids.today(kind.id, saved, kind.byId) ?? '');
  }

  private value(saved: unknown, type: Type, name: string): Value {
    if (type.is === 'list' && Array.isArray(saved) && saved.length <= limits.size)
      return saved.map((item) => this.value(item, type.item, name));
    if (type.is === 'entry' && typeof saved === 'string') return this.entry(type.kind, saved);
    if (type.is === 'text' && typeof saved === 'string' && saved.length <= 2 * limits.size)
      return cleanText(`${saved}.`).slice(0, -1);
    if (type.is === 'number' ? Number.isFinite(saved) : type.is === 'boolean' && typeof saved === 'boolean')
      return saved as number | boolean;
    const found =
      typeof saved === 'object' && saved !== null
        ? Array.isArray(saved)
          ? 'a list'
          : 'a set of keys'
        : quote(JSON.stringify(saved) ?? 'nothing');
    const help = 'If the pack changed its type, give it a new name there, so that older saves start it afresh.';
    throw new SaveError(
      `In this save ${quote(name)} has the wrong type: it is ${found}, where the game needs ${describeType(type)}.`,
      help,
    );
  }

  private dropped(
    what: string,
    name: string,
    help = 'If the pack still needs it, put it back before saving again.',
  ): void {
    this.warn({
      message: `The ${what} ${quote(name)} is in this save but no longer in the game, so its value is dropped.`,
      help,
    });
  }

  /** Writes saved state over `into`, from `offset` on. */
  private state(
    saved: Record<string, unknown>,
    slots: ReadonlyMap<string, Slot>,
    owner: string,
    into: Value[],
    offset = 0,
  ): Value[] {
    for (const id of Object.keys(saved)) {
      const slot = slots.get(id);
      if (slot) into[offset + slot.index] = clamp(this.value(saved[id], slot.type, `${owner}.${id}`), slot);
      else if (id !== 'type') this.dropped('state', `${owner}.${id}`);
    }
    return into;
  }

  private loadVariables(saved: Save['variables']): void {
    const { variables } = this.machine.program;
    for (const [name, value] of Object.entries(saved)) {
      const slot = variables.get(this.ids.today('variables', name, variables) ?? '');
      if (slot) this.machine.variables[slot.index] = clamp(this.value(value, slot.type, name), slot);
      else this.dropped('variable', name, this.ids.advice('variables', name, variables));
    }
  }

  /** Created entries can refer to each other, so all exist before any is filled in. */
  private loadCreated(created: Save['created']): void {
    const made = Object.entries(created).flatMap(([id, list]) => {
      const kind = this.kind(id);
      if (!kind) throw this.ids.vanished('kind', 'kinds', id, this.kinds);
      return list.map((saved) => ({ saved, entry: this.machine.create(kind, [], starts(kind.state), kind.at) }));
    });
    for (const { saved, entry } of made) {
      for (const field of entry.kind.fields.values()) {
        const name = `${entry.kind.id}.${entry.id}.${field.id}`;
        const isGiven = Object.hasOwn(saved, field.id) && field.code?.is !== 'routine';
        const value = isGiven ? this.value(saved[field.id], field.type, name) : field.default;
        if (value === undefined)
          throw new SaveError(
            `This save has an entry made in play, which lacks the new field ${quote(name)}.`,
            'Give the field a `default` in the pack.',
          );
        entry.fields.push(isGiven && field.code ? [value] : value);
      }
    }
  }

  private loadEntryState(kindId: string, entries: Save['entries'][string]): void {
    const kind = this.kind(kindId);
    if (!kind) return this.dropped('kind', kindId, this.ids.advice('kinds', kindId, this.kinds));
    for (const [id, saved] of Object.entries(entries)) {
      // An entry that play never touched can go without loss, as when a mod removes it.
      const untouched = [...kind.state.values()].every(
        ({ id: key, start }) => !Object.hasOwn(saved, key) || saved[key] === start,
      );
      const entry = untouched ? this.findEntry(kind, id) : this.entry(kind, id);
      if (entry)
        this.state(saved, kind.state, kind.id, this.machine.entryState[kind.index]!, entry.index * kind.state.size);
      else this.dropped(`entry of \`${kind.id}\``, id, this.ids.advice(kind.id, id, kind.byId));
    }
  }

  private loadGroup(id: string, saved: Save['groups'][string]): void {
    const groups = new Map(this.machine.program.groups.map((group) => [group.id, group]));
    const group = groups.get(this.ids.today('groups', id, groups) ?? '');
    if (!group) return this.dropped('group', id, this.ids.advice('groups', id, groups));
    const members = this.machine.membersOf(group);
    for (const member of saved) {
      members.push(
        new Member(
          this.entry(group.kind, member.type as string),
          this.state(member, group.state, group.id, starts(group.state)),
        ),
      );
    }
  }
}
