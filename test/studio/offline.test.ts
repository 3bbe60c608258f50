import { unzipSync } from 'fflate';
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { projectInZip, zipOf } from '../../packages/studio/src/project/zip';
import { folderWith, turnwright } from '../support/cli';
import {
  button,
  closeBrowserAfterAll,
  expectAccessible,
  game,
  hasChromium,
  openOffline,
  outline,
  soon,
  textOf,
} from './harness';
import { choice, downloaded, editor, INN, openFile, savedState, story, typeAfter } from './inn';

closeBrowserAfterAll();

async function openZip(page: Page, buffer: Uint8Array) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Open a zip…').click()]);
  await chooser.setFiles({ name: 'inn.zip', mimeType: 'application/zip', buffer: Buffer.from(buffer) });
}

const heading = (page: Page) => textOf(page.getByRole('main').getByRole('heading').first());
const zipOfInn = () => zipOf(new Map(Object.entries(INN).map(([path, text]) => [path, Buffer.from(text)])));

describe.skipIf(!hasChromium)('the studio as one page', () => {
  test('a boss is made, named, added to and shared, and the command line accepts its project', async () => {
    const page = await openOffline();
    await page.setViewportSize({ width: 1024, height: 700 });
    await button(page, 'A boss for Boss Fight').waitFor();
    await expectAccessible(page);
    await button(page, 'A boss for Boss Fight').press('Enter');
    await page.getByLabel('Name').fill('Old Owl');
    await page.keyboard.press('Enter');
    await heading(page).toBe('old_owl');
    await story(page).toContain('Old Owl fills the room');
    await button(outline(page), 'old_owl.sweep').waitFor();
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(1024);

    await button(page, 'My Boss Fight').click();
    await page.getByRole('textbox', { name: 'Title', exact: true }).fill('Owl: "the" fight');
    await page.getByLabel('Authors').fill('Ann, Bo');
    await textOf(page.getByRole('heading', { level: 1 })).toBe('Owl: "the" fight');

    await page.keyboard.press('Control+k');
    await page.keyboard.insertText('doors');
    await page.keyboard.press('Enter');
    await heading(page).toBe('doors');

    await button(page, 'Share').click();
    await soon(() => page.getByLabel('Begin at', { exact: true }).inputValue()).toBe('old_owl');
    expect((await downloaded(page, 'Download the page')).toString()).toMatch(/"start":"old_owl"/);
    expect(Object.keys(unzipSync(await downloaded(page, 'Download the zip for itch.io')))).toContain('index.html');
    const { files } = projectInZip(await downloaded(page, 'Never downloaded'));
    await button(page, 'Downloaded just now').waitFor();
    expect(Buffer.from(files.get('pack.yaml')!).toString()).toMatch(/authors:[^]*Ann[^]*Bo/);
    expect(turnwright(['validate', '--strict', folderWith(Object.fromEntries(files))]).status).toBe(0);
  });

  test('a wrong zip, a second tab and a full store cost nothing', async () => {
    const page = await openOffline();
    await openZip(page, Buffer.from('no zip'));
    await textOf(page.getByRole('alert')).toContain('it is not a zip');
    await openZip(page, zipOfInn());
    await openFile(page, 'story.yaml');
    const other = await page.context().newPage();
    await other.goto(page.url());
    await typeAfter(other, 'A fire', 'fly');
    await textOf(editor(page)).toContain('A firefly burns');
    await other.close();

    await page.evaluate(`{
      const { put } = IDBObjectStore.prototype;
      window.makeRoom = () => void (IDBObjectStore.prototype.put = put);
      IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); };
    }`);
    await typeAfter(page, 'burns', ' green');
    await textOf(page.getByRole('alert')).toContain('storage is full');
    await savedState(page).toBe('Not saved');
    await expectAccessible(page);
    await page.evaluate('makeRoom()');
    await savedState(page).toBe('Saved');

    await typeAfter(page, 'green', 'ish');
    await page.reload();
    await story(page).toContain('A firefly burns greenish');
  });

  test('a new story gets a scene, and goes on in a folder', async () => {
    const page = await openOffline('host');
    await button(page, 'A story').click();
    await page.getByLabel('Title').fill('Night Boat');
    await page.keyboard.press('Enter');
    await story(page).toContain('lighthouse');
    await button(outline(page), 'Add').click();
    await button(page.getByRole('dialog'), 'Scene').waitFor();
    await expectAccessible(page);
    await button(page.getByRole('dialog'), 'Scene').click();
    await page.getByRole('dialog').getByLabel('Name').fill('The pier');
    await page.keyboard.press('Enter');
    await heading(page).toMatch(/pier$/);
    await button(page, 'Play from here').click();
    await story(page).toContain('To be written.');
    await game(page).getByText('Nothing follows this yet').first().waitFor();
    await page.getByRole('tab', { name: 'Text' }).click();
    await typeAfter(page, 'To be written.', '\n    choices: { wait: { label: Wait, goto: door } }');
    await choice(page, 'Wait').waitFor();

    // No test can answer the browser's own dialog, but its private folder is used through the same calls.
    await page.evaluate('void (showDirectoryPicker = () => navigator.storage.getDirectory())');
    await button(page, 'Share').click();
    await button(page, 'Go on in a folder…').click();
    await button(page, 'Never downloaded').waitFor({ state: 'detached' });
    await openFile(page, 'pack.yaml');
    await typeAfter(page, 'Night Boat', 'man');
    const inFolder = `navigator.storage.getDirectory().then((folder) => folder.getFileHandle('pack.yaml'))
      .then((handle) => handle.getFile()).then((file) => file.text()).catch(String)`;
    await soon(() => page.evaluate(inFolder)).toContain('Night Boatman');
  });
});
