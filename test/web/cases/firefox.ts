import type { KeyInput } from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import { launchFirefox } from '../../../scripts/browser/firefox.mjs';
import { exported, folderOf, RULE_OF_SIGHT } from '../browser';
import { STAGED_CELLAR, STAGE_FILES } from '../staged-pack';

export function firefox() {
  test('a short game is played on a phone, saved, continued and won', async () => {
    const address = await exported(folderOf(STAGED_CELLAR, STAGE_FILES));
    const browser = await launchFirefox();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.setViewport({ width: 390, height: 664 });
    const errors: unknown[] = [];
    page.on('pageerror', (error) => errors.push(error));
    const play = async (...keys: KeyInput[]) => {
      for (const key of keys) await page.keyboard.press(key);
      expect(await page.evaluate('breaches()')).toEqual([]);
    };
    const load = async () => {
      await page.goto(address);
      await page.evaluate(RULE_OF_SIGHT);
      await expect.poll(() => page.evaluate('document.activeElement.tagName'), { timeout: 30_000 }).toBe('BUTTON');
    };

    await load();
    await play('Enter');
    await play('1');
    await play('A', 'Enter');
    await play('ArrowRight');
    await play('1');
    await load();
    await play('Enter');
    expect(await page.evaluate('document.querySelector(".summaries").textContent')).toContain('Stings: 1 of 3');
    expect(await page.evaluate('document.querySelector(".backdrop img").decode().then(() => "shown")')).toBe('shown');
    await play('2');
    expect([await page.evaluate('document.querySelector("#result").textContent'), errors]).toEqual(['You win!', []]);
  });
}
