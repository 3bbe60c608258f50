import type { View } from 'turnwright';
import { expect, test } from 'vitest';
import { play } from '../../support/packs';
import { walk, world } from './world';

/** The rows, with `!` where a hostile piece can be next and `?` where it can be later. */
function marked({ picture }: View): string {
  const cells = picture!.rows.map((row) => [...row]);
  for (const { x, y, isNext } of picture!.threats!) cells[y]![x] = isNext ? '!' : '?';
  return cells.map((row) => row.join('')).join(' ');
}

test.each([
  ['moves: chase', '@.... ...g. .....', '@.!!! ..!!! ..!!!'],
  ['moves: chase', '@..#. ...g# .....', '@..#. ..!!# ..!!.'],
  ['moves: { style: wander, speed: 2 }', '@....g.', '@..!!!!'],
  ['moves: { style: chase, speed: 0.5 }', '@..g.', '@.?!?'],
  ['moves: { style: chase, speed: 2, crosses: wall }', '@..#g', '@.!#!'],
  ['moves: { style: patrol, heading: south }', '@.. .g. ...', '@!. .!. .!.'],
  ['moves: rest', '@.g.', '@.!.'],
  ['once: true', '@.g.', '@.!.'],
  ['hidden: true', '@.g.', '@...'],
])('a hostile piece with %s on %s', async (keys, rows, expected) => {
  const pack = await world({
    rows,
    pieces: { g: `symbol: g, hostile: true, ${keys}`, e: 'symbol: e, hostile: true' },
    map: 'scatter: { e: { chance: 0 } }',
  });
  expect(marked(walk(pack).view)).toBe(expected);
});

test('the player is never met on a cell that was not marked for the next move', async () => {
  const g = 'symbol: g, hostile: true, moves: { style: chase, speed: 0.7, range: 2 }, meet: { do: n += 1 }';
  const { game } = play(await world({ rows: '@..#... ...g..# .#...g. g......', pieces: { g } }));
  for (let turn = 1; turn < 300; turn++) {
    const { picture, variables, prompt } = game.view();
    const open = prompt!.choices!.filter(({ enabled }) => enabled);
    const after = game.answer(open[((turn * turn) % 97) % open.length]!.id);
    if (after.variables.n !== variables.n)
      expect(picture!.threats).toContainEqual({ ...after.picture!.focus, isNext: true });
  }
  expect(game.view().variables.n).toBeGreaterThan(10);
});

test('a picture has descriptions, landmarks and a warning in words, and a corner has its own reason', async () => {
  const pieces = {
    home: "symbol: H, landmark: true, description: 'after ${n}'",
    g: 'symbol: g, hostile: n == 0, moves: wander',
  };
  const { view } = walk(await world({ rows: '@.g.H #..#H', pieces, more: 'grid: { corner_reason: Too tight. }' }));
  expect(view.picture).toMatchObject({
    landmarks: [{ symbol: 'H', x: 4, y: 0 }],
    caption: expect.stringContaining('Danger: east.'),
  });
  expect(view.picture!.legend).toContainEqual({ symbol: 'H', name: 'home', description: 'after 0' });
  const reasons = Object.fromEntries(view.prompt!.choices!.map(({ id, reason }) => [id, reason]));
  expect(reasons).toMatchObject({ south_east: 'Too tight.', south: 'In the way: wall.' });
});
