import { SaveError, UsageError, type Pack } from '@turnwright/engine/play-api';
import { readStored, type Session } from '@turnwright/player';
import type { Host } from '@turnwright/terminal';
import { dirname } from 'node:path';
import { prettyDiagnostic } from '../report/pretty';
import { commandLine, commandToReplay, commandToReproduce, packWords, type Call } from '../report/reproduce';
import { displayPath } from '../host/disk-source';
import type { DiskStore } from '../host/disk-store';
import { contentFolder } from '../host/installation';
import { packOfSave } from '../host/launch';
import { BrokenPack } from '../host/load';

/** How a game was asked for. */
type Request = Call & { load?: string };

function howToReproduce(store: DiskStore, session: Session, request: Request): string {
  const { from, start, set, seed, answers } = session.recording();
  const typedOut = commandToReproduce({ ...request, start, set, load: undefined, seed, answers });
  // The items of a remembered list may hold commas, which `--set` would split.
  if (!from && typedOut.length <= 200 && !Object.values(set ?? {}).some(Array.isArray)) return typedOut;
  try {
    return commandToReplay(store.pathOf(session.keeper!.recordFault()), request);
  } catch {
    return from ? commandToReproduce({ ...request, seed, answers }) : typedOut;
  }
}

/** The disk and the command line, as the full screen needs them. `flags` has a `reference` where one pack was asked for. */
export function screenHost(store: DiskStore, languages: readonly string[], flags: Partial<Request>): Host {
  const { allowPlugins } = flags;
  const requests = new WeakMap<Pack, Request>();
  const requestFor = (pack: Pack): Request => ({
    reference: dirname(pack.folder) === contentFolder ? pack.id : displayPath(pack.folder),
    ...flags,
    ...requests.get(pack),
  });
  return {
    store,
    languages,
    describe: (diagnostic) => prettyDiagnostic(diagnostic),
    reproduce: (pack, game) =>
      typeof game === 'number'
        ? commandLine([...packWords('play', requestFor(pack)), '--seed', String(game)])
        : howToReproduce(store, game, requestFor(pack)),
    async packOfSave({ key }) {
      try {
        const load = store.pathOf(key);
        const { pack, launch } = await packOfSave(readStored(store, key), load, allowPlugins);
        requests.set(pack, { reference: launch.pack, with: launch.with, load });
        return { pack, diagnostics: [], notices: [] };
      } catch (error) {
        if (error instanceof BrokenPack) return { diagnostics: error.diagnostics, notices: [] };
        if (error instanceof SaveError || error instanceof UsageError) return { diagnostics: [], notices: [error] };
        throw error;
      }
    },
  };
}
