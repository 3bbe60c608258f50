import type { Diagnostic, Game, Pack } from '@turnwright/engine';
import { watchPack } from '../../host/watch';
import type { FaultReport } from '../faults';
import { App, type Surroundings } from './app';
import { GamePage } from './pages/game';
import { Lobby, newPlayState } from './pages/lobby';
import { MenuPage } from './pages/menu';
import type { PlayState, Source } from './pages/play-state';

const thisProcess = (): Surroundings => ({ input: process.stdin, output: process.stdout, env: process.env });

/** Plays on the full screen until the player leaves, and gives any fault that was met. */
export async function playOnScreen(
  game: Game,
  source: Source,
  warnings: Diagnostic[] = [],
  surroundings = thisProcess(),
): Promise<FaultReport[]> {
  const app = new App(surroundings);
  let state: PlayState | undefined;
  const stopWatching = source.watch
    ? watchPack(game.pack, source.reference, source, (reload) => app.update(() => state!.reload(reload)))
    : undefined;
  app.update(() => {
    state = newPlayState(app, game, source);
    if (source.watch) state.trouble = { diagnostics: warnings, notices: [] };
    app.open(new GamePage(app, state));
  });
  await app.closed.finally(stopWatching);
  return state?.fault ? [state.fault] : [];
}

/** Shows the menu until the player leaves, and gives the faults that were met in its games. */
export async function showMenu(
  packs: readonly Pack[],
  allowPlugins?: boolean,
  surroundings = thisProcess(),
): Promise<FaultReport[]> {
  const app = new App(surroundings);
  const lobby = new Lobby(app, allowPlugins);
  app.update(() => app.open(new MenuPage(lobby, packs)));
  await app.closed;
  return lobby.played.flatMap(({ fault }) => fault ?? []);
}
