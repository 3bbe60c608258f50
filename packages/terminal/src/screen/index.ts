import type { Diagnostic, Pack } from '@turnwright/engine';
import { copyAction, type Controller } from '@turnwright/player';
import type { FaultReport, Host, Loaded, LocalPack } from '../host';
import { App, type Surroundings } from './app';
import { GamePages } from './pages/game-pages';
import { Lobby } from './pages/lobby';
import { MenuPage } from './pages/menu';

const thisProcess = (): Surroundings => ({ input: process.stdin, output: process.stdout, env: process.env });

/** For a pack that is being edited. */
export interface Watch {
  /** Those of the first load. */
  warnings: Diagnostic[];
  /** Gives the way to stop. */
  start(onReload: (loaded: Loaded) => void): () => void;
}

/** Plays the controller's game on the full screen until the player leaves, and gives any fault that was met. */
export async function playOnScreen(
  controller: Controller,
  host: Host,
  watch?: Watch,
  surroundings = thisProcess(),
): Promise<FaultReport[]> {
  const app = new App(host, surroundings);
  const pages = new GamePages(app, controller, 'quit', watch && { diagnostics: watch.warnings, notices: [] });
  const stopWatching = watch?.start((loaded) => app.update(() => pages.reload(loaded)));
  app.update(() => controller.update());
  // Here there is no title screen to make the offer.
  const copying = !controller.session!.labels.practice && copyAction(controller);
  if (copying && copying.isPressing) app.update(copying.run);
  await app.closed.finally(stopWatching);
  return pages.faults;
}

/** Shows the menu until the player leaves, and gives the faults that were met in its games. */
export async function showMenu(
  packs: readonly Pack[],
  local: readonly LocalPack[],
  host: Host,
  surroundings = thisProcess(),
): Promise<FaultReport[]> {
  const app = new App(host, surroundings);
  const lobby = new Lobby(app, packs, local);
  app.update(() => app.open(new MenuPage(lobby)));
  await app.closed;
  return lobby.faults;
}
