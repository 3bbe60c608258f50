import { bestScores, latestOf, listSaves, memoryStore, readStored, Session, type Store } from '@turnwright/player';
import type { Pack } from 'turnwright';
import { beforeAll, expect, test } from 'vitest';
import { COUNTER } from '../terminal/screen/packs';
import { packOf } from '../support/packs';

let pack: Pack;
beforeAll(async () => void (pack = await packOf(COUNTER)));

const turnsIn = (store: Store) => listSaves(store).map(({ turns }) => turns);

function played(store: Store, ...answers: string[]) {
  const session = Session.start(pack, { store });
  for (const answer of answers) session.answer(answer);
  return session;
}

function continued(store: Store, saved = latestOf(listSaves(store))!) {
  return Session.resume(pack, readStored(store, saved.key), { store }, saved);
}

test('the log has a passage for each answer, and undo takes one off', () => {
  const session = played(memoryStore(), '1', 'buy', 'SIGN', ' Ada ');
  expect(session.log).toMatchObject([
    { turn: 0, text: ['You have 0 coins.'], question: 'What now?' },
    { turn: 1, answer: 'Dig' },
    { turn: 2, answer: 'Sign the book', text: [] },
    { turn: 3, answer: 'Ada', asked: 'Your name?' },
  ]);
  session.undo();
  expect(session.log.map(({ answer }) => answer)).toEqual([undefined, 'Dig', 'Sign the book']);
});

test('a fault leaves the game as it was, and the recording runs into it', () => {
  const session = played(memoryStore(), 'dig');
  expect(() => session.answer('slip')).toThrow(/zero/);
  expect([session.game.turns, session.recording().answers]).toEqual([1, ['dig', 'slip']]);
});

test('two sessions that go on from one autosave do not write over each other', () => {
  const store = memoryStore();
  const first = played(store, 'dig');
  const second = continued(store);
  first.answer('dig');
  for (const answer of ['dig', 'dig']) second.answer(answer);
  expect(turnsIn(store)).toEqual([3, 2]);
});

test('an autosave that has moved on since it was listed is not retired', () => {
  const store = memoryStore();
  const first = played(store, 'dig');
  const [listed] = listSaves(store);
  first.answer('dig');
  continued(store, listed);
  expect(turnsIn(store)).toEqual([2, 2]);
});

test('a store that refuses is told of once, play goes on, and the old autosave stays until there is a new one', () => {
  const inner = memoryStore();
  played(inner, 'dig');
  let isFull = true;
  const write: Store['write'] = (key, text) => {
    if (isFull) throw new Error('storage is full');
    inner.write(key, text);
  };
  const session = continued({ ...inner, write });
  session.answer('dig');
  expect(session).toMatchObject({ isSaved: false, notices: [expect.stringContaining('storage is full')] });
  expect([session.saveAs('mine'), turnsIn(inner)]).toEqual([false, [1]]);
  isFull = false;
  session.answer('dig');
  expect([session.isSaved, turnsIn(inner)]).toEqual([true, [3]]);
});

test('a practice game sets no score, also after it was saved and loaded', () => {
  const store = memoryStore();
  Session.start(pack, { store, set: { gold: 99 } });
  continued(store).answer('stop');
  expect([played(store, 'dig', 'stop').rank, turnsIn(store)]).toEqual([1, []]);
  expect(bestScores(store, pack)).toMatchObject([{ score: 1 }]);
});

test('of abandoned openings only the last is kept, and every longer game', () => {
  const store = memoryStore();
  for (const digs of [5, 1, 4, 6, 2, 0, 0]) played(store, ...Array(digs).fill('dig'));
  expect(turnsIn(store)).toEqual([0, 2, 6, 5]);
});

test('a refusal has no backticks', () => {
  expect(played(memoryStore(), 'buy').error).toBe('"Buy a boat" is not possible now. A boat costs five.');
});

test('an ending can name itself and its score, which the best scores keep', async () => {
  const keys = "title: 'Home with ${gold}', score_label: Savings, score_text: '${money(gold)}', ";
  const [store, named] = [memoryStore(), await packOf(COUNTER.replace('score: gold, ', (score) => score + keys))];
  const session = Session.start(named, { store });
  for (const answer of ['dig', 'stop']) session.answer(answer);
  expect(session.view.ending).toMatchObject({ score: 1, title: 'Home with 1', scoreLabel: 'Savings', scoreText: '$1' });
  expect(bestScores(store, named)).toMatchObject([{ title: 'Home with 1', scoreText: '$1' }]);
});
