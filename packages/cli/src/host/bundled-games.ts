import type { Pack, Source } from '@turnwright/engine';
import { isSourceRole } from '@turnwright/engine/base/pack-files';
import { Problems } from '@turnwright/engine/base/problems';
import type { PlayBundle } from '@turnwright/engine/load/bundle';
import { listPackFiles } from '@turnwright/engine/load/files';
import { openBundle } from '@turnwright/engine/pipeline';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from './installation';
import { attempt } from './system-errors';

/** What the build keeps of a bundled game in which it found no problem: the bundle that its page would carry. */
export interface BuiltGame {
  bundle: PlayBundle;
  /** `textOfPacks` at that time, so that an edit in a clone is never missed. Comparing it is quicker than hashing. */
  text: string;
}

export const builtGamePath = (id: string): string => join(packageRoot, 'dist', 'games', `${id}.json`);

/** A file that loading would pass over with a warning is such a change too, so the warning counts. */
function textsOf(source: Source, folder: string): string[] {
  const problems = new Problems();
  const files = listPackFiles(source, folder, problems).filter(({ role }) => isSourceRole(role));
  const texts = files.flatMap(({ path }) => [path, new TextDecoder().decode(source.read(folder, path))]);
  return [...texts, ...problems.list().map(({ code }) => code)];
}

/** Changes when a file of one of the bundle's packs does. Throws if one cannot be read. */
export function textOfPacks({ packs }: PlayBundle, source: Source): string {
  return packs.flatMap(({ folder }) => textsOf(source, source.find(folder)!)).join('\0');
}

/** A bundled game that is as the build saw it, for play alone. Undefined for any other pack. */
export async function openBuiltGame(id: string, source: Source): Promise<Pack | undefined> {
  if (!source.bundled().includes(id)) return undefined;
  const game = attempt(() => JSON.parse(readFileSync(builtGamePath(id), 'utf8')) as BuiltGame);
  if (!game || attempt(() => textOfPacks(game.bundle, source)) !== game.text) return undefined;
  const optional = game.bundle.plugins.length > 0 ? await import('@turnwright/engine/optional-plugins') : undefined;
  return openBundle(game.bundle, { source, optionalPlugins: optional?.OPTIONAL_PLUGINS });
}
