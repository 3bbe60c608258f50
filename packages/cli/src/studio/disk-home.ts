import { OWN_PACK, type Listing, type ProjectSummary } from '@turnwright/studio';
import { isVisibleName } from '@turnwright/studio/project/pack-files';
import { lstatSync, mkdirSync, readdirSync, realpathSync } from 'node:fs';
import { basename, join } from 'node:path';
import { diskSource } from '../host/disk-source';
import { bundledIds, packageRoot } from '../host/installation';
import { attempt } from '../host/system-errors';
import { DiskVersions } from './disk-versions';
import { Forbidden, PackFolder } from './pack-folder';

/** The id of the pack that is the studio's folder itself. */
const ROOT = '.';
/** The studio may be started in a home directory, which would take minutes to search. */
const DEEPEST = 3;
/** `npm start` runs in a clone, whose bundled games and examples are not the author's projects. */
const NOT_SEARCHED = ['content', 'docs'].map((name) => join(packageRoot, name));

/** A pack that is being edited, with the packs that it extends, which are only read. */
export class DiskProject {
  readonly own: PackFolder;
  readonly versions: DiskVersions;
  /** By the names that the page knows them by. The page carries the bundled packs itself. */
  private bases = new Map<string, PackFolder>();

  constructor(
    readonly id: string,
    folder: string,
  ) {
    this.own = new PackFolder(folder);
    this.versions = new DiskVersions(folder);
  }

  get summary(): ProjectSummary {
    return { id: this.id, title: this.own.manifest.title ?? basename(this.own.folder), where: this.own.folder };
  }

  list(): Listing {
    const bundled = bundledIds();
    const packs = new Map([[OWN_PACK, this.own]]);
    const nameOf = (folder: string): string => {
      const known = [...packs].find(([, pack]) => pack.folder === folder)?.[0];
      let name = known ?? bundled.find((id) => diskSource.find(id) === folder);
      if (name !== undefined) return name;
      name = basename(folder);
      while (packs.has(name) || bundled.includes(name) || !isVisibleName(name))
        name = `base-${name}`.replace(/[^\w-]/g, '');
      packs.set(name, [...this.bases.values()].find((pack) => pack.folder === folder) ?? new PackFolder(folder));
      return name;
    };
    const listing: Listing = { stamps: {}, bases: {} };
    // `nameOf` adds to the packs, so this loop reaches the bases of bases.
    for (const [name, pack] of packs) {
      for (const [path, stamp] of pack.stamps())
        listing.stamps[pack === this.own ? path : `../${name}/${path}`] = stamp;
      const found = pack.manifest.bases.map(
        (reference) => [reference, diskSource.find(reference, pack.folder)] as const,
      );
      listing.bases[name] = Object.fromEntries(
        found.flatMap(([reference, folder]) => (folder ? [[reference, nameOf(folder)]] : [])),
      );
    }
    packs.delete(OWN_PACK);
    this.bases = packs;
    return listing;
  }

  read(path: string): ReturnType<PackFolder['read']> {
    const [, name, inner] = /^\.\.\/([^/]+)\/(.+)$/.exec(path) ?? [];
    return name !== undefined && this.bases.has(name) ? this.bases.get(name)!.read(inner!) : this.own.read(path);
  }
}

/** The folder that the studio was started in: one pack, or a place for several. It is made when it is first needed. */
export class DiskHome {
  private readonly opened = new Map<string, DiskProject>();

  constructor(private readonly root: string) {}

  projects(): { projects: ProjectSummary[]; sole: boolean } {
    const ids = this.idsBelow(ROOT, DEEPEST);
    return { projects: ids.map((id) => this.projectAt(id).summary), sole: ids[0] === ROOT };
  }

  project(id: string): DiskProject {
    if (this.opened.has(id) || this.idsBelow(ROOT, DEEPEST).includes(id)) return this.projectAt(id);
    throw new Forbidden('there is no such project in the studio’s folder');
  }

  /** An empty folder becomes the pack, as with `new`. Any other gets a new folder in it. Gives the id. */
  create(name: string, files: ReadonlyMap<string, Uint8Array>): string {
    if (this.idsBelow(ROOT, 0).length > 0) throw new Forbidden('the studio’s folder is a project already');
    mkdirSync(this.root, { recursive: true });
    const taken = new Set(
      readdirSync(this.root)
        .filter(isVisibleName)
        .map((each) => each.toLowerCase()),
    );
    const stem = /^[\w-]{1,60}$/.test(name) && isVisibleName(name) ? name.toLowerCase() : 'my-game';
    let id = taken.size === 0 ? ROOT : stem;
    for (let copy = 2; taken.has(id); copy++) id = `${stem}-${copy}`;
    if (id !== ROOT) mkdirSync(join(this.root, id));
    const { own } = this.projectAt(id);
    for (const [path, bytes] of files)
      if (own.write(path, bytes) === 'outdated') throw new Error(`two of its files are called ${path} on this disk`);
    return id;
  }

  private projectAt(id: string): DiskProject {
    if (!this.opened.has(id)) this.opened.set(id, new DiskProject(id, join(realpathSync(this.root), id)));
    return this.opened.get(id)!;
  }

  /** No link is followed. */
  private idsBelow(id: string, depth: number): string[] {
    const folder = join(this.root, id);
    if (attempt(() => lstatSync(join(folder, 'pack.yaml')))) return [id];
    const items = (depth > 0 && attempt(() => readdirSync(folder, { withFileTypes: true }))) || [];
    return items
      .filter(
        (item) => item.isDirectory() && isVisibleName(item.name) && !NOT_SEARCHED.includes(join(folder, item.name)),
      )
      .flatMap(({ name }) => this.idsBelow(id === ROOT ? name : `${id}/${name}`, depth - 1));
  }
}
