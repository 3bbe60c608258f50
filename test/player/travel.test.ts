import { Session, travel } from '@turnwright/player';
import { expect, test } from 'vitest';
import { world, type World } from '../engine/grid/world';

const pieces = {
  coin: 'symbol: c, pickup: true, meet: { text: A coin. }',
  door: 'symbol: D, goal: true',
  pit: 'symbol: o, hostile: true',
  ogre: 'symbol: g, hostile: true, moves: { style: chase, range: 0, otherwise: rest }',
  glass: 'symbol: x, hidden: true, blocks: true',
};

async function travelled(rows: string, x: number, y: number, more: Partial<World> = {}) {
  const session = Session.start(await world({ rows, pieces, ...more }), { seed: 1 });
  const arrived = travel(session, { x, y });
  return { arrived, error: session.error, answers: session.recording().answers.join(' ') };
}

test.each<[string, string, number, number, string]>([
  ['takes the fewest moves, diagonals included', '@... .... ...D', 3, 2, 'south_east south_east east'],
  ['cuts no corner', '@#D ...', 2, 0, 'south east east north'],
  ['goes round what it would meet', '@cD ...', 2, 0, 'south_east north_east'],
  ['goes round a trap', '@oD ...', 2, 0, 'south_east north_east'],
  ['steps into danger that is next to the player and asked for', '@oD', 1, 0, 'east'],
])('travel %s', async (_, rows, x, y, answers) => {
  expect(await travelled(rows, x, y)).toEqual({ arrived: true, answers });
});

test.each<[string, string, string, RegExp | undefined]>([
  ['short of a hostile piece', '@...gD', 'east east', /Danger/],
  ['when there is something to read', '@.c..D', 'east east', undefined],
  ['at a hidden wall, which it did not know of', '@.x..D ......', 'east', /in the way/],
  ['at once where the only way is through a goal', '@.D...', '', /no way/],
])('travel stops %s', async (_, rows, answers, error) => {
  expect(await travelled(rows, 5, 0)).toEqual({
    arrived: false,
    answers,
    error: error && expect.stringMatching(error),
  });
});

test.each([
  [9, 0],
  [-1, 0],
  [0.5, 0],
  [2, 0],
])('there is no way to %d, %d', async (x, y) => {
  expect(await travelled('@D#', x, y)).toMatchObject({ arrived: false, answers: '' });
});

test('travel stops when the game ends', async () => {
  const more = { walk: 'after: n += 1', more: 'endings: { late: { result: lose, text: Late., when: n == 2 } }' };
  expect(await travelled('@....D', 5, 0, more)).toMatchObject({ arrived: false, answers: 'east east' });
});
