import { discard, peek, uniqueName, type Claim, type Store } from './store';

/** One game's place in the store, which it never shares: where another has written there, it moves to a new one. */
export class Autosave {
  private claim: Claim | undefined;
  /** What this game has last put there, or found there. */
  private written: string | undefined;

  constructor(
    private readonly store: Store,
    private readonly stem: string,
  ) {}

  get key(): string | undefined {
    return this.claim?.key;
  }

  /** False once something else has changed or removed it. */
  get isIntact(): boolean {
    return this.written !== undefined && peek(this.store, this.key!) === this.written;
  }

  /** Goes on in an autosave that is there, so that no room is needed for a second. False if that has been taken. */
  takeOver(key: string): boolean {
    try {
      this.claim = this.claimOf(key);
    } catch {
      return false;
    }
    this.written = peek(this.store, this.key!);
    return this.written !== undefined;
  }

  /** Throws if the store refuses. */
  write(textFor: (key: string) => string): void {
    if (this.claim && (peek(this.store, this.key!) ?? this.written) !== this.written) this.release();
    const { key } = (this.claim ??= this.claimOf(uniqueName(this.store, this.stem)));
    const text = textFor(key);
    this.store.write(key, text);
    this.written = text;
  }

  remove(): void {
    if (this.isIntact) discard(this.store, this.key!);
    this.release();
  }

  /** Leaves it for a later game to go on in. */
  release(): void {
    this.claim?.release();
    this.claim = this.written = undefined;
  }

  private claimOf(key: string): Claim {
    return this.store.claim?.(key) ?? { key, release() {} };
  }
}
