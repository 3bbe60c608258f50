import { unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import type { Page } from 'playwright-core';
import { exportPage } from 'turnwright';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith, turnwright } from '../../support/cli';
import { button, expectSound, exported, focused, folderOf, open, PHONE, press, story, takeTrouble } from '../browser';
import { MINE } from '../packs';
import { PORCH, PORCH_FILES, STAGE_FILES, STAGED_CELLAR } from '../staged-pack';

const TYPES: Record<string, string> = { '.html': 'text/html', '.svg': 'image/svg+xml', '.wav': 'audio/wav' };

/** Serves files on this machine until the test ends. Gives their address, and the paths that are asked for. */
async function serve(files: Record<string, Uint8Array>) {
  const asked: string[] = [];
  const server = createServer(({ url }, response) => {
    const path = url!.slice(1);
    asked.push(path);
    response
      .writeHead(files[path] ? 200 : 404, { 'content-type': TYPES[extname(path)] ?? 'text/plain' })
      .end(files[path]);
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  onTestFinished(() => void server.close().closeAllConnections());
  return { address: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, asked };
}

async function unpackedZip(folder: string) {
  const zip = join(folderWith(), 'game.zip');
  expect(turnwright(['export', folder, '--out', zip, '--lang', 'en']).status).toBe(0);
  return `${(await serve(unzipSync(readFileSync(zip)))).address}/index.html`;
}

/** The name of an image, once it has loaded. */
const nameOf = (page: Page, selector: string) =>
  page.evaluate(`{ const image = document.querySelector('${selector}'); image.decode().then(() => image.alt) }`);

/** Keeps every element that is played in `played`. */
const LISTEN = `{ window.played = []; const { play } = Audio.prototype;
  Audio.prototype.play = function () { played.push(this); return play.call(this); } }`;

export function stage() {
  test.each([
    ['a file', (folder: string) => exported(folder)],
    ['an unpacked zip on a server', unpackedZip],
  ])('pictures and sounds keep in step with the game, from %s', async (_, publish) => {
    const page = await open(await publish(folderOf(PORCH, PORCH_FILES)), PHONE);
    const backdrop = () => nameOf(page, '.backdrop img');
    const played = () => page.evaluate('played.map(({ loop }) => (loop ? "music" : "sound"))');
    const music = (property: string) => page.evaluate<number>(`document.querySelector('audio').${property}`);
    await nameOf(page, '.cover');
    await page.evaluate(LISTEN);

    await button(page, 'New game').tap();
    expect([await backdrop(), await nameOf(page, '.portrait')]).toEqual(['A wet porch', 'A girl in an apron']);
    expect([await story(page), await focused(page)]).toEqual(['A low humThe maid: You are late.', 'Read on']);
    await expect.poll(() => music('currentTime'), { timeout: 30_000 }).toBeGreaterThan(0);
    await button(page, 'Read on').tap();
    expect(await page.locator('.choices').textContent()).toBe('Wait');
    await page.getByRole('link', { name: 'big door' }).tap();
    expect([await backdrop(), await nameOf(page, '.newest .illustration img')]).toEqual([
      'A brown hall',
      'A torn letter',
    ]);
    expect(await page.getByRole('link').count()).toBe(0);
    await expectSound(page);

    await press(page, 'u');
    expect([await backdrop(), await focused(page), await played()]).toEqual([
      'A wet porch',
      'Wait',
      ['music', 'sound'],
    ]);
    await press(page, 'ArrowUp', 'Enter', 'Escape');
    await page.getByRole('combobox').selectOption('es');
    expect([await backdrop(), await played()]).toEqual(['Un vestíbulo pardo', ['music', 'sound', 'sound']]);
    await page.getByRole('combobox').selectOption('en');
    await page.getByRole('slider', { name: 'Music' }).fill('50');
    expect([await music('volume'), await music('paused')]).toEqual([0.25, false]);
    await page.getByRole('checkbox', { name: 'Mute' }).check();
    await page.getByRole('checkbox', { name: 'Captions' }).uncheck();
    expect([await music('muted'), await page.getByText('A knock').isVisible()]).toEqual([true, false]);

    await page.reload();
    await page.evaluate(LISTEN);
    await button(page, 'Continue').tap();
    expect([await backdrop(), await played(), await music('muted')]).toEqual(['A brown hall', ['music'], true]);
    await press(page, '1');
    expect([await page.locator('.ending').count(), await page.locator('audio').count()]).toEqual([0, 1]);
    await press(page, '2');
    expect([await focused(page), await page.locator('audio').count()]).toEqual(['Play again', 0]);
    expect([await page.evaluate('window.hasRun'), await page.locator('#made').count()]).toEqual([undefined, 0]);
  });

  test("an author's style sheet wins over ours, finds what is promised, and can make no request", async () => {
    const page = await open(await exported(folderOf(PORCH, PORCH_FILES)));
    const promised = new Set(
      '.title-screen .cover .game[data-scene=hall] .top-bar .story .passage .newest .answer .prompt .question .choices .panel[data-panel=host] .ending[data-result=win] .backdrop .illustration .speech[data-speaker=maid] .speaker .portrait .sound-caption'.split(
        ' ',
      ),
    );
    const found = () =>
      page.evaluate<string[]>(`${JSON.stringify([...promised])}.filter((each) => document.querySelector(each))`);
    for (const keys of [[], ['Enter', 'Enter'], ['ArrowUp', 'Enter', '1', '1']]) {
      await press(page, ...keys);
      for (const selector of await found()) promised.delete(selector);
      await expectSound(page);
    }
    expect([...promised]).toEqual([]);
    const styleOf = (selector: string) => `getComputedStyle(document.querySelector('${selector}'))`;
    expect(await page.evaluate(`[${styleOf('.speaker')}.fontSize, ${styleOf('h1')}.color]`)).toEqual([
      '30px',
      'rgb(255, 136, 255)',
    ]);

    // `export` refuses such a rule, so this one is slipped into the author's sheet afterwards.
    const { address, asked } = await serve({});
    await page.evaluate(`new Promise((refused) => { addEventListener('securitypolicyviolation', () => refused());
      document.styleSheets[1].insertRule('h1 { background: url(${address}/leak) }') })`);
    expect([asked, takeTrouble()]).toEqual([[], [expect.stringContaining('Content Security Policy')]]);
  });

  test('panels open from the menu and stand on the title screen, and a theme hides what it names', async () => {
    const yaml = PORCH.replace('css: look.css', 'hide: [turns, numbers, verdict, scores]');
    const page = await open(await exported(folderOf(yaml, STAGE_FILES)), PHONE);
    expect(await page.getByRole('link', { name: 'us' }).evaluate(({ href, target }: any) => [href, target])).toEqual([
      'https://example.org/',
      '_blank',
    ]);
    await press(page, 'Enter', 'Enter', 'ArrowUp', 'Enter', 'Escape');
    await expectSound(page);
    await button(page, 'Journal').tap();
    expect(await page.getByRole('dialog', { name: 'Journal' }).textContent()).toContain('Knocked 1 times.');
    await press(page, 'Escape', 'Escape', '1', '1');
    expect(await page.locator('.top-bar small, .ending').allTextContents()).toEqual(['', 'The end.Score3']);
    expect(await page.evaluate('getComputedStyle(document.activeElement, "::before").content')).toBe('none');
    await press(page, 'q');
    expect(await page.locator('h2').allTextContents()).toEqual(['Credits']);
  });

  test("a piece's tile is drawn on the map", async () => {
    const page = await open(`${await exported(folderOf(STAGED_CELLAR, STAGE_FILES))}#seed=1`);
    await press(page, 'Enter', 'A', 'Enter');
    const colorOfRat = `{ const canvas = document.querySelector('canvas'), side = canvas.width / canvas.dataset.cells.split(' ')[2];
      canvas.getContext('2d').getImageData(5.5 * side, 4.5 * side, 1, 1).data.join() }`;
    await expect.poll(() => page.evaluate(colorOfRat), { timeout: 30_000 }).toBe('0,255,0,255');
  });

  test('a page with a `start` begins there, and keeps its games apart from those of the whole', async () => {
    const folder = folderOf(MINE);
    const page = await open(await exported(folder, { key: 'mine', start: 'book' }));
    await press(page, 'Enter', 'A', 'Enter');
    expect(await story(page)).toContain('Hello, A.');
    await page.reload();
    await button(page, 'Continue').waitFor();
    await open(await exported(folder, { key: 'mine' }));
    await button(page, 'New game').waitFor();
    expect(await button(page, 'Continue').count()).toBe(0);
  });

  test('a page without the stage carries none of it', async () => {
    const htmlOf = async (folder: string) => (await exportPage(folder)).page!.html;
    const [plain, staged] = [await htmlOf(folderOf(MINE)), await htmlOf(folderOf(PORCH, PORCH_FILES))];
    const marks = ['sound-caption', 'new Audio', 'has-portrait'];
    expect([plain, staged].map((html) => marks.filter((mark) => html.includes(mark)))).toEqual([[], marks]);
  });
}
