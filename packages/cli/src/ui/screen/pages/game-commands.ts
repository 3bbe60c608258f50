import type { Session } from '@turnwright/session';
import type { App } from '../app';
import type { Key } from '../input';
import { graphemes } from '../text';
import { paragraph } from '../widgets/chrome';
import type { Card } from '../widgets/panels';
import { askText, confirm, offer, Reader, type Content } from './dialogs';
import { forgetActions } from './forget';
import { HELP_WIDTH, helpContent, STORY_KEYS, WALK_KEYS, WATCH_KEYS } from './help';
import { explain, problemsContent } from './problems';
import type { Reloader } from './reloader';

/** What the commands need of the page that they belong to. */
interface Host {
  reloader: Reloader;
  isWatching: boolean;
  leaveLabel: string;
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
      explain(this.app, 'A new game cannot start', error);
    }
  }

  leave(): void {
    const { session } = this;
    if (session.isSaved || session.view.ending || session.game.turns === 0) return this.host.leave();
    confirm(this.app, 'Leave?', 'This game could not be autosaved.', 'Leave all the same', this.host.leave);
  }

  private undo(): void {
    if (this.session.undo()) this.host.reloader.retry();
  }

  private save(): void {
    const { app, session } = this;
    if (session.view.ending) return void session.notices.push('The game is over, so there is nothing to save.');
    const usual = `Turn ${session.game.turns}`;
    askText(app, 'Save', `Type a name for this save, or press Enter for "${usual}".`, (typed) => {
      const name = graphemes(typed.trim()).slice(0, LONGEST_NAME).join('') || usual;
      if (!session.hasNamed(name)) session.saveAs(name);
      else confirm(app, 'Save', `There is already a save called "${name}".`, 'Replace it', () => session.saveAs(name));
    });
  }

  private help(): void {
    const { session, host } = this;
    const keys = [...(host.isWalking() ? WALK_KEYS : STORY_KEYS), ...(host.isWatching ? WATCH_KEYS : [])];
    const footer = `The seed of this game is ${session.game.seed}.\nSaves and scores are in ${this.app.store.folder}`;
    this.app.open(new Reader(this.app, 'Help', helpContent(keys, footer), HELP_WIDTH));
  }

  private pause(): void {
    const again = { label: 'Start again', run: () => this.restart(this.session.game.seed) };
    offer(this.app, 'Paused', '', [
      { label: 'Play on', run: () => undefined },
      { label: 'Undo the last answer', run: () => this.undo() },
      { label: 'Save under a name', run: () => this.save() },
      { label: 'Help', run: () => this.help() },
      ...(this.host.isWatching ? [again] : []),
      { label: this.host.leaveLabel, run: () => this.leave() },
      ...forgetActions(this.app, this.session.pack, this.session.words, () => this.restart()),
    ]);
  }

  private showPanels(): void {
    const cards = this.host.cards();
    const { caption } = this.session.view.picture ?? {};
    if (cards.length === 0) return void this.session.notices.push('There are no panels now.');
    const content: Content = (skin, width) => [
      ...cards.flatMap((card, index) => [
        ...(index > 0 ? [[]] : []),
        ...paragraph(skin, card.title, width, skin.accent),
        ...card.lines(width, PANEL_ROOM),
      ]),
      ...(caption ? [[], ...paragraph(skin, caption, width)] : []),
    ];
    this.app.open(new Reader(this.app, 'Panels', content, HELP_WIDTH));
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
