import { Game, SaveError, type Pack } from '@turnwright/engine';
import { resolve } from 'node:path';
import { openSave } from '../../../host/launch';
import { idleAutosaves, isAutosave, type SavedGame } from '../../../host/saves';
import { randomSeed } from '../../../host/session';
import { shellWord } from '../../../report/reproduce';
import type { App } from '../app';
import { GamePage } from './game';
import { PlayState, type Source } from './play-state';
import { explain } from './problems';

/** The state of a game that has just been started or loaded from a file. */
export function newPlayState(app: App, game: Game, source: Source): PlayState {
  const { start, set, watch, load, save, record } = source;
  const replaces = idleAutosaves(app.data, game.pack).filter(({ path }) => !load || path !== resolve(load));
  const keeping = { data: app.data, save, record, replaces, practice: Boolean(start ?? set ?? watch) };
  return new PlayState(game, keeping, source);
}

/** The ways into a game that the pages of the menu share. */
export class Lobby {
  /** Every game that has been opened. */
  readonly played: PlayState[] = [];

  constructor(
    readonly app: App,
    private readonly allowPlugins = false,
  ) {}

  start(pack: Pack): void {
    const seed = randomSeed();
    try {
      this.enter(newPlayState(this.app, Game.start(pack, { seed }), { reference: pack.id }));
    } catch (error) {
      explain(this.app, 'The game cannot start', error, `To reproduce it:\nturnwright play ${pack.id} --seed ${seed}`);
    }
  }

  resume(saved: SavedGame): void {
    const { app, allowPlugins } = this;
    const { path, problem, practice } = saved;
    const open = async (): Promise<void> => {
      if (problem) throw new SaveError(problem.message, problem.help);
      const { game, launch } = await openSave(path, allowPlugins);
      // A save that has lost something to changed content is kept as it was.
      const replaces = isAutosave(path) && game.warnings.length === 0 ? [saved] : [];
      const source = { reference: launch.pack, with: launch.with, allowPlugins, load: path };
      this.enter(new PlayState(game, { data: app.data, practice, replaces }, source));
    };
    const after = `The file is left as it is: ${shellWord(path)}`;
    app.wait(open().catch((error: unknown) => explain(app, 'This save cannot be loaded', error, after)));
  }

  private enter(state: PlayState): void {
    this.played.push(state);
    this.app.open(new GamePage(this.app, state, 'Back to the menu'));
  }
}
