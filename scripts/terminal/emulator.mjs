import xterm from '@xterm/headless';
import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));
const PRETEND_TTY = new URL('pretend-tty.mjs', import.meta.url).href;
/** The mode that the screen switches off at the end of each frame. */
const SYNCHRONIZED_OUTPUT = 2026;

/** A terminal in memory. It emits `frame` when it has taken in a whole frame. */
export class Emulator extends EventEmitter {
  constructor(cols = 80, rows = 24) {
    super();
    this.terminal = new xterm.Terminal({ cols, rows, allowProposedApi: true });
    this.terminal.parser.registerCsiHandler({ prefix: '?', final: 'l' }, ([mode]) => {
      if (mode === SYNCHRONIZED_OUTPUT) this.emit('frame');
      return false;
    });
  }

  /** Resolves when this, and all that came before it, has been taken in. */
  write(data = '') {
    return new Promise((resolve) => this.terminal.write(data, resolve));
  }

  cell(x, y) {
    const buffer = this.terminal.buffer.active;
    return buffer.getLine(buffer.baseY + y).getCell(x);
  }

  get lines() {
    const { buffer, rows, cols } = this.terminal;
    const line = (y) => buffer.active.getLine(buffer.active.baseY + y);
    return Array.from({ length: rows }, (_, y) => line(y).translateToString(false, 0, cols).trimEnd());
  }

  get text() {
    return this.lines.join('\n');
  }
}

/** Runs the built command on an emulator, and waits for its first frame. */
export async function launch(args, { cols = 80, rows = 24, env = {}, cwd, nodeArgs = [] } = {}) {
  const screen = new Emulator(cols, rows);
  const terminalEnv = { TERM: 'xterm-256color', LC_ALL: 'C.UTF-8', NO_COLOR: '', COLUMNS: cols, LINES: rows };
  const child = spawn(process.execPath, ['--import', PRETEND_TTY, ...nodeArgs, CLI, ...args], {
    cwd,
    env: { ...process.env, ...terminalEnv, ...env },
  });
  let stderr = '';
  child.stdout.on('data', (data) => screen.write(data));
  child.stderr.on('data', (data) => (stderr += data));
  const exited = once(child, 'close').then(([status]) => screen.write().then(() => ({ status, stderr })));
  const frame = () => Promise.race([once(screen, 'frame'), exited]);
  await frame();

  /** Sends each key in turn, and waits for the frame that answers it. */
  async function press(...keys) {
    for (const key of keys) {
      const drawn = frame();
      child.stdin.write(key);
      await drawn;
    }
  }
  return { screen, child, exited, press };
}
