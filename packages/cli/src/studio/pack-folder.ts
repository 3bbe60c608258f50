import { MANIFEST, roleOfName } from '@turnwright/engine/base/pack-files';
import { Problems } from '@turnwright/engine/base/problems';
import { SourceFile } from '@turnwright/engine/base/span';
import { textOf } from '@turnwright/engine/load/decode';
import { listPackFiles } from '@turnwright/engine/load/files';
import { parseYaml } from '@turnwright/engine/load/yaml/parse';
import { isPackFile } from '@turnwright/studio/project/pack-files';
import { MOST_PROJECT_BYTES } from '@turnwright/studio/project/zip';
import { createHash } from 'node:crypto';
import { lstatSync, mkdirSync, readFileSync, realpathSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { diskSource } from '../host/disk-source';
import { isInside } from '../host/find-packs';
import { attempt } from '../host/system-errors';
import { isReadOnly, writeAtomically } from '../host/write-file';

/** A path that the studio may not use. */
export class Forbidden extends Error {}

const stampOf = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex').slice(0, 32);

/** The paths of a pack's own files. No link out of it is among them, and nothing of a pack inside it. */
export function packFiles(folder: string): string[] {
  const schemas = diskSource.list(folder, '').filter(({ name, type }) => type === 'file' && !roleOfName(name));
  return [...listPackFiles(diskSource, folder), ...schemas.map((item) => ({ ...item, path: item.name }))]
    .filter((file) => isPackFile(file.path) && !('size' in file && file.size! > MOST_PROJECT_BYTES))
    .map(({ path }) => path);
}

/** One pack's own files on the disk. Every read and write of the studio's server goes through here. */
export class PackFolder {
  private readonly known = new Map<string, { state: string; stamp: string }>();
  private header: { text?: string; title?: string; bases: string[] } = { bases: [] };

  /** `folder` is a real path. */
  constructor(readonly folder: string) {}

  /** What its pack.yaml says, or last said while it could be parsed. */
  get manifest(): { title?: string; bases: string[] } {
    const text = attempt(() => textOf(this.read(MANIFEST)!.bytes));
    if (text === undefined || text === this.header.text) return this.header;
    const [top] = parseYaml(new SourceFile(MANIFEST, text), new Problems()) ?? [];
    const bases = top && [top.get('extends'), ...top.get('extends').items].flatMap(({ string }) => string ?? []);
    this.header = { text, title: top?.get('title').text || this.header.title, bases: bases ?? this.header.bases };
    return this.header;
  }

  /** By path. A file is read again only if the disk says that it has been touched. */
  stamps(): Map<string, string> {
    const stamps = new Map<string, string>();
    for (const path of packFiles(this.folder)) {
      const stats = statSync(join(this.folder, path), { bigint: true, throwIfNoEntry: false });
      const state = `${stats?.ino} ${stats?.size} ${stats?.mtimeNs} ${stats?.ctimeNs}`;
      const stamp = this.known.get(path)?.state === state ? this.known.get(path)!.stamp : this.read(path)?.stamp;
      if (stamp === undefined) continue;
      stamps.set(path, stamp);
      // Some disks tell the time so coarsely that a second write soon after would look the same.
      if (stats && Date.now() - Number(stats.mtimeMs) > 2000) this.known.set(path, { state, stamp });
    }
    return stamps;
  }

  read(path: string): { bytes: Buffer; stamp: string } | undefined {
    const full = this.locate(path);
    const bytes = lstatSync(full, { throwIfNoEntry: false }) && readFileSync(full);
    return bytes && { bytes, stamp: stampOf(bytes) };
  }

  /** As `ProjectStore.write` of the studio. */
  write(path: string, bytes: Uint8Array | null, expected?: string): { stamp?: string } | 'outdated' {
    if (this.read(path)?.stamp !== expected) return 'outdated';
    const full = this.locate(path);
    this.known.delete(path);
    if (isReadOnly(full)) throw new Error('it is read-only');
    if (!bytes) {
      rmSync(full, { force: true });
      return {};
    }
    mkdirSync(dirname(full), { recursive: true });
    writeAtomically(full, bytes);
    return { stamp: stampOf(bytes) };
  }

  private locate(path: string): string {
    if (!isPackFile(path)) throw new Forbidden('it is not one of a pack’s own files');
    if (realpathSync(this.folder) !== this.folder) throw new Forbidden('the project’s folder has become a link');
    const full = join(this.folder, path);
    for (let part = full; part !== this.folder; part = dirname(part)) {
      const isLink = attempt(() => lstatSync(part).isSymbolicLink());
      if (!isInside(part, this.folder) || (isLink && !attempt(() => isInside(realpathSync(part), this.folder))))
        throw new Forbidden('a link leads from there out of the pack');
      if (attempt(() => lstatSync(join(part, MANIFEST)))) throw new Forbidden('it belongs to another pack');
    }
    if (attempt(() => statSync(full).isFile()) === false) throw new Forbidden('it is no ordinary file');
    return full;
  }
}
