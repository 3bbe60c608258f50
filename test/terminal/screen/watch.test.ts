import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Pack } from 'turnwright';
import { expect, onTestFinished, test } from 'vitest';
import { CLI, jsonLines } from '../../support/cli';
import { HEADER } from '../../support/packs';
import { screenOf } from './harness';
import { COUNTER, packOnDisk } from './packs';

const edit = (pack: Pack, from: string, to: string) =>
  writeFileSync(join(pack.folder, 'pack.yaml'), (HEADER + COUNTER).replaceAll(from, to));

async function watched() {
  const pack = await packOnDisk();
  const screen = await screenOf(pack, { flags: { watch: true } });
  await screen.press('11');
  return { pack, screen };
}

test('edited text shows at once, and undo still works', async () => {
  const { pack, screen } = await watched();
  edit(pack, 'coins', 'doubloons');
  await screen.shows('You have 2 doubloons');
  await screen.press('u');
  expect(screen.prose()).toContain('You have 1 doubloons');
});

test('changed rules leave the game where it is', async () => {
  const { pack, screen } = await watched();
  edit(pack, 'gold += 1', 'gold += 10');
  await screen.shows('Reloaded');
  await screen.press('1');
  expect(screen.prose()).toContain('You have 12 coins');
});

test('a problem in a new file stays on show during play, until it is mended', async () => {
  const { pack, screen } = await watched();
  writeFileSync(join(pack.folder, 'more.yaml'), 'scens: {}\n');
  await screen.shows(/Not reloaded: 1 error.*more\.yaml:1:1/);
  await screen.press('1');
  expect(screen.prose()).toMatch(/Did you mean `scenes`.*You have 3 coins/);
  writeFileSync(join(pack.folder, 'more.yaml'), '');
  await screen.shows('Reloaded');
  expect(screen.text()).not.toContain('error');
});

test('when the scene itself has gone, the game waits, and r starts again', async () => {
  const { pack, screen } = await watched();
  edit(pack, 'hall', 'porch');
  await screen.shows(/Not reloaded.*renamed/);
  await screen.press('r');
  expect(screen.prose()).toContain('You have 0 coins');
  expect(screen.text()).not.toContain('Not reloaded');
});

test('with --json it reloads, outlives a fault, and keeps to one object an answer', async () => {
  const pack = await packOnDisk();
  const child = spawn(process.execPath, [CLI, 'play', pack.folder, '--json', '--watch']);
  onTestFinished(() => void child.kill());
  const seen = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) child[name].on('data', (data) => (seen[name] += data));
  child.stdin.write('dig\nslip\n');
  await expect.poll(() => seen.stderr, { timeout: 60_000 }).toContain('pack.yaml:17');
  edit(pack, '1 / (gold - gold)', 'gold + 6');
  await expect.poll(() => seen.stderr, { timeout: 60_000 }).toContain('Reloaded.');
  child.stdin.end('slip\n');
  expect(await once(child, 'close')).toEqual([0, null]);
  expect(jsonLines(seen.stdout).map(({ variables }) => variables.gold)).toEqual([0, 1, 1, 7]);
});
