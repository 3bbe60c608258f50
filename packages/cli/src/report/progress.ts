const REDRAW_MILLISECONDS = 100;
/** A job that is over sooner than this shows no bar. */
const QUIET_MILLISECONDS = 300;
const BAR_WIDTH = 24;
const CLEAR_LINE = '\r\x1b[K';

function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600)} h`;
}

/** One line on a terminal, and nothing anywhere else. It changes no mode, so Ctrl-C leaves nothing to restore. */
export class ProgressBar {
  private readonly began = performance.now();
  private due = this.began + QUIET_MILLISECONDS;
  private drawn = false;

  constructor(
    private readonly stream: Pick<NodeJS.WriteStream, 'isTTY' | 'columns' | 'write'>,
    private readonly total: number,
    private readonly things = 'runs',
  ) {}

  show(done: number): void {
    this.draw(done / this.total, (seconds) => {
      const left = duration(seconds * (this.total / done - 1));
      return `${done.toLocaleString('en-US')} of ${this.total.toLocaleString('en-US')} ${this.things}, ${left} left`;
    });
  }

  /** For a job that may well end before it has used what it is allowed. */
  showShare(share: number, what: string): void {
    this.draw(Math.min(1, share), () => `${Math.floor(100 * share)}% ${what}`);
  }

  clear(): void {
    if (this.drawn) this.stream.write(CLEAR_LINE);
  }

  private draw(share: number, words: (seconds: number) => string): void {
    const now = performance.now();
    if (now < this.due || !this.stream.isTTY || process.env.TERM === 'dumb') return;
    this.due = now + REDRAW_MILLISECONDS;
    const bar = '#'.repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '-');
    const line = `[${bar}] ${words((now - this.began) / 1000)}`;
    this.stream.write(CLEAR_LINE + line.slice(0, (this.stream.columns || 80) - 1));
    this.drawn = true;
  }
}
