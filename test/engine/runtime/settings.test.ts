import { Game, runTests, simulate, solve, UsageError } from 'turnwright';
import { expect, test } from 'vitest';
import { bundled, dedent, DONE, HEADER, packOf, play } from '../../support/packs';

const SHORE = `${HEADER}${DONE}${dedent(`
  kinds:
    foes:
      fields:
        name: { type: string, default: Foe }
        hp: { type: integer, minimum: 1 }
        shy: { type: boolean, default: false }
        friends: { list: foes, default: [] }
      state: { kills: 0 }
  foes:
    beast: { abstract: true, hp: 2 }
    crab: { extends: beast }
    king: { extends: crab }
    eel: { extends: crab, hp: 9 }
  scenes:
    hall:
      question: \${[f.hp for f in foes]} \${foes.crab} \${foes.crab.shy} \${[f.id for f in foes.crab.friends]}
      choices:
        wait: { label: Wait, again: true, when: foes.crab.kills == 0 }
        hit: { label: Hit, do: [{ if: chance(1 / foes.king.hp), then: { end: done } }], end: lost }`)}`.replace(
  'endings:\n',
  'endings:\n  lost: { result: lose, text: Lost. }\n',
);
const shore = await packOf(SHORE);
const shown = (game: Game) => game.view().prompt!.question;
const begun = (set: Record<string, any>) => play(shore, ['wait'], { set }).game;

test.each([
  [{ 'foes.crab.hp': '5' }, '5, 5, 9 Foe false'],
  [{ 'foes.beast.hp': 3, 'foes.king.hp': 4 }, '3, 4, 9 Foe false'],
  [{ 'foes.crab.name': '007', 'foes.crab.shy': 'yes' }, '2, 2, 9 007 true'],
  [{ 'foes.crab.friends': 'eel, foes.king' }, '2, 2, 9 Foe false eel, king'],
  [{}, '2, 2, 9 Foe false'],
])('%j changes fields as a patch would, and a save and a recording keep it', (set, question) => {
  const game = begun(set);
  const stored = (data: object) => JSON.parse(JSON.stringify(data));
  const loaded = Game.restore(shore, stored(game.save()));
  const games = [game, loaded, Game.restore(shore, loaded.save()), Game.begin(shore, stored(game.recording()))];
  expect(games.map((each) => shown(each)!.trim())).toEqual(games.map(() => question));
});

test.each([
  ['foes.crab.hp', '0', 'at least 1'],
  ['foes.crab.hp', '1.5', 'whole number'],
  ['foes.carb.hp', '1', 'Did you mean `crab`?'],
  ['foes.crab.hpp', '1', 'Did you mean `hp`?'],
  ['foes.crab.extends', 'eel', 'no field'],
  ['foes.crab.friends', 'eal', 'Did you mean `eel`?'],
])('%s=%s is refused', (name, value, words) => {
  const attempt = () => begun({ [name]: value });
  expect(attempt).toThrow(UsageError);
  expect(attempt).toThrow(expect.toSatisfy(({ message, help }) => `${message} ${help}`.includes(words)));
});

test('a variable of that full id wins', async () => {
  const inner = 'foes: { scenes: { crab: { variables: { hp: 0 }, text: "${hp}" } } }';
  const pack = await packOf(SHORE.replace('scenes:\n', `scenes:\n  ${inner}\n`));
  const { view } = play(pack, [], { set: { 'foes.crab.hp': 7 } });
  expect(view).toMatchObject({ variables: { 'foes.crab.hp': 7 }, prompt: { question: expect.stringMatching(/^2,/) } });
});

test('a saved setting follows `renamed`, and is dropped with a warning if it no longer fits', async () => {
  const save = begun({ 'foes.crab.hp': 5 }).save();
  const renamed = await packOf(`${SHORE.replaceAll('crab', 'lobster')}renamed: { foes: { crab: lobster } }\n`);
  expect(shown(Game.restore(renamed, save))).toMatch(/^5, 5, 9/);
  const stricter = Game.restore(await packOf(SHORE.replace('minimum: 1', 'enum: [2, 9]')), save);
  expect(shown(stricter)).toMatch(/^2, 2, 9/);
  expect(stricter.warnings).toMatchObject([{ message: expect.stringContaining('`foes.crab.hp`') }]);
});

test('solve, simulate and tests take it', async () => {
  const set = { 'foes.crab.hp': 4, 'foes.crab.kills': 1 };
  expect(solve(shore, { set }).best.win).toBeCloseTo(1 / 4, 12);
  expect(simulate(shore, { set: { 'foes.crab.hp': 1 }, runs: 50 }).winRate).toBe(1);
  const tests = `tests:
    - { name: A, set: { foes.crab.hp: 5 }, solve: { best_win: { exactly: 0.2 }, always: foes.king.hp == 5 } }
    - { name: B, set: { foes.crab.friends: [eel] }, play: { expect: foes.eel in foes.crab.friends } }
    - { name: C, set: { foes.crab.friends: [eal] }, play: wait }`;
  expect([...runTests(await packOf(SHORE + tests))].map(({ status }) => status)).toEqual([
    'passed',
    'passed',
    'failed',
  ]);
});

test("a plugin's own keys can be set, at any depth", async () => {
  const honey = await bundled('honey');
  const walk = (set: Record<string, any>) => play(honey, ['1', 'wait', 'wait', 'wait'], { set }).view.picture!.rows;
  expect(walk({ 'pieces.bee.moves.speed': 0 })).not.toEqual(walk({ 'pieces.bee.moves.speed': 2 }));
});
