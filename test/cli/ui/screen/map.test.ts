import { expect, test } from 'vitest';
import { loadPack } from 'turnwright';
import { folderWith } from '../../../support/cli';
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
  ['vi keys', [...'ykuh.lbjn']],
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

test('u undoes after arrows and walks after vi keys, as the key line says', async () => {
  const screen = await meadow();
  await screen.press(KEYS.left);
  expect(screen.text()).toContain(' u undo');
  await screen.press('uuu', 'h');
  expect(screen.text()).toMatch(/hjklyubn walk.* U undo/);
  await screen.press('uuU');
  expect(screen.game.recording().answers).toEqual(['west', 'north_east']);
});

test('a blocked way says why, and a click takes a step', async () => {
  const screen = await meadow();
  const { x, y } = screen.find('@ . # ');
  await screen.mouse(0, { x: x + 9, y: y + 1 });
  await screen.press(KEYS.right);
  expect(screen.prose()).toContain('A tree is in the way.');
  expect(screen.game.recording().answers).toEqual(['east']);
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
