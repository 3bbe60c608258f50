import type { Pack, Source } from '@turnwright/engine';
import { fingerprint } from '@turnwright/engine/base/hash';
import type { PlayBundle } from '@turnwright/engine/load/bundle';
import { openBundle } from '@turnwright/engine/pipeline';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from './installation';
import { attempt } from './system-errors';

/** What the build keeps of a bundled game in which it found no problem: the bundle that its page would carry. */
export interface BuiltGame {
  bundle: PlayBundle;
  /** `fingerprintOfPacks` at that time, so that an edit in a clone is never missed. */
  files: string;
}

export const builtGamePath = (id: string): string => join(packageRoot, 'dist', 'games', `${id}.json`);

function* namesAndTexts(source: Source, folder: string, prefix = ''): Generator<string> {
  for (const { name, type } of source.list(folder, prefix.slice(0, -1)).sort((a, b) => (a.name < b.name ? -1 : 1))) {
    if (name.startsWith('.')) continue;
    yield prefix + name;
    if (type === 'folder') yield* namesAndTexts(source, folder, `${prefix}${name}/`);
    else if (/\.(ya?ml|po)$/i.test(name)) yield new TextDecoder().decode(source.read(folder, prefix + name));
  }
}

/** Changes when a file of one of the bundle's packs does. Throws if one cannot be read. */
export function fingerprintOfPacks({ packs }: PlayBundle, source: Source): string {
  return fingerprint(packs.flatMap(({ folder }) => [...namesAndTexts(source, source.find(folder)!)]));
}

/** A bundled game that is as the build saw it, for play alone. Undefined for any other pack. */
export async function openBuiltGame(id: string, source: Source): Promise<Pack | undefined> {
  if (!source.bundled().includes(id)) return undefined;
  const game = attempt(() => JSON.parse(readFileSync(builtGamePath(id), 'utf8')) as BuiltGame);
  if (!game || attempt(() => fingerprintOfPacks(game.bundle, source)) !== game.files) return undefined;
  const optional = game.bundle.plugins.length > 0 ? await import('@turnwright/engine/optional-plugins') : undefined;
  return openBundle(game.bundle, { source, optionalPlugins: optional?.OPTIONAL_PLUGINS });
}
