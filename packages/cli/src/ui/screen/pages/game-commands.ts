import type { Session } from '@turnwright/player';
import type { App } from '../app';
import type { Key } from '../input';
import { paragraph } from '../styled';
import { graphemes } from '../text';
import type { Card } from '../widgets/panels';
import { askText, confirm, offer, Reader, type Content } from './dialogs';
import { forgetActions } from './forget';
import { HELP_WIDTH, helpContent, STORY_KEYS, WALK_KEYS, WATCH_KEYS } from './help';
import { languageActions } from './language';
import { explain, problemsContent } from './problems';
import type { Reloader } from './reloader';

/** What the commands need of the page that they belong to. */
interface Host {
  reloader: Reloader;
  isWatching: boolean;
  leaveWord: 'quit' | 'backToMenu';
  leave(): void;
  cards(): readonly Card[];
  isWalking(): boolean;
}

const PANEL_ROOM = { extra: 4 };
const LONGEST_NAME = 60;

/** What a player can do in a game besides answering. */
export class GameCommands {
  constructor(
    private readonly app: App,
    private readonly session: Session,
    private readonly host: Host,
  ) {}

  /** False for a key that is no command. */
  key({ name }: Key): boolean {
    const watch = this.host.isWatching;
    if (name === 'u' || name === 'U' || name === 'ctrl-z') this.undo();
    else if (name === 's' || name === 'ctrl-s') this.save();
    else if (name === '?' || name === 'f1') this.help();
    else if (name === 'q') this.leave();
    else if (name === 'escape') this.pause();
    else if (name === 'tab') this.showPanels();
    else if (name === 'r' && watch) this.restart(this.session.game.seed);
    else if (name === '!' && watch) this.showTrouble();
    else return false;
    return true;
  }

  restart(seed?: number): void {
    try {
      this.host.reloader.restart(seed);
    } catch (error) {
      explain(this.app, this.session.words('cannotStart'), error);
    }
  }

  leave(): void {
    const { session } = this;
    const { words } = session;
    if (session.isSaved || session.view.ending || session.game.turns === 0) return this.host.leave();
    confirm(this.app, words('leaveQuestion'), words('notAutosaved'), words('leaveAnyway'), this.host.leave);
  }

  private undo(): void {
    if (this.session.undo()) this.host.reloader.retry();
  }

  private save(): void {
    const { app, session } = this;
    const { words } = session;
    if (session.view.ending) return void session.notices.push(words('nothingToSave'));
    const usual = words('usualSaveName', { n: session.game.turns });
    askText(app, words('save'), words('typeSaveName', { usual }), (typed) => {
      const name = graphemes(typed.trim()).slice(0, LONGEST_NAME).join('') || usual;
      if (!session.hasNamed(name)) session.saveAs(name);
      else confirm(app, words('save'), words('saveExists', { name }), words('replaceIt'), () => session.saveAs(name));
    });
  }

  private help(): void {
    const { session, host } = this;
    const keys = [host.isWalking() ? WALK_KEYS : STORY_KEYS, ...(host.isWatching ? [WATCH_KEYS] : [])];
    const { words } = session;
    const footer = `${words('seedOfGame', { seed: String(session.game.seed) })}\n${words('savesAreIn', { folder: this.app.store.folder })}`;
    this.app.open(new Reader(this.app, words('help'), helpContent(keys, footer), HELP_WIDTH));
  }

  private pause(): void {
    const { app, session } = this;
    const { words, pack } = session;
    const again = { label: words('startAgain'), run: () => this.restart(session.game.seed) };
    offer(app, words('paused'), '', [
      { label: words('playOn'), run: () => undefined },
      { label: words('undoLast'), run: () => this.undo() },
      { label: words('saveUnderName'), run: () => this.save() },
      { label: words('help'), run: () => this.help() },
      ...(this.host.isWatching ? [again] : []),
      { label: words(this.host.leaveWord), run: () => this.leave() },
      ...forgetActions(app, pack, words, () => this.restart()),
      ...languageActions(app, pack, (language) => session.setLanguage(language)),
    ]);
  }

  private showPanels(): void {
    const { words } = this.session;
    const cards = this.host.cards();
    const { caption } = this.session.view.picture ?? {};
    if (cards.length === 0) return void this.session.notices.push(words('noPanels'));
    const content: Content = (skin, width) => [
      ...cards.flatMap((card, index) => [
        ...(index > 0 ? [[]] : []),
        ...paragraph(skin, card.title, width, skin.accent),
        ...card.lines(width, PANEL_ROOM),
      ]),
      ...(caption ? [[], ...paragraph(skin, caption, width)] : []),
    ];
    this.app.open(new Reader(this.app, words('panels'), content, HELP_WIDTH));
  }

  private showTrouble(): void {
    const content: Content = (skin, width) => {
      const { diagnostics, notices } = this.host.reloader.trouble;
      const lines = problemsContent(diagnostics, notices)(skin, width);
      return lines.length > 0 ? lines : paragraph(skin, 'There are none.', width);
    };
    this.app.open(new Reader(this.app, 'Problems', content));
  }
}
