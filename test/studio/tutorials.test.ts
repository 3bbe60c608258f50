// The tutorials' steps in the studio. Each `yaml result` block must then stand in the project's files.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../support/cli';
import { button, closeBrowserAfterAll, game, hasChromium, openOnDisk, outline, show, soon, textOf } from './harness';

closeBrowserAfterAll();

const box = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
const withoutCommentsOrIndents = (yaml: string) => yaml.replace(/^ *(# .*)?\n/gm, '').replace(/^ +/gm, '');

async function follow(tutorial: string, start: string, fields: object, steps: (page: Page) => Promise<void>) {
  const { page, folder, read } = await openOnDisk({});
  await button(page, start).click();
  for (const [name, value] of Object.entries(fields)) await box(page, name).fill(value);
  await button(page, 'Create').click();
  await steps(page);
  const text = readFileSync(join(ROOT, 'docs/tutorials', tutorial), 'utf8');
  const results = [...text.matchAll(/^```yaml result\n(.*?)^```$/gms)].map(([, yaml]) => yaml!);
  expect(results).not.toEqual([]);
  const written = () =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((path) => path.endsWith('.yaml'))
      .map((path) => withoutCommentsOrIndents(read(path)))
      .join('');
  for (const result of results) await soon(written).toContain(withoutCommentsOrIndents(result));
}

async function add(page: Page, name: string, words: string) {
  await box(page, name).fill(words);
  await page.keyboard.press('Enter');
}

async function leadTo(page: Page, choice: string, scene: string) {
  await button(page, new RegExp(`^exit of ${choice}`)).click();
  await page
    .getByRole('menuitem', { name: /^Go to/ })
    .first()
    .click();
  await page.getByRole('combobox', { name: `goto of ${choice}` }).selectOption({ label: scene });
}

describe.skipIf(!hasChromium)('in the studio', () => {
  const otter = { Name: 'Otter', Cost: '2000', Babies: '3', Food: '1.5', Payoff: '0.1' };

  test('an animal is added', () =>
    follow('animal.md', 'An animal for Zoo Tycoon', otter, async (page) => {
      await page.getByRole('checkbox', { name: 'starter of otter' }).check();
      await box(page, 'cost of tiger').fill('8000');
      await game(page).getByText('One, for $8,000').waitFor();
    }));

  test('a boss is written', () =>
    follow('boss.md', 'A boss for Boss Fight', { Name: 'The Tin Baron' }, async (page) => {
      await textOf(page.locator('body')).toContain('31.3%');
      await button(outline(page), /sweep/).click();
      await add(page, 'New choice in sweep', 'Sing along');
      await button(page, 'Add a step to sing_along in sweep').click();
      await page.getByRole('menuitem', { name: 'Change a variable' }).click();
      await leadTo(page, 'sing_along in sweep', 'dark');
      await textOf(page.locator('body')).toContain('34.4%');
    }));

  test('a forest is painted', () =>
    follow('forest.md', 'A forest for The Honey Walk', { Name: 'Heffalump Hollow', Dusk: '70' }, async (page) => {
      await page.getByRole('radio', { name: 'Honey' }).check();
      await page.getByRole('application', { name: 'Map' }).focus();
      for (const key of ['ArrowRight', 'Space']) await page.keyboard.press(key);
      await button(page, 'Play on this map').click();
      await game(page).getByRole('button', { name: /^east/i }).waitFor();
    }));

  test('a game is made', () =>
    follow('game.md', 'A game of numbers', {}, async (page) => {
      await add(page, 'New good', 'Kites');
      for (const [field, value] of Object.entries({ cost: '6', in_sun: '14', in_rain: '4' }))
        await box(page, `${field} of kites`).fill(value);
      await game(page).getByText('Kites, for 6 coins').waitFor();
      await show(page, 'morning');
      await add(page, 'New choice in morning', 'Sleep in');
      await leadTo(page, 'sleep_in in morning', 'night');
    }));
});
