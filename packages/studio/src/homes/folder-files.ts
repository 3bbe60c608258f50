// A project in a folder of this computer, in a browser that lets a page use one.
import { MANIFEST } from '@turnwright/engine/base/pack-files';
import { UsageError } from '@turnwright/engine/base/usage-error';
import { areSame } from '../project/content';
import { isPackFile, isVisibleName } from '../project/pack-files';
import { MOST_PROJECT_BYTES } from '../project/zip';
import { inPlainWords } from './database';
import type { ProjectStore } from './home';

type Folder = FileSystemDirectoryHandle;
type Permission = (options: { mode: 'readwrite' }) => Promise<PermissionState>;

/** What TypeScript's declarations lack, since only some browsers have it. */
declare global {
  interface Window {
    showDirectoryPicker?(options: { mode: 'readwrite' }): Promise<Folder>;
  }
  interface FileSystemDirectoryHandle {
    queryPermission: Permission;
    requestPermission: Permission;
  }
}

const TO_WRITE = { mode: 'readwrite' } as const;

export const canPickFolder = window.showDirectoryPicker !== undefined;

const stampOf = ({ lastModified, size }: File): string => `${lastModified} ${size}`;

function unlessMissing<Value>(work: Promise<Value>): Promise<Value | undefined> {
  return work.catch((error: Error) => (error.name === 'NotFoundError' ? undefined : Promise.reject(error)));
}

const plainly = <Value>(work: Promise<Value>): Promise<Value> =>
  work.catch((error) => Promise.reject(inPlainWords(error)));

async function itemsIn(folder: Folder): Promise<(Folder | FileSystemFileHandle)[]> {
  const items = [];
  for await (const item of folder.values()) if (isVisibleName(item.name)) items.push(item);
  return items as (Folder | FileSystemFileHandle)[];
}

async function stampsIn(folder: Folder, prefix = ''): Promise<[string, string][]> {
  const items = await itemsIn(folder);
  if (prefix && items.some(({ name }) => name === MANIFEST)) return [];
  const found = items.map(async (item): Promise<[string, string][]> => {
    const path = prefix + item.name;
    if (item.kind === 'directory') return (await unlessMissing(stampsIn(item, `${path}/`))) ?? [];
    const file = isPackFile(path) && (await unlessMissing(item.getFile()));
    return file && file.size <= MOST_PROJECT_BYTES ? [[path, stampOf(file)]] : [];
  });
  return (await Promise.all(found)).flat();
}

export function folderFiles(root: Folder): Pick<ProjectStore, 'list' | 'read' | 'write'> {
  const parentOf = async (path: string, create = false): Promise<[Folder, string]> => {
    const names = path.split('/');
    let folder = root;
    for (const name of names.slice(0, -1)) folder = await folder.getDirectoryHandle(name, { create });
    return [folder, names.at(-1)!];
  };
  const handleOf = async (path: string, create = false): Promise<FileSystemFileHandle> => {
    const [folder, name] = await parentOf(path, create);
    return folder.getFileHandle(name, { create });
  };
  const read: ProjectStore['read'] = async (path) => {
    const file = await unlessMissing(handleOf(path).then((handle) => handle.getFile()));
    return file && { bytes: new Uint8Array(await file.arrayBuffer()), stamp: stampOf(file) };
  };
  const write: ProjectStore['write'] = async (path, bytes, expected) => {
    if ((await read(path))?.stamp !== expected) return 'outdated';
    if (!bytes) {
      await parentOf(path).then(([folder, name]) => folder.removeEntry(name));
      return {};
    }
    const stream = await (await handleOf(path, true)).createWritable();
    await stream.write(bytes as BufferSource);
    await stream.close();
    // If someone has written it since, a stamp that fits nothing has the next look read it.
    const now = await read(path);
    return { stamp: areSame(now?.bytes, bytes) ? now!.stamp : 'overtaken' };
  };
  return {
    list: async () => ({ stamps: Object.fromEntries(await plainly(stampsIn(root))), bases: {} }),
    read: (path) => plainly(read(path)),
    // Without the lock, two tabs could both find the file as they expect it.
    write: (...change) => plainly(navigator.locks.request('turnwright-studio/folder', () => write(...change))),
  };
}

/** The browser asks again on each visit, and only after a click. */
export async function requirePermission(folder: Folder): Promise<void> {
  if ((await folder.queryPermission(TO_WRITE)) === 'granted') return;
  if ((await folder.requestPermission(TO_WRITE).catch(() => 'denied')) === 'granted') return;
  throw new UsageError(
    `The browser needs your leave to use the folder ${folder.name}.`,
    'Open the project below, and allow it.',
  );
}

/** A folder that holds a pack, or one that these files have been put in. Undefined if the author thinks again. */
export async function pickProjectFolder(moved?: {
  name: string;
  files: ReadonlyMap<string, Uint8Array>;
}): Promise<Folder | undefined> {
  const picked = await window.showDirectoryPicker!(TO_WRITE).catch((error: Error) =>
    error.name === 'AbortError' ? undefined : Promise.reject(inPlainWords(error)),
  );
  if (!picked) return undefined;
  const names = (await itemsIn(picked)).map(({ name }) => name.toLowerCase());
  if (!moved) {
    if (names.includes(MANIFEST)) return picked;
    throw new UsageError(
      `The folder ${picked.name} has no ${MANIFEST}.`,
      'Choose the folder that has that file in it.',
    );
  }
  let name = moved.name;
  for (let copy = 2; names.includes(name); copy++) name = `${moved.name}-${copy}`;
  const folder = names.length === 0 ? picked : await plainly(picked.getDirectoryHandle(name, { create: true }));
  for (const [path, bytes] of moved.files)
    if ((await folderFiles(folder).write(path, bytes)) === 'outdated')
      throw new Error(`Two files are called ${path} on this disk.`);
  return folder;
}
