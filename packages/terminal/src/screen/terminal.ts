import blessed from 'blessed';
import { closeSync } from 'node:fs';
import { constants } from 'node:os';
import { PassThrough, type Readable, type Writable } from 'node:stream';
import { isatty } from 'node:tty';
import type { Canvas, Cell } from './canvas';
import { paletteIndex } from './colors';
import { readInput, type Input } from './input';
import type { Skin, Style } from './skin';
import { isOrdinary } from './text';

export interface Streams {
  input: Readable & { setRawMode?(isRaw: boolean): unknown };
  output: Writable & { columns?: number; rows?: number };
}

export interface TerminalEvents {
  input(inputs: Input[]): void;
  resize(): void;
  /** Something was thrown where nothing could catch it. */
  crash(error: unknown): void;
}

/** The parts of blessed's screen that its declarations leave out. `olines` is what it believes the terminal shows. */
interface Buffers {
  lines: ([attributes: number, text: string][] & { dirty: boolean })[];
  olines: [attributes: number, text: string][][];
  tput: { brokenACS: boolean };
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
/** No wrapping at the right edge; clicks and the wheel, reported in the form that suits any width; marked pasting. */
const MODES_ON = '\x1b[?7l\x1b[?1000h\x1b[?1006h\x1b[?2004h';
const MODES_OFF = '\x1b[m\x1b[?7h\x1b[?1000l\x1b[?1006l\x1b[?2004l';
/** Between these a terminal holds its picture still. */
const [FRAME_START, FRAME_END] = ['\x1b[?2026h', '\x1b[?2026l'];
/** How long a lone Escape waits for the rest of a code, and a paste for its end. */
const [ESCAPE_WAIT_MS, PASTE_WAIT_MS] = [40, 1000];
const DEFAULT_COLOR = 0x1ff;

function attributesOf({ color, background, bold, inverse }: Style, skin: Skin): number {
  const index = (name?: string): number =>
    (skin.display.color && name ? paletteIndex(name) : undefined) ?? DEFAULT_COLOR;
  return (((bold ? 1 : 0) | (inverse ? 8 : 0)) << 18) | (index(color) << 9) | index(background ?? skin.background);
}

/**
 * Terminals disagree on the width of emoji and of many other characters. So such a character's cells are blanked
 * first, and the column after it is given outright: whatever the terminal makes of it, the borders stay straight.
 */
function pinned(row: readonly Cell[], x: number): string {
  const { text } = row[x]!;
  if (isOrdinary(text)) return text;
  let width = 1;
  while (row[x + width]?.text === '') width++;
  return `${' '.repeat(width)}\x1b[${x + 1}G${text}\x1b[${x + width + 1}G`;
}

/** Blessed has no attribute for italics, so the codes go with the character. */
const slanted = ({ italic }: Style, text: string): string => (italic && text ? `\x1b[3m${text}\x1b[23m` : text);

/** The terminal, taken over through blessed, and given back as it was however the program ends. */
export class Terminal {
  private readonly screen: blessed.Widgets.Screen & Buffers;
  private readonly unlisten: (() => void)[] = [];
  private readonly descriptors = [0, 1, 2].filter((descriptor) => isatty(descriptor));
  private pending = '';
  private waiting: NodeJS.Timeout | undefined;
  private isClosed = false;

  constructor(
    private readonly streams: Streams,
    private readonly events: TerminalEvents,
  ) {
    const { input, output } = streams;
    // Blessed prints errors on reading the terminfo of many systems, so it is kept to its own copy.
    (blessed as unknown as { Tput: { ipaths: string[] } }).Tput.ipaths = [];
    const options = { input: new PassThrough(), output, terminal: 'xterm-256color', forceUnicode: true };
    // Blessed's declarations have the types of the two streams the wrong way round.
    this.screen = blessed.screen(options as unknown as blessed.Widgets.IScreenOptions) as Terminal['screen'];
    this.screen.tput.brokenACS = true;
    this.send(MODES_ON);
    this.screen.on('resize', events.resize);

    // These come after blessed's own handlers, which stand back only while they see another.
    for (const signal of SIGNALS) this.listen(process, signal, () => this.die(signal));
    this.listen(process, 'exit', () => this.close());
    this.listen(process, 'uncaughtException', events.crash);
    // A terminal that has gone may fail a read before its SIGHUP comes.
    for (const event of ['end', 'error']) this.listen(input, event, () => this.die('SIGHUP'));
    this.listen(input, 'data', (chunk: string) => this.receive(chunk));
    input.setEncoding('utf8').setRawMode?.(true);
    input.resume();
  }

  /** A terminal that does not know its size is taken to have the classic one. */
  get size(): { width: number; height: number } {
    const { columns, rows } = this.streams.output;
    return { width: columns || 80, height: rows || 24 };
  }

  show({ rows, area, cursor, skin }: Canvas): void {
    const { screen } = this;
    const { program } = screen;
    if (program.cols !== area.width || program.rows !== area.height) {
      Object.assign(program, { cols: area.width, rows: area.height });
      screen.alloc();
    }
    rows.forEach((row, y) => this.setLine(y, row, skin));
    this.send(FRAME_START);
    program.hideCursor();
    screen.render();
    if (cursor) {
      program.cup(cursor.y, cursor.x);
      program.showCursor();
    }
    this.send(FRAME_END);
  }

  /** Forgets what the terminal shows, in case something else has written to it. */
  clear(): void {
    this.screen.alloc();
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    clearTimeout(this.waiting);
    try {
      this.send(MODES_OFF);
      this.screen.destroy();
      this.streams.input.setRawMode?.(false);
    } catch {
      // After a hang-up there is no terminal left to restore.
    }
    for (const stop of this.unlisten) stop();
    this.streams.input.pause();
    // Node aborts on exit if it cannot reset a terminal that it started on, unless the descriptor is closed.
    for (const descriptor of this.descriptors) if (!isatty(descriptor)) closeSync(descriptor);
  }

  /** Blessed holds its own output back, and this must keep its place among it. */
  private send(codes: string): void {
    this.screen.program.flush();
    this.screen.program.write(codes);
  }

  private setLine(y: number, row: readonly Cell[], skin: Skin): void {
    const [line, shown] = [this.screen.lines[y]!, this.screen.olines[y]!];
    let hasChanged = false;
    let isPinned = false;
    row.forEach((cell, x) => {
      const [attributes, text] = (line[x] = [attributesOf(cell.style, skin), slanted(cell.style, pinned(row, x))]);
      hasChanged ||= attributes !== shown[x]![0] || text !== shown[x]![1];
      isPinned ||= text.length > 1 || shown[x]![1].length > 1;
    });
    line.dirty = hasChanged;
    // Blessed skips unchanged cells by counting columns, which is only safe among ordinary characters.
    if (hasChanged && isPinned) for (const cell of shown) cell[0] = -1;
  }

  private receive(chunk: string, isFinal = false): void {
    clearTimeout(this.waiting);
    const { inputs, rest } = readInput(this.pending + chunk, isFinal);
    this.pending = rest;
    const wait = rest.startsWith('\x1b[200~') ? PASTE_WAIT_MS : ESCAPE_WAIT_MS;
    if (rest) this.waiting = setTimeout(() => this.receive('', true), wait);
    if (inputs.length > 0) this.events.input(inputs);
  }

  private die(signal: (typeof SIGNALS)[number]): void {
    if (this.isClosed) return;
    this.close();
    process.exit(128 + constants.signals[signal]);
  }

  private listen(source: NodeJS.EventEmitter, event: string, listener: (...values: never[]) => void): void {
    const handler = listener as (...values: unknown[]) => void;
    source.on(event, handler);
    this.unlisten.push(() => source.off(event, handler));
  }
}
