import type { Diagnostic, Pack } from '@turnwright/engine';
import type { Session } from '@turnwright/player';
import type { PlayRequest } from '../../flags';
import { requireTag } from '../../host/language';
import { watchPack } from '../../host/watch';
import type { FaultReport } from '../faults';
import { App, type Surroundings } from './app';
import { GamePage } from './pages/game';
import { Lobby } from './pages/lobby';
import { MenuPage } from './pages/menu';

const thisProcess = (): Surroundings => ({ input: process.stdin, output: process.stdout, env: process.env });

/** Plays on the full screen until the player leaves, and gives any fault that was met. */
export async function playOnScreen(
  session: Session,
  request: PlayRequest,
  warnings: Diagnostic[] = [],
  surroundings = thisProcess(),
): Promise<FaultReport[]> {
  const app = new App(surroundings);
  app.wantedTags = [session.game.language.tag];
  const page = new GamePage(app, session, request);
  const stopWatching = request.watch
    ? watchPack(session.pack, request.reference, request, (reload) => app.update(() => page.reloader.apply(reload)))
    : undefined;
  if (request.watch) page.reloader.trouble = { diagnostics: warnings, notices: [] };
  app.update(() => app.open(page));
  await app.closed.finally(stopWatching);
  return page.faults;
}

/** Shows the menu until the player leaves, and gives the faults that were met in its games. */
export async function showMenu(
  packs: readonly Pack[],
  { allowPlugins, lang }: { allowPlugins?: boolean; lang?: string } = {},
  surroundings = thisProcess(),
): Promise<FaultReport[]> {
  const tag = lang === undefined ? undefined : requireTag(lang);
  const app = new App(surroundings);
  if (tag) app.wantedTags = [tag];
  const lobby = new Lobby(app, packs, allowPlugins);
  app.update(() => app.open(new MenuPage(lobby)));
  await app.closed;
  return lobby.played.flatMap(({ faults }) => faults);
}
