import type { Pack, PlainValue, Setup } from '@turnwright/engine/play-api';
import { mergeRemembered, rememberedStarts } from '@turnwright/engine/runtime/stored/remembered';
import { discard, readStored, shelfOf, type Store } from './store';

const REMEMBERED_FORMAT = 1;

export type Values = Readonly<Record<string, PlainValue>>;

const keyOf = (shelf: string): string => `remembered/${shelf}.json`;

/** Undefined for those of a later release. What is damaged counts as nothing, so that it never stands in a game's way. */
export function keptValues(store: Store, shelf: string): Values | undefined {
  try {
    const { format, values } = Object(readStored(store, keyOf(shelf))) as { format?: unknown; values?: unknown };
    if (Number(format) > REMEMBERED_FORMAT) return undefined;
    return format === REMEMBERED_FORMAT ? Object(values) : {};
  } catch {
    return {};
  }
}

/** The starts that the player's earlier games have left, if any differ from the pack's own. */
export function startsKept(store: Store, pack: Pack): Setup['set'] {
  const starts = rememberedStarts(pack, keptValues(store, shelfOf(store, pack)) ?? {});
  return Object.keys(starts).length > 0 ? starts : undefined;
}

/** Whether there is anything to forget. */
export const hasRemembered = (store: Store, pack: Pack): boolean => startsKept(store, pack) !== undefined;

/** New games begin from the pack's own starts again. Saves and scores stay. False if the store refuses. */
export const forget = (store: Store, pack: Pack): boolean => discard(store, keyOf(shelfOf(store, pack)));

/** Keeps what a game has changed from `began` to `now`. Of a variable that `began` lacks, nothing is taken away. Throws if the store refuses. */
export function remember(store: Store, pack: Pack, began: Values, now: Values): void {
  const shelf = shelfOf(store, pack);
  const kept = keptValues(store, shelf);
  const values = kept && mergeRemembered(pack, kept, began, now);
  if (JSON.stringify(values) !== JSON.stringify(kept))
    store.write(keyOf(shelf), `${JSON.stringify({ format: REMEMBERED_FORMAT, values })}\n`);
}
