import { spawn } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import { exportPage, loadPack } from 'turnwright';
import { describe, expect, onTestFinished, test } from 'vitest';
import { dataOfPage } from '../../../packages/authoring/src/export/html';
import { earlierPage, writePage } from '../../../packages/cli/src/export/page-file';
import { OPTIONAL_PLUGINS } from '../../../packages/engine/src/optional-plugins';
import { openBundle } from '../../../packages/engine/src/pipeline';
import { CLI, folderWith, ROOT, turnwright } from '../../support/cli';
import { inProcess } from '../../support/in-process';
import { DONE, HEADER, play } from '../../support/packs';
import { gust, packWith, spot } from '../../support/plugins';

const GAME = `${HEADER}scenes:\n  hall:\n    text: Hello\n    choices: { go: { label: Go, end: done } }\n${DONE}`;
const pageOf = async (...args: Parameters<typeof exportPage>) => (await exportPage(...args)).page!;
const opened = (html: string) => openBundle(dataOfPage(html)!.bundle, { optionalPlugins: OPTIONAL_PLUGINS });

test('the zoo is small, has a strict policy, and tells nothing of this machine', async () => {
  const { html } = await pageOf('zoo');
  expect(gzipSync(html).length).toBeLessThanOrEqual(160_000);
  expect(html).toMatch(/Content-Security-Policy" content="default-src 'none'; script-src 'sha256-[^' ]*'; /);
  expect([/unsafe-|\beval\(|new Function/.exec(html)?.[0], html.includes(ROOT)]).toEqual([undefined, false]);
  expect((await opened(html)).hash).toBe((await loadPack('zoo')).pack!.hash);
});

test("a page has its translations, and the engine's words but for the terminal's", async () => {
  const spanish = (await opened((await pageOf('zoo')).html)).translations.language('es');
  const whole = (await loadPack('zoo')).pack!;
  expect(spanish.translate(whole.description!)).toBe(whole.translations.language('es').translate(whole.description!));
  expect(spanish.translate(whole.description!)).not.toBe(whole.description);
  expect([spanish.words('gameOver'), spanish.words('quit')]).toEqual(['La partida ha terminado.', 'Quit']);
});

test('only a page with a mod, or in the pseudo language, carries the code for that', async () => {
  const pages = [await pageOf('zoo'), await pageOf('zoo-safari'), await pageOf('zoo', { lang: 'en-XA' })];
  expect(pages.map(({ html }) => html.includes('Only a mod can have a'))).toEqual([false, true, true]);
  expect(pages.map(({ html }) => html.includes('áƀçðé'))).toEqual([false, true, true]);
});

test('comments, tests and templates stay out, and what only looks like them stays in', async () => {
  const tests = 'tests:\n  - { name: &name Room, play: [{ at: hall, shows: SECRET }] }\n';
  const game = GAME.replace('Hello', '|- # SECRET\n      # not a comment\n    # SECRET').replace(
    'label: Go',
    'label: *name',
  );
  const folder = folderWith({ 'pack.yaml': tests + game });
  const { page, diagnostics } = await exportPage(folder);
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(page!.html.includes('SECRET')).toBe(false);
  const { view } = play(await opened(page!.html));
  expect([view.text, view.prompt!.choices![0]!.label]).toEqual([['# not a comment'], 'Room']);
});

test('a mod that patches only tests still opens', async () => {
  const mod = 'format: 1\nid: mod\ntitle: Mod\nextends: boss\npatch:\n  tests: []\n';
  expect((await opened((await pageOf(folderWith({ 'pack.yaml': mod }))).html)).id).toBe('mod');
});

test('the key follows the flag, then the pack, then the older page, and is otherwise made', async () => {
  const keyOf = async (yaml: string, options = {}) => (await pageOf(folderWith({ 'pack.yaml': yaml }), options)).key;
  const signed = `authors: [Ann]\n${GAME}`;
  expect(await keyOf(signed)).toBe(await keyOf(signed.replace('Hello', 'Hi')));
  expect(await keyOf(signed)).not.toBe(await keyOf(signed.replace('Ann', 'Bob')));
  expect(await keyOf(GAME)).not.toBe(await keyOf(GAME));
  const { html: replaces } = await pageOf(folderWith({ 'pack.yaml': GAME }), { key: 'old' });
  expect([await keyOf(signed, { replaces }), await keyOf(signed, { replaces, key: 'new' })]).toEqual(['old', 'new']);
  const own = `key: own\n${GAME}`;
  expect([await keyOf(own, { replaces }), await keyOf(own, { key: 'new' })]).toEqual(['own', 'new']);
  const mod = folderWith({ 'pack.yaml': own, 'mod/pack.yaml': 'format: 1\nid: mod\ntitle: Mod\nextends: ..\n' });
  expect((await pageOf(join(mod, 'mod'))).key).toMatch(/^mod-[0-9a-f]{12}$/);
  expect(await keyOf(GAME.replace(/id: .*/, 'id: other'), { replaces })).toMatch(/^other-/);
  await expect(keyOf(GAME, { key: 'a/b' })).rejects.toThrow('cannot be a key');
  await expect(keyOf(GAME, { lang: 'fr' })).rejects.toThrow('no translation into `fr`');
});

test('only a page or a zip that it wrote is replaced', async () => {
  const { html } = await pageOf(folderWith({ 'pack.yaml': GAME }));
  const foreign = {
    'a.html': '<!doctype html><p>Mine',
    'b.zip': zipSync({ 'index.html': Buffer.from(html), 'music.ogg': Buffer.from('la') }),
    'c.zip': 'no zip',
  };
  const folder = folderWith(foreign);
  for (const name of Object.keys(foreign)) expect(() => writePage(join(folder, name), html)).toThrow('would be lost');
  for (const path of ['new/game.html', 'game.ZIP'].map((name) => join(folder, name))) {
    expect(earlierPage(path)).toBeUndefined();
    for (const text of [html, `${html}\n`]) writePage(path, text);
    expect(earlierPage(path)).toBe(`${html}\n`);
  }
  expect(strFromU8(unzipSync(readFileSync(join(folder, 'game.ZIP')))['index.html']!)).toBe(`${html}\n`);
});

describe('over a page of the last release', () => {
  const fixture = (name: string) => readFileSync(join(ROOT, 'test/fixtures/pages', name), 'utf8');
  const [page, game] = [fixture('coin.html'), fixture('coin.yaml').replace(/^spare_entries.*/m, '')];

  async function exportOver(older: string, yaml: string, ...flags: string[]) {
    const cwd = folderWith({ 'g/pack.yaml': yaml, 'game.html': older });
    const result = await inProcess(['export', 'g', '--out', 'game.html', ...flags], { cwd });
    return { ...result, html: readFileSync(join(cwd, 'game.html'), 'utf8') };
  }

  test('a game keeps its key, by itself or under another title', async () => {
    const { key } = dataOfPage(page)!;
    expect((await pageOf(folderWith({ 'pack.yaml': game }))).key).toBe(key);
    const { status, stderr, html } = await exportOver(page, game.replace('title: Coin', 'title: Toss'));
    expect([status, stderr, dataOfPage(html)!.key]).toEqual([0, '', key]);
  });

  test('the author is told of saves that would break, and of a change of key', async () => {
    const { status, stderr } = await exportOver(page, `key: fresh\n${game.replaceAll('table', 'desk')}`);
    expect([status, stderr]).toEqual([
      0,
      expect.stringMatching(/another key, coin-.*warning\[save-breaks\].*`table`/s),
    ]);
  });

  test('another game is refused, whatever its id', async () => {
    const retitled = game.replace('title: Coin', 'title: Toss');
    const keyed = (await exportOver(page, `key: one\n${game}`)).html;
    for (const [older, yaml] of [
      [page, game.replace('id: coin', 'id: dice')],
      [page, retitled.replaceAll('table', 'desk')],
      [page, `key: two\n${retitled}`],
      [keyed, `key: two\n${game}`],
    ] as const)
      expect(await exportOver(older, yaml)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('another game (`coin`'),
        html: older,
      });
  });
});

describe('a plugin', () => {
  const exporting = (code: string, allowPlugins = true) =>
    exportPage(folderWith(packWith('p.js', { 'p.js': `${code}\nexport default ${gust('')}` })), { allowPlugins });

  test('needs consent', async () => {
    expect(await exporting('', false)).toEqual({
      diagnostics: [expect.objectContaining({ code: 'plugins-not-allowed' })],
    });
  });

  test.each([
    ["import { EOL } from 'node:os'; EOL.trim();", 'node:os', "p.js:1 'node:os'"],
    ["require('fs');", 'fs', "p.js:1 'fs'"],
    ["import { solve } from 'turnwright'; globalThis.odds = solve;", 'solve', 'p.js:1 solve'],
    ['process.cwd();', 'process', 'p.js:1 process.cwd();'],
    ['import.meta.url.trim();', 'import.meta', 'p.js:1 import.meta.url.trim();'],
  ])('that needs Node is refused: %s', async (code, name, place) => {
    const { page, diagnostics } = await exporting(code);
    expect([page, diagnostics.map(spot)]).toEqual([undefined, [expect.stringContaining(place)]]);
    expect(diagnostics[0]!.message).toContain(`it needs \`${name}\`, which a web page does not have`);
  });

  test('may have a `process` of its own', async () => {
    expect((await exporting('const process = { go() {} }; process.go();')).page).toBeDefined();
  });
});

test('a pack with errors is not exported, and --watch writes it once it is mended and after each edit', async () => {
  const cwd = folderWith({ 'pack.yaml': GAME.replace('end: done', 'end: dnoe') });
  const { status, stderr } = turnwright(['export', '.', '--out', 'game.html'], { cwd });
  expect([status, stderr, existsSync(join(cwd, 'game.html'))]).toEqual([1, expect.stringContaining('dnoe'), false]);

  const child = spawn(process.execPath, [CLI, 'export', '.', '--out', 'game.html', '--watch'], { cwd });
  onTestFinished(() => void child.kill());
  let said = '';
  child.stdout.on('data', (data) => (said += data));
  await expect.poll(() => said, { timeout: 60_000 }).toContain('Watching');
  for (const word of ['Bonjour', 'Ahoy']) {
    writeFileSync(join(cwd, 'pack.yaml'), GAME.replace('Hello', word));
    await expect.poll(() => earlierPage(join(cwd, 'game.html'))?.includes(word), { timeout: 60_000 }).toBe(true);
  }
  await expect.poll(() => said.match(/Wrote game.html/g)).toHaveLength(2);
});
