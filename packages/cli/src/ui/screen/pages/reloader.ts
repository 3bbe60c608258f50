import { forPlayer, type Session } from '@turnwright/player';
import { carryOver, type Reload } from '../../../host/watch';

/** With `--watch`, keeps a session on the newest content that its game fits. */
export class Reloader {
  /** What was wrong at the last reload. */
  trouble: Reload = { diagnostics: [], notices: [] };
  /** The last reload, for as long as the game has not been carried over to it. */
  private waiting: Reload | undefined;

  constructor(private readonly session: Session) {}

  apply(reload: Reload): void {
    const { session } = this;
    const { game, ...trouble } = carryOver(session.game, reload);
    this.trouble = game ? { diagnostics: trouble.diagnostics, notices: [] } : trouble;
    this.waiting = game ? undefined : reload;
    session.notices = game ? ['Reloaded.', ...trouble.notices.map(({ message }) => forPlayer(message))] : [];
    if (game) session.replace(game);
  }

  /** Content that the game did not fit may fit once it has moved. */
  retry(): void {
    if (this.waiting?.pack) this.apply(this.waiting);
  }

  /** A new game on the newest content that loads. Throws a Fault, or a UsageError if its start has gone. */
  restart(seed?: number): void {
    this.session.restart({ pack: this.waiting?.pack, seed });
    if (this.waiting?.pack) [this.trouble, this.waiting] = [this.waiting, undefined];
  }
}
