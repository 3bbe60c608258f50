import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ProgressBar } from '../../../packages/cli/src/report/progress';
import { CLI, folderWith } from '../../support/cli';
import { inProcess } from '../../support/in-process';
import { HEADER } from '../../support/packs';
import { game, MARKET, timeless } from '../../playtest/simulate/games';

const market = () => folderWith({ 'market/pack.yaml': MARKET });
const json = async (args: string[], cwd: string) =>
  JSON.parse((await inProcess(['simulate', ...args, '--format', 'json'], { cwd })).stdout);

test('the report has rates, histograms, coverage and a command that reproduces each fault', async () => {
  const cwd = market();
  const { status, stdout, stderr } = await inProcess(['simulate', 'market'], { cwd });
  expect([status, stderr]).toEqual([1, '']);
  expect(stdout).toMatch(/^Market: 1,000 runs by the random bot, seed 1\n/);
  expect(stdout).toMatch(/Win rate: [\d.]+% \(95% confidence: [\d.]+% to [\d.]+%\)/);
  expect(stdout).toMatch(
    /rich \(win\) .*#[^]*Turns to an ending: mean [^]*Score: mean [^]*choices 4\/4[^]*2 faults\.\n$/,
  );
  const command = /^ {2}(printf .*)$/m.exec(stdout)![1]!.replace('turnwright', `'${process.execPath}' '${CLI}'`);
  const played = spawnSync('sh', ['-c', command], { cwd, encoding: 'utf8' });
  expect(played.stderr).toContain(/--> \S+/.exec(stdout)![0]);
});

test('recordings replay, from --record and from the JSON', async () => {
  const cwd = market();
  const { failures } = await json(['market', '--record', 'faults'], cwd);
  writeFileSync(join(cwd, 'second.json'), JSON.stringify(failures[1].recording));
  expect(readdirSync(join(cwd, 'faults'))).toHaveLength(2);
  for (const [index, file] of [`faults/${failures[0].code}-run-${failures[0].run}.json`, 'second.json'].entries()) {
    const { status, stderr } = await inProcess(['replay', file], { cwd });
    expect([status, stderr]).toEqual([1, expect.stringContaining(`pack.yaml:${failures[index].line}:`)]);
  }
});

test('--record keeps a file that is not a recording', async () => {
  const cwd = folderWith({ 'pack.yaml': MARKET });
  const [{ code, run }] = (await json(['.'], cwd)).failures;
  const file = join(cwd, `${code}-run-${run}.json`);
  writeFileSync(file, 'mine');
  expect((await inProcess(['simulate', '.', '--record', '.'], { cwd })).stderr).toContain('could not be written');
  expect(readFileSync(file, 'utf8')).toBe('mine');
});

test('shards on threads merge into the report of one thread', async () => {
  const cwd = market();
  const args = ['market', '--runs', '20001', '--from', '5', '--max-turns', '9'];
  for (const part of [1, 2])
    writeFileSync(
      join(cwd, `${part}.json`),
      JSON.stringify(await json([...args, '--shard', `${part}/2`, '--jobs', '2'], cwd)),
    );
  // As PowerShell's `>` writes it.
  const second = join(cwd, '2.json');
  writeFileSync(second, `\ufeff${readFileSync(second, 'utf8').trim()}\r\n`, 'utf16le');
  const merged = await json(['market', '--merge', '2.json', '1.json'], cwd);
  expect(merged.ranges).toEqual([{ from: 5, runs: 20_001 }]);
  expect(timeless(merged)).toBe(timeless(await json([...args, '--jobs', '1'], cwd)));
});

test('threads load mods and plugins, and take --start and --set', async () => {
  const cwd = folderWith({
    'base/pack.yaml': HEADER + game({ hall: { end: 'lost' } }, { n: 0 }),
    'mod/pack.yaml': `format: 1\nid: mod\ntitle: Mod\nextends: ../base\nplugins: [./twice.js]
scenes: { annex: { do: { if: twice(n) == 8, then: { end: won } }, end: lost } }\n`,
    'mod/twice.js': `export default { id: 'twice', functions: [
      { name: 'twice', parameters: ['number'], returns: 'number', compile: () => (play, n) => 2 * n }] };`,
  });
  const flags = ['--with', 'mod', '--allow-plugins', '--start', 'annex', '--set', 'n=4', '--jobs', '2'];
  expect((await json(['base', ...flags, '--runs', '100000'], cwd)).endings).toEqual({ won: 100_000, lost: 0 });
});

test.each([
  [['--runs', '0'], 'from 1 up'],
  [['--shard', '3/2'], '--shard 2/4'],
  [['--set', 'purs=1', '--jobs', '2'], 'Did you mean `purse`?'],
  [['--merge', 'empty.json'], '`turns` is missing'],
  [['--merge', 'market/pack.yaml'], 'it is not JSON'],
  [['--merge', 'empty.json', '--seed', '2'], 'cannot be used with'],
])('%j is a wrong call', async (args, words) => {
  const cwd = folderWith({ 'market/pack.yaml': MARKET, 'empty.json': '{}' });
  expect(await inProcess(['simulate', 'market', ...args], { cwd })).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(words),
  });
});

test('Ctrl-C gives the report so far', async () => {
  const cwd = folderWith({ 'pack.yaml': HEADER + game({ hall: { end: 'won' } }) });
  const args = ['simulate', '.', '--runs', '100000000000', '--jobs', '2', '--format', 'json'];
  const child = spawn(process.execPath, [CLI, ...args], { cwd });
  onTestFinished(() => void child.kill('SIGKILL'));
  let output = '';
  child.stdout.on('data', (data) => (output += data));
  // The warning tells that the pack is loaded and play is about to begin.
  await once(child.stderr, 'data');
  await new Promise((resolve) => setTimeout(resolve, 1500));
  child.kill('SIGINT');
  expect(await once(child, 'close')).toEqual([130, null]);
  const { runs, stopped, endings } = JSON.parse(output);
  expect({ stopped, won: endings.won }).toEqual({ stopped: 'interrupt', won: runs });
});

test('a bot that never won says what it could not see, and how to search', async () => {
  const hall = { choices: { go: { label: 'Go', do: { if: "'key' in bag", then: { end: 'won' } }, end: 'lost' } } };
  const cwd = folderWith({ 'pack.yaml': HEADER + game({ hall }, { bag: { list: 'text' } }) });
  const { stdout } = await inProcess(['simulate', '.', '--bot', 'smart', '--runs', '5'], { cwd });
  expect(stdout).toContain('It does not see which items are in `bag`.\nTo search for a win: turnwright walkthrough .');
  expect(stdout).toContain("branch (if 'key' in bag)");
});

test('the progress bar is one line on a terminal, and nothing elsewhere', () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  vi.stubEnv('TERM', 'xterm');
  onTestFinished(() => void vi.useRealTimers().unstubAllEnvs());
  const written = [true, false].map((isTTY) => {
    const write = vi.fn();
    const bar = new ProgressBar({ isTTY, columns: 80, write }, 4000);
    bar.show(1);
    vi.advanceTimersByTime(2000);
    bar.show(1000);
    bar.clear();
    return write.mock.calls.flat();
  });
  expect(written).toEqual([['\r\x1b[K[######------------------] 1,000 of 4,000 runs, 6 s left', '\r\x1b[K'], []]);
});
