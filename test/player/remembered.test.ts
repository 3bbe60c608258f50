import { forget, hasRemembered } from '@turnwright/player/remembered';
import { listSaves, memoryStore, readStored, Session, type Store } from '@turnwright/player';
import { mergeRemembered } from '@turnwright/engine/runtime/stored/remembered';
import { Game } from 'turnwright';
import { expect, test } from 'vitest';
import { dedent, load, packOf } from '../support/packs';

const GAME = dedent(`
  kinds:
    foes: { fields: {} }
  foes: { crab: {}, eel: {} }
  variables:
    wins: { start: 0, max: 10, remember: true }
    beaten: { list: foes, remember: true }
    boasts: { list: text, remember: true }
    coins: 0
  scenes:
    hall:
      text: Hall.
      choices:
        fight:
          for: foe in foes
          label: Fight
          do: [wins += 1, coins += 1, beaten += foe, "boasts += 'Well, well'"]
          again: true
        stop: { label: Stop, end: done }
  endings:
    done: { result: win, text: Done. }
`);
const pack = await packOf(GAME);

function played(store: Store, answers: string[], options = {}) {
  const session = Session.start(pack, { store, ...options });
  for (const answer of answers) session.answer(answer);
  return session;
}

function veteran() {
  const store = memoryStore();
  played(store, ['fight.crab', 'fight.eel', 'stop']);
  return store;
}

const startOf = (store: Store, of = pack) => Session.start(of, { store }).view.variables;

test('a new game begins with the values that the last one ended with, and its recording holds them', () => {
  const store = veteran();
  played(store, ['fight.crab']);
  const { view, game } = played(store, []);
  expect(view.variables).toEqual({ wins: 2, beaten: ['crab', 'eel'], boasts: ['Well, well', 'Well, well'], coins: 0 });
  expect(Game.begin(pack, JSON.parse(JSON.stringify(game.recording()))).view()).toEqual(view);
});

test('such a game is no practice, and passes its values on after a save and a load', () => {
  const store = veteran();
  played(store, ['fight.crab']);
  const [saved] = listSaves(store);
  const session = Session.resume(pack, readStored(store, saved!.key), { store }, saved);
  session.answer('stop');
  expect([session.rank, startOf(store).wins]).toEqual([1, 3]);
});

test.each([{ seed: 1 }, { practice: true }, { set: { coins: 5 } }])(
  'a game with %o neither reads nor spoils them',
  (options) => {
    const store = veteran();
    expect(played(store, ['stop'], options).view.variables.wins).toBe(0);
    expect(startOf(store).wins).toBe(2);
  },
);

test('a seeded game leaves its values where there are none to spoil, also when it ends again after an undo', () => {
  const store = memoryStore();
  const session = played(store, ['fight.eel', 'stop'], { seed: 1 });
  session.undo();
  for (const answer of ['fight.eel', 'stop']) session.answer(answer);
  expect(startOf(store).wins).toBe(2);
});

test.each<[string, string, unknown, unknown, unknown, unknown]>([
  // What is kept, what the game began with, what it ends with, and what is kept then.
  ['nothing has changed since', 'wins', 4, 4, 2, 2],
  ['a number rose', 'wins', 4, 0, 1, 4],
  ['a number rose further', 'wins', 4, 1, 6, 6],
  ['a number fell', 'wins', 4, 8, 6, 4],
  ['the game left it alone', 'wins', 4, 1, 1, 4],
  ['a list gained and lost', 'boasts', ['a', 'b', 'c'], ['a', 'b'], ['b', 'd'], ['b', 'c', 'd']],
  ['an addition is there already', 'boasts', ['a', 'a', 'b'], ['a'], ['a', 'a'], ['a', 'a', 'b']],
  ['an older save has less', 'wins', 4, undefined, 1, 4],
  ['an older save has more', 'wins', 4, undefined, 5, 5],
  ["an older save's list differs", 'boasts', ['a', 'b'], undefined, ['c'], ['a', 'b', 'c']],
  ['a list has entries of another pack', 'beaten', ['crab', 'orc'], ['crab'], ['eel'], ['eel', 'orc']],
])('merging, where %s', (_, name, kept, began, now, merged) => {
  const result = mergeRemembered(pack, { [name]: kept, theirs: 1 }, { [name]: began }, { [name]: now });
  expect(result).toEqual({ [name]: merged, theirs: 1 });
});

test('another pack with the same id and names keeps its own values', async () => {
  const store = veteran();
  const other = await packOf(GAME.replace('list: text', 'list: number').replace("'Well, well'", '7'));
  const session = Session.start(other, { store });
  for (const answer of ['fight.eel', 'stop']) session.answer(answer);
  expect([startOf(store).boasts, startOf(store, other).boasts]).toEqual([['Well, well', 'Well, well'], [7]]);
});

test('`remember: now` keeps what play does at once, up or down, and undo takes nothing back', async () => {
  const yaml = GAME.replace('coins: 0', 'coins: { start: 0, remember: now }');
  const [store, shop] = [
    memoryStore(),
    await packOf(yaml.replace('stop: {', 'pay: { label: Pay, do: [coins -= 1], again: true }\n      stop: {')),
  ];
  const session = Session.start(shop, { store });
  const kept = ['fight.eel', 'fight.eel', 'undo', 'fight.eel', 'pay', 'stop'].map((move) => {
    if (move === 'undo') session.undo();
    else session.answer(move);
    return startOf(store, shop).coins;
  });
  expect(kept).toEqual([1, 2, 2, 2, 1, 1]);
});

test('they can be forgotten', () => {
  const store = veteran();
  expect([hasRemembered(store, pack), forget(store, pack), hasRemembered(store, pack)]).toEqual([true, true, false]);
  expect(startOf(store).wins).toBe(0);
});

test.each<[string, (game: string) => string, object]>([
  [
    'follow a renamed variable',
    (game) => `${game.replaceAll('wins', 'won')}renamed: { variables: { wins: won } }`,
    { won: 2 },
  ],
  [
    'follow a renamed entry',
    (game) => `${game.replace('eel', 'ray')}renamed: { foes: { eel: ray } }`,
    { beaten: ['crab', 'ray'] },
  ],
  ['lose an entry that has gone', (game) => game.replace(', eel: {}', ''), { beaten: ['crab'] }],
  ['are clamped', (game) => game.replace('max: 10', 'max: 1'), { wins: 1 }],
  [
    'are dropped with another type',
    (game) => game.replace('list: text', 'list: number').replace("'Well, well'", '1'),
    { boasts: [], wins: 2 },
  ],
  ['are dropped without `remember`', (game) => game.replace('10, remember: true', '10'), { wins: 0 }],
  [
    'give way where they would stop the game',
    (game) => game.replace('Hall.', '${1 / (wins - 2)}'),
    { wins: 0, beaten: [] },
  ],
])('kept values %s', async (_, edit, variables) => {
  expect(startOf(veteran(), await packOf(`${edit(GAME)}\n`))).toMatchObject(variables);
});

test.each(['', 'null', '{ "format": 1, "values": 3 }', '{ "format": 1, "values": { "wins": [], "beaten": [[]] } }'])(
  'the stored text %j blocks no game',
  (text) => {
    const store = memoryStore();
    store.write('remembered/case.json', text);
    expect(played(store, ['fight.eel', 'stop']).view.variables.wins).toBe(1);
    expect(startOf(store).wins).toBe(1);
  },
);

test('the state of a kind cannot be remembered', async () => {
  const { diagnostics } = await load(GAME.replace('fields: {}', 'state: { hp: { start: 1, remember: true } }'));
  expect(diagnostics).toMatchObject([{ code: 'conflicting-keys', line: 2, help: expect.stringContaining('list') }]);
});
