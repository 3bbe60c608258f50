import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { projectInZip } from '../../packages/studio/src/project/zip';
import {
  button,
  closeBrowserAfterAll,
  expectAccessible,
  game,
  hasChromium,
  openOnDisk,
  outline,
  serve,
  servedPage,
  soon,
  textOf,
} from './harness';
import { choice, cursorAfter, downloaded, editor, INN, openFile, savedState, story, typeAfter } from './inn';

closeBrowserAfterAll();

describe.skipIf(!hasChromium)('the studio on a folder', () => {
  test('the game follows each edit, keeps its place, and leads to its source', async () => {
    const crlf = INN['story.yaml'].replaceAll('\n', '\r\n');
    const { page, read } = await openOnDisk({ ...INN, 'story.yaml': crlf });
    await textOf(page.getByRole('main').getByRole('heading').first()).toBe('hall');
    await choice(page, 'Go down').click();
    await game(page).getByText('You have 3 coins.').click();
    await textOf(page.getByRole('main').getByRole('heading').first()).toBe('cellar');

    await openFile(page, 'story.yaml');
    await typeAfter(page, '} coins', ' left');
    await story(page).toMatch(/A fire burns[^]*You have 3 coins left\./);
    await soon(() => read('story.yaml')).toBe(crlf.replace('} coins', '} coins left'));
    await savedState(page).toBe('Saved');
    expect(await editor(page).evaluate((element) => element === element.ownerDocument.activeElement)).toBe(true);

    await openFile(page, 'pack.yaml');
    await typeAfter(page, 'coins: 3', '0');
    await story(page).toContain('You have 30 coins left.');
    await button(page, 'Undo').click();

    await button(page, 'Variables of this game').click();
    await story(page).toContain('You have 3 coins left.');
    await page.getByRole('textbox', { name: 'coins', exact: true }).fill('40');
    await page.keyboard.press('Enter');
    await expectAccessible(page);
    await choice(page, 'Dig').click();
    await soon(() => page.getByRole('textbox', { name: 'coins', exact: true }).inputValue()).toMatch(/^4[01]$/);
    await story(page).toMatch(/Gold|You go home/);

    await button(page, 'From the start').click();
    await page.getByLabel('Scene', { exact: true }).fill('cellar');
    await page.keyboard.press('Enter');
    await story(page).toMatch(/^You have 3 coins left/);
    await choice(page, 'Dig').click();
    await button(page, 'Restart').click();
    await choice(page, 'Dig').waitFor();
    // A player's saves are out of the frame's reach, and a scene that is tried out is not what is shared.
    await expect(page.frames()[1]!.evaluate('localStorage.length')).rejects.toThrow('sandboxed');
    await button(page, 'Share').click();
    expect(await page.getByLabel('Begin at', { exact: true }).inputValue()).toBe('');
    await expectAccessible(page);
  });

  test('the text has all that the language server gives, and one undo takes it back', async () => {
    const { page, read } = await openOnDisk(INN);
    await openFile(page, 'story.yaml');
    await textOf(page.locator('.hint').first()).toMatch(/25/);

    await typeAfter(page, 'goto: cell', 'l');
    await textOf(outline(page)).toContain('no scene called celllar');
    await page.getByText('the game from before the error').waitFor();
    await page.locator('[data-fix]').first().waitFor();
    await expectAccessible(page);
    for (const key of ['Control+.', 'Enter']) await page.keyboard.press(key);
    await textOf(outline(page)).toContain('No problems');

    await typeAfter(page, 'burns.', ' ${co');
    await page.keyboard.press('Control+Space');
    await page.getByRole('option', { name: /^coins/ }).waitFor();
    for (const key of ['Escape', 'Control+z']) await page.keyboard.press(key);
    await textOf(editor(page)).not.toContain('burns. $');

    await cursorAfter(page, '- coi');
    await page.keyboard.press('F1');
    await textOf(page.locator('.cm-tooltip-hover')).toContain('number');
    await page.keyboard.press('Shift+F12');
    await textOf(page.getByRole('region', { name: 'Uses' })).toContain('In 3 places');
    await editor(page).press('F12');
    await page.getByRole('textbox', { name: 'Text of pack.yaml' }).press('F2');
    await page.getByLabel('New id').fill('Gold pieces');
    await page.keyboard.press('Enter');
    await soon(() => read('story.yaml')).toContain('You have ${gold_pieces} coins.');

    await page.keyboard.press('Control+Shift+F');
    await page.getByLabel('Replace with').fill('$&');
    await page.getByLabel('Find', { exact: true }).fill('the ');
    await page.getByText('Found in 2 places').waitFor();
    await page.emulateMedia({ colorScheme: 'dark' });
    await expectAccessible(page);
    await button(page, 'Replace all').click();
    await soon(() => read('pack.yaml') + read('story.yaml')).toMatch(/title: \$&Inn[^]*# Mind \$&step/);
    for (let step = 0; step < 2; step++) await button(page, 'Undo').click();
    await soon(() => ({ 'pack.yaml': read('pack.yaml'), 'story.yaml': read('story.yaml') })).toEqual(INN);
  });

  test('a change from outside, a conflict, a deleted file and a stopped server lose nothing', async () => {
    const { page, folder, address, stop, read } = await openOnDisk(INN);
    const outside = (from: string, to: string) =>
      writeFileSync(join(folder, 'story.yaml'), read('story.yaml').replace(from, to));
    await openFile(page, 'story.yaml');
    outside('A fire', 'A lamp');
    await textOf(editor(page)).toContain('A lamp burns');
    await story(page).toContain('A lamp burns');

    await button(page, 'Delete this file').click();
    await soon(() => existsSync(join(folder, 'story.yaml'))).toBe(false);
    await button(page, 'See its earlier versions').click();
    await button(page, /when it was deleted/).click();
    await button(page, 'Bring this version back').waitFor();
    await expectAccessible(page);
    await button(page, 'Bring this version back').click();
    await soon(() => existsSync(join(folder, 'story.yaml')) && read('story.yaml')).toContain('A lamp burns');
    await savedState(page).toBe('Saved');

    stop();
    await typeAfter(page, 'burns', ' low');
    await textOf(page.getByRole('alert')).toContain('server has stopped');
    await savedState(page).toBe('Not saved');
    const { files } = projectInZip(await downloaded(page, 'Download the project'));
    expect(Buffer.from(files.get('story.yaml')!).toString()).toContain('A lamp burns low');

    outside('burns', 'gutters');
    await page.goto((await serve(folder, servedPage(), Number(new URL(address).port))).address);
    await button(page, 'Compare and choose').click();
    await textOf(page.getByRole('dialog')).toMatch(/burns low[^]*gutters/);
    expect(read('story.yaml')).toContain('gutters');
    await expectAccessible(page);
    await button(page, 'Keep mine').click();
    await soon(() => read('story.yaml')).toContain('burns low');
    await button(page, 'Earlier versions').click();
    await button(page, /one of two versions/)
      .first()
      .click();
    await textOf(page.getByRole('table')).toContain('gutters');
  });

  test('a pack with code of its own is edited as text, and says why it does not play', async () => {
    const { page, folder } = await openOnDisk({
      ...INN,
      'pack.yaml': `${INN['pack.yaml']}plugins: [./rules.js]\n`,
      'rules.js': "import { writeFileSync } from 'node:fs';\nwriteFileSync(new URL('ran', import.meta.url), '');\n",
    });
    await page.getByText('code of its own, which the studio never runs').waitFor();
    await openFile(page, 'rules.js');
    expect(existsSync(join(folder, 'ran'))).toBe(false);
  });
});
