import type { ProjectSummary } from '../index';
import { browserVersions, freshId, keysBelow, transact, valueOf } from './database';
import { canPickFolder, folderFiles, pickProjectFolder, requirePermission } from './folder-files';
import type { Home, ProjectStore, StoredFile } from './home';

/** A project has its files here, by their stamps, or else in a folder. */
interface ProjectRecord {
  summary: ProjectSummary;
  stamps: Record<string, string>;
  folder?: FileSystemDirectoryHandle;
}

const allRecords = (): Promise<ProjectRecord[]> =>
  transact('readonly', (store) => valueOf<ProjectRecord[]>(store.getAll(keysBelow('project'))));

async function recordOf(store: IDBObjectStore, id: string): Promise<ProjectRecord> {
  const record = await valueOf<ProjectRecord | undefined>(store.get(['project', id]));
  if (!record) throw new Error('This project is not in this browser, or has been deleted.');
  return record;
}

function storedFiles(id: string): Pick<ProjectStore, 'list' | 'read' | 'write'> {
  return {
    list: () => transact('readonly', async (store) => ({ stamps: (await recordOf(store, id)).stamps, bases: {} })),
    read: (path) => transact('readonly', (store) => valueOf<StoredFile | undefined>(store.get(['file', id, path]))),
    write: (path, bytes, expected) =>
      transact('readwrite', async (store) => {
        const { summary, stamps } = await recordOf(store, id);
        if (stamps[path] !== expected) return 'outdated';
        if (bytes) store.put({ bytes, stamp: (stamps[path] = freshId()) }, ['file', id, path]);
        else {
          delete stamps[path];
          store.delete(['file', id, path]);
        }
        store.put({ summary: { ...summary, changed: Date.now() }, stamps }, ['project', id]);
        return { stamp: stamps[path] };
      }),
  };
}

async function open(id: string): Promise<ProjectStore> {
  const { summary, folder } = await transact('readonly', (store) => recordOf(store, id));
  if (folder) await requirePermission(folder);
  return {
    summary,
    identity: id,
    versions: browserVersions(id),
    ...(folder ? folderFiles(folder) : storedFiles(id)),
    async note(facts) {
      Object.assign(summary, facts);
      await transact('readwrite', async (store) => {
        const record = await recordOf(store, id);
        store.put({ ...record, summary: { ...record.summary, ...facts } }, ['project', id]);
      });
    },
  };
}

async function create(_: string, title: string, files: ReadonlyMap<string, Uint8Array>): Promise<string> {
  const [id, stamp] = [freshId(), freshId()];
  const summary = { id, title, where: 'this browser', changed: Date.now(), isInBrowser: true };
  await transact('readwrite', (store) => {
    for (const [path, bytes] of files) store.put({ bytes, stamp }, ['file', id, path]);
    store.put({ summary, stamps: Object.fromEntries([...files.keys()].map((path) => [path, stamp])) }, ['project', id]);
  });
  // This asks the browser not to clear the projects when its disk runs low.
  void navigator.storage?.persist();
  return id;
}

async function pickFolder(...moved: Parameters<typeof pickProjectFolder>): Promise<string | undefined> {
  const folder = await pickProjectFolder(...moved);
  if (!folder) return undefined;
  for (const known of await allRecords()) if (await known.folder?.isSameEntry(folder)) return known.summary.id;
  const summary = { id: freshId(), title: folder.name, where: `the folder ${folder.name}`, changed: Date.now() };
  await transact('readwrite', (store) => void store.put({ summary, stamps: {}, folder }, ['project', summary.id]));
  return summary.id;
}

/** The projects of the offline page. Removing one that is in a folder leaves its files alone. */
export const browserHome: Home = {
  projects: async () => ({
    projects: (await allRecords()).map(({ summary }) => summary).sort((a, b) => b.changed! - a.changed!),
  }),
  open,
  create,
  remove: (id) =>
    transact('readwrite', (store) => {
      for (const sort of ['project', 'file', 'version', 'version-bytes']) store.delete(keysBelow(sort, id));
    }),
  pickFolder: canPickFolder ? pickFolder : undefined,
};
