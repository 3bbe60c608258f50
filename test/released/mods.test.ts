import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { loadPack } from 'turnwright';
import { bundled, play } from '../support/packs';

// Mods that the first release loaded without a word, and that meet what the bundled games have gained since.

const scratch = mkdtempSync(join(tmpdir(), 'turnwright-mods-'));
afterAll(() => rmSync(scratch, { recursive: true }));

function written(base: string, yaml: string): string {
  const folder = mkdtempSync(join(scratch, 'mod-'));
  writeFileSync(join(folder, 'pack.yaml'), `format: 1\nid: older\ntitle: Older\nextends: ${base}\n${yaml}\n`);
  return folder;
}
const mod = (base: string, yaml: string) => bundled(written(base, yaml));

test.each([
  ['day + 7', 7],
  ['null', undefined],
])('a score patched to %s is not shown in the words of the old one', async (score, value) => {
  const pack = await mod(
    'zoo',
    `scenes: { quit: { choices: { now: { label: Now, end: retired }, later: { label: Later, goto: opening } } } }
start: quit
patch: { endings: { retired: { score: ${score} } } }`,
  );
  const title = 'Retired after 0 days';
  expect(play(pack, ['now']).view.ending).toEqual({ id: 'retired', result: 'neutral', title, score: value });
});

test('fields called as keys of the grid do not get what the game wrote for the grid', async () => {
  const pack = await mod(
    'honey',
    `kinds:
  pieces:
    fields: { landmark: { type: number, default: 3 }, description: { type: string, default: none } }
    state: { hostile: 0 }
hooks:
  tell: { before: choose_forest, text: '\${pieces.home.landmark} \${pieces.bee.hostile} \${[pieces.bee.description, pieces.owl.description]}' }
patch: { pieces: { owl: { description: wise } } }`,
  );
  expect(play(pack).text[0]).toBe('3 0 none, wise');
});

test.each(['[Ouch, That hurt!]', '[Hello there, good day, hi]', '[ow, oh no!]'])(
  'the pool %s has no slip',
  async (pool) => void (await mod('zoo', `messages: { sickness: ${pool} }`)),
);

test('a pool whose sentence is cut by a comma has one', async () => {
  const { diagnostics } = await loadPack(written('zoo', 'messages: { sickness: [Oh dear, oh dear, it died.] }'));
  expect(diagnostics.map(({ code }) => code)).toEqual(['split-by-comma']);
});

const FORESTS = ['sunny_glade', 'six_pines', 'floody_place', 'hundred_acre_wood'];
const withLevels = (field: string, ids: string[], more = '') =>
  `patch:\n  kinds: { maps: { fields: { level: ${field} } } }\n  maps: { ${ids.map((id) => `${id}: { level: 1 }`)}${more} }`;

test.each([
  ['{ type: number }', FORESTS],
  ['{ type: number, default: 0 }', [...FORESTS, 'early_gorse']],
])('with a new field %s, a spare forest is left out only if it must be', async (field, forests) => {
  const { choices } = play(await mod('honey', withLevels(field, FORESTS))).view.prompt!;
  expect(choices!.map(({ id }) => id)).toEqual(forests.map((id) => `forest.${id}`));
});

test.each([
  ['another forest', withLevels('{ type: number }', FORESTS.slice(1)), '`sunny_glade` needs `level`.'],
  [
    'one that it patches',
    withLevels('{ type: number }', FORESTS, ', early_gorse: { dusk: 9 }'),
    '`early_gorse` needs `level`.',
  ],
  ['a name', 'spare_entries: [maps.gorse]', 'There is no entry called `maps.gorse`.'],
])('spare entries hide no mistake of a mod in %s', async (_, yaml, message) => {
  const { pack, diagnostics } = await loadPack(written('honey', yaml));
  expect([pack, diagnostics.map((each) => each.message)]).toEqual([undefined, expect.arrayContaining([message])]);
});
