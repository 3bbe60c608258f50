// The Story map and the Painter, in Chromium.
import type { Locator, Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import {
  button,
  closeBrowserAfterAll,
  expectAccessible,
  game,
  hasChromium,
  openOnDisk,
  show,
  soon,
  textOf,
} from './harness';
import { INN } from './inn';
import { mapGame } from './map-game';

closeBrowserAfterAll();

type Place = [x: number, y: number];

async function drag(page: Page, from: Place, to: Place) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 2 });
  await page.mouse.up();
}

/** Waits until it has come to rest. */
async function middleOf(locator: Locator): Promise<Place> {
  await locator.hover();
  const { x, y, width, height } = (await locator.boundingBox())!;
  return [x + width / 2, y + height / 2];
}

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

describe.skipIf(!hasChromium)('the maps', { timeout: 120_000 }, () => {
  test('a story is read, and grows, on the Story map', async () => {
    const { page, read } = await openOnDisk(INN);
    await show(page, 'Story map');
    const map = page.getByRole('application', { name: 'Story map' });
    const spot = (name: RegExp) => map.getByRole('button', { name });
    const focused = () => soon(() => page.evaluate('document.activeElement.textContent'));
    await spot(/^hall, the game is here/).waitFor();
    await spot(/^Go down, leads to cellar, .* a win is 25%/).waitFor();
    await spot(/^rich, A win, .* 12.5% of games/).waitFor();

    await drag(page, await middleOf(spot(/^Leave/)), await middleOf(spot(/^cellar/)));
    await soon(() => read('story.yaml')).toBe(INN['story.yaml'].replace('Leave, end: gone', 'Leave, goto: cellar'));
    await spot(/^Leave, leads to cellar/).waitFor();

    const window = (await map.boundingBox())!;
    await drag(page, await middleOf(spot(/^Leave/)), [window.x + 40, window.y + window.height / 2]);
    await page.getByRole('textbox', { name: 'Name' }).fill('The Yard');
    await press(page, 'Enter');
    await focused().toMatch(/^the_yard, Dead end/);
    await button(page, '1 dead end').waitFor();
    await expectAccessible(page);

    await press(page, 'c');
    await page.getByRole('textbox', { name: 'What the player reads' }).fill('Rest');
    await press(page, 'Enter');
    await focused().toMatch(/^Rest, Dead end/);
    await press(page, 'l');
    await page.getByRole('dialog').getByRole('combobox').fill('ric');
    await page.getByRole('option', { name: /^rich/ }).waitFor();
    await expectAccessible(page);
    await press(page, 'Enter');
    await focused().toMatch(/^Rest, leads to rich/);
    await soon(() => read('story.yaml')).toContain(
      '    choices:\n      rest:\n        label: Rest\n        end: rich\n',
    );
    await press(page, 'Backspace');
    await focused().toMatch(/^hall/);
    await press(page, 'ArrowDown', 'Delete');
    await spot(/^cellar, Never reached/).waitFor();
    await press(page, 'Control+z');
    await focused().toMatch(/^Go down, leads to cellar/);

    await game(page)
      .getByRole('button', { name: /Go down/ })
      .click();
    await spot(/^cellar, the game is here/).waitFor();
    await page.emulateMedia({ colorScheme: 'dark' });
    await expectAccessible(page);
    const { width } = (await spot(/^cellar/).boundingBox())!;
    await button(page, 'Zoom out').click();
    await soon(async () => (await spot(/^cellar/).boundingBox())!.width).toBeLessThan(width * 0.9);
    await spot(/^cellar/).dblclick();
    await page.getByRole('heading', { name: 'cellar', level: 2 }).waitFor();
    await button(page, 'Show on the Story map').click();
    await focused().toMatch(/^cellar/);
  });

  test('a map is painted, filled and resized', async () => {
    const rows = ['#######', '#@....#', '#.....#', '#....$#', '#######'];
    const { page, read } = await openOnDisk(mapGame(rows));
    const sheet = page.locator('.painter-sheet');
    const cell = async (column: number, row: number): Promise<Place> => {
      await sheet.hover();
      const { x, y, width } = (await sheet.boundingBox())!;
      return [x + ((column + 0.5) * width) / 7, y + ((row + 0.5) * width) / 7];
    };
    const layoutIs = (text: string) => soon(() => read('maps.yaml')).toBe(mapGame(text.split(' '))['maps.yaml']);
    const colorAt = (column: number) =>
      sheet.locator('canvas').evaluate((canvas: any, x) => {
        const side = canvas.width / 7;
        return [...canvas.getContext('2d').getImageData(x * side + 1, side + 1, 1, 1).data].join();
      }, column);

    await drag(page, await cell(3, 1), await cell(3, 3));
    await layoutIs('####### #@.#..# #..#..# #..#.$# #######');
    expect(await colorAt(3)).toBe('170,0,0,255');
    await textOf(page.locator('.painter-status')).toMatch(/6 cells out of reach[^]*The goal .* cannot be reached/);
    await expectAccessible(page);
    await press(page, 'Control+z');
    await layoutIs(rows.join(' '));
    await soon(() => colorAt(3)).not.toBe('170,0,0,255');

    await page.getByRole('radio', { name: 'Tree' }).check();
    await page.mouse.move(...(await cell(2, 2)));
    await page.getByRole('application', { name: 'Map' }).focus();
    await page.keyboard.down('Shift');
    await press(page, 'ArrowRight', 'ArrowRight');
    await page.keyboard.up('Shift');
    await layoutIs('####### #@....# #.🌲🌲🌲.# #....$# #######');

    await button(page, 'New piece').click();
    await page.getByRole('textbox', { name: 'Name' }).fill('Pond');
    await page.getByRole('combobox', { name: 'What it does' }).selectOption('Blocks the way');
    await page.emulateMedia({ colorScheme: 'dark' });
    await expectAccessible(page);
    await button(page.getByRole('dialog'), 'Add').click();
    await page.getByRole('radio', { name: 'Pond', checked: true }).waitFor();
    await button(page, 'Fill').click();
    await page.mouse.click(...(await cell(3, 2)));
    await button(page, /^Resize/).click();
    await page.getByRole('spinbutton', { name: 'Columns' }).fill('8');
    await press(page, 'Enter');
    await layoutIs('######## #@.....# #.ppp..# #....$.# ########');
  });

  test('a layout with a mistake is mended as text, in its place', async () => {
    const { page } = await openOnDisk(mapGame(['@.$', '...?']));
    await textOf(page.getByRole('main')).toContain('the symbol of no piece');
    await page.getByRole('textbox', { name: /^Text of/ }).press('Control+End');
    await press(page, 'ArrowLeft', 'Backspace');
    await button(page, 'Paint').click();
    await button(page, 'Resize: 3 × 2').waitFor();
  });
});
