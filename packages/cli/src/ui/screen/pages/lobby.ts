import type { Pack } from '@turnwright/engine';
import { randomSeed, readStored, Session, type SavedGame } from '@turnwright/session';
import type { PlayRequest } from '../../../flags';
import { packOfSave } from '../../../host/launch';
import { shellWord } from '../../../report/reproduce';
import type { App } from '../app';
import { GamePage } from './game';
import { explain } from './problems';

/** The ways into a game that the pages of the menu share. */
export class Lobby {
  /** Every game that has been opened. */
  readonly played: GamePage[] = [];

  constructor(
    readonly app: App,
    private readonly allowPlugins = false,
  ) {}

  start(pack: Pack): void {
    const seed = randomSeed();
    try {
      this.enter(Session.start(pack, { store: this.app.store, seed, remembers: true }), { reference: pack.id });
    } catch (error) {
      explain(this.app, 'The game cannot start', error, `To reproduce it:\nturnwright play ${pack.id} --seed ${seed}`);
    }
  }

  resume(saved: SavedGame): void {
    const { app, allowPlugins } = this;
    const { store } = app;
    const load = store.pathOf(saved.key);
    const open = async (): Promise<void> => {
      const data = readStored(store, saved.key);
      const { pack, launch } = await packOfSave(data, load, allowPlugins);
      const request = { reference: launch.pack, with: launch.with, allowPlugins, load };
      this.enter(Session.resume(pack, data, { store }, saved), request);
    };
    const after = `The file is left as it is: ${shellWord(load)}`;
    app.wait(open().catch((error: unknown) => explain(app, 'This save cannot be loaded', error, after)));
  }

  private enter(session: Session, request: PlayRequest): void {
    const page = new GamePage(this.app, session, request, 'Back to the menu');
    this.played.push(page);
    this.app.open(page);
  }
}
