import type { Words } from '@turnwright/engine/model/words/index';
import type { Store } from '@turnwright/player';
import type { TabLocks } from './tab-locks';

/** The keys that `export` makes from a pack's id, title and authors, and which therefore change with those. */
const MADE_KEY = /^turnwright\/([\w.-]+-[0-9a-f]{12})\//;

/** In a sandboxed frame, merely naming `localStorage` throws. */
function namesInStorage(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

/** One game's part of localStorage. An item is the time of writing, a line break, and the text. */
export function browserStore(game: string, words: () => Words, locks?: TabLocks): Store {
  const prefix = `turnwright/${game}/`;
  let time = 0;
  const attempt = <Result>(use: (storage: Storage) => Result): Result => {
    try {
      return use(localStorage);
    } catch (cause) {
      const isFull = (cause as Error).name === 'QuotaExceededError';
      throw new Error(words()(isFull ? 'storageFull' : 'storageForbidden'), { cause });
    }
  };
  return {
    isForOneGame: true,
    list: (folder) =>
      namesInStorage()
        .filter((name) => name.startsWith(`${prefix}${folder}/`))
        .map((name) => ({
          key: name.slice(prefix.length),
          time: parseInt(localStorage.getItem(name) ?? '') || 0,
          isInUse: locks?.isHeldElsewhere(name),
        })),
    read: (key) => attempt((storage) => storage.getItem(prefix + key)?.replace(/^\d+\n/, '')),
    write(key, text) {
      // Writes within one tick of a coarse clock must still be told apart.
      time = Math.max(time + 1, Date.now());
      attempt((storage) => storage.setItem(prefix + key, `${time}\n${text}`));
    },
    remove: (key) => attempt((storage) => storage.removeItem(prefix + key)),
    claim: locks && ((key) => ({ key, release: locks.hold(prefix + key) })),
    earlierStores() {
      // A page that begins at a scene of its own has no earlier version but itself.
      const keys = game.includes('@') ? [] : namesInStorage().flatMap((name) => MADE_KEY.exec(name)?.[1] ?? []);
      return [...new Set(keys)].filter((key) => key !== game).map((key) => browserStore(key, words));
    },
  };
}
