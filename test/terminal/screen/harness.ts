import { Controller } from '@turnwright/player';
import { join } from 'node:path';
import { PassThrough, Writable } from 'node:stream';
import type { Pack } from 'turnwright';
import { expect, onTestFinished } from 'vitest';
import { DiskStore } from '../../../packages/cli/src/host/disk-store';
import { preferredTags } from '../../../packages/cli/src/host/language';
import { screenHost } from '../../../packages/cli/src/screens/screen-host';
import { watchPack } from '../../../packages/cli/src/host/watch';
import { playOnScreen, showMenu } from '../../../packages/terminal/src/screen';
import { Emulator } from '../../../scripts/terminal/emulator.mjs';
import { folderWith } from '../../support/cli';

export const KEYS = {
  up: '\x1bOA',
  down: '\x1bOB',
  right: '\x1bOC',
  left: '\x1bOD',
  pageUp: '\x1b[5~',
  pageDown: '\x1b[6~',
  enter: '\r',
  ctrlC: '\x03',
  ctrlS: '\x13',
  ctrlZ: '\x1a',
};

interface Options {
  cols?: number;
  rows?: number;
  env?: Record<string, string>;
  /** XDG_DATA_HOME; a new folder if not given. */
  home?: string;
  /** On the usual one two seconds pass between two keys, however fast a test presses them. */
  clock?: () => number;
  local?: any[];
}

/** Runs the screen in this process, on streams that feed a terminal emulator. */
async function run<Result>(open: (surroundings: any) => Promise<Result>, options: Options) {
  const { cols = 80, rows = 24, home = folderWith() } = options;
  const emulator = new Emulator(cols, rows);
  const input = Object.assign(new PassThrough(), { isRaw: false, setRawMode: (raw: boolean) => (input.isRaw = raw) });
  let written = '';
  const write = (data: Buffer, _: unknown, done: () => void) => {
    written += data;
    void emulator.write(data);
    done();
  };
  const output = Object.assign(new Writable({ write }), { isTTY: true, columns: cols, rows });
  let time = 0;
  const { clock = () => (time += 2000) } = options;
  const closed = open({ input, output, clock, env: { LANG: 'C.UTF-8', ...options.env } });
  const settle = () => new Promise((resolve) => setImmediate(resolve)).then(() => emulator.write());
  const leave = async () => {
    input.write(KEYS.ctrlC);
    const result = await closed;
    await settle();
    return result;
  };
  onTestFinished(async () => void (await leave()));
  await settle();

  const screen = {
    emulator,
    input,
    home,
    closed,
    leave,
    written: () => written,
    text: (): string => emulator.text,
    /** The text without frames and line breaks, for finding a sentence that may be wrapped. */
    prose: (): string => emulator.text.replace(/[\s\u2500-\u259f]+/g, ' '),
    shows: (text: string | RegExp) => expect.poll(screen.prose, { timeout: 60_000, interval: 10 }).toMatch(text),
    async press(...keys: string[]) {
      for (const key of keys) input.write(key);
      await settle();
    },
    /** The cell at which a text of ordinary characters begins. */
    find(text: string) {
      const y = emulator.lines.findIndex((line: string) => line.includes(text));
      expect(y, `"${text}" in\n${emulator.text}`).not.toBe(-1);
      return { x: emulator.lines[y].indexOf(text), y };
    },
    mouse: (button: number, { x, y }: { x: number; y: number }) =>
      screen.press(`\x1b[<${button};${x + 1};${y + 1}M\x1b[<${button};${x + 1};${y + 1}m`),
    click: (text: string) => screen.mouse(0, screen.find(text)),
    async resize(columns: number, height: number) {
      emulator.terminal.resize(columns, height);
      Object.assign(output, { columns, rows: height }).emit('resize');
      await settle();
    },
  };
  return screen;
}

export type Screen = Awaited<ReturnType<typeof run>>;

export async function screenOf(pack: Pack, options: Options & { flags?: any } = {}) {
  const { flags = {}, home = folderWith() } = options;
  const store = new DiskStore(join(home, 'turnwright'));
  const { seed = 1, start, set, watch, language } = flags;
  const languages = language ? [language.tag ?? language] : [];
  const controller = new Controller(pack, { store, start, set, languages, practice: watch });
  controller.start({ seed });
  const host = screenHost(store, languages, { reference: pack.folder, ...flags });
  const watching = watch && { warnings: [], start: (reload: any) => watchPack(pack, pack.folder, flags, reload) };
  const screen = await run((around) => playOnScreen(controller, host, watching, around), { ...options, home });
  return Object.assign(screen, { session: controller.session!, game: controller.session!.game });
}

export function menuOf(packs: Pack[], options: Options = {}) {
  const { home = folderWith(), env = {}, local = [] } = options;
  const host = screenHost(new DiskStore(join(home, 'turnwright')), preferredTags({ LANG: 'C.UTF-8', ...env }), {});
  return run((around) => showMenu(packs, local, host, around), { ...options, home });
}

/** Every row of the boxes must end in the last column, with a piece of a frame or of a scroll bar. */
export function expectStraightBorders({ emulator }: Screen): void {
  const { cols, rows } = emulator.terminal;
  for (let y = 1; y < rows - 1; y++)
    expect(emulator.cell(cols - 1, y).getChars(), `row ${y} of\n${emulator.text}`).toMatch(/^[\u2500-\u257f█]$/);
}
