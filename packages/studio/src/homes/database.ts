import { createStore, promisifyRequest } from 'idb-keyval';
import type { Version } from '../index';
import type { Versions } from './home';

/** Its keys are lists: `['project', id]`, and `[sort, id, name]` for a project's files and versions. */
const useStore = createStore('turnwright-studio', 'records');

/** The keys that begin so. A list sorts after every text. */
export const keysBelow = (...start: string[]): IDBKeyRange => IDBKeyRange.bound(start, [...start, []]);

/** A browser's errors, as an author can act on them. */
export function inPlainWords(error: unknown): Error {
  const words: Record<string, string> = {
    QuotaExceededError: 'The browser’s storage is full.',
    SecurityError: 'The browser does not let this page keep anything. A private window or a strict setting does that.',
    NotAllowedError: 'The browser has no permission to use the project’s folder. Open it again from the projects.',
    NotFoundError: 'The project’s folder is no longer where it was.',
  };
  if (!(error instanceof DOMException)) return error as Error;
  return new Error(words[error.name] ?? `The browser’s storage has failed: ${error.message}`, { cause: error });
}

/** Does all of the work or none of it. The work may await nothing but requests to this store. */
export async function transact<Result>(
  mode: IDBTransactionMode,
  work: (store: IDBObjectStore) => Result,
): Promise<Awaited<Result>> {
  try {
    return await useStore(mode, async (store) => {
      const finished = promisifyRequest(store.transaction);
      finished.catch(() => {});
      try {
        return (await Promise.all([work(store), finished]))[0];
      } catch (error) {
        if (error instanceof DOMException && !store.transaction.error) store.transaction.abort();
        throw store.transaction.error ?? error;
      }
    });
  } catch (error) {
    throw inPlainWords(error);
  }
}

export const valueOf = <Value>(request: IDBRequest): Promise<Value> => promisifyRequest<Value>(request);

/** `randomUUID` is missing on a page that is served without https. */
export const freshId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36);

export function browserVersions(project: string): Versions {
  return {
    list: () => transact('readonly', (store) => valueOf<Version[]>(store.getAll(keysBelow('version', project)))),
    read: (id) => transact('readonly', (store) => valueOf<Uint8Array>(store.get(['version-bytes', project, id]))),
    keep: (path, reason, bytes) =>
      transact('readwrite', (store) => {
        const version: Version = { id: freshId(), path, reason, time: Date.now() };
        store.put(bytes, ['version-bytes', project, version.id]);
        store.put(version, ['version', project, version.id]);
      }),
    remove: (id) =>
      transact('readwrite', (store) => {
        for (const sort of ['version', 'version-bytes']) store.delete([sort, project, id]);
      }),
  };
}
