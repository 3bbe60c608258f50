import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { game, winIf } from '../../playtest/simulate/games';
import { folderWith } from '../../support/cli';
import { command } from '../../support/in-process';
import { HEADER } from '../../support/packs';

const toss = { label: 'Toss it', ...winIf('random(1, 20) == 20') };
const folder = () =>
  folderWith({
    'game/pack.yaml': HEADER + game({ hall: { choices: { wait: { label: 'Wait', again: true }, toss } } }, { n: 0 }),
  });

test('prints a game that can be played, replayed and kept as a test', async () => {
  const cwd = folder();
  const report = JSON.parse(
    (await command(['walkthrough', 'game', '--format', 'json', '--record', 'won.json'], cwd)).stdout,
  );
  expect(report).toMatchObject({ found: true, answers: ['toss'], ending: 'won' });
  expect((await command(['replay', 'won.json'], cwd)).stdout).toContain('Won.');

  const { stdout, status } = await command(['walkthrough', 'game'], cwd);
  expect(status).toBe(0);
  expect(stdout).toContain('1. hall: toss (Toss it)');
  expect(stdout).toContain(`turnwright play game --plain --seed ${report.seed}`);

  writeFileSync(join(cwd, 'game/tests.yaml'), (await command(['walkthrough', 'game', '--format', 'test'], cwd)).stdout);
  expect(JSON.parse((await command(['test', 'game', '--format', 'json'], cwd)).stdout)).toMatchObject({
    passed: 1,
    failed: 0,
  });
});

test('exits with 3 where it gives up, and prints no test', async () => {
  const args = ['walkthrough', 'game', '--goal', 'n > 0', '--max-work', '50,000'];
  const pretty = await command(args, folder());
  expect(pretty.status).toBe(3);
  expect(pretty.stdout).toContain('no game that meets the goal n > 0 was found');
  expect(await command([...args, '--format', 'test'], folder())).toMatchObject({ status: 3, stdout: '' });
});
