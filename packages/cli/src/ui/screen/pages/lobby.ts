import type { Pack } from '@turnwright/engine';
import { randomSeed, readStored, saveName, Session, type SavedGame } from '@turnwright/player';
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
    readonly packs: readonly Pack[],
    private readonly allowPlugins = false,
  ) {}

  /** A save has the original title of its game. */
  nameOf(saved: SavedGame): string {
    const pack = this.packs.find(({ title }) => title === saved.title);
    return saveName(saved, this.app.languageFor(pack));
  }

  start(pack: Pack): void {
    const { app } = this;
    const language = app.languageFor(pack);
    const seed = randomSeed();
    try {
      this.enter(Session.start(pack, { store: app.store, seed, remembers: true, language }), { reference: pack.id });
    } catch (error) {
      explain(app, app.words('cannotStart'), error, `To reproduce it:\nturnwright play ${pack.id} --seed ${seed}`);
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
      this.enter(Session.resume(pack, data, { store, language: app.languageFor(pack) }, saved), request);
    };
    const after = app.words('fileLeft', { file: shellWord(load) });
    app.wait(open().catch((error: unknown) => explain(app, app.words('saveNotLoaded'), error, after)));
  }

  private enter(session: Session, request: PlayRequest): void {
    const page = new GamePage(this.app, session, request, 'backToMenu');
    this.played.push(page);
    this.app.open(page);
  }
}
