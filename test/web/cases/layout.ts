import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { exported, folderOf, open, PHONE, press, RULE_OF_SIGHT } from '../browser';
import { CELLAR, MARKET } from '../packs';
import { STAGE_FILES, STAGED_CELLAR } from '../staged-pack';

/** Phones upright and on their sides, the same at 200%, frames, tablets and desks. No screen is a sliver. */
const SIZES = [195, 320, 390, 750, 960, 1920]
  .flatMap((width) => [332, 454, 664, 1080].map((height) => ({ width, height })))
  .filter(({ width, height }) => height < 2.2 * width && width < 3 * height);

/** The keys that lead from each kind of screen to the next. */
const IN_CELLAR = {
  story: [],
  'typed answer': ['Enter'],
  walk: ['A', 'Enter'],
  'fight on a map': ['ArrowRight'],
  ending: ['ArrowDown', 'Enter'],
};
const IN_MARKET = { links: [], 'long list': ['ArrowDown', 'Enter', 'Enter'] };

/** With SCREENSHOTS set to a folder, each screen is also saved there, to be looked at. */
async function breachesOf(page: Page, name: string): Promise<string[]> {
  const found: string[] = await page.evaluate('breaches()');
  const { SCREENSHOTS } = process.env;
  if (SCREENSHOTS) await page.screenshot({ path: join(SCREENSHOTS, `${name}.png`) });
  return found.map((breach) => `${name}: ${breach}`);
}

export function layout() {
  test.each([
    ['plain', () => folderOf(CELLAR), IN_CELLAR],
    ['staged', () => folderOf(STAGED_CELLAR, STAGE_FILES), IN_CELLAR],
    ['wordy', () => folderOf(MARKET), IN_MARKET],
  ])('what the next answer needs is in sight at every size: %s', async (kind, folder, screens) => {
    const page = await open(`${await exported(folder())}#seed=1`, {
      colorScheme: kind === 'plain' ? 'light' : 'dark',
    });
    await page.evaluate(RULE_OF_SIGHT);
    const breaches: string[] = [];
    for (const [screen, keys] of Object.entries<string[]>(screens)) {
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

  test('a layout that breaks the rule is found out', async () => {
    const page = await open(`${await exported(folderOf(CELLAR))}#seed=1`, { viewport: { width: 195, height: 332 } });
    await page.evaluate(RULE_OF_SIGHT);
    await press(page, 'Enter', 'A', 'Enter', 't');
    expect(await page.evaluate('breaches()')).toEqual([]);
    await press(page, 'Escape');
    for (const [rule, breach] of [
      ['.pad { translate: -3rem }', 'overlaps cells'],
      ['.text { width: 3rem }', 'wide'],
      ['.text { translate: 0 30rem }', 'the newest text is out of sight'],
      ['.pad { translate: 0 4rem }', 'Wait is not all in sight'],
      [':focus { outline: none }', 'the focus has no ring'],
      ['.tool { scale: 0.5 }', 'too small to touch'],
    ]) {
      await page.evaluate(
        `document.adoptedStyleSheets = [new CSSStyleSheet()]; document.adoptedStyleSheets[0].replaceSync('${rule}')`,
      );
      expect(await page.evaluate('breaches()')).toContainEqual(expect.stringContaining(breach!));
    }
  });

  test('Enter leads to a link that is out of sight, and a hint writes its bounds as the refusal does', async () => {
    const page = await open(`${await exported(folderOf(MARKET))}#seed=1`, PHONE);
    await press(page, 'Enter');
    expect(await page.evaluate('document.activeElement.dataset.choice')).toBe('door');
    await press(page, 'Enter', 'Enter');
    await page.getByRole('button', { name: 'Thing 9' }).tap();
    await page.keyboard.type('2000000\n');
    expect(await page.locator('.field small, .refusal').allTextContents()).toEqual([
      'a number, from 0 to 1000000',
      'The number must be from 0 to 1000000.',
    ]);
  });
}
