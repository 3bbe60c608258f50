import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bundled, load, packOf } from '../../support/packs';
import { turnwright } from '../../support/cli';
import { expectStraightBorders, KEYS, screenOf } from './harness';
import { COUNTER, packOnDisk } from './packs';

const counter = async (options = {}) => screenOf(await packOf(COUNTER), options);

describe('answering', () => {
  test('a digit, arrows with Enter, and a click each answer once', async () => {
    const screen = await counter();
    await screen.press('1');
    await screen.press(KEYS.down, KEYS.up, KEYS.enter);
    await screen.click('1. Dig');
    expect(screen.game.recording().answers).toEqual(['dig', 'dig', 'dig']);
  });

  test.each([
    ['7', 'There is no choice "7"'],
    ['0', 'There is no choice "0"'],
    ['x', '"x" is not one of the choices'],
    ['2', 'is not possible now'],
  ])('%s gets the reason and the question again', async (key, reason) => {
    const screen = await counter();
    await screen.press(key);
    expect(screen.prose()).toContain(reason);
    expect(screen.text()).toMatch(/What now\?[^]*2\. Buy a boat +\(A boat costs five\.\)/);
    expect(screen.game.turns).toBe(0);
  });

  test('a long list scrolls, and takes its number with Enter', async () => {
    const screen = await screenOf(
      await packOf(`
        scenes: { hall: { choices: { door: { for: n in 1..40, label: 'Door \${n}', end: done } } } }
        endings: { done: { result: win, text: Done. } }`),
    );
    expect(screen.text()).toMatch(/\d+ more choices/);
    await screen.press('41', KEYS.enter);
    expect(screen.text()).toContain('There is no choice "41"');
    await screen.press('37');
    expect(screen.text()).toContain('▸ 37. Door 37');
    await screen.press(KEYS.enter);
    expect(screen.game.recording().answers).toEqual(['door.37']);
  });

  test('where reasons would crowd out choices they stay whole, and the label of a disabled choice gives way', async () => {
    const reason = 'It is far too late for that. You know it is.';
    const screen = await screenOf(
      await packOf(`
        scenes:
          hall:
            choices:
              door: { for: n in 1..9, label: 'The door that is marked \${n}', enabled: n == 9, reason: ${reason}, end: done }
        endings: { done: { result: win, text: Done. } }`),
    );
    expect(screen.text()).toMatch(/1\. The door that is m.*… +\(It is far too late[^]*▸ 9\./);
    await screen.press(KEYS.up);
    expect(screen.text()).toContain(reason);
  });

  test('the keys of commands can be typed, edited and pasted into an answer', async () => {
    const screen = await counter();
    await screen.press('3', KEYS.enter);
    expect(screen.prose()).toContain('must be from 1 to 60 characters');
    await screen.press('u?qs🐼', '\x7f', KEYS.left, '\x1b[200~a\nb\x1b[201~', KEYS.enter);
    expect(screen.game.view().variables.name).toBe('u?qa bs');
  });

  test('undo takes back the story and the dice, as far as the start', async () => {
    const screen = await screenOf(await bundled('zoo'));
    await screen.press('222');
    const before = screen.text();
    await screen.press('1');
    const after = screen.text();
    await screen.press('u');
    expect(screen.text()).toBe(before);
    await screen.press('1');
    expect(screen.text()).toBe(after);
    await screen.press('uuuuu');
    expect(screen.text()).toContain('nothing more to undo');
  });

  test('the help opens over the game and takes its keys', async () => {
    const screen = await counter();
    const before = screen.text();
    await screen.press('?', '1');
    expect(screen.text()).toContain('Undo the last answer');
    await screen.press('?');
    expect(screen.text()).toBe(before);
  });

  test('Escape opens a menu, also while typing', async () => {
    const screen = await counter();
    await screen.press('3', 'abc', '\x1b');
    await screen.shows('Paused');
    await screen.click('Undo the last answer');
    expect(screen.game.turns).toBe(0);
  });

  test('a fault shows its place and a command that meets it again, and play goes on', async () => {
    const screen = await screenOf(await packOnDisk());
    await screen.press('1'.repeat(40), '5');
    expect(screen.prose()).toMatch(/pack\.yaml:17:\d+.*gold - gold.*turnwright replay/);
    await screen.press(KEYS.enter, '1');
    expect(screen.text()).toContain('You have 41 coins.');
    const [fault] = await screen.leave();
    const replay = turnwright(fault.command.split(' ').slice(1));
    expect([replay.status, replay.stderr]).toEqual([1, expect.stringContaining('pack.yaml:17')]);
  });
});

describe('the story', () => {
  const lines = Array.from({ length: 60 }, (_, n) => `Line ${n + 1}.`).join('\\n');

  test('long text is shown from its start, and scrolls by key and by wheel', async () => {
    const screen = await screenOf(await packOf(COUNTER.replace('text: You have ${gold} coins.', `text: "${lines}"`)));
    await screen.press('1');
    expect(screen.text()).toMatch(/› Dig.*\n.*Line 1\.[^]*more: Space/);
    await screen.press(...Array(6).fill(KEYS.pageDown));
    expect(screen.text()).toContain('Line 60.');
    await screen.mouse(64, screen.find('Line 60.'));
    expect(screen.text()).toContain('Line 57.');
    expect(screen.text()).not.toContain('Line 58.');
  });

  test('only what is new is marked', async () => {
    const screen = await counter();
    await screen.press('1');
    expect(screen.text()).toMatch(/│ You have 0 coins[^]*│▎You have 1 coins/);
  });

  test('tags and escape codes are only text', async () => {
    const text = '"{bold}{fox,owl}{/} \\e[2J \\x9b2J \\e]0;title\\a"';
    const screen = await screenOf(await packOf(COUNTER.replace('You have ${gold} coins.', text)));
    await screen.press('3', '{red-fg}${gold}\x9b', KEYS.enter);
    expect(screen.prose()).toContain('Signed: {red-fg}${gold} {bold}{fox,owl}{/} [2J 2J ]0;title');
    expect(screen.written()).not.toContain('\x9b');
  });

  test.each(['虎'.repeat(45), 'a🐼'.repeat(20), '👨‍👩‍👧 ❤️ 🇳🇿 e\u0301 '.repeat(3)])(
    '%s keeps the borders straight',
    async (name) => {
      const screen = await counter();
      const { x } = screen.find('╭─ Purse');
      await screen.press('3', name);
      expectStraightBorders(screen);
      await screen.press(KEYS.enter);
      expectStraightBorders(screen);
      for (let y = 2; y < 12; y++) expect(screen.emulator.cell(x, y).getChars()).toBe('│');
    },
  );
});

describe('the window', () => {
  test('the zoo shows its bank, its chart and fifteen exhibits at 80 by 24', async () => {
    const screen = await screenOf(await bundled('zoo'));
    await screen.press('2222');
    for (let n = 4; n <= 15; n++) {
      screen.game.answer('invent');
      for (const answer of [`Beast ${n}`, '1', '1', '1', '1']) screen.game.answer(answer);
    }
    await screen.resize(80, 24);
    expect(screen.text()).toMatch(/Bank +\$[\d,]+.*\n.*[▁-█]{3}[^]*adults +babies +capacity/);
    expect(screen.text().match(/\w +\d+ +\d+ +\d+ │$/gm)).toHaveLength(15);
    await screen.resize(80, 16);
    expect(screen.text()).toContain('7 more: Tab');
    await screen.press('\t', '\x1b[F');
    expect(screen.text()).toContain('Beast 15');
  });

  test.each(['zoo', 'boss', 'honey'])('%s survives any keys at any sizes', async (id) => {
    const screen = await screenOf(await bundled(id));
    const keys = fc.constantFrom(
      ...'112345u?s\t\r ]x',
      KEYS.down,
      KEYS.right,
      KEYS.pageUp,
      '\x1b[<0;9;9M',
      '\x1b[<65;5;5M',
    );
    const steps = fc.tuple(fc.integer({ min: 2, max: 130 }), fc.integer({ min: 1, max: 40 }), fc.array(keys));
    for (const [cols, rows, pressed] of fc.sample(steps, { seed: 5, numRuns: 40 })) {
      await screen.resize(cols, rows);
      await screen.press(pressed.join(''));
    }
    await expect(screen.leave()).resolves.toEqual([]);
  });

  test('after a resize it is as if it had opened at that size', async () => {
    const [resized, fresh] = [await counter(), await counter({ cols: 140, rows: 45 })];
    await resized.resize(10, 3);
    expect(resized.prose()).toContain('Please make');
    await resized.resize(140, 45);
    expect(resized.text()).toBe(fresh.text());
    expectStraightBorders(resized);
  });

  test('NO_COLOR leaves out every colour, and the locale decides on Unicode', async () => {
    const screen = await screenOf(await bundled('honey'), { env: { NO_COLOR: '1', LC_ALL: 'C' } });
    await screen.press('1', '?');
    const attributes = [...screen.written().matchAll(/\[([\d;]+)m/g)].flatMap(([, codes]) => codes!.split(';'));
    expect(new Set(attributes)).toEqual(new Set(['1', '7']));
    expect(screen.written()).not.toMatch(/[\u0080-\uffff]/);
  });

  test("a pack's theme gives the colours, the frames and the ending's drawing", async () => {
    const theme = `theme: { frame: double, colors: { accent: '#ff8700', background: blue }, art: { win: WIN, endings: { done: '<(o)>' } } }`;
    const screen = await screenOf(await packOf(`${COUNTER}${theme}\n`));
    const { x, y } = screen.find('╔═ Purse');
    const heading = screen.emulator.cell(x + 3, y);
    expect([heading.getFgColor(), heading.getBgColor()]).toEqual([208, 4]);
    await screen.press('4');
    expect(screen.text()).toContain('<(o)>');
  });

  test('a drawing for an ending that is not there gets a warning', async () => {
    const { diagnostics } = await load(`${COUNTER}theme: { art: { endings: { dome: x } } }\n`);
    expect(diagnostics).toMatchObject([{ severity: 'warning', code: 'unknown-ending', help: 'Did you mean `done`?' }]);
  });
});
