/**
 * Tells which items of storage other tabs are writing to, by Web Locks, which the browser frees however a tab ends. A page
 * on plain http has none, and then nothing seems to be in use.
 */
export class TabLocks {
  private readonly own: string[] = [];
  private readonly elsewhere = new Set<string>();

  isHeldElsewhere(name: string): boolean {
    return this.elsewhere.has(name);
  }

  /** Gives the way to let go. */
  hold(name: string): () => void {
    let letGo: () => void;
    const held = new Promise<void>((resolve) => (letGo = resolve));
    this.own.push(name);
    void this.ask((locks) => locks.request(name, () => held)).then(() => this.own.splice(this.own.indexOf(name), 1));
    return () => letGo();
  }

  /** Learns of locks that other tabs have taken since it was last called. Their end it learns of by itself. */
  async look(): Promise<void> {
    const { held = [] } = (await this.ask((locks) => locks.query())) ?? {};
    for (const { name = '', mode } of held) {
      if (mode !== 'exclusive' || !name.startsWith('turnwright/')) continue;
      if (this.own.includes(name) || this.elsewhere.has(name)) continue;
      this.elsewhere.add(name);
      void this.ask((locks) => locks.request(name, { mode: 'shared' }, () => this.elsewhere.delete(name)));
    }
  }

  /** A sandboxed frame is refused. */
  private async ask<Result>(use: (locks: LockManager) => Promise<Result>): Promise<Result | undefined> {
    try {
      return await use(navigator.locks);
    } catch {
      return undefined;
    }
  }
}
