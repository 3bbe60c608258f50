import type { Version } from '@turnwright/studio';
import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { platformFolder } from '../host/platform-folder';
import { attempt } from '../host/system-errors';
import { writeAtomically } from '../host/write-file';
import { Forbidden } from './pack-folder';

/** A pack's earlier versions. They are in the data folder, as saves are, so the pack holds only what its author made. */
export class DiskVersions {
  private readonly folder: string;

  constructor(pack: string) {
    this.folder = join(platformFolder('data'), 'studio', createHash('sha256').update(pack).digest('hex').slice(0, 16));
  }

  list(): Version[] {
    const names = (attempt(() => readdirSync(this.folder)) ?? []).filter((name) => name.endsWith('.json'));
    return names.flatMap(
      (name) => attempt(() => JSON.parse(readFileSync(join(this.folder, name), 'utf8')) as Version) ?? [],
    );
  }

  read(id: string): Buffer {
    return readFileSync(this.pathOf(id));
  }

  keep(path: string, reason: Version['reason'], bytes: Uint8Array): void {
    const version: Version = { id: randomUUID(), path, reason, time: Date.now() };
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    writeAtomically(this.pathOf(version.id), bytes);
    writeAtomically(`${this.pathOf(version.id)}.json`, JSON.stringify(version));
  }

  remove(id: string): void {
    for (const ending of ['.json', '']) rmSync(this.pathOf(id) + ending, { force: true });
  }

  private pathOf(id: string): string {
    if (!/^[0-9a-f-]{36}$/.test(id)) throw new Forbidden('there is no such version');
    return join(this.folder, id);
  }
}
