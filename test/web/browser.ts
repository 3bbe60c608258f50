import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Page } from 'playwright-core';
import { exportPage, type ExportOptions } from 'turnwright';
import { expect, onTestFinished } from 'vitest';
import { launchChromium } from '../../scripts/browser/chromium.mjs';
import { folderWith } from '../support/cli';
import { dedent, HEADER } from '../support/packs';

const DESK = { width: 1280, height: 720 };
export const PHONE = { viewport: { width: 320, height: 568 } };
/** The desk at 200%. */
export const ZOOMED = { viewport: { width: 640, height: 360 } };

type Setting = { viewport?: typeof DESK } & NonNullable<Parameters<Page['emulateMedia']>[0]>;

let started: Promise<Page> | undefined;
const trouble: string[] = [];

/** A tab takes longer to open than most tests take, so they share one. */
async function start(): Promise<Page> {
  const browser = await launchChromium();
  const context = await browser.newContext({ hasTouch: true, locale: 'es-MX' });
  context.setDefaultTimeout(30_000);
  context.on(
    'request',
    (request) =>
      /^file:.*\.html|^(blob|data):|^http:\/\/127\.0\.0\.1:/.test(request.url()) || trouble.push(request.url()),
  );
  context.on('weberror', (error) => trouble.push(String(error.error())));
  context.on('console', (message) => message.type() === 'error' && trouble.push(message.text()));
  context.on('dialog', (dialog) => dialog.accept());
  // A test acts faster than any hand. On this clock a second passes between two gestures, unless `isHurried` is set.
  await context.addInitScript(`{
    let time = 0;
    Object.defineProperty(Event.prototype, 'timeStamp', { get: () => (time += window.isHurried ? 1 : 1000) });
  }`);
  return context.newPage();
}

export const closeBrowser = async () => (await started)?.context().browser()!.close();

export const takeTrouble = () => trouble.splice(0);

/** Any error, breach of the page's policy or request that leaves this machine fails the test that met it. */
export const expectNoTrouble = () => expect(takeTrouble()).toEqual([]);

/** Exports a pack into a file, and gives its address. */
export async function exported(reference: string, options: ExportOptions = {}, file = join(folderWith(), 'game.html')) {
  const replaces = existsSync(file) ? readFileSync(file, 'utf8') : undefined;
  const { page, diagnostics } = await exportPage(reference, { replaces, lang: 'en', ...options });
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  writeFileSync(file, page!.html);
  return pathToFileURL(file).href;
}

export const folderOf = (yaml: string, files = {}) => folderWith({ 'pack.yaml': HEADER + dedent(yaml), ...files });

export async function open(address: string, { viewport = DESK, ...media }: Setting = {}): Promise<Page> {
  const page = await (started ??= start());
  await page.setViewportSize(viewport);
  await page.emulateMedia({ reducedMotion: 'reduce', colorScheme: 'dark', ...media });
  await page.goto(address);
  return page;
}

export async function openBeside(first: Page, address: string): Promise<Page> {
  const page = await first.context().newPage();
  onTestFinished(() => page.close());
  await page.goto(address);
  return page;
}

export const button = (page: Pick<Page, 'getByRole'>, name: string) => page.getByRole('button', { name, exact: true });
export const story = async (page: Pick<Page, 'getByRole'>) => (await page.getByRole('log').textContent())!;
export const focused = (page: Page) => page.evaluate('document.activeElement.textContent');

export async function press(page: Page, ...keys: string[]) {
  await page.locator('main').waitFor({ state: 'attached' });
  for (const key of keys) await page.keyboard.press(key);
}

export const RULE_OF_SIGHT = readFileSync(new URL('rule-of-sight.js', import.meta.url), 'utf8');

const axe = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** No violation that axe knows, and nothing wider than the window. */
export async function expectSound(page: Page) {
  await page.locator('main').waitFor({ state: 'attached' });
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axe);
  const { violations } = await page.evaluate<any>('axe.run({ resultTypes: ["violations"] })');
  expect(violations.map(({ id, nodes }: any) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
  const tooWide = `[...document.querySelectorAll('#game :not(.unseen, .unseen *, .glance *, .glow)')]
    .filter((each) => { const { left, right, width } = each.getBoundingClientRect(); return width > 0 && (left < -1 || right > innerWidth + 1); })
    .map((each) => each.outerHTML.slice(0, 80))`;
  expect(await page.evaluate(tooWide)).toEqual([]);
}
