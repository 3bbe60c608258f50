// A small story, and ways to work on it as text.
import type { Page } from 'playwright-core';
import { button, game, soon } from './harness';

export const INN = {
  'pack.yaml': 'format: 1\nid: inn\ntitle: The Inn\nstart: hall\nvariables:\n  coins: 3\n',
  'story.yaml': `# Mind the step.
scenes:
  hall:
    text: A fire burns.
    choices:
      down: { label: Go down, goto: cellar }
      leave: { label: Leave, end: gone }
  cellar:
    text: You have \${coins} coins.
    choices:
      dig:
        label: Dig
        do:
          - if: chance(0.25)
            then:
              - coins += 1
              - end: rich
        end: gone
endings:
  gone: { result: lose, text: You go home. }
  rich: { result: win, text: Gold! }
`,
};

export const editor = (page: Page) => page.getByRole('textbox', { name: /^Text of/ });
export const choice = (page: Page, name: string) => game(page).getByRole('button', { name });
export const story = (page: Page) => soon(() => game(page).getByRole('log').innerText());
export const savedState = (page: Page) => soon(() => page.getByRole('banner').getByRole('status').innerText());

export async function openFile(page: Page, path: string) {
  await button(page.getByRole('navigation'), path).click();
  await page.getByRole('textbox', { name: `Text of ${path}` }).waitFor();
}

/** Puts the cursor after the first of these words, and gives the text the focus. */
export async function cursorAfter(page: Page, words: string) {
  await editor(page).press('Control+Home');
  await page.keyboard.press('Control+f');
  await page.keyboard.insertText(words);
  for (const key of ['End', 'Enter', 'Escape', 'ArrowRight']) await page.keyboard.press(key);
}

export async function typeAfter(page: Page, words: string, typed: string) {
  await cursorAfter(page, words);
  await page.keyboard.insertText(typed);
}

export async function downloaded(page: Page, name: string | RegExp) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).first().click()]);
  return Buffer.concat(await (await download.createReadStream()).toArray());
}
