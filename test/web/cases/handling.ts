import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { folderWith } from '../../support/cli';
import { button, expectSound, exported, focused, folderOf, open, PHONE, press, story } from '../browser';
import { CELLAR, MINE } from '../packs';

const openCellar = async (setting = PHONE) => open(`${await exported(folderOf(CELLAR))}#seed=1`, setting);
const TO_MAP = ['Enter', 'A', 'Enter'];

const place = async (page: Page) =>
  /Row (\d+), column (\d+)/
    .exec((await page.locator('figcaption').textContent())!)!
    .slice(1)
    .join();
const turn = (page: Page) => page.locator('.top-bar small').textContent();
const cellsOf = async (page: Page) => (await page.locator('canvas').getAttribute('data-cells'))!.split(' ').map(Number);

async function tapCell(page: Page, x: number, y: number) {
  const [left, top, across] = await cellsOf(page);
  const side = (await page.locator('canvas').boundingBox())!.width / across!;
  await page.locator('canvas').tap({ position: { x: (x - left! + 0.5) * side, y: (y - top! + 0.5) * side } });
}

export function handling() {
  test('a choice that is out of sight is shown by its key, and only then taken', async () => {
    const page = await openCellar();
    await press(page, '7');
    expect([await turn(page), await focused(page)]).toEqual(['turn 0', 'The cat']);
    await press(page, 'Home', 'Enter');
    expect(await turn(page)).toBe('turn 0');
    await press(page, '7');
    expect(await story(page)).toContain('The cat');
    await press(page, 'Control+z');
    await button(page, 'The cat').tap();
    expect(await turn(page)).toBe('turn 1');
  });

  test('the strip says whose each gauge is, and marks a panel that changed out of sight', async () => {
    const page = await openCellar({ viewport: { width: 390, height: 664 } });
    const marked = () => page.locator('[data-changed] b').allTextContents();
    await press(page, ...TO_MAP, 'ArrowRight', '1');
    const strip = (await page.locator('.summaries').innerText()).replace(/\s+/g, ' ');
    expect(strip).toMatch(/^YOU Life 9.* Stings: 1 of 3 A lamp, a rope and a bent key THE RAT Life 3.* BOOKS$/);
    expect(await marked()).toEqual(['Books']);
    await press(page, 'p', '1', 'u');
    await expectSound(page);
    await press(page, 'p');
    expect([await marked(), await turn(page)]).toEqual([[], 'turn 4']);
  });

  test('a map is dragged, seen whole, and gone into by a tap, all at no turn', async () => {
    const page = await openCellar();
    await press(page, ...TO_MAP);
    expect(await page.locator('.sign').allTextContents()).toEqual(['k73', 'X74']);
    const { x, y } = (await page.locator('canvas').boundingBox())!;
    await page.mouse.move(x + 270, y + 20);
    await page.mouse.down();
    await page.mouse.move(x + 10, y + 20);
    await page.mouse.up();
    expect((await cellsOf(page))[0]).toBe(10);
    await button(page, 'The whole map').tap();
    expect(await cellsOf(page)).toEqual([0, 0, 80, 60]);
    await press(page, 'm');
    expect((await cellsOf(page)).slice(0, 3)).toEqual([0, expect.any(Number), 11]);
    await press(page, 'm');
    await tapCell(page, 77, 57);
    expect([await page.locator('.sign').count(), await turn(page)]).toEqual([0, 'turn 2']);
    await button(page, 'Legend').tap();
    expect(await page.getByRole('dialog').textContent()).toContain('door');
    await expectSound(page);
  });

  test('`t` picks a place and Enter travels, Space waits, and a tapped door gives its reason', async () => {
    const page = await openCellar();
    await press(page, ...TO_MAP, 't');
    expect(await page.locator('.prompt').textContent()).toBe('rat (1 move)Go there');
    await press(page, 'ArrowLeft', 'ArrowLeft', 'ArrowLeft');
    expect([await place(page), await focused(page)]).toEqual(['5,5', 'Go there']);
    await press(page, 'Enter');
    expect(await place(page)).toBe('5,3');
    await button(page, 'South').tap();
    await press(page, 'Space');
    expect([await place(page), await turn(page)]).toEqual(['6,3', 'turn 6']);
    await tapCell(page, 4, 6);
    expect(await page.getByRole('alert').textContent()).toContain('The door is locked.');
  });

  test('in a frame, no key scrolls the page round it', async () => {
    const folder = folderWith({
      'site.html': '<iframe src="game.html#seed=1" width=400 height=330></iframe><p style="height: 3000px">',
    });
    await exported(folderOf(CELLAR), {}, join(folder, 'game.html'));
    const page = await open(pathToFileURL(join(folder, 'site.html')).href);
    const frame = page.frames()[1]!;
    await frame.locator('h1').click();
    await frame.evaluate(
      'window.left = []; addEventListener("keydown", (event) => event.defaultPrevented || left.push(event.key))',
    );
    for (const before of [[], ['?'], ['Escape', 'p'], ['Escape', 'q']])
      for (const key of [...before, 'End', 'End', 'ArrowDown', 'PageDown', 'ArrowRight', 'Home'])
        await page.keyboard.press(key);
    expect([await frame.evaluate('left'), await page.evaluate('scrollY')]).toEqual([[], 0]);
  });

  test('Back closes a dialog and then leaves, and `p` on a desk does not swallow Esc', async () => {
    const page = await open('about:blank');
    await page.goto(`${await exported(folderOf(MINE))}#seed=1`);
    await press(page, '1', 'p', 'Escape');
    await page.getByRole('dialog', { name: 'Menu' }).waitFor();
    await page.goBack();
    await page.getByRole('dialog').waitFor({ state: 'hidden' });
    expect(await turn(page)).toBe('turn 1');
    await press(page, '?', 'Escape');
    await page.evaluate('history.back()');
    await page.waitForURL('about:blank');
  });

  test("Undo keeps the focus and gives a typed answer back, and an IME's Enter does not answer", async () => {
    const page = await open(`${await exported(folderOf(MINE))}#seed=1`);
    await press(page, '3', 'A');
    await page.evaluate(
      'document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", keyCode: 229, bubbles: true }))',
    );
    await press(page, 'd', 'Enter', '1');
    await button(page, 'Undo').press('Enter');
    await press(page, 'Enter');
    expect([await focused(page), await page.getByRole('textbox').inputValue()]).toEqual(['Undo', 'Ad']);
  });
}
