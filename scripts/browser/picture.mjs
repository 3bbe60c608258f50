import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { exportPage } from '../../dist/index.js';
import { launchChromium } from './chromium.mjs';

const HEIGHT = 700;
const FRAME = 'border: 6px solid #3a3d45; border-radius: 16px';

/** A PNG of exported pages side by side. Each scene has a game's `id`, a `seed`, `keys` and its window's `width`. */
export async function pictureOfPages(scenes, scratch) {
  const browser = await launchChromium();
  const page = await browser.newPage({ reducedMotion: 'reduce', locale: 'en' });
  let images = '';
  for (const { id, seed, keys, width } of scenes) {
    const file = join(scratch, `${id}.html`);
    writeFileSync(file, (await exportPage(id)).page.html);
    await page.setViewportSize({ width, height: HEIGHT });
    await page.goto(`${pathToFileURL(file)}#seed=${seed}`);
    await page.getByRole('log').waitFor();
    for (const key of keys) await page.keyboard.press(key);
    images += `<img style="${FRAME}" src="data:image/png;base64,${(await page.screenshot()).toString('base64')}">`;
  }
  const sheet = await browser.newPage();
  await sheet.setContent(`<div style="display: flex; gap: 24px; width: max-content">${images}</div>`);
  const picture = await sheet.locator('div').screenshot({ omitBackground: true });
  await browser.close();
  return picture;
}

/** A PNG of the studio's page, in which an otter has just been added to the zoo, with these keys pressed in the game. */
export async function pictureOfStudio(file, keys) {
  const browser = await launchChromium();
  const page = await browser.newPage({ reducedMotion: 'reduce', locale: 'en', viewport: { width: 1360, height: 760 } });
  page.setDefaultTimeout(120_000);
  await page.goto(pathToFileURL(file).href);
  await page.getByRole('button', { name: 'An animal for Zoo Tycoon' }).click();
  const otter = { Name: 'Otter', Cost: '2000', Babies: '3', Food: '1.5', Payoff: '0.1' };
  for (const [label, value] of Object.entries(otter)) await page.getByLabel(label, { exact: true }).fill(value);
  await page.keyboard.press('Enter');
  const game = page.frameLocator('iframe');
  await game.getByRole('log').waitFor();
  await game.getByRole('button', { name: /^\d? ?One/ }).focus();
  for (const key of keys) await page.keyboard.press(key, { delay: 400 });
  await page.getByLabel('cost of otter').focus();
  await page.getByRole('complementary').getByText('Random play').waitFor();
  const picture = await page.screenshot();
  await browser.close();
  return picture;
}
