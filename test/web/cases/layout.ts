import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { exported, folderOf, open, press, RULE_OF_SIGHT } from '../browser';
import { CELLAR } from '../packs';
import { STAGE_FILES, STAGED_CELLAR } from '../staged-pack';

/** Phones upright and on their sides, the same at 200%, frames, tablets and desks. No screen is a sliver. */
const SIZES = [195, 320, 390, 750, 960, 1920]
  .flatMap((width) => [332, 454, 664, 1080].map((height) => ({ width, height })))
  .filter(({ width, height }) => height < 2.2 * width && width < 3 * height);

/** The keys that lead from each kind of screen to the next. */
const SCREENS = {
  story: [],
  'typed answer': ['Enter'],
  walk: ['A', 'Enter'],
  'fight on a map': ['ArrowRight'],
  ending: ['ArrowDown', 'Enter'],
};

/** With SCREENSHOTS set to a folder, each screen is also saved there, to be looked at. */
async function breachesOf(page: Page, name: string): Promise<string[]> {
  const found: string[] = await page.evaluate('breaches()');
  const { SCREENSHOTS } = process.env;
  if (SCREENSHOTS) await page.screenshot({ path: join(SCREENSHOTS, `${name}.png`) });
  return found.map((breach) => `${name}: ${breach}`);
}

export function layout() {
  test.each([
    ['plain', () => folderOf(CELLAR)],
    ['staged', () => folderOf(STAGED_CELLAR, STAGE_FILES)],
  ])('what the next answer needs is in sight at every size: %s', async (kind, folder) => {
    const page = await open(`${await exported(folder())}#seed=1`, {
      colorScheme: kind === 'plain' ? 'light' : 'dark',
    });
    await page.evaluate(RULE_OF_SIGHT);
    const breaches: string[] = [];
    for (const [screen, keys] of Object.entries(SCREENS)) {
      await press(page, ...keys);
      for (const { width, height } of SIZES) {
        await page.setViewportSize({ width, height });
        breaches.push(...(await breachesOf(page, `${kind} ${screen} ${width}x${height}`)));
      }
      await page.setViewportSize({ width: 390, height: 664 });
      await page.evaluate('document.documentElement.style.fontSize = "200%"');
      breaches.push(...(await breachesOf(page, `${kind} ${screen} with large text`)));
      await page.evaluate('document.documentElement.style.fontSize = ""');
    }
    expect(breaches).toEqual([]);
  });
}
