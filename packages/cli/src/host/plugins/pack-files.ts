import type { FolderItem, Source } from '@turnwright/engine';
import { textOf } from '@turnwright/engine/load/decode';
import { posix, relative, resolve, sep } from 'node:path';
import { LoadFailure, type CodePlace } from './problems';

export const isTypeScript = (path: string): boolean => /\.[cm]?ts$/.test(path);
export const isDeclarations = (path: string): boolean => /\.d\.[cm]?ts$/.test(path);
export const isPath = (specifier: string): boolean => /^(\.\.?(\/|$)|\/|file:)/.test(specifier);

const HELP = "Put the file itself in the pack's folder.";

/** The files that an import may mean, in TypeScript's order where it is TypeScript that imports. */
function candidates(path: string, from: string, forTypes: boolean): string[] {
  const [, stem, flavour] = /^(.*)\.([cm]?)js$/.exec(path) ?? [];
  const typed = (base: string, prefix = ''): string[] =>
    (forTypes ? ['', '.d'] : ['']).map((marker) => `${base}${marker}.${prefix}ts`);
  if (stem !== undefined) return isTypeScript(from) ? [...typed(stem, flavour), path] : [path, ...typed(stem, flavour)];
  const bases = [path, posix.join(path, 'index')];
  return [path, ...bases.flatMap((base) => [...typed(base), `${base}.js`, `${base}.json`])];
}

/** The code of one pack. It comes through the pack's Source, so it is held to the same rules as its content. */
export class PackFiles {
  private readonly texts = new Map<string, string>();

  constructor(
    private readonly source: Source,
    private readonly folder: string,
  ) {}

  absolute(path: string): string {
    return resolve(this.folder, path);
  }

  relative(absolute: string): string {
    return relative(this.folder, absolute).replaceAll(sep, '/');
  }

  /** The files that have been read, in that order. */
  read(): string[] {
    return [...this.texts.keys()];
  }

  /** Throws a LoadFailure for a link that leads out of the pack, and the like. */
  exists(path: string, at?: CodePlace): boolean {
    let item: FolderItem | undefined;
    const parts = posix.normalize(path).split('/');
    for (const [depth, part] of parts.entries()) {
      if (depth > 0 && item?.type !== 'folder') return false;
      item = this.source.list(this.folder, parts.slice(0, depth).join('/')).find(({ name }) => name === part);
      if (item?.type === 'refused')
        throw new LoadFailure(`\`${parts.slice(0, depth + 1).join('/')}\` ${item.reason}.`, HELP, at, 'unknown-plugin');
    }
    return item?.type === 'file';
  }

  /** The names beside a file. */
  neighbours(path: string): string[] {
    try {
      return this.source.list(this.folder, posix.dirname(path).replace(/^\.$/, '')).map(({ name }) => name);
    } catch {
      return [];
    }
  }

  /** The file that a relative import means. Throws a LoadFailure if that is outside the pack. */
  find(specifier: string, from: string, at?: CodePlace, forTypes = false): string | undefined {
    const path = posix.join(posix.dirname(from), specifier);
    if (!specifier.startsWith('.') || /^\.\.(\/|$)/.test(path))
      throw new LoadFailure(`\`${specifier}\` is not a relative path inside the pack's folder.`, HELP, at);
    return candidates(path, from, forTypes).find((each) => this.exists(each, at));
  }

  /** The same text, whichever way an editor has saved it. A file is read once for each load. */
  text(path: string): string {
    if (!this.texts.has(path)) this.texts.set(path, textOf(this.source.read(this.folder, path)));
    return this.texts.get(path)!;
  }

  place(path: string, start: number, end: number): CodePlace {
    return { file: this.source.display(this.folder, path), path, text: this.text(path), start, end };
  }

  /** Lines and columns count from 0. The place stops at the end of its line. */
  placeInLine(path: string, line: number, from: number, to: number): CodePlace {
    const lines = this.text(path).split('\n');
    const row = Math.min(line, lines.length - 1);
    const start = lines.slice(0, row).reduce((offset, each) => offset + each.length + 1, 0);
    const offsetOf = (column: number): number => start + Math.min(column, lines[row]!.length);
    return this.place(path, offsetOf(from), offsetOf(to));
  }
}
