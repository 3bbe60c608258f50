import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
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

const BRIDGE = `format: 1
id: bridge
title: The Bridge
start: bank
variables:
  coins: 0
  name: ''
scenes:
  bank:
    text: A river, \${name}.
    choices:
      swim:
        label: Swim
        do:
          - if: chance(0.8) # the current
            then:
              - end: home
        end: drowned
      wade:
        label: Wade
        end: drowned
      pay:
        label: Pay the toll
        when: coins > 0
        end: home
  gate:
    question: Who goes there?
    ask:
      into: name
      goto: bank
  mud:
    text: You are up to your knees.
    choices:
      pull:
        label: Pull
        again: true
endings:
  home:
    result: win
    text: Home and dry.
  drowned:
    result: lose
    text: The river wins.
tests:
  - name: Wading is safe
    play:
      - answer: wade
        ending: home
  - name: It can be crossed
    walkthrough: home
`;

const badge = (page: Page) => page.getByRole('button', { name: /^Odds:/ });
const badgeText = (page: Page) => soon(async () => (await badge(page).textContent())!.replace(/\s+/g, ' '));
const card = (page: Page, name: string) => textOf(page.getByRole('group', { name }));
const main = (page: Page) => textOf(page.getByRole('main'));
const screen = (page: Page) => textOf(game(page).locator('body'));

describe.skipIf(!hasChromium)('Playtest', () => {
  test('the odds follow each edit, a number is plotted and taken, and ways are played in the game', async () => {
    const { page, folder, read } = await openOnDisk({ 'pack.yaml': BRIDGE });
    const rewrite = (from: string, to: string) =>
      writeFileSync(join(folder, 'pack.yaml'), read('pack.yaml').replace(from, to));
    await page.setViewportSize({ width: 1024, height: 700 });
    await badgeText(page).toContain('exact Best play wins 80% Random play wins 40%');
    await badge(page).press('Enter');
    await main(page).toMatch(/Never reached[^]*bank\/pay/);
    await button(page, 'Play a way to home').press('Enter');
    await screen(page).toContain('Home and dry.');
    await page.getByRole('slider', { name: 'Answers given' }).press('ArrowLeft');
    await screen(page).not.toContain('Home and dry.');
    await expectAccessible(page);

    await page.getByRole('tab', { name: 'Plot a number' }).click();
    await button(page, /chance\(0.8\)/).press('Enter');
    await main(page).toContain('Every figure is exact.');
    expect(await page.getByRole('row', { name: /^0.3 / }).innerText()).toMatch(/30%\s+15%/);
    await expectAccessible(page);
    await button(page, 'Use 0.6').press('Enter');
    await soon(() => read('pack.yaml')).toBe(BRIDGE.replace('0.8', '0.6'));
    await badgeText(page).toContain('Best play wins 60% down from 80% Random play wins 30% down from 40%');

    await page.getByRole('tab', { name: 'Tests' }).click();
    await main(page).toContain('1 of 2 tests failed');
    await button(page, 'Play it').click();
    await screen(page).toContain('The river wins.');
    await page.emulateMedia({ colorScheme: 'dark' });
    await expectAccessible(page);

    await page.getByRole('tab', { name: 'Odds' }).click();
    rewrite('Wade\n        end: drowned', 'Wade\n        goto: mud');
    await main(page).toContain('The player can be trapped in the scene mud');
    await badgeText(page).toContain('1 flaw Best play wins 60% Random play wins 30%');
    await button(page, 'Play it').click();
    await screen(page).toContain('You are up to your knees.');
    await expectAccessible(page);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(1024);
    rewrite('goto: mud', 'goto: nowhere');
    await main(page).toContain('cannot be playtested yet');
  });

  test('a game that cannot be solved is estimated and says why, until the author names answers and a goal', async () => {
    const { page } = await openOnDisk({ 'pack.yaml': BRIDGE.replace('start: bank', 'start: gate') });
    await show(page, 'Playtest');
    await main(page).toContain('Estimated from 2,000 random games. This game lets the player type an answer');
    await card(page, 'Random play').toMatch(/about (3[89]|4[012])%[^]*Very likely \d+% to \d+%/);
    await card(page, 'A skilled bot').toMatch(/about (7[5-9]|8[0-5])%/);
    await button(page, 'Name the answers to try').click();
    await page.getByLabel('At gate').fill('Ann, Bo');
    await page.getByLabel('Goal').fill("nam == 'Bo'");
    await page.keyboard.press('Enter');
    await textOf(page.getByRole('alert')).toContain('Did you mean name?');
    await expectAccessible(page);
    await page.getByLabel('Goal').fill("name == 'Bo'");
    await page.keyboard.press('Enter');
    await badgeText(page).toMatch(/exact Best play wins 100% Random play wins 50% $/);
  });

  test("a mod's odds are those of its own boss", async () => {
    const { page } = await openOnDisk({
      'pack.yaml': `format: 1
id: rat
title: Rat
extends: [boss]
events:
  rat:
    deck: bosses
    variables: { name: The Rat }
    text: \${name} squeaks.
    choices:
      stamp: { label: Stamp, end: victory }
      run: { label: Run, end: defeat }
      faint: { label: Faint, end: defeat }
      beg: { label: Beg, end: defeat }
`,
    });
    await badgeText(page).toContain('The Rat exact Best play wins 100% Random play wins 25%');
  });
});
