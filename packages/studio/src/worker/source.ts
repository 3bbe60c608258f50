import { memorySource, type Source } from '@turnwright/engine';
import { basename } from 'pathe';
import type { Listing } from '../index';
import { fullPath, PACKS_FOLDER, projectPath } from '../project/addresses';

/** A project's files for the engine. A path in `extends` leads only where the home has said that it does. */
export function projectSource(
  files: ReadonlyMap<string, Uint8Array>,
  bases: Listing['bases'],
  bundled: readonly string[],
): Source {
  const memory = memorySource(Object.fromEntries([...files].map(([path, bytes]) => [fullPath(path), bytes])));
  const nameOf = (reference: string, from: string | undefined): string | undefined => {
    if (bundled.includes(reference)) return reference;
    if (from !== undefined) return new Map(Object.entries(bases[basename(from)] ?? {})).get(reference);
    return reference === `${PACKS_FOLDER}/${basename(reference)}` ? basename(reference) : undefined;
  };
  return {
    ...memory,
    bundled: () => [...bundled],
    find(reference, from) {
      const folder = `${PACKS_FOLDER}/${nameOf(reference, from)}`;
      return files.has(projectPath(`${folder}/pack.yaml`)) ? folder : undefined;
    },
    display: (folder, path) => projectPath(`${folder}/${path}`),
  };
}
