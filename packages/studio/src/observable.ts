/** Something that views draw, and that tells them when it has changed. */
export class Observable<Event = void> {
  private readonly listeners = new Set<(event: Event) => void>();

  /** Gives the way to unsubscribe. */
  subscribe(listener: (event: Event) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  protected announce(event: Event): void {
    for (const listener of [...this.listeners]) listener(event);
  }
}
