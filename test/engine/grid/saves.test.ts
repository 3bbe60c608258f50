import fc from 'fast-check';
import { Game, SaveError } from 'turnwright';
import { expect, test } from 'vitest';
import { bundled, play, someAnswer } from '../../support/packs';
import { rowsOf, walk, world, type World } from './world';

const pieces = { coin: 'symbol: o, pickup: true', imp: 'symbol: i, moves: rest' };
const asJson = (game: Game) => JSON.parse(JSON.stringify(game.save()));

/** A game that has taken the first coin of `@o.oi`, loaded into edited content. */
async function loadedInto(edited: World) {
  const { game } = walk(await world({ rows: '@o.oi', pieces }), 'ee');
  return Game.restore(await world({ pieces, ...edited }), asJson(game));
}

test('equal states are equal as JSON, whatever the way there', async () => {
  const pack = await world({ rows: 'o@o', pieces });
  const state = (letters: string) => JSON.stringify(walk(pack, letters).game.save().plugins);
  expect(state('ewwe')).toBe(state('weew...'));
});

test('after an edit, what was taken stays taken and what was drawn is there', async () => {
  const game = await loadedInto({ rows: '@o.oi o#...' });
  expect([rowsOf(game.view()), game.warnings]).toEqual(['..@oi o#...', []]);
  expect(rowsOf((await loadedInto({ rows: '.#@o#' })).view())).toBe('.#@o#');
});

test.each(['@o#oi', '@#.oi', '@o'])(
  'a player who is walled in or off the map by %s goes to the start',
  async (rows) => {
    const game = await loadedInto({ rows });
    expect(game.view().picture!.focus).toEqual({ x: 0, y: 0 });
    expect(game.warnings.map(({ message }) => message)).toEqual([expect.stringContaining('redrawn')]);
  },
);

test.each([
  ['a row on top', '#..o# @o.oi', '#..o# ..@oi'],
  ['columns at the left', '..#@o.oi', '..#..@oi'],
  ['a ring', '####### #@o.oi# #######', '####### #..@oi# #######'],
  ['a column in the middle', '@.o.oi', '...@oi'],
  ['one other cell', '@o.#i', '..@#i'],
])('a game moves with a drawing that has gained %s', async (_, rows, shown) => {
  const game = await loadedInto({ rows });
  expect([rowsOf(game.view()), game.warnings]).toEqual([shown, []]);
});

test('a drawing that has grown and changed is named in a warning', async () => {
  const game = await loadedInto({ rows: '..... @o.#i' });
  expect(game.warnings.map(({ message }) => message)).toEqual([
    expect.stringMatching(/The map `\w+` has been redrawn/),
  ]);
});

test('a piece with a new id needs `renamed`', async () => {
  const edited = { rows: '@o.oi', pieces: { penny: pieces.coin, elf: pieces.imp } };
  await expect(loadedInto(edited)).rejects.toThrow(/`coin`, which the game no longer has/);
  const game = await loadedInto({ ...edited, more: 'renamed: { pieces: { coin: penny, imp: elf } }' });
  expect(rowsOf(game.view())).toBe('..@oi');
});

test('saving, loading and undoing at any move change nothing', async () => {
  const pack = await bundled('honey');
  const { game } = play(pack, ['forest.floody_place']);
  for (let move = 0; move < 60 && !game.view().ending; move++) {
    const answer = someAnswer(game.view(), move * move);
    const loaded = Game.restore(pack, asJson(game));
    expect(loaded.view()).toEqual(game.view());
    game.answer(someAnswer(game.view(), move));
    game.undo();
    expect(loaded.answer(answer)).toEqual(game.answer(answer));
  }
  expect(game.turns).toBeGreaterThan(10);
});

test('a damaged state is refused as a save, or else plays on', async () => {
  const pack = await bundled('honey');
  const { game } = play(pack, ['forest.sunny_glade', 'east', 'east', 'east', 'south']);
  const paths = (value: any): string[][] =>
    typeof value === 'object' && value
      ? [[], ...Object.keys(value).flatMap((key) => paths(value[key]).map((path) => [key, ...path]))]
      : [[]];
  const junk = [null, -1, 0, 23, 5000, 1e300, 0.5, '', 'pooh', 'bee', 'tree', 'constructor', true, [], {}];
  const places = paths(asJson(game).plugins).slice(1);
  let refused = 0;
  fc.assert(
    fc.property(fc.constantFrom(...places), fc.constantFrom<unknown>(...junk), fc.boolean(), (path, value, redrawn) => {
      const save = asJson(game);
      if (redrawn) save.plugins.grid.board.stamp = 0;
      path.slice(0, -1).reduce((part, key) => part[key], save.plugins)[path.at(-1)!] = value;
      let loaded: Game;
      try {
        loaded = Game.restore(pack, save);
      } catch (error) {
        expect(error).toBeInstanceOf(SaveError);
        expect((error as Error).message).not.toContain('could not read');
        return void refused++;
      }
      for (let move = 0; move < 5 && !loaded.view().ending; move++) loaded.answer(someAnswer(loaded.view(), move));
    }),
    { seed: 1, numRuns: 600 },
  );
  expect(refused).toBeGreaterThan(300);
});
