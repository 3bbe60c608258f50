import { Fault, Game } from 'turnwright';
import { describe, expect, test } from 'vitest';
import { load, play } from '../../support/packs';
import { rowsOf, walk, world, worldText, type World } from './world';

const note = (word: string) => `"log += '${word} '"`;

describe('one move', () => {
  const shop: World = {
    rows: '@s.i',
    pieces: {
      shop: `symbol: s, meet: { do: ${note('shop')}, goto: counter }`,
      imp: `symbol: i, once: true, moves: { style: chase, speed: 2 }, meet: { do: ${note('imp')} }`,
    },
    walk: `before: ${note('before')}, after: ${note('after')}`,
    scenes: `counter: { choices: { buy: { label: Buy, do: ${note('buy')} } } }`,
  };

  test('a meeting opens a scene, and the move goes on when that finishes', async () => {
    expect((await load(worldText(shop))).diagnostics).toEqual([]);
    const { game, view } = walk(await world(shop), 'e');
    expect([view.prompt!.scene, view.variables.log, rowsOf(view)]).toEqual(['counter', 'before shop ', '.@.i']);
    const back = game.answer('buy');
    expect([back.prompt!.type, back.variables.log]).toEqual(['walk', 'before shop buy imp after ']);
    expect(game.answer('wait').variables.log).toBe('before shop buy imp after before after ');
  });

  test('a game saved in that scene finishes the move too', async () => {
    const pack = await world(shop);
    const { game } = walk(pack, 'e');
    const loaded = Game.restore(pack, JSON.parse(JSON.stringify(game.save())));
    expect(loaded.answer('buy')).toEqual(game.answer('buy'));
  });

  test('`clear` leaves the walk and drops the rest of the move', async () => {
    const pieces = { ...shop.pieces, shop: 'symbol: s, meet: { goto: counter, clear: true }' };
    const scenes = 'counter: { choices: { buy: { label: Buy, goto: hall } } }';
    const { game } = walk(await world({ ...shop, pieces, scenes }), 'e');
    expect(game.answer('buy').variables.log).toBe('before ');
    expect(game.save().waiting).toEqual([]);
  });

  test('an exit in `before` calls the move off', async () => {
    const pack = await world({ rows: '@..', walk: 'before: [n += 1, { if: n == 1, then: { again: true } }]' });
    expect(rowsOf(walk(pack, 'ee').view)).toBe('.@.');
  });

  test('a fault undoes the whole move', async () => {
    const { game } = walk(
      await world({ rows: '@o', pieces: { coin: 'symbol: o, pickup: true, meet: { do: n /= n }' } }),
    );
    const before = game.save();
    expect(() => game.answer('east')).toThrow(Fault);
    expect(game.save()).toEqual(before);
  });

  test('a walk with no map is a fault that says what to write', async () => {
    const pack = await world({ rows: '@', walk: 'after: { leave_map: true }' });
    expect(() => walk(pack, '.')).toThrow(
      expect.objectContaining({ diagnostic: expect.objectContaining({ code: 'no-map' }) }),
    );
  });
});

describe('steps', () => {
  test('a portal leads to the nearest other portal', async () => {
    const pack = await world({ rows: '@o#o.#o', pieces: { portal: 'symbol: o, meet: { do: { teleport: portal } }' } });
    expect(rowsOf(walk(pack, 'e').view)).toBe('.o#@.#o');
    expect(rowsOf(walk(pack, 'eew').view)).toBe('.@#o.#o');
  });

  test('a lever takes away the nearest gate, or all of them', async () => {
    const pull = async (more: string) => {
      const lever = `symbol: l, meet: { do: { remove_piece: gate, ${more} } }`;
      const pieces = { lever, gate: 'symbol: G, blocks: true', rubble: 'symbol: r' };
      return rowsOf(walk(await world({ rows: 'G@lG', pieces }), 'e').view);
    };
    expect([await pull(''), await pull('all: true, leave: rubble')]).toEqual(['G.@.', 'r.@r']);
  });

  test('pieces are placed within reach, at a distance, and while there is room', async () => {
    const walkKeys = 'after: { place_piece: coin, count: 9, distance: 2 }';
    const pack = await world({ rows: '@...#.', pieces: { coin: 'symbol: o' }, walk: walkKeys });
    expect(rowsOf(walk(pack, '.').view)).toBe('@.oo#.');
  });

  test('`scatter` places some at the start, and more up to `max`', async () => {
    const map = 'scatter: { coin: { count: 2, chance: 1, max: 4 } }';
    const pack = await world({ rows: '@........', pieces: { coin: 'symbol: o' }, map });
    const coins = (letters: string) => rowsOf(walk(pack, letters).view).match(/o/g)!.length;
    expect(['', '.', '.....'].map(coins)).toEqual([2, 3, 4]);
  });

  test.each([
    ['remember: true', '..@'],
    ['remember: false', '.o@'],
  ])('stairs lead to another map and back, with %s', async (map, expected) => {
    const pack = await world({
      rows: '@o>',
      map,
      maps: 'cellar: { name: Cellar, layout: "@.<." }',
      pieces: {
        coin: 'symbol: o, pickup: true',
        down: 'symbol: ">", meet: { do: { enter: maps.cellar, at: up } }',
        up: 'symbol: <, meet: { do: { enter: maps.room, at: down } }',
      },
      walk: 'after: n += 1 if map_is(maps.cellar) else 0',
    });
    expect(walk(pack, 'ee').view.picture).toMatchObject({ title: 'Cellar', rows: ['..@.'] });
    const { view } = walk(pack, 'eeew');
    expect([rowsOf(view), view.variables.n]).toEqual([expected, 2]);
  });

  test('a hidden trap shows once it is sprung', async () => {
    const pack = await world({ rows: '@^.^', pieces: { trap: 'symbol: ^, hidden: true, meet: { do: n += 1 }' } });
    expect([rowsOf(walk(pack).view), rowsOf(walk(pack, 'ee').view)]).toEqual(['@...', '.^@.']);
  });
});

test('functions tell where the player is and what is left', async () => {
  const row = '${player_row()} ${player_column()} ${count_pieces(pieces.coin)} ${distance_to(pieces.coin)} ${on_map()}';
  const pack = await world({
    rows: '@o... ....o',
    pieces: { coin: 'symbol: o, pickup: true', gate: 'symbol: G, blocks: count_pieces(pieces.coin) > 0' },
    scenes: 'porch: { choices: { go: { label: Go, goto: hall } } }',
    more: `panels: { place: { title: Place, rows: "${row}" } }`,
  });
  const shown = ({ view }: any) => view.panels[0].rows[0].text;
  expect(shown(walk(pack, 'e'))).toBe('1 2 1 3 true');
  expect(shown(play(pack, [], { start: 'porch' }))).toBe('0 0 0 1024 false');
});

test('the picture has looks, a focus and a caption', async () => {
  const pieces = { me: 'symbol: "@", name: Ann, color: red', gem: 'symbol: 💎, name: Gem, pickup: true, glyph: <>' };
  const { view } = walk(await world({ rows: '💎#💎 @..', pieces, more: 'grid: { light: n - 1 }' }), 'ee');
  expect(view.picture).toEqual({
    title: 'Room',
    rows: ['💎#💎', '..@'],
    legend: [
      { symbol: '@', name: 'Ann', color: 'red' },
      { symbol: '.', color: 'gray' },
      { symbol: '#', name: 'wall' },
      { symbol: '💎', name: 'Gem', glyph: '<>' },
    ],
    focus: { x: 2, y: 1 },
    light: 0,
    caption: 'Row 2, column 3. Open: north, west. Nearest: Gem, 1 north.',
  });
});

describe('checks', () => {
  const codes = async (parts: World) => (await load(worldText(parts))).diagnostics.map(({ code }) => code);
  const goal = 'symbol: X, goal: true';

  test.each<[string, World, string]>([
    ['a symbol used twice', { rows: '@?', pieces: { rock: 'symbol: "#"' } }, 'duplicate-id'],
    ['a symbol of two characters', { rows: '@r', pieces: { rock: 'symbol: rr' } }, 'out-of-bounds'],
    ['a space as a symbol', { rows: '@', pieces: { rock: 'symbol: " "' } }, 'bad-value'],
    ['rules for the player', { rows: '@', pieces: { me: 'symbol: "@", blocks: true' } }, 'conflicting-keys'],
    ['a misspelt piece', { rows: '@', map: 'scatter: { wal: 1 }' }, 'unknown-entry'],
    ['a chance in percent', { rows: '@', map: 'scatter: { wall: { chance: 5 } }' }, 'out-of-bounds'],
    ['a scatter that never happens', { rows: '@', map: 'scatter: { wall: { max: 5 } }' }, 'missing-key'],
    [
      'a range for a wanderer',
      { rows: '@', pieces: { a: 'symbol: a, moves: { style: wander, range: 2 }' } },
      'conflicting-keys',
    ],
    [
      'a meeting with a wall',
      { rows: '@', pieces: { a: 'symbol: a, blocks: true, meet: { text: Hi }' } },
      'unreachable-step',
    ],
    ['dice in `blocks`', { rows: '@', pieces: { a: 'symbol: a, blocks: chance(0.5)' } }, 'dice-not-allowed'],
    ['a map for a piece', { rows: '@', walk: 'after: n = distance_to(maps.room)' }, 'type-mismatch'],
  ])('%s', async (_, parts, code) => {
    expect(await codes(parts)).toEqual([code]);
  });

  test.each<[string, World]>([
    ['a door with a condition', { rows: '@DX', pieces: { goal, door: 'symbol: D, blocks: n == 0' } }],
    ['a wall that can be removed', { rows: '@#X', pieces: { goal }, walk: 'after: { remove_piece: wall }' }],
    ['a portal', { rows: '@o#oX', pieces: { goal, portal: 'symbol: o, meet: { do: { teleport: portal } }' } }],
    [
      'a teleport from anywhere',
      { rows: '@#oX', pieces: { goal, pad: 'symbol: o' }, walk: 'after: { teleport: pad }' },
    ],
    ['a goal that turns up', { rows: '@.', pieces: { goal }, map: 'scatter: { goal: 1 }' }],
    [
      'a pickup that flies',
      { rows: '@#a', pieces: { a: 'symbol: a, pickup: true, moves: { style: chase, crosses: wall }' } },
    ],
    ['a diagonal between two goals', { rows: '@X Xa', pieces: { goal, a: 'symbol: a, pickup: true' } }],
  ])('no false alarm for %s', async (_, parts) => {
    expect(await codes(parts)).toEqual([]);
  });
});
