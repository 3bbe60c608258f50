import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Game, loadPack, runTests } from 'turnwright';
import { describe, expect, test } from 'vitest';
import { DONE, HEADER, play } from '../support/packs';
import { editorWith } from './client';
import { INN } from './inn';

const [PACK, STORY, TESTS, MOD] = Object.keys(INN) as [string, string, string, string];

async function renamed(files: Record<string, string>, path: string, around: string, newName: string) {
  const editor = await editorWith(files);
  const changed = editor.result(await editor.ask('rename', { ...editor.at(path, around), newName }));
  for (const [each, text] of Object.entries(changed)) writeFileSync(join(editor.root, each), text);
  return { ...editor, changed };
}

test.each([
  [PACK, 'go‸ld: {', 'coins', 'variables:\n    gold: coins'],
  [STORY, '${bar.rou‸nds}', 'drinks', 'variables:\n    bar.rounds: bar.drinks'],
  [STORY, 'goto: b‸ar', 'taproom', 'scenes:\n    bar: taproom'],
  [STORY, 'b‸uy:', 'adopt', 'choices:\n    bar/buy: bar/adopt'],
  [STORY, 'ta‸lk:', 'chat', 'choices:\n    bar/talk: bar/chat'],
  [STORY, 'ne‸ws:', 'gossip', 'choices:\n    bar.talk/news: bar.talk/gossip'],
  [MOD, 'le‸ave:', 'go', 'choices:\n    bar/leave: bar/go'],
  [TESTS, 'buy.c‸at', 'puss', 'pets:\n    cat: puss'],
  [PACK, 'kit‸ten:', 'cub', 'pets:\n    kitten: cub'],
  [STORY, 's‸un:', 'calm', 'scenes:\n    sun: calm'],
  [STORY, 'to‸ll:', 'tip', 'scenes:\n    toll: tip'],
  [PACK, 'ho‸me:', 'house', 'endings:\n    home: house'],
  [STORY, 'if: ri‸ch', 'wealthy', ''],
  [STORY, 'p‸ay(', 'spend', ''],
  [PACK, 'pr‸ice:', 'tag', ''],
  [PACK, '-= am‸ount', 'sum_due', ''],
  [STORY, 'for: be‸ast', 'animal', ''],
  [STORY, 'draw: s‸ky', 'weather', ''],
])('in %s, %s to %s keeps the game, its tests, its mod and its saves', async (path, around, name, entry) => {
  const { root, changed } = await renamed(INN, path, around, name);
  expect(changed[PACK]?.split('\nrenamed:\n  ')[1]?.trim() ?? '').toBe(entry);
  const original = await editorWith(INN);
  const old = (await loadPack(join(original.root, 'inn'))).pack!;
  const { pack, diagnostics } = await loadPack(join(root, 'inn'));
  expect([...diagnostics, ...(await loadPack(join(root, 'rich'))).diagnostics]).toEqual([]);
  expect([...runTests(pack!)].map(({ status }) => status)).toEqual(['passed']);

  for (let seed = 1; seed <= 6; seed++) {
    const answers = ['1', '2', '1', '2'];
    const whole = play(old, answers, { seed });
    expect(play(pack!, answers, { seed }).text).toEqual(whole.text);
    const game = Game.restore(pack!, play(old, answers.slice(0, 2), { seed }).game.save());
    expect(game.warnings).toEqual([]);
    expect(
      answers
        .slice(2)
        .map((answer) => game.answer(answer))
        .at(-1)!.text,
    ).toEqual(whole.view.text);
  }
});

test('prose is left alone, and a file keeps its line breaks', async () => {
  const files = Object.fromEntries(Object.entries(INN).map(([path, text]) => [path, text.replaceAll('\n', '\r\n')]));
  const { changed } = await renamed(files, STORY, '${go‸ld}', 'coins');
  expect(changed[STORY]).toContain('😀 The gold sign of the bar says ${coins},');
  expect(changed[TESTS]).toContain('costs gold');
  expect(changed[PACK]).not.toMatch(/[^\r]\n/);
});

test('an id that is compared as text follows its entry', async () => {
  expect((await renamed(INN, PACK, 'kit‸ten:', 'cub')).changed[STORY]).toContain("pet.id != 'cub'");
});

describe('an id that becomes text', () => {
  const game = (step: string) => `${HEADER}${DONE}variables: { beaten: { list: text }, last: '', foe: { of: foes } }
kinds:
  foes: { fields: { tag: { type: string, live: true, default: '' } } }
  seeds: { fields: { name: { type: string } } }
foes: { ogre: {}, rat: {} }
seeds: { ogre: { name: Ogre } }
groups: { horde: { of: foes } }
scenes:
  hall:
    do:
      - ${step}
    end: done
`;
  const renaming = (text: string) => renamed({ 'pack.yaml': text }, 'pack.yaml', 'foes: { og‸re', 'troll');

  test.each([
    'beaten += foe.id',
    'beaten = [m.id for m in horde]',
    'last = text(foe)',
    'last = join(foes)',
    "say: ${'Yes' if foe.id in beaten else 'No'}",
    "say: ${upper(foe.id) == 'OGRE'}",
    "say: ${'og' in foe.id} ${1}",
    'say: ${foe.id == first(seeds).id}',
    "say: ${foe.id in ['rat', last]}",
    "say: ${'ogre' in [foe.id]}",
    'foe = first(sort(foes, [f.id for f in foes]))',
    "{ create: foes, with: { tag: '${foe}' } }",
  ])('is refused where it is kept or decides something: %s', async (step) => {
    await expect(renaming(game(step))).rejects.toThrow(/pack.yaml:\d+, `.*` can turn the id `ogre` into text/);
  });

  test('is refused in a live field', async () => {
    await expect(renaming(game('say: Hi').replace('rat: {}', "rat: { tag: '${foe.id}' }"))).rejects.toThrow(
      'into text',
    );
  });

  test('is no obstacle where it is only shown, compared at once, or of another entry', async () => {
    const step = [
      "say: ${foe} ${upper(foe.id) + '!'} ${join(f.id for f in foes)} ${foe.id == first(foes).id}",
      "last = foes.rat.id + first(seeds).id if 'ogre' in [f.id for f in foes] else text(first(seeds))",
    ].join('\n      - ');
    expect((await renaming(game(step))).changed['pack.yaml']).toContain("if 'troll' in");
  });
});

test('a file that has changed on the disk unannounced is read again', async () => {
  const editor = await editorWith(INN);
  const cursor = editor.at(STORY, '${go‸ld}');
  await editor.diagnostics(STORY);
  writeFileSync(join(editor.root, PACK), `# A new first line.\n${INN[PACK]}`);
  const changed = editor.result(await editor.ask('rename', { ...cursor, newName: 'coins' }));
  expect(changed[PACK]).toContain('variables:\n  coins: { start: 3');
});

test('a translation follows', async () => {
  const po = (scene: string, name: string) =>
    `msgctxt "scenes.${scene}.text"\nmsgid "😀 The gold sign of the bar says \${${name}}, \${pet.boast}"\nmsgstr ""\n"gold: \${${name} + 0}"\n`;
  const files = { ...INN, 'inn/locales/de.po': po('yard', 'gold') };
  expect((await renamed(files, PACK, 'go‸ld: {', 'coins')).changed['inn/locales/de.po']).toBe(po('yard', 'coins'));
  expect((await renamed(files, PACK, 'start: ya‸rd', 'court')).changed['inn/locales/de.po']).toBe(po('court', 'gold'));
});

test.each([
  ['renamed: { variables: { money: gold } }', 'renamed: { variables: { money: coins, gold: coins } }'],
  ['renamed: { variables: { coins: gold } }', 'renamed: { variables: { gold: coins } }'],
  ['renamed: {}', 'renamed:\n  variables:\n    gold: coins'],
  ['renamed: # ids', 'renamed: # ids\n  variables:\n    gold: coins'],
  [
    'renamed:\n    scenes:\n        pub: bar # once',
    'renamed:\n    scenes:\n        pub: bar # once\n    variables:\n        gold: coins',
  ],
])('`renamed` is added to where it stands: %s', async (before, after) => {
  const { changed } = await renamed({ ...INN, 'inn/old.yaml': `${before}\n` }, PACK, 'go‸ld: {', 'coins');
  expect(changed['inn/old.yaml']).toBe(`${after}\n`);
});

test('what shares one written name is renamed together, and a typed answer is no choice', async () => {
  const text = `${HEADER}${DONE}variables: { word: '' }
scenes:
  hall: { choices: { <<: &out { leave: { label: A, goto: den } } } }
  den: { choices: { <<: *out, ask_me: { label: B, goto: gate } } }
  gate: { ask: { into: word, end: done } }
tests:
  - { name: T, play: [leave, leave, ask_me, leave] }
`;
  const { changed } = await renamed({ 'pack.yaml': text }, 'pack.yaml', '{ le‸ave:', 'go');
  expect(changed['pack.yaml']).toContain('[go, go, ask_me, leave]');
  expect(changed['pack.yaml']).toContain('hall/leave: hall/go\n    den/leave: den/go');
});

test('a mod that removes something follows its new id', async () => {
  const mod = 'format: 1\nid: dry\ntitle: Dry\nextends: ../inn\npatch:\n  events:\n    rain: null\n';
  const { changed } = await renamed({ ...INN, 'dry/pack.yaml': mod }, STORY, 'ra‸in:', 'shower');
  expect(changed['dry/pack.yaml']).toContain('shower: null');
});

test.each([
  [PACK, 'go‸ld: {', 'pet', /`pet` is taken/],
  [PACK, 'go‸ld: {', 'rich', /`rich` is taken/],
  [STORY, 'goto: b‸ar', 'porch', /`porch` is taken/],
  [STORY, 'b‸uy:', 'leave', /`leave` is taken/],
  [PACK, 'go‸ld: {', 'amount', /hide another.*pack.yaml:20/],
  [STORY, 'rou‸nds: 0', 'pet', /hide another/],
  [PACK, 'p‸ay:', 'visits', /visits/],
  [PACK, 'go‸ld: {', 'Gold!', /cannot be an id/],
  [PACK, 'go‸ld: {', 'for', /reserved/],
  [STORY, 'vis‸its(', 'calls', /given by the engine/],
  [STORY, 'si‸gn', 'board', /no name here/],
])('in %s, %s to %s is refused', async (path, around, name, reason) => {
  await expect(renamed(INN, path, around, name)).rejects.toThrow(reason);
});

test.each([
  [{ 'inn/more.yaml': 'scenes: [' }, /first mend .*more.yaml/],
  [{ 'inn/more.yaml': 'renamed: { variables: { coins: pet } }' }, /Older saves use `coins`/],
])('a rename that could do harm is refused: %j', async (more, reason) => {
  await expect(renamed({ ...INN, ...more }, PACK, 'go‸ld: {', 'coins')).rejects.toThrow(reason);
});

test('a hook keeps its turn, and a mod cannot rename what a bundled pack has', async () => {
  const more = { 'inn/more.yaml': 'hooks:\n  welcome: { before: bar, text: Hello. }\n' };
  await expect(renamed({ ...INN, ...more }, STORY, 'to‸ll:', 'zone')).rejects.toThrow(/order of id/);
  const mod = { 'pack.yaml': 'format: 1\nid: m\ntitle: M\nextends: zoo\nformulas:\n  f: animals.tiger.cost\n' };
  await expect(renamed(mod, 'pack.yaml', 'ti‸ger', 'cat')).rejects.toThrow(/bundled pack `zoo`/);
});
