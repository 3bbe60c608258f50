import { Game, readSave, SaveError, type Notice, type Pack } from '@turnwright/engine/play-api';
import { discard, gameKey, keyOfPack, readStored, type Store, type StoredItem } from './store';

/** What a session adds to a save. */
export interface SaveLabels {
  title: string;
  /** Only a named save has one. */
  name?: string;
  /** For a game that began at a chosen scene or with chosen values, or was edited in play. It sets no best score. */
  practice?: true;
  /** For a game that began from the remembered values, and so may replace them. */
  remembers?: true;
}

/** An item among the saves, whether or not it can be loaded. */
export interface SavedGame extends SaveLabels, StoredItem {
  /** The `gameKey` of its packs; empty where it cannot be read. */
  game: string;
  turns: number;
  problem?: Notice;
}

const MOST_PRACTICE = 5;
/** A game with no more answers than this has only been set up. */
const OPENING_TURNS = 4;

export const isAutosave = ({ key }: StoredItem): boolean => /^saves\/auto\..*\.\d+\.[0-9a-f]{8}\.json$/.test(key);

function describe(store: Store, item: StoredItem): SavedGame {
  try {
    const save = readSave(readStored(store, item.key));
    const { title, name, practice } = save as Partial<Record<keyof SaveLabels, unknown>>;
    const game = gameKey(save.packs);
    return {
      ...item,
      game,
      turns: save.turns,
      title: typeof title === 'string' ? title : game,
      ...(typeof name === 'string' && { name }),
      ...(practice === true && { practice }),
    };
  } catch (error) {
    if (!(error instanceof SaveError)) throw error;
    return { ...item, game: '', turns: 0, title: item.key.slice('saves/'.length), problem: error };
  }
}

/** The saves of one game, or of all, the newest first. */
export function listSaves(store: Store, pack?: Pack): SavedGame[] {
  const all = store.list('saves').map((item) => describe(store, item));
  return all.filter(({ game }) => !pack || game === keyOfPack(pack)).sort((a, b) => b.time - a.time);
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

/** Autosaves that would only pile up: games never played, all but the last opening, and all but the last few practice games. */
export function idleAutosaves(store: Store, pack: Pack): SavedGame[] {
  const own = listSaves(store, pack).filter(isAutosave);
  const played = own.filter(({ turns }) => turns > 0);
  const idle = [
    ...own.filter(({ turns }) => turns === 0),
    ...played.filter(({ practice, turns }) => !practice && turns <= OPENING_TURNS).slice(1),
    ...played.filter(({ practice }) => practice).slice(MOST_PRACTICE),
  ];
  return idle.filter((saved) => loads(store, pack, saved));
}

/** Removes autosaves that another has taken over from, but for those whose own game is still running or has moved on. */
export function retireAutosaves(store: Store, old: readonly SavedGame[]): void {
  for (const item of old.length > 0 ? store.list('saves') : []) {
    const isOld = old.some(({ key, time }) => key === item.key && time === item.time);
    if (isOld && isAutosave(item) && !item.isInUse) discard(store, item.key);
  }
}
