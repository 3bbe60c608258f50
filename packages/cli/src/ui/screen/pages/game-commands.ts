import type { App } from '../app';
import type { Key } from '../input';
import { paragraph } from '../widgets/chrome';
import type { Card } from '../widgets/panels';
import { confirm, offer, Reader, type Content } from './dialogs';
import { HELP_WIDTH, helpContent, STORY_KEYS, WALK_KEYS, WATCH_KEYS } from './help';
import { saveUnderName } from './named-save';
import type { PlayState } from './play-state';
import { explain, problemsContent } from './problems';

/** What the commands need of the page that they belong to. */
interface Host {
  leaveLabel: string;
  leave(): void;
  cards(): readonly Card[];
  isWalking(): boolean;
}

const PANEL_ROOMINESS = 6;

/** What a player can do in a game besides answering. */
export class GameCommands {
  constructor(
    private readonly app: App,
    private readonly state: PlayState,
    private readonly host: Host,
  ) {}

  /** False for a key that is no command. */
  key({ name }: Key): boolean {
    const { watch } = this.state.source;
    if (name === 'u' || name === 'U' || name === 'ctrl-z') this.state.undo();
    else if (name === 's' || name === 'ctrl-s') this.save();
    else if (name === '?' || name === 'f1') this.help();
    else if (name === 'q') this.leave();
    else if (name === 'escape') this.pause();
    else if (name === 'tab') this.showPanels();
    else if (name === 'r' && watch) this.restart(this.state.session.game.seed);
    else if (name === '!' && watch) this.showTrouble();
    else return false;
    return true;
  }

  restart(seed?: number): void {
    try {
      this.state.restart(seed);
    } catch (error) {
      explain(this.app, 'A new game cannot start', error);
    }
  }

  leave(): void {
    const { session, view } = this.state;
    if (session.isSaved || view.ending || session.game.turns === 0) return this.host.leave();
    confirm(this.app, 'Leave?', 'This game could not be autosaved.', 'Leave all the same', this.host.leave);
  }

  private save(): void {
    if (this.state.view.ending) this.state.notices.push('The game is over, so there is nothing to save.');
    else saveUnderName(this.app, this.state.session);
  }

  private help(): void {
    const { session, source } = this.state;
    const keys = [...(this.host.isWalking() ? WALK_KEYS : STORY_KEYS), ...(source.watch ? WATCH_KEYS : [])];
    const footer = `The seed of this game is ${session.game.seed}.\nSaves and scores are in ${this.app.data}`;
    this.app.open(new Reader(this.app, 'Help', helpContent(keys, footer), HELP_WIDTH));
  }

  private pause(): void {
    const { state } = this;
    const again = { label: 'Start again', run: () => this.restart(state.session.game.seed) };
    offer(this.app, 'Paused', '', [
      { label: 'Play on', run: () => undefined },
      { label: 'Undo the last answer', run: () => state.undo() },
      { label: 'Save under a name', run: () => this.save() },
      { label: 'Help', run: () => this.help() },
      ...(state.source.watch ? [again] : []),
      { label: this.host.leaveLabel, run: () => this.leave() },
    ]);
  }

  private showPanels(): void {
    const cards = this.host.cards();
    const { caption } = this.state.view.picture ?? {};
    if (cards.length === 0) return void this.state.notices.push('There are no panels now.');
    const content: Content = (skin, width) => [
      ...cards.flatMap((card, index) => [
        ...(index > 0 ? [[]] : []),
        ...paragraph(skin, card.title, width, skin.accent),
        ...card.lines(width, PANEL_ROOMINESS),
      ]),
      ...(caption ? [[], ...paragraph(skin, caption, width)] : []),
    ];
    this.app.open(new Reader(this.app, 'Panels', content, HELP_WIDTH));
  }

  private showTrouble(): void {
    const content: Content = (skin, width) => {
      const { diagnostics, notices } = this.state.trouble;
      const lines = problemsContent(diagnostics, notices)(skin, width);
      return lines.length > 0 ? lines : paragraph(skin, 'There are none.', width);
    };
    this.app.open(new Reader(this.app, 'Problems', content));
  }
}
