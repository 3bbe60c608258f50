import type { Node } from '../base/node';
import type { Problems } from '../base/problems';
import { UsageError } from '../base/usage-error';
import { didYouMean, nearest, oneOf, quote } from '../base/words';
import { readPack, type RawPack } from './read-pack';
import type { PackReader } from './reader';

export interface Chain {
  /** The base, then its mods, each after the packs that it extends. */
  packs: RawPack[];
  /** The one that was asked for. */
  main: RawPack;
  /** By a pack's folder, the folders of the packs that it extends. */
  parents: Map<string, string[]>;
}

function adviceOnReference(reference: string, reader: PackReader): string {
  const bundled = reader.bundled();
  const guess = nearest(reference, bundled);
  if (guess) return didYouMean(guess);
  return `Give the path of a folder that has a pack.yaml${bundled.length > 0 ? `, or a bundled pack: ${oneOf(bundled)}` : ''}.`;
}

function reportSecondGame(pack: RawPack, first: RawPack, problems: Problems, asked?: Node): void {
  const game = quote(first.info.id);
  const message = `${quote(pack.info.id)} is a game of its own, so it cannot be played together with ${game}.`;
  const help = `A mod of ${game} names it under \`extends\` in its pack.yaml.`;
  const related = asked && [{ at: asked, message: 'brought in here' }];
  problems.error('wrong-base', pack.header.get('id'), message, help, related);
}

/** Reads a pack, the packs that it extends, and further mods. Undefined after an error, which is reported. */
export function readChain(
  reader: PackReader,
  reference: string,
  mods: readonly string[],
  problems: Problems,
): Chain | undefined {
  const read = new Map<string, RawPack>();
  const parents = new Map<string, string[]>();

  const findBase = (base: Node, from: string): string | undefined => {
    if (base.string === undefined) return undefined;
    const folder = reader.find(base.string, from);
    if (folder === undefined) {
      const help = `${adviceOnReference(base.string, reader)} A path starts from this pack's folder.`;
      problems.error('unknown-pack', base, `There is no pack at ${quote(base.string)}.`, help);
    } else if (parents.has(folder) && !read.has(folder)) {
      const help = 'Take `extends` out of the pack that is the game itself.';
      problems.error('cycle', base, 'These packs extend each other in a cycle, so none is the base.', help);
    } else return folder;
    return undefined;
  };

  /** Adds a pack after those that it extends. A line of mods may be long, so this does not recurse. */
  const add = (start: string): boolean => {
    const line: RawPack[] = [];
    const open = (folder: string, asked?: Node): boolean => {
      if (read.has(folder)) return true;
      const pack = readPack(reader, folder, problems);
      if (!pack || (pack.header.has('extends') && pack.bases.length === 0)) return false;
      const [first] = read.values();
      if (first && pack.bases.length === 0) {
        reportSecondGame(pack, first, problems, asked);
        return false;
      }
      parents.set(folder, []);
      line.push(pack);
      return true;
    };
    if (!open(start)) return false;
    for (let pack = line.at(-1); pack; pack = line.at(-1)) {
      const found = parents.get(pack.info.folder)!;
      const base = pack.bases[found.length];
      if (!base) read.set(pack.info.folder, line.pop()!);
      else {
        const folder = findBase(base, pack.info.folder);
        if (folder === undefined || !open(folder, base)) return false;
        found.push(folder);
      }
    }
    return true;
  };

  const folders = [reference, ...mods].map((name) => {
    const folder = reader.find(name);
    if (folder === undefined)
      throw new UsageError(`There is no pack at ${quote(name)}.`, adviceOnReference(name, reader));
    return folder;
  });
  if (!folders.every(add)) return undefined;
  return { packs: [...read.values()], main: read.get(folders[0]!)!, parents };
}

/** Whether a mod is the other pack or extends it, however indirectly. It then means to overrule it. */
export function buildsOn({ parents }: Chain, mod: RawPack, other: RawPack): boolean {
  const reached = new Set([mod.info.folder]);
  for (const folder of reached) for (const parent of parents.get(folder) ?? []) reached.add(parent);
  return reached.has(other.info.folder);
}
