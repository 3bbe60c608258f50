import type { Words } from '@turnwright/engine/model/words/index';
import type { Store } from '@turnwright/player';

/** One game's part of localStorage. An item is the time of writing, a line break, and the text. */
export function browserStore(game: string, words: () => Words): Store {
  const prefix = `turnwright/${game}/`;
  let time = 0;
  // In a sandboxed frame, merely naming `localStorage` throws.
  const attempt = <Result>(use: (storage: Storage) => Result): Result => {
    try {
      return use(localStorage);
    } catch (cause) {
      const isFull = (cause as Error).name === 'QuotaExceededError';
      throw new Error(words()(isFull ? 'storageFull' : 'storageForbidden'), { cause });
    }
  };
  return {
    list(folder) {
      try {
        return Object.keys(localStorage)
          .filter((name) => name.startsWith(`${prefix}${folder}/`))
          .map((name) => ({ key: name.slice(prefix.length), time: parseInt(localStorage.getItem(name) ?? '') || 0 }));
      } catch {
        return [];
      }
    },
    read: (key) => attempt((storage) => storage.getItem(prefix + key)?.replace(/^\d+\n/, '')),
    write(key, text) {
      // Writes within one tick of a coarse clock must still be told apart.
      time = Math.max(time + 1, Date.now());
      attempt((storage) => storage.setItem(prefix + key, `${time}\n${text}`));
    },
    remove: (key) => attempt((storage) => storage.removeItem(prefix + key)),
  };
}
