import { fingerprint } from '@turnwright/engine/base/hash';
import { Game, readSave, SaveError, type Notice, type Pack, type Save } from '@turnwright/engine/play-api';
import { labelsOf, playOf } from './labels';
import { discard, gameKey, keyOfPack, ownKeyOf, readStored, type Store, type StoredItem } from './store';

/** An item among the saves, whether or not it can be loaded. */
export interface SavedGame extends StoredItem {
  title: string;
  /** Only a named save has one. */
  name?: string;
  /** The `gameKey` of its packs; empty where it cannot be read. */
  game: string;
  /** The `key` that its pack had. */
  packKey?: string;
  turns: number;
  /** The same in two saves of one game at one moment. */
  moment: string;
  problem?: Notice;
}

export const isAutosave = ({ key }: StoredItem): boolean => /^saves\/auto\..*\.\d+\.[0-9a-f]{8}\.json$/.test(key);

export function momentOf(save: Save): string {
  const { seed, turns, scene, waiting, variables, entries, groups, created, once, plugins, dice } = save;
  const state = [turns, scene, waiting, variables, entries, groups, created, once, plugins, dice];
  return fingerprint([playOf(labelsOf(save), seed), JSON.stringify(state)]);
}

function describe(store: Store, item: StoredItem): SavedGame {
  try {
    const save = readSave(readStored(store, item.key));
    const { title, name } = save as { title?: unknown; name?: unknown };
    const game = gameKey(save.packs);
    return {
      ...item,
      game,
      packKey: labelsOf(save).key,
      turns: save.turns,
      moment: momentOf(save),
      title: typeof title === 'string' ? title : game,
      ...(typeof name === 'string' && { name }),
    };
  } catch (error) {
    // A save that is nested too deeply to be compared is damaged too.
    if (!(error instanceof SaveError || error instanceof RangeError)) throw error;
    const problem = { message: error.message, help: (error as SaveError).help ?? '' };
    return { ...item, game: '', turns: 0, moment: item.key, title: item.key.slice('saves/'.length), problem };
  }
}

/** The saves of one game, or of all, the newest first. */
export function listSaves(store: Store, pack?: Pack): SavedGame[] {
  const isOwn = ({ game, packKey }: SavedGame): boolean =>
    !pack || (game === keyOfPack(pack) && (store.isForOneGame || packKey === ownKeyOf(pack)));
  const all = store.list('saves').map((item) => describe(store, item));
  return all.filter(isOwn).sort((a, b) => b.time - a.time);
}

/** The game to go on with: the newest that can be read, and rather one that has been played than one only opened. */
export function latestOf(saves: readonly SavedGame[]): SavedGame | undefined {
  const readable = saves.filter(({ problem }) => !problem);
  return readable.find(({ turns }) => turns > 0) ?? readable[0];
}

/** False if the store refuses. */
export const deleteSave = (store: Store, { key }: SavedGame): boolean => discard(store, key);

/** A save that does not load is never replaced or cleared away, since mended content may yet open it. */
export function loads(store: Store, pack: Pack, { key }: SavedGame): boolean {
  try {
    return Boolean(Game.restore(pack, readStored(store, key)));
  } catch {
    return false;
  }
}

/** Removes the autosaves that hold nothing: of games without an answer, and of moments that another save has too. */
export function clearIdleAutosaves(store: Store, pack: Pack, saves: readonly SavedGame[]): void {
  const held = new Set(saves.filter((saved) => !isAutosave(saved)).map(({ moment }) => moment));
  for (const saved of saves.filter((each) => isAutosave(each) && !each.isInUse)) {
    if ((saved.turns === 0 || held.has(saved.moment)) && loads(store, pack, saved)) discard(store, saved.key);
    else held.add(saved.moment);
  }
}
