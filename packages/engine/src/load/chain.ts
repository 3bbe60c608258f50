import type { Problems } from '../base/problems';
import { UsageError } from '../base/usage-error';
import { didYouMean, nearest, oneOf, quote } from '../base/words';
import { readPack, type RawPack } from './read-pack';
import type { Source } from './source';

export interface Chain {
  /** The base, then its mods, each after the pack that it extends. */
  packs: RawPack[];
  /** The one that was asked for. */
  main: RawPack;
  /** By a mod's folder, the folder of the pack that it extends. */
  parents: Map<string, string>;
}

function adviceOnReference(reference: string, source: Source): string {
  const bundled = source.bundled();
  const guess = nearest(reference, bundled);
  if (guess) return didYouMean(guess);
  return `Give the path of a folder that has a pack.yaml${bundled.length > 0 ? `, or a bundled pack: ${oneOf(bundled)}` : ''}.`;
}

/** Reads a pack, the packs that it extends, and further mods. Undefined after an error, which is reported. */
export function readChain(
  source: Source,
  reference: string,
  mods: readonly string[],
  problems: Problems,
): Chain | undefined {
  const read = new Map<string, RawPack>();
  const parents = new Map<string, string>();

  /** Adds a pack after those that it extends, and returns it. */
  const add = (start: string): RawPack | undefined => {
    const line = new Map<string, RawPack>();
    for (let folder = start; !read.has(folder);) {
      const pack = readPack(source, folder, problems);
      if (!pack) return undefined;
      line.set(folder, pack);
      const base = pack.header.get('extends');
      if (base.kind === 'absent') {
        if (read.size === 0) break;
        const game = read.values().next().value!.info.id;
        const message = `${quote(pack.info.id)} is a game of its own, so it cannot be played together with ${quote(game)}.`;
        problems.error(
          'wrong-base',
          pack.header.get('id'),
          message,
          `A mod of ${quote(game)} names it under \`extends\` in its pack.yaml.`,
        );
        return undefined;
      }
      if (base.string === undefined) return undefined;
      const parent = source.find(base.string, folder);
      if (parent === undefined) {
        problems.error(
          'unknown-pack',
          base,
          `There is no pack at ${quote(base.string)}.`,
          `${adviceOnReference(base.string, source)} A path starts from this pack's folder.`,
        );
        return undefined;
      }
      if (line.has(parent)) {
        problems.error(
          'cycle',
          base,
          'These packs extend each other in a cycle, so none is the base.',
          'Take `extends` out of the pack that is the game itself.',
        );
        return undefined;
      }
      parents.set(folder, parent);
      folder = parent;
    }
    for (const [folder, pack] of [...line].reverse()) read.set(folder, pack);
    return read.get(start);
  };

  const folders = [reference, ...mods].map((name) => {
    const folder = source.find(name);
    if (folder === undefined)
      throw new UsageError(`There is no pack at ${quote(name)}.`, adviceOnReference(name, source));
    return folder;
  });
  if (!folders.every(add)) return undefined;
  return { packs: [...read.values()], main: read.get(folders[0]!)!, parents };
}
