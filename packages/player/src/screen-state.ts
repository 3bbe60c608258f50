import type { Confirmation, Dialog } from './dialogs';
import { GestureFilter } from './gestures';

/** What a controller has besides its game: its subscribers, its dialogs and its notices. */
export abstract class ScreenState {
  /** The last is on show, and closing it goes back to the one before. */
  dialogs: Dialog[] = [];
  /** What the player is being told, until their next move. */
  notices: string[] = [];
  protected readonly gestures = new GestureFilter();
  private readonly listeners = new Set<() => void>();
  private openUpdates = 0;

  /** Gives the way to unsubscribe. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** Makes a change, and then tells the subscribers, once. */
  update(change?: () => unknown): void {
    this.openUpdates++;
    try {
      change?.();
    } finally {
      this.openUpdates--;
    }
    if (this.openUpdates > 0) return;
    this.notices.push(...this.takeNotices());
    for (const listener of [...this.listeners]) listener();
  }

  open(dialog: Dialog): void {
    this.showDialogs([...this.dialogs, dialog]);
  }

  confirm(question: Omit<Confirmation, 'is'>): void {
    this.open({ is: 'confirm', ...question });
  }

  close(): void {
    this.showDialogs(this.dialogs.slice(0, -1));
  }

  closeAll(): void {
    this.showDialogs([]);
  }

  notify(notice: string): void {
    this.update(() => (this.notices = [...this.notices.filter((each) => each !== notice), notice]));
  }

  dismissNotices(): void {
    this.update(() => (this.notices = []));
  }

  /** What has come up during an update. */
  protected abstract takeNotices(): string[];

  private showDialogs(dialogs: Dialog[]): void {
    this.gestures.noteAction();
    this.update(() => (this.dialogs = dialogs));
  }
}
