import { defineFunction, definePlugin, defineSection, defineStep, loadPack, memorySource, schema } from 'turnwright';
import { expect, test } from 'vitest';
import { DONE, HEADER, load, packOf, play } from '../../support/packs';

const HALL = `scenes: { hall: { end: done } }\n${DONE}`;
const saying = (text: string) => `scenes: { hall: { text: '${text}', end: done } }\n${DONE}`;
const step = (key: string) =>
  defineStep({ key, schema: schema.object({ [key]: schema.text('A word.', 'word') }), compile: () => () => undefined });
const section = (key: string) => defineSection({ key, schema: { type: 'integer' }, compile: () => 0 });
const giving = (name: string) => defineFunction({ name, parameters: [], returns: 'number', compile: () => () => 7 });

test.each(['min', 'count', 'shuffle', 'visits', 'distance_to'])('a formula hides the built-in %s', async (name) => {
  const formula = `plugins: [grid]\nformulas: { ${name}: { takes: { n: number }, value: n + 1 } }\n`;
  expect(play(await packOf(formula + saying(`\${${name}(2)}`))).text[0]).toBe('3');
});

test("a mod's formula hides a built-in from the mod, and leaves its base's rules alone", async () => {
  const source = memorySource({
    'game/pack.yaml': HEADER + saying('${max(1, 5)}'),
    'mod/pack.yaml': `format: 1\nid: mod\ntitle: Mod\nextends: ../game
formulas: { max: { takes: { a: number, b: number }, value: a + b } }
patch: { endings: { done: { text: '\${max(1, 5)}' } } }`,
  });
  expect(play((await loadPack('mod', { source })).pack!).text).toEqual(['5', '6']);
});

test.each(['[grid, own]', '[own, grid]'])("a plugin's function hides a built-in one: %s", async (listed) => {
  const plugins = [definePlugin({ id: 'own', functions: ['visits', 'player_row'].map(giving) })];
  const pack = await packOf(`plugins: ${listed}\n${saying('${visits()} ${player_row()}')}`, { plugins });
  expect(play(pack).text[0]).toBe('7 7');
});

test.each(['hooks', 'scenes', 'tests', 'theme', 'language', 'patch', 'grid'])('no kind is called %s', async (kind) => {
  const { diagnostics } = await load(`plugins: [grid]\nkinds: { ${kind}: {} }\n${HALL}`);
  expect(diagnostics).toMatchObject([{ code: 'reserved-name', help: expect.stringContaining(`my_${kind}`) }]);
});

test('the entries of such a kind are not reported too', async () => {
  const { diagnostics } = await load(`kinds: { theme: {} }\ntheme: { dark: {} }\n${saying('${theme.dark}')}`);
  expect(diagnostics.map(({ code }) => code)).toEqual(['reserved-name']);
});

test.each(['fields: { landmark: { type: number } }', 'state: { hostile: 0 }'])('no piece has %s', async (own) => {
  const { diagnostics } = await load(`plugins: [grid]\nkinds: { pieces: { ${own} } }\n${HALL}`);
  expect(diagnostics).toMatchObject([{ code: 'duplicate-id', help: expect.stringContaining('Rename') }]);
});

test.each([
  ['step `say`', { steps: [step('say')] }],
  ['step `first_of`', { steps: [step('first_of')] }],
  ['step `teleport`', { steps: [step('teleport')] }],
  ['section `hooks`', { sections: [section('hooks')] }],
  ['section `maps`', { sections: [section('maps')] }],
  ['kind `panels`', { kinds: { panels: { description: 'Panels.', fields: {} } } }],
])('no plugin adds the %s', async (what, parts) => {
  const plugins = [definePlugin({ id: 'rival', ...parts })];
  const { diagnostics } = await load(`plugins: [grid, rival]\n${HALL}`, { plugins });
  expect(diagnostics).toMatchObject([{ code: 'plugin-conflict', message: expect.stringContaining(what) }]);
});
