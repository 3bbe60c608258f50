import { describe, expect, test } from 'vitest';
import { patchAround, resized } from '../../packages/studio/src/views/painter/cells';
import { mapGame } from './map-game';
import { workerOn } from './worker';

function painterOn(files: Record<string, string>, id = 'yard', bundled: string[] = []) {
  const worker = workerOn(files, bundled);
  const paint = async (symbol: string, ...points: [number, number][]) =>
    worker.put(await worker.ask('paint', { id, edit: { symbol, points: points.map(([x, y]) => ({ x, y })) } }));
  return { ...worker, paint, painting: () => worker.ask('painting', id) };
}

const cellsOf = (rows: string) => rows.split(' ').map((row) => [...row]);

describe('a stroke changes its cells and nothing else', () => {
  test.each([
    ['CRLF', (text: string) => text.replaceAll('\n', '\r\n')],
    ['a byte-order mark', (text: string) => `\ufeff${text}`],
    ['spaces after a row', (text: string) => text.replace('#@..#', '#@..#  ')],
    ['a blank first line', (text: string) => text.replace('|\n', '|\n\n')],
    ['`|-` and a comment', (text: string) => text.replace('|\n', '|- # Mine.\n')],
    ['an anchor', (text: string) => text.replace('|\n', '&plan |\n')],
    ['no last line end', (text: string) => text.trimEnd()],
  ])('with %s', async (_, saved) => {
    const game = mapGame(['#####', '#@..#', '#..$#', '#####']);
    const { files, paint } = painterOn({ ...game, 'maps.yaml': saved(game['maps.yaml']) });
    const before = files['maps.yaml']!;
    await paint('🌲', [1, 1], [2, 1]);
    expect(files['maps.yaml']).toBe(before.replace('#@..#', '#@🌲.#'));
  });

  test('among emoji of several code points, and keeping their spelling', async () => {
    const { files, paint, painting } = painterOn(mapGame(['@🧑‍🌾🌲\ufe0f.$']));
    await paint('#', [3, 0]);
    expect(files['maps.yaml']).toContain('@🧑‍🌾🌲\ufe0f#$\n');
    expect((await painting()).cells).toEqual([['@', '🧑‍🌾', '🌲', '#', '$']]);
  });
});

test('the start moves', async () => {
  const { files, paint } = painterOn(mapGame(['@..', '..$']));
  await paint('@', [1, 0], [1, 1]);
  expect(files).toEqual(mapGame(['...', '.@$']));
});

test('a map whose goal is walled off is an error, and is still there to be painted', async () => {
  const { painting, paint } = painterOn(mapGame(['@🌲#.$']));
  const { cutOff, problems } = await painting();
  expect([...cutOff]).toEqual([0, 0, 0, 1, 1]);
  expect(problems).toMatchObject([{ cell: { x: 4, y: 0 }, diagnostic: { severity: 'error' } }]);
  await paint('.', [1, 0], [2, 0]);
  expect(await painting()).toMatchObject({ problems: [], cutOff: new Uint8Array(5) });
});

test('a piece that moves, or that is only scenery, is not marked as out of reach', async () => {
  const game = mapGame(['@$#b🧑‍🌾.']);
  const { painting } = painterOn({ ...game, 'bee.yaml': 'pieces:\n  bee: { symbol: b, moves: wander }\n' });
  expect([...(await painting()).cutOff]).toEqual([0, 0, 0, 0, 0, 1]);
});

test('a layout with a mistake gives that', async () => {
  expect((await painterOn(mapGame(['@.$', '..?'])).painting()).obstacle.code).toBe('unknown-symbol');
});

test.each([
  ['extends: yard', 'takes its layout from another'],
  ['layout: *plan', 'shared with `yard`'],
])('a map with `%s` gets a layout of its own', async (key, remark) => {
  const game = mapGame(['@.$', '...']);
  const maps = `${game['maps.yaml'].replace('|', '&plan |')}  lawn:\n    name: Lawn\n    ${key}\n`;
  const { paint, painting, ask } = painterOn({ ...game, 'maps.yaml': maps }, 'lawn');
  expect((await painting()).remark).toContain(remark);
  await paint('#', [0, 1]);
  expect((await painting()).cells).toEqual(cellsOf('@.$ #..'));
  expect((await ask('painting', 'yard')).cells).toEqual(cellsOf('@.$ ...'));
});

test("a base pack's map is changed by the mod's patch, which goes when the map is as it was", async () => {
  const mod = 'format: 1\nid: m\ntitle: M\nextends: honey\n';
  const { files, paint } = painterOn({ 'pack.yaml': mod }, 'sunny_glade', ['honey']);
  await paint('h', [2, 1]);
  expect(files['pack.yaml']).toMatch(/patch:\n {2}maps:\n {4}sunny_glade:\n {6}layout: \|\n {8}#+\n {8}#@h\.h/);
  await paint('.', [2, 1]);
  expect(files['pack.yaml']!.trimEnd()).toBe(mod.trimEnd());
});

test('a new map begins blank, ready to be painted', async () => {
  const { ask, put } = painterOn(mapGame(['@$']));
  put((await ask('addition', { what: 'maps', typed: { name: 'The Loft' } })).changes);
  expect((await ask('painting', 'the_loft')).cells.flat().join('')).toMatch(/^@\.{95}$/);
});

test('a new piece is tried out first', async () => {
  const { ask, files, put } = painterOn(mapGame(['@$']));
  await expect(ask('addPiece', { name: 'Rock', keys: { symbol: '#' } })).rejects.toThrow('has already');
  put((await ask('addPiece', { name: 'Wall', keys: { symbol: '1', blocks: true } })).changes);
  expect(files['pack.yaml']).toMatch(/wall_2:\n {4}name: Wall\n {4}symbol: ["']1["']\n {4}blocks: true\n/);
});

describe('resizing', () => {
  const FAR = { atLeft: false, atTop: false, keepsBorder: true };
  test.each([
    [{ width: 5, height: 4 }, '##### #@$.# #...# #####'],
    [{ width: 5, height: 4, atLeft: true, atTop: true }, '##### #...# #.@$# #####'],
    [{ width: 5, height: 4, keepsBorder: false }, '####. #@$#. ####. .....'],
    [{ width: 3, height: 3 }, '### #@# ###'],
    [{ width: 3, height: 2, atLeft: true, atTop: true, keepsBorder: false }, '@$# ###'],
  ])('%j', (resizing, rows) => {
    expect(resized(cellsOf('#### #@$# ####'), { ...FAR, ...resizing })).toEqual(cellsOf(rows));
  });

  test('never cuts off the start', async () => {
    const edit = { ...FAR, width: 1, height: 1 };
    await expect(workerOn(mapGame(['$.@'])).ask('paint', { id: 'yard', edit })).rejects.toThrow('cut off the start');
  });
});

test('a fill passes the start, but no corner', () => {
  expect(patchAround(cellsOf('.@.# ###.'), { x: 0, y: 0 }).map(({ x }) => x)).toEqual([0, 1, 2]);
});
