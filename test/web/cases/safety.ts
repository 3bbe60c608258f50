import { expect, test } from 'vitest';
import { folderWith } from '../../support/cli';
import { dedent, HEADER } from '../../support/packs';
import { button, exported, folderOf, open, press, story } from '../browser';
import { MINE } from '../packs';

const MARKUP = '</title></script><!--<script><i id=made>&amp;';

export function safety() {
  test('markup from a pack or a player stays text', async () => {
    const header = HEADER.replace(/title: .*/, `title: "${MARKUP}"\ndescription: '"${MARKUP}'`);
    const yaml = dedent(MINE).replace(/You stand in the mine.|What now\?|Purse$/gm, `"${MARKUP}"`);
    const page = await open(await exported(folderWith({ 'pack.yaml': header + yaml })));
    await press(page, '1', '3');
    await page.keyboard.type(`${MARKUP}\ns${MARKUP}\n`);
    expect([await page.title(), await story(page)]).toEqual([MARKUP, expect.stringContaining(`Hello, ${MARKUP}.`)]);
    await press(page, 'Escape', '4');
    expect(await page.locator('.saves').textContent()).toContain(MARKUP);
    expect(await page.locator('#made').count()).toBe(0);
  });

  test('a fault shows its place, and keeps the game', async () => {
    const page = await open(`${await exported(folderOf(MINE))}#seed=1`);
    await press(page, '1', '4');
    const line = (HEADER + dedent(MINE)).split('\n').findIndex((each) => each.includes('Slip')) + 1;
    const dialog = page.getByRole('dialog', { name: 'A fault in the content' });
    expect(await dialog.textContent()).toMatch(new RegExp(`zero.*pack\\.yaml:${line}:\\d+\\s+slip:`, 's'));
    await button(page, 'Back').click();
    await press(page, '1');
    expect(await story(page)).toContain('You have 2 coins.');
  });
}
