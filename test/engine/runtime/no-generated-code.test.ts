import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, jsonLines, turnwright } from '../../support/cli';
import { DONE, HEADER } from '../../support/packs';

const nodeArgs = ['--disallow-code-generation-from-strings'];

/** Plays, saves, loads, and then loads the save after `damage`. */
function saveAndLoad(pack: string[], answers: string[], damage: (save: any) => void) {
  const file = join(folderWith(), 'game.json');
  const env = { XDG_CACHE_HOME: folderWith() };
  const run = (flags: string[], given: string[] = []) =>
    turnwright(['play', ...pack, '--json', ...flags], { nodeArgs, answers: given, env });
  const played = run(['--seed', '1', '--save', file], answers);
  expect([played.status, played.stderr]).toEqual([0, '']);
  const last = jsonLines(played.stdout).at(-1);
  expect(jsonLines(run(['--load', file]).stdout)).toEqual([last]);
  const save = JSON.parse(readFileSync(file, 'utf8'));
  damage(save);
  writeFileSync(file, JSON.stringify(save));
  return { last, refusal: run(['--load', file]) };
}

test('a game on the grid', () => {
  const { last, refusal } = saveAndLoad(['honey'], ['forest.floody_place', 'wait'], (save) => {
    save.plugins.grid.board.player.x = 'far';
  });
  expect(last.prompt.type).toBe('walk');
  expect(refusal.status).toBe(1);
  expect(refusal.stderr).toContain('`plugins.grid.board.player.x` must be a whole number');
});

test("a plugin's state with any schema, and fields with any rule", () => {
  const folder = folderWith({
    'pack.yaml': `${HEADER}plugins: [./wind.js]
kinds:
  pets: { fields: { cost: { type: number, multipleOf: 5 }, name: { type: string, minLength: 3 } } }
pets:
  cat: { cost: 10, name: Cat }
scenes:
  hall:
    choices:
      breed: { label: Breed, do: [{ create: pets, with: { cost: 15, name: Kit } }], again: true }
      stop: { label: Stop, end: done }
${DONE}`,
    'wind.js': `import { defineState } from 'turnwright';
const schema = {
  properties: { from: { oneOf: [{ type: 'null' }, { $ref: '#/definitions/side' }] } },
  definitions: { side: { enum: ['east', 'west'] } },
};
export default { id: 'wind', state: defineState({ id: 'wind', start: () => ({ from: 'east' }), schema }) };`,
  });
  const { last, refusal } = saveAndLoad([folder, '--allow-plugins'], ['breed'], (save) => {
    save.plugins.wind.from = 'up';
  });
  expect(last.prompt.scene).toBe('hall');
  expect(refusal.stderr).toContain('This save is damaged: `plugins.wind.from`');
});

test('a mistake in content is still explained', () => {
  const folder = folderWith({ 'pack.yaml': `${HEADER}scenes:\n  hall: { txet: Hello., end: done }\n${DONE}` });
  const { status, stdout } = turnwright(['validate', folder], { nodeArgs });
  expect([status, stdout]).toEqual([1, turnwright(['validate', folder]).stdout]);
  expect(stdout).toContain('Did you mean `text`?');
});
