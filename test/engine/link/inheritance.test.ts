import { loadPack, memorySource } from 'turnwright';
import { expect, test } from 'vitest';
import { DONE, HEADER, load, packOf, play } from '../../support/packs';

const game = (entries: string) => `${DONE}kinds:
  pets:
    fields: { name: { type: string, default: stray }, legs: { type: integer }, toys: { list: text, default: [stick] } }
    state: { age: 1 }
pets:
  cat: { name: Tom, legs: 4, toys: [wool], age: 9 }
  ${entries}
scenes: { hall: { text: '\${pets.heir.name} \${pets.heir.toys} \${pets.heir.age}', end: done } }`;

test.each([
  ['heir: { extends: cat, name: null, toys: ~, age: null }', 'stray stick 1'],
  ['kit: { extends: cat, name: null }\n  heir: { extends: kit }', 'stray wool 9'],
  ['kit: { extends: cat, name: null }\n  heir: { extends: kit, name: Tib }', 'Tib wool 9'],
  ["heir: { extends: cat, name: 'null' }", 'null wool 9'],
  ['heir: { name: null, legs: 2 }', 'null stick 1'],
])('`null` drops an inherited key: %s', async (entries, shown) => {
  expect(play(await packOf(game(entries))).text[0]).toBe(shown);
});

test.each([
  ['legs: null', 'missing-key'],
  ['nmae: null', 'unknown-key'],
  ['legs:', 'empty-value'],
])('`null` hides no mistake: %s', async (key, code) => {
  expect((await load(game(`heir: { extends: cat, ${key} }`))).diagnostics).toMatchObject([{ code }]);
});

test('a patch may give a dropped key again, or add to what is left', async () => {
  const source = memorySource({
    'game/pack.yaml': HEADER + game('heir: { extends: cat, name: null, toys: null }'),
    'mod/pack.yaml': `format: 1\nid: mod\ntitle: Mod\nextends: ../game
patch: { pets: { heir: { name: Tib, toys: { append: [ball] } } } }`,
  });
  expect(play((await loadPack('mod', { source })).pack!).text[0]).toBe('Tib stick, ball 9');
});
