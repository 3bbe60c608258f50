import { expect, test } from 'vitest';
import { folderWith } from '../../support/cli';
import { dedent, HEADER } from '../../support/packs';
import { button, expectSound, exported, folderOf, open, PHONE, press, RULE_OF_SIGHT, story } from '../browser';
import { MINE } from '../packs';

const po = (lines: Record<string, string>, context = '') =>
  Object.entries(lines)
    .map(([source, text]) => `${context && `msgctxt "${context}"\n`}msgid "${source}"\nmsgstr "${text}"\n`)
    .join('\n');

export function showing() {
  test('on a phone a title of one long word fits, and a refusal leaves its text box in sight', async () => {
    const yaml = dedent(MINE).replace('You stand in the mine.', 'It is dark. '.repeat(40).trim());
    const header = HEADER.replace(/title: .*/, 'title: Donaudampfschifffahrtsgesellschaft');
    const page = await open(await exported(folderWith({ 'pack.yaml': header + yaml })), PHONE);
    await expectSound(page);
    await press(page, '1', '3');
    await page.getByRole('textbox').fill('x'.repeat(61));
    await press(page, 'Enter');
    const [box, refusal] = [await page.getByRole('textbox').boundingBox(), await page.getByRole('alert').boundingBox()];
    expect(box!.y + box!.height).toBeLessThanOrEqual(refusal!.y);
  });

  test('a notice does not push the newest text out of sight', async () => {
    const yaml = MINE.replace('You stand in the mine.', 'It is dark. '.repeat(40).trim()).replace(
      'Daylight.',
      'Daylight., do: [block_undo: true]',
    );
    const page = await open(`${await exported(folderOf(yaml))}#seed=1`, PHONE);
    await page.evaluate(RULE_OF_SIGHT);
    await press(page, 'ArrowUp', 'Enter', 'u');
    expect(await page.locator('.notices p').textContent()).toContain('cannot be undone');
    expect(await page.evaluate('breaches()')).toEqual([]);
  });

  test('turning a phone keeps the newest text in sight', async () => {
    const yaml = MINE.replace('You stand in the mine.', 'It is dark. '.repeat(40).trim());
    const page = await open(`${await exported(folderOf(yaml))}#seed=1`);
    await press(page, ...'11111111');
    await page.setViewportSize(PHONE.viewport);
    await expect.poll(async () => (await page.getByText('You have 8 coins.').boundingBox())!.y).toBeLessThan(500);
  });

  test('styled text is drawn, and what a player types takes no style', async () => {
    const yaml = MINE.replace('You stand in the mine.', 'It is *dark*, **deep** and [cold]{bad}.').replace(
      'label: Dig',
      'label: Dig **hard**',
    );
    const page = await open(
      `${await exported(folderOf(`${yaml}\n  markup: true\n  theme: { colors: { bad: '#ff9090' } }`))}#seed=1`,
    );
    await press(page, '3');
    await page.keyboard.type('*me*\n');
    expect(await page.locator('main em, main strong').allTextContents()).toEqual([
      'dark',
      'deep',
      'dark',
      'deep',
      'hard',
    ]);
    expect(await page.getByText('cold').first().getAttribute('style')).toContain('rgb(255, 144, 144)');
    expect(await story(page)).toContain('Hello, *me*.');
  });

  test("it opens in the player's language, switches during a game, and keeps that choice", async () => {
    const folder = folderOf(MINE, {
      'locales/es.po': po({ 'You stand in the mine.': 'Estás en la mina.', Dig: 'Cavar' }),
      'locales/ar.po': `${po({ 'You stand in the mine.': 'أنت في المنجم.' })}\n${po({ Undo: 'تراجع' }, 'engine: undo')}`,
    });
    const page = await open(`${await exported(folder, { lang: undefined })}#seed=1`, PHONE);
    const marks = () => page.evaluate('[document.documentElement.lang, document.dir]');
    await button(page, 'Cavar').waitFor();
    expect([await marks(), await story(page)]).toEqual([['es', 'ltr'], 'Estás en la mina.']);
    await press(page, 'Escape');
    await page.getByRole('combobox').selectOption('ar');
    await page.getByRole('combobox').press('Escape');
    await button(page, 'تراجع').waitFor();
    expect([await marks(), await story(page)]).toEqual([['ar', 'rtl'], 'أنت في المنجم.']);
    await expectSound(page);
    await page.reload();
    await press(page);
    expect(await marks()).toEqual(['ar', 'rtl']);

    const english = await open(`${await exported(folder, { lang: 'en', key: 'other' })}#seed=1`);
    expect(await story(english)).toBe('You stand in the mine.');
  });
}
