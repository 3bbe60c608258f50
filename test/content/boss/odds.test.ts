import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { ROOT } from '../../support/cli';
import { inProcess } from '../../support/in-process';

const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');
const percent = (share: number) => `${(share * 100).toFixed(1)}%`;

const BOSSES = readdirSync(join(ROOT, 'content/boss/bosses')).map((file) => file.replace(/\.yaml$/, ''));
const ROWS = read('docs/games/boss.md')
  .split('\n')
  .map((line) => line.split('|').map((cell) => cell.trim()))
  .map((cells) => cells.slice(1, -1));

describe.each(BOSSES)('%s', (boss) => {
  let odds: { best: { win: number }; random: { win: number }; minTurns: number; maxTurns: number };
  beforeAll(async () => {
    const { status, stdout } = await inProcess(['solve', 'boss', '--start', boss, '--format', 'json']);
    expect(status).toBe(0);
    odds = JSON.parse(stdout);
  }, 60_000);

  test('loses to best play four times in five', () => {
    expect(odds.best.win).toBeGreaterThanOrEqual(0.8);
  });

  test('loses to random play between a tenth and half of the time', () => {
    expect(odds.random.win).toBeGreaterThanOrEqual(0.1);
    expect(odds.random.win).toBeLessThanOrEqual(0.5);
  });

  test('has the odds that the manual gives', () => {
    expect(ROWS.find(([id]) => id === `\`${boss}\``)?.slice(-3)).toEqual([
      percent(odds.best.win),
      percent(odds.random.win),
      `${odds.minTurns} to ${odds.maxTurns}`,
    ]);
  });
});
