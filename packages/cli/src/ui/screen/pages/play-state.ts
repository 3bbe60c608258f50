import { Fault, Game, type Pack, type View } from '@turnwright/engine';
import type { PlayFlags } from '../../../commands/play';
import { KeptSession, type Keeping } from '../../../host/kept-session';
import { randomSeed } from '../../../host/session';
import { carryOver, type Reload } from '../../../host/watch';
import type { FaultReport } from '../../faults';
import { StoryLog } from '../widgets/story-log';
import { howToReproduce } from './problems';

/** How a game was asked for. */
export type Source = PlayFlags & { reference: string };

/** A longer question is read with the story, where it can scroll. */
const isLong = (question = ''): boolean => question.length > 200 || question.split('\n').length > 3;
const passageOf = ({ text, prompt }: View): string[] =>
  isLong(prompt?.question) ? [...text, prompt!.question!] : text;

/** A game on the screen, apart from how it is drawn: its session, its story so far, and what there is to tell. */
export class PlayState {
  session!: KeptSession;
  log!: StoryLog;
  /** Why the last answer was refused. */
  error: string | undefined;
  /** Shown until the next key. */
  notices: string[] = [];
  /** The last fault met, until the content changes. */
  fault: FaultReport | undefined;
  /** With `--watch`, what was wrong at the last reload. */
  trouble: Reload = { diagnostics: [], notices: [] };
  /** The last reload, for as long as the game has not been carried over to it. */
  private waiting: Reload | undefined;

  constructor(
    game: Game,
    keeping: Keeping,
    readonly source: Source,
  ) {
    this.notices.push(...game.warnings.map(({ message }) => message));
    this.begin(game, keeping);
  }

  get view(): View {
    return this.session.game.view();
  }

  get pack(): Pack {
    return this.session.game.pack;
  }

  get question(): string {
    const { question = '' } = this.view.prompt ?? {};
    return isLong(question) ? '' : question;
  }

  /** Throws a Fault, and then the game is as it was. */
  answer(input: string, echo?: string): void {
    try {
      const view = this.session.answer(input);
      this.error = view.error;
      if (view.error) return;
      this.log.add(passageOf(view), echo);
      this.retryReload();
    } catch (error) {
      if (error instanceof Fault)
        this.fault = { diagnostic: error.diagnostic, command: howToReproduce(this.session, this.source) };
      throw error;
    }
  }

  undo(): void {
    const view = this.session.undo();
    this.error = undefined;
    if (!view) return void this.notices.push('There is nothing more to undo.');
    this.log.rewrite(passageOf(view), true);
    this.retryReload();
  }

  /** A new game on the newest content that loads. Throws a Fault, or a UsageError if its start has gone. */
  restart(seed = randomSeed()): void {
    const { start, set, watch } = this.source;
    const { data, save, record } = this.session.keeping;
    const game = Game.start(this.waiting?.pack ?? this.pack, { seed, start, set });
    if (this.waiting?.pack) [this.trouble, this.waiting] = [this.waiting, undefined];
    if (record !== undefined) this.notices.push(`${record} keeps the first game; this one is not recorded.`);
    this.begin(game, { data, save, practice: Boolean(start ?? set ?? watch) });
  }

  reload(reload: Reload): void {
    const { game, ...trouble } = carryOver(this.session.game, reload);
    this.trouble = game ? { diagnostics: trouble.diagnostics, notices: [] } : trouble;
    this.waiting = game ? undefined : reload;
    this.notices = game ? ['Reloaded.', ...trouble.notices.map(({ message }) => message)] : [];
    if (!game) return;
    this.fault = this.error = undefined;
    this.session.replace(game);
    this.log.rewrite(passageOf(game.view()));
  }

  /** Content that the game did not fit may fit once it has moved. */
  private retryReload(): void {
    if (this.waiting?.pack) this.reload(this.waiting);
  }

  private begin(game: Game, keeping: Keeping): void {
    this.session = new KeptSession(game, keeping);
    this.session.notify = (message) => this.notices.push(message);
    this.session.store();
    this.error = undefined;
    this.log = new StoryLog();
    this.log.add(passageOf(game.view()));
  }
}
