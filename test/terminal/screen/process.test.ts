import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { launch } from '../../../scripts/terminal/emulator.mjs';
import { folderWith, turnwright } from '../../support/cli';
import { packOf } from '../../support/packs';
import { screenOf } from './harness';
import { COUNTER, packOnDisk } from './packs';

/** Code that is run before the program. */
const preload = (code: string) => [
  '--import',
  pathToFileURL(join(folderWith({ 'first.mjs': code }), 'first.mjs')).href,
];

const RESTORED = {
  applicationCursorKeysMode: false,
  applicationKeypadMode: false,
  bracketedPasteMode: false,
  mouseTrackingMode: 'none',
  wraparoundMode: true,
};

const WITNESS = `
  process.on('SIGUSR2', () => { throw new Error('out of the blue'); });
  const { setRawMode } = process.stdin;
  process.stdin.setRawMode = (isRaw) => (process.stderr.write('raw ' + isRaw + '\\n'), setRawMode(isRaw));`;

test.each([
  ['q', 0],
  ['\x03', 0],
  ['SIGINT', 130],
  ['SIGTERM', 143],
  ['SIGHUP', 129],
  ['SIGUSR2', 1],
])('after %j the terminal is as it was, the game is saved, and the status is %i', async (how, expected) => {
  const [pack, home] = [await packOnDisk(), folderWith()];
  const options = { env: { XDG_DATA_HOME: home }, nodeArgs: preload(WITNESS) };
  const { screen, child, exited, press } = await launch(['play', pack.folder], options);
  onTestFinished(() => void child.kill());
  await press('1');
  expect(screen.terminal.buffer.active.type).toBe('alternate');
  expect(screen.terminal.modes.mouseTrackingMode).toBe('vt200');
  if (how.startsWith('SIG')) child.kill(how);
  else child.stdin.write(how);
  const { status, stderr } = await exited;
  expect(status).toBe(expected);
  expect(stderr).toMatch(
    expected === 1 ? /^raw true\nraw false\n.*out of the blue\nhelp: .*\n$/ : /^raw true\nraw false\n$/,
  );
  expect(screen.terminal.buffer.active.type).toBe('normal');
  expect(screen.terminal.modes).toMatchObject(RESTORED);
  expect(screen.text.trim()).toBe('');
  expect(readdirSync(join(home, 'turnwright/saves'))).toHaveLength(1);
});

test('leaving shows the cursor again, and leaves no listener behind', async () => {
  const listeners = () => ['SIGHUP', 'SIGTERM', 'uncaughtException', 'exit'].map((name) => process.listenerCount(name));
  const before = listeners();
  const screen = await screenOf(await packOf(COUNTER));
  await screen.leave();
  expect(
    screen
      .written()
      .match(/\[\?25[hl]/g)!
      .at(-1),
  ).toBe('[?25h');
  expect(listeners()).toEqual(before);
});

test.each(['dumb', 'vt100'])('TERM=%s gets lines, without blessed and without files', async (TERM) => {
  const home = folderWith();
  const nodeArgs = preload(`
    import { createRequire } from 'node:module';
    await import(${JSON.stringify(new URL('../../../scripts/terminal/pretend-tty.mjs', import.meta.url))});
    const { cache } = createRequire(import.meta.url);
    process.on('exit', () => console.error(Object.keys(cache).filter((path) => /blessed/.test(path)).join()));`);
  const { stdout, stderr } = turnwright([], {
    answers: ['99', 'zoo', 'two'],
    env: { TERM, XDG_DATA_HOME: home },
    nodeArgs,
  });
  expect(stdout).toMatch(
    /^Which game\?[^]*\(turnwright studio\)[^]*Answer with a number[^]*Tiger: adults 0, babies 2, capacity 10/,
  );
  expect(stdout).not.toContain('\x1b');
  expect(stderr).not.toContain('blessed');
  expect(readdirSync(home)).toEqual([]);
  expect(turnwright([], { env: { TERM: 'xterm', XDG_DATA_HOME: home }, nodeArgs }).stderr).toContain('blessed');
});

test('the plain menu goes on with an autosave', async () => {
  const screen = await screenOf(await packOnDisk());
  await screen.press('11');
  await screen.leave();
  const env = { XDG_DATA_HOME: screen.home };
  const [, number] = /(\d+)\. Continue Case, autosave, turn 2/.exec(turnwright(['--plain'], { env }).stdout)!;
  expect(turnwright(['--plain'], { env, answers: [number!, 'dig'] }).stdout).toContain('You have 3 coins.');
  expect(turnwright(['--plain'], { env, answers: ['', 'dig'] }).stdout).toContain('You have 4 coins.');

  const file = join(screen.game.pack.folder, 'pack.yaml');
  const yaml = readFileSync(file, 'utf8');
  const after = (from: string, to: string) => {
    writeFileSync(file, yaml.replaceAll(from, to));
    return turnwright(['--plain'], { env, answers: [''] }).stderr;
  };
  const told = [after('hall', 'vault'), after('gold', 'cash')];
  expect(told).toEqual([expect.stringContaining('another version'), expect.stringContaining('"gold"')]);
  expect(told.join()).not.toContain('renamed');
});
