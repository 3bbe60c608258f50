import { expect, test } from 'vitest';
import { rowsOf, walk, world } from './world';

const creature = (moves: string, more = '') => ({ imp: `symbol: i, moves: ${moves}, meet: { do: n += 1 }, ${more}` });

/** The map after each of so many waits. */
async function film(rows: string, pieces: Record<string, string>, count: number, seed = 1) {
  const { game } = walk(await world({ rows, pieces }), '', { seed });
  return Array.from({ length: count }, () => rowsOf(game.answer('wait')));
}

test('a patrol goes to and fro', async () => {
  expect(await film('@#i..', creature('patrol'), 5)).toEqual(['@#.i.', '@#..i', '@#.i.', '@#i..', '@#.i.']);
});

test('a drifter keeps its heading until it is stopped, and a wanderer does not', async () => {
  const rows = '@#...... ##i..... ##......';
  for (const seed of [1, 2, 3]) {
    const frames = await film(rows, creature('{ style: drift, heading: east }'), 6, seed);
    expect(frames[4]).toBe('@#...... ##.....i ##......');
    expect(frames[5]).not.toBe(frames[4]);
  }
  const walks = await Promise.all([1, 2, 3, 4, 5, 6].map((seed) => film(rows, creature('wander'), 3, seed)));
  expect(new Set(walks.map(String)).size).toBeGreaterThan(2);
});

test.each([
  ['0', [9, 9, 9]],
  ['1 / 3', [9, 9, 8]],
  ['2 / 3', [9, 8, 7]],
  ['1.5', [8, 6, 5]],
  ['n + 2', [7, 5, 3]],
])('a speed of %s is kept exactly', async (speed, columns) => {
  const frames = await film('@........i', creature(`{ style: chase, speed: ${speed} }`), 3);
  expect(frames.map((row) => row.indexOf('i'))).toEqual(columns);
});

test('a wall holds up a chaser, a hunter goes round it, and a ghost goes through', async () => {
  const met = async (moves: string) =>
    walk(await world({ rows: '@#i .#. ...', pieces: creature(moves, 'once: true') }), '......').view.variables.n;
  expect([await met('chase'), await met('hunt'), await met('{ style: chase, crosses: wall }')]).toEqual([0, 1, 1]);
});

test('a piece flees within its range, and otherwise rests', async () => {
  const frames = await film('@i....', creature('{ style: flee, range: 2, otherwise: rest }'), 3);
  expect(frames).toEqual(['@.i...', '@..i..', '@..i..']);
});

test('a piece passes over what does not block it, unless it avoids that', async () => {
  const coin = { coin: 'symbol: o' };
  expect(await film('@..oi', { ...coin, ...creature('chase') }, 2)).toEqual(['@..i.', '@.io.']);
  expect(await film('@..oi', { ...coin, ...creature('{ style: chase, avoids: coin }') }, 1)).toEqual(['@..oi']);
});

test('pieces move in reading order, and never onto each other', async () => {
  expect(await film('ii..@', creature('chase'), 2)).toEqual(['i.i.@', '.i.i@']);
});

test('a pursuer that stays meets a waiting player once in each turn', async () => {
  const pack = await world({ rows: '@i', pieces: creature('{ style: chase, speed: 3 }') });
  expect(walk(pack, '...').view.variables.n).toBe(3);
});

test('a piece that moves and blocks meets the player from the next cell', async () => {
  const { game, view } = walk(await world({ rows: '@.i', pieces: creature('chase', 'blocks: true') }), '..');
  expect([rowsOf(view), view.variables.n]).toEqual(['@i.', 1]);
  expect(game.answer('east').error).toContain('In the way: imp.');
});
