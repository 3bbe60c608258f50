import type { CodeSplittingGroup } from 'rolldown';
import { resolve } from 'node:path';

/**
 * Each file costs Node a millisecond or two, and so do each 30 kB in it. So these modules share one file with all that
 * they import and no earlier file has. The engine comes first, as `turnwright/engine` must not reach Node's modules.
 */
const ROOTS = {
  numbers: ['engine/src/base/numbers'],
  runtime: ['engine/src/play-api', 'engine/src/link-checked', 'engine/src/runtime/stored/remembered'],
  grid: ['engine/src/grid/index'],
  checking: ['engine/src/load-pack'],
  analysis: ['cli/src/engine'],
  usage: ['cli/src/program', 'cli/src/report/standard-streams'],
  playing: ['cli/src/commands/play'],
};

/** For one build. */
export function chunks(): CodeSplittingGroup {
  const names = new Map<string, string>();
  return {
    debugName: 'roots',
    includeDependenciesRecursively: false,
    name(module, graph) {
      const take = (id: string, name: string): void => {
        if (names.has(id)) return;
        names.set(id, name);
        for (const imported of graph.getModuleInfo(id)?.importedIds ?? []) take(imported, name);
      };
      for (const [name, paths] of Object.entries(ROOTS))
        for (const path of paths) take(resolve(`packages/${path}.ts`), name);
      return names.get(module);
    },
  };
}
