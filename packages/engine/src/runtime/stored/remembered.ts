import { limits } from '../../base/limits';
import type { Pack } from '../../model/pack';
import type { Type } from '../../model/types';
import { clamp, plainValue, type PlainValue, type Slot } from '../../model/values';
import { SavedIds } from './ids';

type Values = Record<string, PlainValue>;
/** As it was read: it may be damaged, or from another version of the pack, or from another pack with the same id. */
type Kept = Readonly<Record<string, unknown>>;

const rememberedSlots = ({ program }: Pack): Slot[] => [...program.variables.values()].filter((slot) => slot.remember);

/** The full ids of the variables with `remember`. */
export const rememberedIds = (pack: Pack): string[] => rememberedSlots(pack).map(({ id }) => id);

/** The start of every variable with `remember`, or what `set` gives in its place. */
export function rememberedOpening(pack: Pack, set: Readonly<Values> = {}): Values {
  const startOf = ({ id, start }: Slot): PlainValue => (Object.hasOwn(set, id) ? set[id]! : plainValue(start));
  return Object.fromEntries(rememberedSlots(pack).map((slot) => [slot.id, startOf(slot)]));
}

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Undefined for what no longer fits. A list loses only the entries that have gone. */
function fitted(kept: unknown, type: Type, ids: SavedIds): PlainValue | undefined {
  if (type.is === 'list') {
    if (!Array.isArray(kept) || kept.length > limits.size) return undefined;
    const items = kept.flatMap((item) => fitted(item, type.item, ids) ?? []);
    return items.length > 0 || kept.length === 0 ? items : undefined;
  }
  if (type.is === 'number') return Number.isFinite(kept) ? (kept as number) : undefined;
  if (type.is === 'boolean') return typeof kept === 'boolean' ? kept : undefined;
  if (typeof kept !== 'string' || kept.length > 2 * limits.size) return undefined;
  return type.is === 'entry' ? ids.today(type.kind.id, kept, type.kind.byId) : kept;
}

/** Where a variable is kept when its own name holds something that does not fit it, which may be another pack's. */
const secondName = ({ id, type }: Slot): string => `${id}:${type.is === 'list' ? `list of ${type.item.is}` : type.is}`;

interface Found {
  name: string;
  value: PlainValue;
}

/** What is kept for each variable, as far as it fits today's content. */
function foundIn(pack: Pack, kept: Kept): Map<Slot, Found> {
  const { variables, renames } = pack.program;
  const ids = new SavedIds(renames);
  const formerNames = new Map(Object.keys(kept).map((name) => [ids.today('variables', name, variables), name]));
  const found = new Map<Slot, Found>();
  for (const slot of rememberedSlots(pack)) {
    for (const name of [formerNames.get(slot.id) ?? slot.id, slot.id, secondName(slot)]) {
      const value = Object.hasOwn(kept, name) ? fitted(kept[name], slot.type, ids) : undefined;
      if (value !== undefined) found.set(slot, { name, value });
    }
  }
  return found;
}

/** The `set` that begins a game with what was kept from an earlier one, as far as that fits today's content. */
export function rememberedStarts(pack: Pack, kept: Kept): Values {
  const starts = [...foundIn(pack, kept)].flatMap(([slot, found]) => {
    const value = plainValue(clamp(found.value, slot));
    return isSame(value, plainValue(slot.start)) ? [] : [[slot.id, value] as const];
  });
  return Object.fromEntries(starts);
}

function tallyOf(list: readonly PlainValue[]): Map<PlainValue, number> {
  const tally = new Map<PlainValue, number>();
  for (const item of list) tally.set(item, (tally.get(item) ?? 0) + 1);
  return tally;
}

/** The first so many of each item. It uses the tally up. */
function limitedTo(list: readonly PlainValue[], tally: Map<PlainValue, number>): PlainValue[] {
  return list.filter((item) => {
    const left = tally.get(item) ?? 0;
    tally.set(item, left - 1);
    return left > 0;
  });
}

/** `kept` with the additions and removals that lead from `began` to `now`. One that it already has is not made twice. */
function mergedList(kept: PlainValue[], began: PlainValue[], now: PlainValue[]): PlainValue[] {
  const [before, after, wanted] = [tallyOf(began), tallyOf(now), tallyOf(kept)];
  for (const item of new Set([...began, ...now])) {
    const [was = 0, is = 0, has = 0] = [before, after, wanted].map((tally) => tally.get(item));
    if (is !== was) wanted.set(item, is > was ? Math.max(has, is) : Math.min(has, Math.max(is, has - (was - is))));
  }
  return limitedTo([...kept, ...now], wanted);
}

function merged(kept: PlainValue, began: PlainValue, now: PlainValue): PlainValue {
  if (isSame(now, began)) return kept;
  if (isSame(kept, began)) return now;
  if (Array.isArray(now)) return mergedList(kept as PlainValue[], began as PlainValue[], now);
  if (typeof now !== 'number') return now;
  return (now > (began as number) ? Math.max : Math.min)(kept as number, now);
}

/** For a game whose beginning is not known: it only carries further what earlier games have changed. */
function addedTo(kept: PlainValue, start: PlainValue, now: PlainValue): PlainValue {
  if (isSame(kept, start)) return now;
  if (typeof now === 'number') return (kept > start ? Math.max : Math.min)(kept as number, now);
  if (!Array.isArray(now)) return kept;
  return mergedList(kept as PlainValue[], limitedTo(start as PlainValue[], tallyOf(now)), now);
}

/**
 * What to keep after a game that `began` with some values and has `now` come to others, while other games may have
 * changed what is `kept`. Whatever this pack does not know stays.
 */
export function mergeRemembered(pack: Pack, kept: Kept, began: Kept, now: Kept): Kept {
  const ids = new SavedIds(pack.program.renames);
  const [stored, before] = [foundIn(pack, kept), foundIn(pack, began)];
  const result = { ...kept };
  for (const [slot, { value }] of foundIn(pack, now)) {
    const { id, type } = slot;
    const [found, base, start] = [stored.get(slot), before.get(slot), plainValue(slot.start)];
    const old = found?.value ?? start;
    const next = base ? merged(old, base.value, value) : addedTo(old, start, value);
    if (isSame(next, old)) continue;
    const items = found && type.is === 'list' ? (kept[found.name] as unknown[]) : [];
    const unknown = items.filter((item) => type.is === 'list' && fitted(item, type.item, ids) === undefined);
    const name = found?.name === id || !Object.hasOwn(kept, id) ? id : secondName(slot);
    result[name] = Array.isArray(next) ? [...next, ...unknown] : next;
  }
  return result;
}
