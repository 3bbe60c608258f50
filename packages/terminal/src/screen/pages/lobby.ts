import type { Pack } from '@turnwright/engine';
import type { Words } from '@turnwright/engine/model/words/index';
import { Controller, progressInWords, saveName, type SavedGame } from '@turnwright/player';
import type { FaultReport, Loaded, LocalPack } from '../../host';
import { hidesTurnsOf } from '../../saved-turns';
import type { App } from '../app';
import { GamePages } from './game-pages';
import { problemsPage } from './problems';

/** The ways into a game that the pages of the menu share. */
export class Lobby {
  private readonly opened = new Map<Pack, GamePages>();

  constructor(
    readonly app: App,
    readonly packs: readonly Pack[],
    readonly local: readonly LocalPack[],
  ) {}

  get faults(): FaultReport[] {
    return [...this.opened.values()].flatMap(({ faults }) => faults);
  }

  /** A save has the original title of its game. */
  nameOf(saved: SavedGame): string {
    const pack = this.packs.find(({ title }) => title === saved.title);
    return saveName(saved, this.app.languageFor(pack));
  }

  progressOf(saved: SavedGame, words: Words): string {
    return progressInWords(saved, words, hidesTurnsOf(saved, this.packs, this.local));
  }

  /** In the language that the menu has now. Its games and dialogs open over the menu. */
  controllerOf(pack: Pack): Controller {
    const { app, opened } = this;
    if (!opened.has(pack))
      opened.set(pack, new GamePages(app, new Controller(pack, { store: app.host.store }), 'backToMenu'));
    const { controller } = opened.get(pack)!;
    const { tag } = app.languageFor(pack);
    if (controller.language.tag !== tag) controller.setLanguage(tag);
    return controller;
  }

  resume(saved: SavedGame): void {
    const { app } = this;
    const open = (loaded: Loaded): void => {
      const after = app.words('fileLeft', { file: app.host.store.pathOf(saved.key) });
      if (loaded.pack) this.controllerOf(loaded.pack).resume(saved);
      else this.explain(app.words('saveNotLoaded'), loaded, after);
    };
    app.wait(app.host.packOfSave(saved).then(open));
  }

  explain(title: string, problems: Loaded, after?: string): void {
    const { app } = this;
    app.show((close) => problemsPage(app.host, title, problems, close, after));
  }
}
