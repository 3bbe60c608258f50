import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, ROOT, turnwright } from '../support/cli';

test('a goal that asks for a count which a released save lacks says so', () => {
  const save = JSON.parse(readFileSync(join(ROOT, 'test/fixtures/release-1/games/boss-1/save.json'), 'utf8'));
  const cwd = folderWith({ 'save.json': JSON.stringify(save) });
  const goal = `visits('${save.scene}') > 0`;
  const { stderr } = turnwright(['simulate', 'boss', '--runs', '1', '--load', 'save.json', '--goal', goal], { cwd });
  expect(stderr).toContain(`the count of \`${save.scene}\` may be too low`);
});
