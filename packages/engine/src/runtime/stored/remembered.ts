import { limits } from '../../base/limits';
import type { Pack } from '../../model/pack';
import type { Type } from '../../model/types';
import { clamp, plainValue, type PlainValue } from '../../model/values';
import type { View } from '../../model/view';
import { SavedIds } from './ids';

type Values = Record<string, PlainValue>;

/** The full ids of the variables with `remember`. */
export function rememberedIds({ program }: Pack): string[] {
  return [...program.variables.values()].filter(({ remember }) => remember).map(({ id }) => id);
}

export function rememberedValues(pack: Pack, { variables }: View): Values {
  return Object.fromEntries(rememberedIds(pack).map((id) => [id, variables[id]!]));
}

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

/** The `set` that begins a game with what was kept from an earlier one, as far as that fits today's content. */
export function rememberedStarts({ program }: Pack, kept: Readonly<Record<string, unknown>>): Values {
  const { variables, renames } = program;
  const ids = new SavedIds(renames);
  const starts = Object.entries(kept).flatMap(([name, old]) => {
    const slot = variables.get(ids.today('variables', name, variables) ?? '');
    const fit = slot?.remember ? fitted(old, slot.type, ids) : undefined;
    if (!slot || fit === undefined) return [];
    const value = plainValue(clamp(fit, slot));
    return JSON.stringify(value) === JSON.stringify(plainValue(slot.start)) ? [] : [[slot.id, value] as const];
  });
  return Object.fromEntries(starts);
}
