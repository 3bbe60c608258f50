import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { button, closeBrowserAfterAll, expectAccessible, hasChromium, openOnDisk, show, soon, textOf } from './harness';
import { INN, story } from './inn';
import { workerOn } from './worker';

closeBrowserAfterAll();

const field = (page: Page, name: string) => page.getByLabel(name, { exact: true });
const focused = (page: Page) => soon(() => page.evaluate('document.activeElement.ariaLabel'));

async function fromMenu(page: Page, menu: string | RegExp, item: string) {
  await button(page, menu).click();
  await page.getByRole('menuitem', { name: item, exact: true }).click();
}

describe.skipIf(!hasChromium)('the scene form', () => {
  it('writes a story with a spoken line, a condition, steps and exits, and no indentation', async () => {
    const pack = `${INN['pack.yaml']}plugins: [stage]\ncast:\n  maud: { name: Maud }\n`;
    const { page, read } = await openOnDisk({ ...INN, 'pack.yaml': pack });
    const scenes = () => parse(read('story.yaml')).scenes;
    const { keyboard } = page;
    await page.setViewportSize({ width: 1024, height: 700 });
    await show(page, 'hall', 'Scene');
    expect(await field(page, 'text of hall').getAttribute('spellcheck')).toBe('true');
    await field(page, 'text of hall').press('End');
    // On its way this is an open brace, an unknown name, and text that needs quotes.
    await keyboard.type(' Purse: ${coins} #1', { delay: 40 });
    await story(page).toContain('A fire burns. Purse: 3 #1');
    await focused(page).toBe('text of hall');

    await fromMenu(page, 'Add a step to hall', 'Maud');
    await keyboard.type('Wipe your feet.');
    await soon(() => scenes().hall.do).toEqual([{ maud: 'Wipe your feet.' }]);

    // The second is typed while the first is still being added.
    await field(page, 'New choice in hall').focus();
    await keyboard.type('Buy a bed\nSing\n');
    await fromMenu(page, 'More for sing in hall', 'Delete');
    await button(page, 'Add condition to buy_a_bed in hall').click();
    await keyboard.type('coin > 1');
    await textOf(page.getByRole('group', { name: 'buy_a_bed in hall', exact: true })).toContain('Did you mean coins?');
    await expectAccessible(page);
    await field(page, 'when of buy_a_bed in hall').fill('coins > 1');
    await fromMenu(page, 'Add a step to buy_a_bed in hall', 'Change a variable');
    await focused(page).toBe('variable in step 1 of buy_a_bed in hall');
    await field(page, 'value in step 1 of buy_a_bed in hall').fill('2');
    await field(page, 'change in step 1 of buy_a_bed in hall').selectOption('loses');
    await fromMenu(page, /^exit of buy_a_bed/, 'Go to');
    await button(page, 'New scene').click();
    await keyboard.type('The attic\n');
    await focused(page).toBe('Open the_attic');
    await soon(() => scenes().hall.choices.buy_a_bed).toEqual({
      label: 'Buy a bed',
      when: 'coins > 1',
      do: ['coins -= 2'],
      goto: 'the_attic',
    });

    await fromMenu(page, 'More for buy_a_bed in hall', 'Move up');
    await fromMenu(page, 'More for down in hall', 'Delete');
    await soon(() => Object.keys(scenes().hall.choices)).toEqual(['buy_a_bed', 'leave']);
    await keyboard.press('Control+z');
    await field(page, 'label of down in hall').waitFor();
    await page.emulateMedia({ colorScheme: 'dark' });
    await button(page, 'Add a step to hall').click();
    await expectAccessible(page);
    await keyboard.press('Escape');
    await focused(page).toBe('Add a step to hall');

    await button(page, 'Open the_attic').click();
    await fromMenu(page, /^exit of the_attic/, 'End the game');
    await field(page, 'end of the_attic').selectOption('rich');
    await fromMenu(page, 'Add more to the_attic', 'Text that varies');
    await keyboard.type('Straw.');
    await soon(() => scenes().the_attic).toEqual({ text: { sequence: ['Straw.'] }, end: 'rich' });
    expect(read('story.yaml')).toContain('# Mind the step.\n');
    expect(read('story.yaml')).toContain('      down: { label: Go down, goto: cellar }\n');
    expect(read('story.yaml')).toContain(
      INN['story.yaml'].slice(INN['story.yaml'].indexOf('  cellar:'), INN['story.yaml'].indexOf('endings:')),
    );
  }, 120_000);

  it('rewrites the boss template from the keyboard, in few enough words for five minutes', async () => {
    const worker = workerOn({ 'pack.yaml': 'format: 1\nid: mine\ntitle: Mine\nextends: boss\n' }, ['boss']);
    const { changes } = await worker.ask('addition', { what: 'boss', typed: { name: 'Goose' } });
    const { page, read } = await openOnDisk({ 'pack.yaml': worker.files['pack.yaml']!, ...changes });
    const proseOf = (yaml: string): string[] => {
      const found: string[] = [];
      JSON.stringify(parse(yaml), (key, value) => (/^(text|label|question)$/.test(key) && found.push(value), value));
      return found;
    };
    const old = proseOf(changes['bosses/goose.yaml']);
    expect(old.join(' ').split(/\s+/).length).toBeLessThan(125);
    const fresh = old.map((_, index) => `Honk: ${index}!`);
    await field(page, 'text of goose').selectText();
    for (const text of fresh) {
      await page.keyboard.insertText(text);
      await page.keyboard.press('Control+Enter');
    }
    await soon(() => proseOf(read('bosses/goose.yaml'))).toEqual(fresh);
    expect(read('bosses/goose.yaml').match(/#.*/g)).toEqual(changes['bosses/goose.yaml'].match(/#.*/g));
    await expectAccessible(page);
  }, 120_000);
});
