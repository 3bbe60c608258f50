import { Fault, type Pack, type PanelView } from '@turnwright/engine/play-api';
import type { Controller, Dialog } from '@turnwright/player';
import type { FaultReport, Loaded } from '../../host';
import type { App, Page } from '../app';
import { panelCard, READING_ROOM } from '../widgets/panels';
import { askText, confirmationPage, Reader, choicePage, type Content } from './dialogs';
import { GamePage, type LeaveWord } from './game';
import { HELP_WIDTH, helpContent, STORY_KEYS, WALK_KEYS, WATCH_KEYS } from './help';
import { languageActions } from './language';
import { problemsOf, problemsPage } from './problems';

/** Keeps the screen's pages in step with a controller: one for its game, and one for its dialog. */
export class GamePages {
  private game: GamePage | undefined;
  private shown: { dialog: Dialog; page: Page } | undefined;
  private fault: { pack: Pack; report: FaultReport } | undefined;

  /** `leaveWord` says where leaving leads. `lastLoad` is there only while the pack is being watched. */
  constructor(
    private readonly app: App,
    readonly controller: Controller,
    readonly leaveWord: LeaveWord,
    private lastLoad?: Loaded,
  ) {
    controller.subscribe(() => this.follow());
  }

  /** The last fault met, unless the content has changed since. */
  get faults(): FaultReport[] {
    return this.fault?.pack === this.controller.pack ? [this.fault.report] : [];
  }

  /** What is wrong with a watched pack, or with the game on it. */
  get trouble(): Loaded | undefined {
    const { lastLoad } = this;
    const { misfit } = this.controller;
    if (!lastLoad?.pack || !misfit) return lastLoad;
    const { diagnostics, notices } = problemsOf(misfit);
    return { diagnostics: [...diagnostics, ...lastLoad.diagnostics], notices };
  }

  reload(loaded: Loaded): void {
    const { controller } = this;
    this.lastLoad = loaded;
    if (!loaded.pack) return controller.dismissNotices();
    controller.setPack(loaded.pack);
    if (!controller.misfit) controller.notify('Reloaded.');
  }

  private follow(): void {
    const { app, controller, shown, game } = this;
    const { session } = controller;
    const dialog = controller.dialogs.at(-1);
    if (shown && shown.dialog !== dialog) {
      this.shown = undefined;
      app.dismiss(shown.page);
    }
    if (session !== game?.session) {
      this.game = session && new GamePage(app, session, this);
      app.replace(game, this.game);
    }
    if (!dialog || this.shown) return;
    this.shown = { dialog, page: this.pageOf(dialog) };
    app.open(this.shown.page);
  }

  private pageOf(dialog: Dialog): Page {
    const { controller } = this;
    const { words } = controller;
    const close = (): void => controller.close();
    if (dialog.is === 'confirm') return confirmationPage(dialog, words, close);
    if (dialog.is === 'problem') return this.problem(dialog);
    if (dialog.is === 'help') return this.help();
    if (dialog.is === 'panel') return this.panel(dialog.id);
    if (dialog.is !== 'save') return this.menu();
    const question = words('typeSaveName', { usual: controller.usualSaveName });
    return askText(words('save'), question, close, (name) => controller.saveAs(name));
  }

  private problem({ title, error, advice, isInPlay, seed, saved }: Dialog & { is: 'problem' }): Page {
    const { host } = this.app;
    const { controller } = this;
    const { pack, session, words } = controller;
    const problems = error === undefined ? { diagnostics: [], notices: [] } : problemsOf(error);
    if (advice) problems.notices = [{ message: problems.notices[0]?.message ?? '', help: advice }];
    const game = isInPlay ? session : seed;
    const command = error instanceof Fault && game !== undefined && host.reproduce(pack, game);
    if (command && isInPlay) this.fault = { pack, report: { diagnostic: error.diagnostic, command } };
    const after = [
      isInPlay && words('gameAsItWas'),
      command && `To reproduce it:\n${command}`,
      saved && words('fileLeft', { file: host.store.pathOf(saved.key) }),
    ];
    return problemsPage(host, title, problems, () => controller.close(), after.filter(Boolean).join(' '));
  }

  private panel(id: string): Page {
    const { controller } = this;
    const find = (): PanelView | undefined => controller.panelsToOpen.find((panel) => panel.id === id);
    const content: Content = (skin, width) => {
      const panel = find();
      return panel ? panelCard(panel, skin).lines(width, READING_ROOM) : [];
    };
    return new Reader(find()?.title ?? '', content, () => controller.close(), HELP_WIDTH);
  }

  private help(): Page {
    const { controller, app, game, lastLoad } = this;
    const { words, session } = controller;
    const keys = [game!.isWalk ? WALK_KEYS : STORY_KEYS, ...(lastLoad ? [WATCH_KEYS] : [])];
    const footer = [
      words('seedOfGame', { seed: String(session!.game.seed) }),
      words('savesAreIn', { folder: app.host.store.folder }),
    ];
    return new Reader(words('help'), helpContent(keys, footer.join('\n')), () => controller.close(), HELP_WIDTH);
  }

  private menu(): Page {
    const { app, controller } = this;
    const { words, pack } = controller;
    const actions = [
      { label: words('playOn'), run: () => undefined },
      ...controller.panelActions,
      { label: words('undoLast'), run: () => controller.undo() },
      { label: words('saveUnderName'), run: () => controller.askToSave() },
      { label: words('help'), run: () => controller.open({ is: 'help' }) },
      ...(this.lastLoad ? [{ label: words('startAgain'), run: () => controller.startAgain() }] : []),
      { label: words(this.leaveWord), run: () => controller.leave() },
      ...controller.upkeepActions,
      ...languageActions(app, pack, ({ tag }) => controller.setLanguage(tag)),
    ];
    return choicePage(words('paused'), '', actions, () => controller.close());
  }
}
