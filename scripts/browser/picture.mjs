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

/** A PNG of the studio's page with a new story open, once its odds are there. */
export async function pictureOfStudio(file) {
  const browser = await launchChromium();
  const page = await browser.newPage({ reducedMotion: 'reduce', locale: 'en', viewport: { width: 1360, height: 820 } });
  await page.goto(pathToFileURL(file).href);
  await page.getByRole('button', { name: 'A story' }).click();
  await page.getByLabel('Title').fill('The Dark Lighthouse');
  await page.keyboard.press('Enter');
  await page.frameLocator('iframe').getByRole('log').waitFor();
  await page.getByRole('complementary').getByText('Random play').waitFor();
  await page.mouse.move(0, 0);
  const picture = await page.screenshot();
  await browser.close();
  return picture;
}
