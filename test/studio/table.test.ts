import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { button, closeBrowserAfterAll, expectAccessible, hasChromium, openOnDisk, show, soon, textOf } from './harness';
import { INN } from './inn';

closeBrowserAfterAll();

const cell = (page: Page, name: string) => page.getByLabel(name, { exact: true });
const focused = (page: Page) => soon(() => page.evaluate('document.activeElement.ariaLabel'));

async function fromMenu(page: Page, menu: string, item: string) {
  await button(page, menu).click();
  await page.getByRole('menuitem', { name: item }).click();
}

const paste = (page: Page, text: string) =>
  page.evaluate(`{
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', ${JSON.stringify(text)});
    document.activeElement.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }`);

const drop = (page: Page, bytes: Buffer) =>
  page.evaluate(`{
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array([${bytes.join()}])], 'rows.csv', { type: 'text/csv' }));
    document.querySelector('main table').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }`);

describe.skipIf(!hasChromium)('the table', () => {
  it('patches the zoo, adds an animal by keyboard, and takes rows from a spreadsheet', async () => {
    const MOD = 'format: 1\nid: mine\ntitle: Mine\nextends: zoo\n';
    const { page, read } = await openOnDisk({ 'pack.yaml': MOD });
    await show(page, 'animals');
    expect(await cell(page, 'cost of tiger').locator('..').getAttribute('title')).toMatch(/^From zoo/);
    await cell(page, 'cost of tiger').fill('9000');
    await soon(() => read('pack.yaml')).toMatch(/\npatch:\n {2}animals:\n {4}tiger:\n {6}cost: 9000\n$/);

    await page.keyboard.press('Enter');
    await page.keyboard.type('lots');
    await textOf(page.getByRole('table')).toContain('cost must be a number, but it is lots');
    expect(await cell(page, 'cost of penguin').getAttribute('aria-invalid')).toBe('true');
    await focused(page).toBe('cost of penguin');
    await expectAccessible(page);
    await button(page, 'Put it back').click();
    await soon(() => cell(page, 'cost of penguin').inputValue()).toBe('1000');
    expect(read('pack.yaml')).toContain('tiger');

    // The numbers are typed before their cells are there.
    await cell(page, 'New animal').fill('No: 1 otter');
    await page.keyboard.press('Enter');
    await page.keyboard.type('2500');
    await page.keyboard.press('Tab');
    await page.keyboard.type('4');
    await soon(() => read('animals.yaml')).toMatch(
      /no_1_otter:\n {4}name: "No: 1 otter"\n {4}cost: 2500\n {4}babies: 4\n/,
    );
    await fromMenu(page, 'More for no_1_otter', 'Rename');
    await cell(page, 'New id').fill('otter');
    await page.keyboard.press('Enter');
    await cell(page, 'starter of otter').check();
    await soon(() => read('animals.yaml')).toMatch(/ otter:[^]*starter: true/);

    await paste(page, 'Name\tCost\tBabies\tFood\tPayoff\nTurtle\t1,250\nYak\t700\t1\t2\t1\nEmu\tdear\t1\t2\t1\n');
    const dialog = page.getByRole('dialog');
    await textOf(dialog).toMatch(/1 new, 1 changed, 1 left out[^]*dear will not do/);
    expect(await button(dialog, 'Take 2 rows').isDisabled()).toBe(true);
    await page.emulateMedia({ colorScheme: 'dark' });
    await expectAccessible(page);
    await dialog.getByRole('radio', { name: '1250, a whole number' }).check();
    await button(dialog, 'Take 2 rows').click();
    await soon(() => read('pack.yaml')).toMatch(/turtle:\n {6}cost: 1250\n/);

    await drop(page, Buffer.from('name;cost;babies;food;payoff\r\nÉléphant;9;1;2,5;0,1\r\n', 'latin1'));
    await dialog.getByLabel('Which of these reads right?').selectOption({ label: 'Éléphant (Western European)' });
    await button(dialog, 'Take 1 row').click();
    await soon(() => cell(page, 'food of elephant').inputValue()).toBe('2.5');
    await drop(page, Buffer.from('\ufeffname\tcost\r\nÉléphant\t11\r\n', 'utf16le'));
    await button(dialog, 'Take 1 row').click();
    await soon(() => cell(page, 'cost of elephant').inputValue()).toBe('11');

    await fromMenu(page, 'More for yak', 'Delete');
    await soon(() => read('animals.yaml')).not.toContain('yak');
    await page.keyboard.press('Control+z');
    await cell(page, 'cost of yak').waitFor();
    await button(page, 'Spreadsheet').click();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('menuitem', { name: 'Download as CSV' }).click(),
    ]);
    expect(String(Buffer.concat(await (await download.createReadStream()).toArray()))).toMatch(
      /^\ufeffid,name,cost,.*\r\ntiger,Tiger,9000,/,
    );

    await show(page, 'daily');
    await cell(page, 'weight of boom').fill('4');
    await textOf(page.getByRole('row', { name: /^boom/ })).toContain('50%');
    await show(page, 'Messages');
    await fromMenu(page, 'More for sickness, line 1', 'Add a line');
    await page.keyboard.type('Oh: dear.');
    await soon(() => read('messages.yaml')).toMatch(/sickness:\n +- .*\s*Oh: dear\./);
    await expectAccessible(page);
  }, 120_000);

  it('changes one number among a thousand entries, and keeps the row in place while it is typed in', async () => {
    const rows = Array.from({ length: 1000 }, (_, index) => `  ware_${index}:\r\n    cost: ${index} # each\r\n`);
    const wares = `kinds:\r\n  wares:\r\n    fields:\r\n      cost: { type: integer }\r\nwares:\r\n${rows.join('')}`;
    const shared = 'wares:\n  dear: { cost: &high 5000 }\n  dearer: { cost: *high }\n';
    const { page, read } = await openOnDisk({ ...INN, 'wares.yaml': wares, 'z.yaml': shared });
    await show(page, 'wares');
    await button(page, 'cost').click();
    await cell(page, 'Rows shown').selectOption({ label: '951–1,000' });
    await cell(page, 'cost of ware_999').press('End');
    for (const key of ['Backspace', 'Backspace', 'Backspace', '1', '2']) await page.keyboard.press(key, { delay: 60 });
    await soon(() => read('wares.yaml')).toBe(wares.replace('cost: 999', 'cost: 12'));
    await focused(page).toBe('cost of ware_999');

    await cell(page, 'Find rows').fill('DEAR');
    await soon(() => cell(page, 'cost of dearer').inputValue()).toBe('*high');
    await cell(page, 'cost of dearer').fill('*low');
    await textOf(page.getByRole('table')).toContain('with no &name above it');
    await cell(page, 'cost of dearer').fill('6');
    await page.keyboard.type('000', { delay: 150 });
    await soon(() => read('z.yaml')).toBe(shared.replace('*high', '6000'));

    await show(page, 'Variables');
    await cell(page, 'start of coins').fill('many');
    await textOf(page.getByRole('table')).toContain('This must be a number');
    await cell(page, 'max of coins').fill('9');
    await soon(() => read('pack.yaml')).toMatch(/coins:\n {4}start: 3\n {4}max: 9\n/);

    const leavingAsks = `!dispatchEvent(new Event('beforeunload', { cancelable: true }))`;
    const typing = `Object.assign(document.activeElement, { value: '8' }).dispatchEvent(new Event('input'))`;
    expect(await page.evaluate(`[${leavingAsks}, ${typing} && ${leavingAsks}]`)).toEqual([false, true]);
  }, 120_000);
});
