import { expect, test } from 'vitest';
import { Game, solve } from 'turnwright';
import { load, packOf, playSaving } from '../../support/packs';
import { rowsOf, world, worldText, type World } from './world';

const FIGHT = `fight: { choices: {
        win: { label: W, do: [{ remove_piece: met, else: [say: Gone.] }] },
        flee: { label: F, do: [step_back: true] },
        bury: { label: B, do: [{ remove_piece: met, leave: bones }, { remove_piece: met }] },
        jump: { label: J, do: [teleport: pad], again: true },
        quit: { label: Q, goto: fight, clear: true },
        swap: { label: S, do: [enter: maps.room], again: true } } }`;

const arena = (rows: string, crab = ''): World => ({
  rows,
  pieces: {
    crab: `symbol: c, meet: { text: '\${this}', goto: fight }, ${crab}`,
    eel: 'extends: crab, symbol: e',
    pad: 'symbol: p',
    bones: 'symbol: b',
  },
  scenes: FIGHT,
});
const after = async (parts: World, answers: string) => playSaving(await world(parts), answers.split(' '));

test('`this` is the piece that was met, though it inherits its `meet`', async () => {
  expect((await after(arena('@ce'), 'east win east')).text).toEqual(['crab', 'eel']);
  const shut = await after(
    { rows: '@.d', pieces: { door: "symbol: d, blocks: this.id == 'door', reason: 'The ${this.id}.'" } },
    'east',
  );
  expect(shut.view.prompt!.choices![2]).toMatchObject({ enabled: false, reason: 'The door.' });
});

test('`met` is that very piece, wherever the player has gone since', async () => {
  expect(rowsOf((await after(arena('c@c.cp'), 'east jump win')).view)).toBe('c...c@');
  expect(rowsOf((await after(arena('c@c.cp'), 'east jump flee')).view)).toBe('c@c.cp');
  expect(rowsOf((await after(arena('@c.'), 'east bury east')).view)).toBe('.b@');
});

test('of two that come to the player, each is its own meeting', async () => {
  const { view, text } = await after(arena('c@c', 'moves: chase, blocks: true'), 'wait flee win');
  expect([text, rowsOf(view)]).toEqual([['crab', 'crab'], 'c@.']);
});

test.each(['quit', 'swap'])('after `%s` the meeting is over, and both steps do nothing', async (answer) => {
  const parts = { ...arena('.@c'), scenes: FIGHT.replace('Gone.] }] }', 'Gone.] }, step_back: true], again: true }') };
  const { view, text } = await after(parts, `east ${answer} win`);
  expect([text.at(-1), rowsOf(view)]).toEqual(['Gone.', answer === 'quit' ? '..@' : '.@c']);
});

test('a save in a meeting follows a map that has grown and a piece that was renamed', async () => {
  const save = (await after(arena('@c.'), 'east')).game.save();
  const more = 'renamed: { pieces: { crab: hermit } }';
  const today = await packOf(worldText({ ...arena('.... .@c.'), more }).replace(/crab(:|,)(?! hermit)/g, 'hermit$1'));
  expect(rowsOf(Game.restore(today, save).answer('flee'))).toBe('.... .@c.');
  const won = Game.restore(today, save);
  won.answer('win');
  expect(rowsOf(won.answer('east'))).toBe('.... ...@');
});

test('a pack without these steps stores nothing for them, and its own `met` and `this` win', async () => {
  const pieces = { met: "symbol: m, meet: { text: '${this}', do: [remove_piece: met], goto: rest }" };
  const text = worldText({ rows: '@m', pieces, scenes: 'rest: { choices: { on: { label: On } } }' });
  const { game, text: shown } = playSaving(await packOf(text.replace('n: 0', 'n: 0, this: 7')), ['east']);
  expect([shown, (game.save().plugins.grid as any).move]).toEqual([['7'], { meetings: [], othersMoved: false }]);
});

test('the solver follows both steps', async () => {
  const pieces = {
    crab: 'symbol: c, meet: { do: [n += 1, { if: chance(0.5), then: [remove_piece: met], else: [step_back: true] }] }',
    exit: 'symbol: X, meet: { end: out }',
  };
  const more = 'endings: { out: { result: win, text: Out. }, tired: { when: n > 2, result: lose, text: Tired. } }';
  expect(solve(await world({ rows: '@cX', pieces, more })).best.win).toBeCloseTo(0.75, 14);
});

test('`all` does not go with `met`', async () => {
  const { diagnostics } = await load(
    worldText({ rows: '@c', pieces: { crab: 'symbol: c, meet: { do: [{ remove_piece: met, all: true }] }' } }),
  );
  expect(diagnostics).toMatchObject([{ code: 'conflicting-keys' }]);
});
