import { rememberedStarts, rememberedValues } from '@turnwright/engine/runtime/stored/remembered';
import type { Game, Pack, Setup } from '@turnwright/engine/play-api';
import { discard, keyOfPack, readStored, type Store } from './store';

const REMEMBERED_FORMAT = 1;

const keyOf = (pack: Pack): string => `remembered/${keyOfPack(pack).slice(0, 200)}.json`;

/** What is damaged counts as nothing, so that it never stands in the way of a game. */
function readKept(store: Store, pack: Pack): { format?: unknown; values?: unknown } {
  try {
    return readStored(store, keyOf(pack)) ?? {};
  } catch {
    return {};
  }
}

/** The starts that the player's last finished game has left, if any differ from the pack's own. */
export function startsKept(store: Store, pack: Pack): Setup['set'] {
  const { format, values } = readKept(store, pack);
  const starts = rememberedStarts(pack, format === REMEMBERED_FORMAT ? Object(values) : {});
  return Object.keys(starts).length > 0 ? starts : undefined;
}

/** Whether there is anything to forget. */
export const hasRemembered = (store: Store, pack: Pack): boolean => startsKept(store, pack) !== undefined;

/** New games begin from the pack's own starts again. Saves and scores stay. False if the store refuses. */
export const forget = (store: Store, pack: Pack): boolean => discard(store, keyOf(pack));

/** Keeps the values of a game that has ended, but not over those of a later release. Throws if the store refuses. */
export function remember(store: Store, game: Game): void {
  const values = rememberedValues(game.pack, game.view());
  if (Object.keys(values).length === 0 || Number(readKept(store, game.pack).format) > REMEMBERED_FORMAT) return;
  store.write(keyOf(game.pack), `${JSON.stringify({ format: REMEMBERED_FORMAT, values })}\n`);
}
