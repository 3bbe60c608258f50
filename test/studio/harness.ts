// The studio in Chromium, for every view's tests. It uses dist/studio, so build first. A page takes about a second to
// open: let one test tell a whole story.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, BrowserContext, Locator, Page } from 'playwright-core';
import { afterAll, expect, onTestFinished, vi } from 'vitest';
import { studioPage } from '../../packages/cli/src/studio/page';
import { serveStudio } from '../../packages/cli/src/studio/server';
import { executablePath, launchChromium } from '../../scripts/browser/chromium.mjs';
import { folderWith } from '../support/cli';

export const hasChromium = executablePath !== undefined;
const PATIENCE = 30_000;

let browser: Promise<Browser> | undefined;
let served: string | undefined;
let offline: string | undefined;

/** Call it at the top of each test file. */
export function closeBrowserAfterAll() {
  afterAll(async () => {
    await (await browser)?.close();
    browser = undefined;
  });
}

/** A browser profile of its own. An error in a page, or a request to any other place, fails the test. */
async function newProfile(home: string): Promise<BrowserContext> {
  const options = { viewport: { width: 1280, height: 800 }, reducedMotion: 'reduce' } as const;
  const context = await (await (browser ??= launchChromium())).newContext(options);
  const trouble: string[] = [];
  context.setDefaultTimeout(PATIENCE);
  context.on(
    'request',
    (request) => request.url().startsWith(home) || /^(blob|data):/.test(request.url()) || trouble.push(request.url()),
  );
  context.on('weberror', (error) => trouble.push(String(error.error().stack)));
  // The browser logs each refusal by the server, which the studio expects and handles.
  context.on(
    'console',
    (message) =>
      message.type() === 'error' &&
      !message.text().startsWith('Failed to load resource') &&
      trouble.push(message.text()),
  );
  context.on('dialog', (dialog) => dialog.accept());
  // The game takes a second click that follows at once for a double click. On this clock a second passes between any two.
  await context.addInitScript(`if (window !== top) {
    let time = 0;
    Object.defineProperty(Event.prototype, 'timeStamp', { get: () => (time += 1000) });
  }`);
  onTestFinished(async () => {
    await context.close();
    expect(trouble).toEqual([]);
  });
  return context;
}

/** Serves a folder until the test ends. Its earlier versions go to a data folder of their own. */
export async function serve(folder: string, page = '', port = 0) {
  const { server, address } = await serveStudio(folder, page, port);
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  return { address, stop };
}

export const servedPage = () => (served ??= studioPage('server'));

/** The studio on a new folder with these files. `read` gives a file of it as it is on the disk now. */
export async function openOnDisk(files: Record<string, string>, folder = folderWith(files)) {
  vi.stubEnv('XDG_DATA_HOME', folderWith());
  const { address, stop } = await serve(folder, servedPage());
  const page = await (await newProfile(new URL(address).origin)).newPage();
  await page.goto(address);
  const read = (path: string) => readFileSync(join(folder, path), 'utf8');
  return { page, folder, address, stop, read };
}

/** The offline page, from a file or a host, with no projects yet. */
export async function openOffline(from: 'file' | 'host' = 'file'): Promise<Page> {
  const folder = folderWith({ 'studio.html': (offline ??= studioPage('browser')) });
  const address =
    from === 'host' ? (await serve(folder, offline)).address : pathToFileURL(join(folder, 'studio.html')).href;
  const page = await (await newProfile(address)).newPage();
  await page.goto(address);
  return page;
}

type Scope = Pick<Page, 'getByRole'>;

export const button = (scope: Scope, name: string | RegExp) => scope.getByRole('button', { name, exact: true });
export const outline = (page: Page) => page.getByRole('navigation', { name: 'Outline' });
export const game = (page: Page) => page.frameLocator('iframe[title="Game"]');

/** `expect.poll`, with patience for a busy machine: `await soon(() => read('a.yaml')).toContain('x')`. */
export const soon = <Value>(get: () => Value) => expect.poll(get, { timeout: PATIENCE, interval: 25 });
export const textOf = (locator: Locator) => soon(() => locator.innerText());

/** Opens a row of the outline, and then the tab of this name if one is given. */
export async function show(page: Page, row: string, tab?: string) {
  await button(outline(page), row).first().click();
  if (tab) await page.getByRole('tab', { name: tab }).click();
}

const axe = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** No violation that axe knows. The game's frame has tests of its own, in test/web. */
export async function expectAccessible(page: Page) {
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axe);
  const { violations } = await page.evaluate<any>('axe.run({ resultTypes: ["violations"], iframes: false })');
  expect(violations.map(({ id, nodes }: any) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
}
