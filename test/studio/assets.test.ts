import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator, Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { ROOT, turnwright } from '../support/cli';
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

closeBrowserAfterAll();

const HALL = `format: 1
id: hall
title: The Hall # for now
start: hall
scenes:
  hall:
    text: A wide stair.
    choices:
      up:
        label: Go up
        end: top
endings:
  top:
    result: win
    text: The top.
`;

/** If its script ran, the error would fail the test. */
const svg = (color: string) =>
  Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 9"><script>throw new Error('ran')</script><rect width="16" height="9" fill="${color}"/></svg>`,
  );
const GIF = Buffer.from('R0lGODlhAQABAIAAAP8AAAAAACH5BAAAAAAALAAAAAABAAEAAAICRAEAOw==', 'base64');
const WAV = readFileSync(join(ROOT, 'content/boss/sounds/door.wav'));

async function choose(page: Page, opener: Locator, files: Record<string, Buffer>) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), opener.press('Enter')]);
  await chooser.setFiles(Object.entries(files).map(([name, buffer]) => ({ name, buffer, mimeType: '' })));
}

/** A number stands for so many bytes. */
const drop = (target: Locator, files: Record<string, Buffer | number>) =>
  target.evaluate(
    (element, all) => {
      const dataTransfer = new DataTransfer();
      for (const [name, content] of all) dataTransfer.items.add(new File([new Uint8Array(content as number[])], name));
      element.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    Object.entries(files).map(
      ([name, content]) => [name, typeof content === 'number' ? content : [...content]] as const,
    ),
  );

async function fromMenu(page: Page, id: string, item: string) {
  await button(page, `More for ${id}`).press('Enter');
  return page.getByRole('menuitem', { name: item });
}

describe.skipIf(!hasChromium)('Pictures, sounds and the theme', () => {
  test('a dropped file joins the pack, is used, replaced and deleted, and a bad one costs nothing', async () => {
    const { page, folder, read } = await openOnDisk({ 'pack.yaml': HALL });
    const has = (path: string) => soon(() => existsSync(join(folder, path)));
    const dialog = page.getByRole('dialog');
    await page.setViewportSize({ width: 1024, height: 700 });
    await textOf(game(page).locator('body')).toContain('A wide stair.');
    await drop(page.getByRole('banner'), {
      'Great Hall.SVG': svg('red'),
      'door.wav': WAV,
      'notes.txt': Buffer.from('notes'),
      'fake.png': Buffer.from('no picture'),
      'huge.png': 33 * 2 ** 20,
    });
    await textOf(dialog).toMatch(
      /notes.txt is not a picture or sound[^]*fake.png cannot be opened[^]*huge.png is too large/,
    );
    await expectAccessible(page);
    await page.getByLabel('What does it show?').fill('A hall: all red');
    await page.keyboard.press('Enter');
    await has('images.yaml').toBe(true);
    await soon(() => read('images.yaml')).toMatch(
      /images:\n {2}great_hall:\n {4}file: pictures\/great_hall.svg\n {4}description: ["']A hall: all red["']\n/,
    );
    await soon(() => read('pack.yaml')).toBe(HALL.replace('scenes:', 'plugins:\n  - stage\nscenes:'));
    await has('sounds/door.wav').toBe(true);
    await page.getByLabel('description of door').fill('A door slams');
    await soon(() => read('sounds.yaml')).toContain('A door slams');

    await button(page, 'Use it in the game: great_hall').press('Enter');
    await button(page, 'Use it').press('Enter');
    await game(page).getByRole('img', { name: 'A hall: all red' }).waitFor();
    await textOf(page.getByRole('main')).toContain('Used in hall');
    await page.emulateMedia({ colorScheme: 'dark' });
    await expectAccessible(page);

    await choose(page, button(page, 'Choose files…'), { 'great hall.svg': svg('blue') });
    await textOf(dialog).toContain('has a picture called great_hall already');
    expect(await button(page, 'Add the picture').isDisabled()).toBe(true);
    await page.getByLabel('Replace the old great_hall').check();
    await button(page, 'Add the picture').click();
    await soon(() => read('pictures/great_hall.svg')).toContain('blue');

    await choose(page, await fromMenu(page, 'great_hall', 'Replace the file…'), { 'a.wav': WAV });
    await textOf(page.getByRole('main')).toContain('a.wav is not a picture');
    await choose(page, await fromMenu(page, 'great_hall', 'Replace the file…'), { 'dot.gif': GIF });
    await has('pictures/great_hall.svg').toBe(false);
    await soon(() => read('images.yaml')).toContain('file: pictures/great_hall.gif');

    await (await fromMenu(page, 'great_hall', 'Delete')).press('Enter');
    await button(page, 'Delete it').press('Enter');
    await has('pictures/great_hall.gif').toBe(false);
    await soon(() => read('pack.yaml')).not.toContain('great_hall');
    await textOf(page.getByRole('navigation')).toContain('No problems');
    await button(page, 'Undo').click();
    await has('pictures/great_hall.gif').toBe(true);
    await textOf(page.getByRole('banner')).toContain('Saved');
    expect(turnwright(['validate', folder]).status).toBe(0);
  });

  test("a mod's theme is edited with the game in sight, as its patch", async () => {
    const { page, folder, read } = await openOnDisk({
      'pack.yaml': 'format: 1\nid: mine\ntitle: Mine\nextends: [boss]\n',
    });
    const screen = game(page).locator('body');
    await textOf(screen).toContain('Which door?');
    await show(page, 'Theme');
    await page.getByLabel('The count of turns').uncheck();
    await textOf(screen).not.toContain('turn 0');
    await button(page, 'Paper').press('Enter');
    await soon(() => screen.evaluate((body) => getComputedStyle(body).getPropertyValue('--background'))).toBe(
      '#f7f1e3',
    );
    await page.getByRole('textbox', { name: 'Title', exact: true }).fill('');
    await page.keyboard.type('Two Doors');
    await textOf(game(page).locator('.title-screen')).toContain('Two Doors');

    await choose(page, page.getByRole('button', { name: /^(Choose|Replace) the cover/ }), {
      'Front.svg': svg('green'),
    });
    await soon(() => read('pack.yaml')).toMatch(/patch:[^]*cover: pictures\/cover_2.svg/);
    await soon(() => read('pictures/cover_2.svg')).toContain('green');
    await drop(page.getByRole('group', { name: 'Story font' }), { 'bad.woff2': Buffer.from('no font') });
    await textOf(page.getByRole('alert')).toContain('bad.woff2 cannot be opened as a font');
    await expectAccessible(page);
    await button(page, 'Remove the cover').press('Enter');
    await soon(() => existsSync(join(folder, 'pictures/cover_2.svg'))).toBe(false);

    await button(page, 'Write a style sheet').press('Enter');
    await textOf(page.getByRole('main').getByRole('heading').first()).toBe('look.css');
    await textOf(screen).toContain('Which door?');
    await textOf(page.getByRole('banner')).toContain('Saved');
    expect(turnwright(['validate', folder]).status).toBe(0);
  });
});
