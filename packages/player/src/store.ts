import { limits } from '@turnwright/engine/base/limits';
import { withCommas } from '@turnwright/engine/base/numbers';
import { onlyTranslates } from '@turnwright/engine/model/language';
import { stampsOf } from '@turnwright/engine/runtime/stored/formats';
import { SaveError, type Pack, type PackInfo } from '@turnwright/engine/play-api';

export interface StoredItem {
  key: string;
  /** When it was last written, in milliseconds since 1970. */
  time: number;
  /** Whether a game that is still running elsewhere writes to it. */
  isInUse?: boolean;
}

/** Marks an item as in use, for other programs to see. */
export interface Claim {
  /** The key that the item has while it is claimed. */
  key: string;
  release(): void;
}

/**
 * Where a player's things are kept, as texts under keys such as `saves/a.json`. All but `list` may throw an Error whose
 * message says why, in words that can follow a colon.
 */
export interface Store {
  /** The items whose keys begin with `folder/`. */
  list(folder: string): StoredItem[];
  read(key: string): string | undefined;
  write(key: string, text: string): void;
  remove(key: string): void;
  /** Goes into the keys that this program makes, for `list` to tell by it whether they are in use. */
  readonly owner?: number;
  /** For an item that is there or is about to be. It may throw if another program has been quicker. */
  claim?(key: string): Claim;
  /** Whether all that it holds is of one game, whatever `key` its pack has had. */
  readonly isForOneGame?: boolean;
  /** Beside a store for one game, those that an earlier version of the game may have used. */
  earlierStores?(): Store[];
  /** How to find the pack again, for a store that holds the games of many. */
  launch?(pack: Pack, key: string): unknown;
}

/** A store that lasts as long as the program. */
export function memoryStore(): Store {
  const items = new Map<string, StoredItem & { text: string }>();
  let time = 0;
  return {
    list: (folder) => [...items.values()].filter(({ key }) => key.startsWith(`${folder}/`)),
    read: (key) => items.get(key)?.text,
    write: (key, text) => void items.set(key, { key, text, time: (time = Math.max(time + 1, Date.now())) }),
    remove: (key) => void items.delete(key),
  };
}

/** Names a game together with its mods, since a mod makes it a different contest. */
export const gameKey = (packs: readonly Pick<PackInfo, 'id'>[]): string => packs.map(({ id }) => id).join('+');

export const keyOfPack = (pack: Pack): string => gameKey(stampsOf(pack));

/** The `key` of the last pack that changes the game: a mod does not inherit its base's. */
export const ownKeyOf = ({ translations }: Pack): string | undefined =>
  translations.packs.findLast((each) => !onlyTranslates(each))?.info.key;

/** The name under which a store has a pack's scores and remembered values. */
export function shelfOf(store: Store, pack: Pack): string {
  const key = store.isForOneGame ? undefined : ownKeyOf(pack);
  return key === undefined ? keyOfPack(pack).slice(0, 200) : `${keyOfPack(pack).slice(0, 100)}@${key}`;
}

/** Eight hex digits. */
export const randomName = (): string =>
  Math.floor(Math.random() * 2 ** 32)
    .toString(16)
    .padStart(8, '0');

/** A name that no other game picks, so that two at once need no lock. */
export function uniqueName(store: Store, stem: string): string {
  return `${stem.slice(0, 100)}.${store.owner ?? 0}.${randomName()}.json`;
}

/** Parsed, a value takes many times the memory of its text, and running out of that cannot be caught. */
function isTooDense(json: string): boolean {
  if (json.length <= limits.savedValues) return false;
  let [values, isInText] = [0, false];
  const keysOfOpen = [0];
  for (let at = 0; at < json.length && values <= limits.savedValues; at++) {
    const sign = json[at];
    if (sign === '"') isInText = !isInText;
    else if (sign === '\\') at++;
    else if (isInText) continue;
    else if (sign === ',' || sign === '[') values++;
    else if (sign === '{') {
      values++;
      keysOfOpen.push(0);
    } else if (sign === '}') keysOfOpen.pop();
    else if (sign === ':' && ++keysOfOpen[keysOfOpen.length - 1]! > limits.size) return true;
  }
  return values > limits.savedValues;
}

/** Throws a SaveError for text that is not JSON, or is past the limit. */
export function parseStored(text: string, what: 'save' | 'recording'): unknown {
  if (isTooDense(text)) {
    const message = `This ${what} passes the limit of ${withCommas(limits.savedValues)} values, or of ${withCommas(limits.size)} keys in one set.`;
    throw new SaveError(message, 'Check that it is the right file. It has not been changed.');
  }
  try {
    return JSON.parse(text);
  } catch {
    throw new SaveError(
      `This ${what} is damaged: it is ${text === '' ? 'empty' : 'cut short, or not JSON'}.`,
      'Check that it is the right file, or use an earlier copy. It has not been changed.',
    );
  }
}

/** The data under a key. Throws a SaveError. */
export function readStored(store: Store, key: string): unknown {
  let text: string | undefined;
  try {
    text = store.read(key);
  } catch (error) {
    throw new SaveError(`This save cannot be read: ${(error as Error).message}.`, 'It has not been changed.');
  }
  if (text === undefined) throw new SaveError('This save is no longer there.', 'It may have been continued elsewhere.');
  return parseStored(text, 'save');
}

/** The text under a key. Undefined if there is none, or the store refuses. */
export function peek(store: Store, key: string): string | undefined {
  try {
    return store.read(key);
  } catch {
    return undefined;
  }
}

/** False if the store refuses. */
export function discard(store: Store, key: string): boolean {
  try {
    store.remove(key);
    return true;
  } catch {
    return false;
  }
}
