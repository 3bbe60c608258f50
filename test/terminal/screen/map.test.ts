import { expect, test } from 'vitest';
import { loadPack } from 'turnwright';
import { folderWith } from '../../support/cli';
import { bundled } from '../../support/packs';
import { expectStraightBorders, KEYS, screenOf, type Screen } from './harness';

/** Open ground of 60 by 40 with Pooh in the middle, drawn by its symbols unless `env` says otherwise. */
async function meadow(env: Record<string, string> = { LC_ALL: 'C' }) {
  const rows = Array.from({ length: 40 }, () => '.'.repeat(60));
  rows[20] = `${'.'.repeat(30)}@.#${'.'.repeat(26)}H`;
  const layout = JSON.stringify(rows.join('\n'));
  const mod = `format: 1\nid: meadow\ntitle: Meadow\nextends: honey\nmaps: { meadow: { name: Meadow, dusk: 50, layout: ${layout} } }\n`;
  const { pack } = await loadPack(folderWith({ 'pack.yaml': mod }));
  return screenOf(pack!, { env, flags: { start: 'set_out', set: { forest: 'meadow' } } });
}

const ROUND = ['north_west', 'north', 'north_east', 'west', 'wait', 'east', 'south_west', 'south', 'south_east'];

test.each([
  ['vi keys', [...'ykih.lbjn']],
  ['digits', [...'789456123']],
  ['the number pad in application mode', [...'wxytuvqrs'].map((letter) => `\x1bO${letter}`)],
  [
    'arrows and their neighbours',
    ['\x1b[H', KEYS.up, KEYS.pageUp, KEYS.left, '\x1b[E', KEYS.right, '\x1b[F', KEYS.down, KEYS.pageDown],
  ],
])('%s walk all nine ways', async (_, keys) => {
  const screen = await meadow();
  await screen.press(...keys);
  expect(screen.game.recording().answers).toEqual(ROUND);
});

test('u undoes, however the player walks', async () => {
  const screen = await meadow();
  await screen.press('u', KEYS.left, 'u', 'hhu');
  expect(screen.game.recording().answers).toEqual(['west']);
});

test('a blocked way and a corner each say why, and a click beside the walker takes a step', async () => {
  const screen = await meadow();
  const { x, y } = screen.find('@ . # ');
  await screen.mouse(0, { x: x + 2, y });
  await screen.press(KEYS.right);
  expect(screen.prose()).toContain('A tree is in the way.');
  await screen.press('9');
  expect(screen.prose()).toContain('squeeze past the corner');
  expect(screen.text()).not.toContain('`');
  expect(screen.game.recording().answers).toEqual(['east']);
});

test('a click travels, and so does a cell picked with the keys', async () => {
  const screen = await meadow();
  const { x, y } = screen.find('@ . # ');
  await screen.mouse(0, { x: x - 6, y: y - 2 });
  expect(screen.game.view().picture!.focus).toEqual({ x: 27, y: 18 });
  await screen.press('t', 'k');
  expect(screen.prose()).toMatch(/32 moves.*Enter go/);
  await screen.press(KEYS.enter);
  expect(screen.game.view().picture!.focus).toEqual({ x: 59, y: 19 });
});

test('home is pointed to while it is out of view, and the map stays when the game has ended', async () => {
  const screen = await meadow();
  expect(screen.text()).toContain('H Home >29 ');
  await screen.press('t', KEYS.enter);
  expect(screen.text()).toMatch(/Meadow[^]*\. \. @ [^]*Play again/);
  expect(screen.text()).toContain('You lose.');
  expect(screen.text()).not.toContain('Home >');
});

test('the cells round a bee are marked, and the legend says what the marks and the friends mean', async () => {
  const screen = await screenOf(await bundled('honey'), { env: { LC_ALL: 'C', NO_COLOR: '1' } });
  await screen.press('2');
  expect(screen.text()).toContain(': b : ');
  await screen.press('.');
  expect(screen.text()).toContain('! b ! ');
  expect(screen.text()).toMatch(/Piglet: \+1 honey[^]*! +danger next move/);
});

test('the map scrolls to keep the walker in view, beside its gauges and legend', async () => {
  const screen = await meadow();
  const before = screen.find('@ . # ');
  await screen.press('hh');
  expect(screen.find('@ . . . # ')).toEqual(before);
  await screen.press('y'.repeat(20), 'h'.repeat(8));
  expect(screen.find('@ . . ')).toEqual({ x: 1, y: 2 });
  expect(screen.text()).toMatch(/Honey[^]*Life[^]*Daylight[^]*Legend[^]*@ +Pooh/);
});

test('the light fades, and emoji keep the borders straight', async () => {
  const screen: Screen = await meadow({});
  const ground = () => screen.emulator.cell(3, 3).getBgColor();
  const atDawn = ground();
  await screen.press('.'.repeat(48));
  expect([atDawn, ground() >= 232]).toEqual([22, true]);
  expect(screen.text()).toContain('🐻');
  expectStraightBorders(screen);
});
