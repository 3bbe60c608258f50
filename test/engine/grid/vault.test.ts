import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, jsonLines, ROOT, turnwright } from '../../support/cli';
import { load, packOf } from '../../support/packs';
import { moves, rowsOf, walk } from './world';

/** The game of keys and doors that the reference links to. */
const VAULT = readFileSync(join(ROOT, 'docs/examples/vault/pack.yaml'), 'utf8');

test('a game of keys and doors is YAML alone, and has no problems', async () => {
  expect((await load(VAULT)).diagnostics).toEqual([]);
});

test('the door is locked until the key is found, and then stays open', async () => {
  const pack = await packOf(VAULT);
  expect(walk(pack, 'ees').game.answer('east').error).toContain('The door is locked.');
  const { view } = walk(pack, 'ssnneesewe');
  expect([view.variables.keys, view.picture!.rows[2]!.slice(0, 5)]).toEqual([0, '#.#.@']);
  expect(rowsOf(view)).not.toMatch(/[kD]/);
});

test('the guard catches a player who steps out at the wrong moment', async () => {
  expect(walk(await packOf(VAULT), 'ssnneese.e').view.ending!.id).toBe('caught');
});

test('a player who slips past the guard wins, from the command line', () => {
  const folder = folderWith({ 'pack.yaml': VAULT });
  const { stdout } = turnwright(['play', folder, '--json'], { answers: moves('ssnneeseeees') });
  const views = jsonLines(stdout);
  expect(views[0].picture.rows[1]).toBe('#@..#g..#');
  expect(views.at(-1).ending).toEqual({ id: 'rich', result: 'win' });
});
