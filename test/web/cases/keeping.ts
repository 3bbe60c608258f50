import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith, jsonLines, ROOT, turnwright } from '../../support/cli';
import { button, expectSound, exported, folderOf, open, openBeside, press, story } from '../browser';
import { MINE } from '../packs';

const gold = (page: Page) => page.getByRole('meter').getAttribute('aria-valuenow');

async function loadFile(page: Page, buffer: Buffer) {
  await page.getByLabel('Load a save from a file').setInputFiles({ name: 'a.json', mimeType: 'text/plain', buffer });
}

export function keeping() {
  test('a reload offers to continue, also after a game begun by its seed', async () => {
    const page = await open(`${await exported(folderOf(MINE))}#seed=7`);
    await press(page, '1', '1');
    await page.reload();
    await button(page, 'Continue').click();
    expect([await gold(page), await story(page)]).toEqual([
      '2',
      expect.stringMatching(/You have 1 coins.*You have 2 coins/),
    ]);
  });

  test('saves outlast an edit and a move, and another game of the same id and title does not see them', async () => {
    const file = join(folderWith(), 'game.html');
    await press(await open(await exported(folderOf(MINE), {}, file)), '1', '1');
    const other = await open(await exported(folderOf(MINE)));
    await button(other, 'New game').waitFor();
    expect(await button(other, 'Continue').count()).toBe(0);
    const edited = await open(await exported(folderOf(MINE.replace('coins', 'nuggets')), {}, file));
    await press(edited, 'Enter', '1');
    expect(await story(edited)).toContain('You have 2 nuggets.');
  });

  test("what the last release's page stored is all there, and can be copied to a page with another key", async () => {
    const fixture = (name: string) => readFileSync(join(ROOT, 'test/fixtures/release-2/page', name), 'utf8');
    const folder = folderWith({ 'pack.yaml': fixture('pack.yaml') });
    const page = await open(await exported(folder));
    await page.evaluate(`Object.assign(localStorage, ${fixture('storage.json')}), 0`);
    await page.reload();
    const expectItAll = async () => {
      await button(page, 'Continue').waitFor();
      expect(await page.locator('.scores strong').allTextContents()).toEqual(['3']);
      await button(page, 'Saved games').click();
      expect(await page.locator('.saves bdi').allTextContents()).toEqual(['The Well', 'Día 1']);
      await press(page, 'Escape');
      await button(page, 'Continue').click();
      expect(await story(page)).toBe('You have 2 coins, after 1 dives.');
    };
    await expectItAll();
    await open(await exported(folder, { key: 'deeper' }));
    await button(page, 'Copy saves from an earlier version').click();
    await button(page, 'Copy them').click();
    await expectItAll();
    await press(page, 'q', '1');
    expect(await story(page)).toBe('You have 0 coins, after 1 dives.');
  });

  test('two tabs that continue one game both keep theirs', async () => {
    const address = await exported(folderOf(MINE));
    const first = await open(address);
    await press(first, '1', '1');
    const second = await openBeside(first, address);
    await button(second, 'Continue').click();
    await press(second, '1', '1');
    await press(first, '1');
    await second.reload();
    await button(second, 'Saved games').click();
    await expect
      .poll(() => second.locator('.saves small').allTextContents())
      .toEqual([expect.stringContaining('turn 2'), expect.stringContaining('turn 3')]);
  });

  test('a named save is kept, replaced only when asked, loaded and deleted', async () => {
    const page = await open(`${await exported(folderOf(MINE))}#seed=1`);
    await press(page, '1', 's', 'A', 'Enter', '1', 's', 'A', 'Enter');
    await button(page, 'No, go back').click();
    await press(page, 'Escape', '1', 'Escape', '4');
    await page.getByRole('button', { name: /^A turn 1/ }).click();
    expect(await gold(page)).toBe('1');
    await press(page, 'Escape', '4');
    await button(page, 'Delete A').click();
    await button(page, 'Delete it').click();
    expect(await page.locator('.saves bdi').allTextContents()).not.toContain('A');
  });

  test('a save goes from the page to the terminal and back', async () => {
    const [folder, file] = [folderOf(MINE), join(folderWith(), 'save.json')];
    const page = await open(`${await exported(folder)}#seed=1`);
    await press(page, '1', 'Escape');
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download a save').click()]);
    await download.saveAs(file);
    const { stdout, stderr } = turnwright(['play', folder, '--json', '--load', file, '--save', file], {
      answers: ['dig'],
    });
    expect([jsonLines(stdout).at(-1).variables.gold, stderr]).toEqual([2, '']);

    await press(page, 'Escape', '4');
    for (const [text, reason] of [
      ['{"form', 'damaged'],
      ['{"a":1}', 'save'],
    ] as const) {
      await loadFile(page, Buffer.from(text));
      expect(await page.getByRole('dialog', { name: 'This save cannot be loaded' }).textContent()).toContain(reason);
      await button(page, 'Back').click();
    }
    await loadFile(page, Buffer.from(`\ufeff${readFileSync(file, 'utf8')}`, 'utf16le'));
    await expect.poll(() => gold(page)).toBe('2');
    expect(await page.getByRole('status').textContent()).toBe('');
  });

  test('in a sandboxed frame it says that nothing is saved, and plays on', async () => {
    const folder = folderWith({
      'site.html': '<iframe sandbox="allow-scripts" src="game.html#seed=1" width=900 height=600></iframe>',
    });
    await exported(folderOf(MINE), {}, join(folder, 'game.html'));
    const page = await open(pathToFileURL(join(folder, 'site.html')).href);
    const frame = page.frameLocator('iframe');
    await frame.getByText('does not let this page store anything').waitFor();
    await button(frame, 'Sign the book').click();
    await frame.getByRole('textbox').fill('Ada');
    await frame.getByRole('textbox').press('Enter');
    expect(await story(frame)).toContain('Hello, Ada.');
    expect(await frame.getByRole('banner').textContent()).toContain('Not saved');
    await button(frame, 'Menu').click();
    await button(frame, 'Download a save').click();
    const text = await frame.getByRole('textbox').inputValue();
    await button(frame, 'Copy').click();
    await frame.getByText('Copied.').waitFor();
    await page.keyboard.press('q');
    await button(frame, 'Leave all the same').click();
    await button(frame, 'Saved games').click();
    await button(frame, 'Load a save from copied text').click();
    await frame.getByRole('textbox').fill(text);
    await frame.getByRole('textbox').press('Enter');
    expect(await story(frame)).toContain('Hello, Ada.');
  });

  test('where storage is full it says so, and saves again when there is room', async () => {
    const page = await open(await exported(folderOf(MINE)));
    onTestFinished(() => page.evaluate<void>('localStorage.clear()'));
    await page.evaluate(`for (let size = 1 << 22; size >= 1; size >>= 1)
      try { localStorage.setItem('other' + size, 'x'.repeat(size)); } catch {}`);
    await press(page, '1');
    expect(await page.getByRole('status').textContent()).toContain('storage is full');
    await expectSound(page);
    await page.evaluate('localStorage.clear()');
    await press(page, '1');
    expect(await page.getByRole('status').textContent()).toContain('being saved again');
  });

  test('remembered values start the next game, until they are forgotten', async () => {
    const folder = folderOf(MINE);
    const yaml = readFileSync(join(folder, 'pack.yaml'), 'utf8');
    writeFileSync(join(folder, 'pack.yaml'), yaml.replace('gold: 0', 'gold: { start: 0, remember: true }'));
    const page = await open(await exported(folder));
    await press(page, '1', '1', '5', '1');
    expect(await gold(page)).toBe('1');
    await press(page, 'q');
    await button(page, 'Forget earlier games').click();
    await button(page, 'Forget them').click();
    await button(page, 'New game').click();
    expect(await gold(page)).toBe('0');
  });
}
