// What a game has left under another key: before its pack had a `key`, or in a page whose key was made differently.
import { fingerprint } from '@turnwright/engine/base/hash';
import type { Pack } from '@turnwright/engine/play-api';
import { hasRemembered, keptValues, remember } from './remembered';
import { isAutosave, listSaves, type SavedGame } from './saves';
import { scoresFolder } from './scores';
import { keyOfPack, ownKeyOf, readStored, shelfOf, type Store, type StoredItem } from './store';

export interface EarlierVersion {
  store: Store;
  saves: SavedGame[];
  scores: StoredItem[];
  /** When it was last played. */
  time: number;
}

const markOf = (store: Store, pack: Pack): string => `copied/${shelfOf(store, pack)}.json`;
const has = (store: Store, key: string): boolean =>
  store.list(key.slice(0, key.lastIndexOf('/'))).some((item) => item.key === key);

function versionIn(store: Store, pack: Pack): EarlierVersion[] {
  const [game, key] = [keyOfPack(pack), ownKeyOf(pack)];
  const all = listSaves(store).filter((saved) => saved.game === game);
  // A save with another key shows that this page's store is another game's.
  if (store.isForOneGame && all.some(({ packKey }) => packKey !== undefined && packKey !== key)) return [];
  const saves = all.filter(({ packKey, turns }) => turns > 0 && (store.isForOneGame || packKey === undefined));
  const scores = store.list(scoresFolder(game));
  const remembered = store.list('remembered').filter((item) => item.key === `remembered/${game}.json`);
  const times = [...saves, ...scores, ...remembered].map(({ time }) => time);
  return times.length > 0 ? [{ store, saves, scores, time: times.reduce((a, b) => Math.max(a, b)) }] : [];
}

/** The one that was played last, unless one has been copied already. */
export function earlierVersion(store: Store, pack: Pack): EarlierVersion | undefined {
  const places = store.isForOneGame ? (store.earlierStores?.() ?? []) : ownKeyOf(pack) ? [store] : [];
  if (places.length === 0 || has(store, markOf(store, pack))) return undefined;
  return places.flatMap((place) => versionIn(place, pack)).sort((a, b) => b.time - a.time)[0];
}

/** Whether the player has anything of this very version. */
export function hasProgress(store: Store, pack: Pack): boolean {
  const hasScores = store.list(scoresFolder(shelfOf(store, pack))).length > 0;
  return hasScores || hasRemembered(store, pack) || listSaves(store, pack).some(({ turns }) => turns > 0);
}

/** The earlier version keeps all that it has. Throws if the store refuses, and can then be tried again. */
export function copyEarlierVersion(store: Store, pack: Pack, earlier: EarlierVersion): void {
  const [game, shelf] = [keyOfPack(pack), shelfOf(store, pack)];
  const copy = (from: string, to: (name: string) => string, labels?: object): void => {
    const key = to(`0.${fingerprint([shelf, from]).slice(0, 8)}.json`);
    if (has(store, key)) return;
    store.write(key, `${JSON.stringify({ ...(readStored(earlier.store, from) as object), ...labels })}\n`);
  };
  remember(store, pack, {}, keptValues(earlier.store, game) ?? {});
  for (const { key } of earlier.scores) {
    // A score keeps its name, by which its game knows that it has one.
    const name = key.slice(key.lastIndexOf('/'));
    const text = earlier.store.read(key);
    if (text && !has(store, scoresFolder(shelf) + name)) store.write(scoresFolder(shelf) + name, text);
  }
  // The oldest goes first, so that Continue still opens the newest.
  for (const saved of earlier.saves.toReversed()) {
    const stem = `saves/${isAutosave(saved) ? 'auto' : 'named'}.${game.slice(0, 80)}`;
    copy(saved.key, (name) => `${stem}.${name}`, { key: ownKeyOf(pack) });
  }
  store.write(markOf(store, pack), '{}\n');
}
