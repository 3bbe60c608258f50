import { bestScores, memoryStore, Session, type Store } from '@turnwright/player';
import type { Pack } from 'turnwright';
import { beforeAll, expect, test } from 'vitest';
import { COUNTER } from '../terminal/screen/packs';
import { packOf } from '../support/packs';

let pack: Pack;
beforeAll(async () => void (pack = await packOf(COUNTER)));

function played(store: Store, ...answers: string[]) {
  const session = Session.start(pack, { store });
  for (const answer of answers) session.answer(answer);
  return session;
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
