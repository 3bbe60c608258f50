import { checkFiles, dataOfPage, gatherFiles, pageInZip, pageOf, zipOfPage } from '@turnwright/authoring';
import { hashOf } from '@turnwright/authoring/export/html';
import { limits, memorySource, type Source } from 'turnwright';
import { expect, test } from 'vitest';
import { packOf } from '../../support/packs';
import { MEDIA, PORCH, PROPS, staged, SVG } from '../../support/stage';

async function opened(more: Record<string, string> = {}, theme = '{}', props = PROPS) {
  const files = { ...MEDIA, 'pack.yaml': staged(`${PORCH}\n  theme: ${theme}`, props), ...more };
  return { pack: await packOf(files), source: memorySource(files) };
}

async function exported(options: object = {}, ...content: Parameters<typeof opened>) {
  const { pack, source } = await opened(...content);
  const { page, diagnostics } = await pageOf(pack, { source, reference: '.', built: () => '', ...options });
  return { ...page!, diagnostics, policy: /Policy" content="(.*)"/.exec(page?.html ?? '')?.[1] };
}

test('a page holds the named files and no others, and they are no part of the hash', async () => {
  const { html, policy } = await exported({}, { 'secret.png': 'secret', 'tab.png': 'tab' }, '{ icon: tab.png }');
  expect(dataOfPage(html)!.files).toMatchObject({ '0/rain.mp3': `data:audio/mpeg;base64,${btoa('rain')}` });
  expect(html).toContain(`<link rel="icon" href="data:image/png;base64,${btoa('tab')}">`);
  expect(html).not.toContain(btoa('secret'));
  expect(policy).toContain('img-src data:; media-src data:;');
  expect((await opened({ 'rain.mp3': 'other' })).pack.hash).toBe((await opened()).pack.hash);
});

test('a zip has them beside the page, but for a drawing that may hold a script', async () => {
  const { html, files, policy } = await exported(
    { filesBeside: true },
    { 'pictures/wren.svg': SVG.replace('/>', ' onload="a()"/>') },
  );
  expect([...files.keys()].map((path) => path.replace(/.*\//, '')).sort()).toEqual([
    'hall.svg',
    'knock.wav',
    'rain.mp3',
    'yard.png',
  ]);
  expect(files.get(dataOfPage(html)!.files!['0/rain.mp3']!)).toEqual(new TextEncoder().encode('rain'));
  expect(dataOfPage(html)!.files!['0/pictures/wren.svg']).toMatch(/^data:/);
  expect(policy).toContain("media-src 'self';");
  expect(pageInZip(zipOfPage(html, files))).toBe(html);
  expect(pageInZip(zipOfPage(html, new Map([...files, ['files/mine.png', new Uint8Array(1)]])))).toBe('');
});

test("a mod's file is its own, though the base has one of that name", async () => {
  const mod = 'format: 1\nid: mod\ntitle: Mod\nextends: ../base\npatch: { sounds: { rain: { file: rain.mp3 } } }\n';
  const base = Object.entries({ ...MEDIA, 'pack.yaml': staged(PORCH) }).map(([path, text]) => [`base/${path}`, text]);
  const all = { ...Object.fromEntries(base), 'mod/pack.yaml': mod, 'mod/rain.mp3': 'storm' };
  const { files } = gatherFiles(await packOf(all, {}, 'mod'), memorySource(all));
  expect([files.has('0/rain.mp3'), files.get('1/rain.mp3')!.size, files.has('0/knock.wav')]).toEqual([false, 5, true]);
});

test.each<[string, Record<string, string>, string, string]>([
  ['Rain.mp3', {}, 'missing-file', 'small letters must match, or other systems would not find it. Write `rain.mp3`'],
  ['sounds/rain.ogg', {}, 'missing-file', '`rain.mp3`'],
  ['rain.mp3/a.mp3', {}, 'missing-file', 'no file'],
  ['rain.mp3', { 'rain.mp3': '' }, 'file-type', 'empty'],
  ['rain.mp3', { 'pictures/hall.svg': '<svg/>' }, 'file-type', 'xmlns'],
])('the file %s: %j', async (path, more, code, words) => {
  const { pack, source } = await opened(more, '{}', PROPS.replace('rain.mp3', path));
  const found = checkFiles(pack, source);
  expect(found.map((each) => each.code)).toEqual([code]);
  expect(`${found[0]!.message} ${found[0]!.help}`).toContain(words);
});

test('a path may be written as Windows or macOS has it', async () => {
  const { pack, source } = await opened(
    { 'sons/e\u0301te\u0301.MP3': 'x' },
    '{}',
    PROPS.replace('rain.mp3', '.\\sons\\\u00e9t\u00e9.MP3'),
  );
  expect(checkFiles(pack, source)).toEqual([]);
});

test('sizes have limits, and a link cannot lead out of the pack', async () => {
  const { pack, source } = await opened();
  const listing = (change: object): Source => ({
    ...source,
    list: (...place) =>
      source.list(...place).map((item) => (/\.(mp3|wav|png|svg)$/.test(item.name) ? { ...item, ...change } : item)),
  });
  expect(checkFiles(pack, listing({ size: limits.mediaFileBytes + 1 }))[0]!.message).toContain('limit of 32 MiB');
  expect(checkFiles(pack, listing({ type: 'refused', reason: 'is a link' }))[0]!.code).toBe('file-outside');
  const large = { source: listing({ size: limits.mediaFileBytes }), reference: '.', built: () => '' };
  await expect(pageOf(pack, large)).rejects.toThrow('at most 100 MiB');
  expect((await pageOf(pack, { ...large, filesBeside: true })).page).toBeDefined();
});

test.each([
  ['a{b:url(https://e.org/a.png)}', 'a{b:url("data:,")}'],
  ['a{b:URL( "//e.org/a.png" )}', 'a{b:URL( "data:," )}'],
  ['a{b:u\\72l(/a.png)}', 'a{b:url("data:,")}'],
  ['a{b:url(../../a.png)}', 'a{b:url("data:,")}'],
  ['a{b:url(none.png)}', 'a{b:url("data:,")}'],
  ['a{b:url(a b)}', 'a{b:url(data:,)}'],
  ['@import "a.css";a{}', ' a{}'],
  ['ur@import;l(/a)', 'ur l(/a)'],
  ['a{--x:"/a";b:image-set(var(--x) 1x)}', 'a{--x:"/a";b:not-allowed(var(--x) 1x)}'],
])('the style sheet %s makes no request', async (css, kept) => {
  const { pack, source } = await opened({ 'look/a.css': css }, '{ css: look/a.css }');
  const { style, diagnostics } = gatherFiles(pack, source);
  expect([style(() => 'x'), diagnostics.map(({ severity, file }) => `${severity} ${file}`)]).toEqual([
    kept,
    ['warning look/a.css'],
  ]);
});

test("a style sheet has the pack's own pictures and fonts, stays in its element, and fits its hash", async () => {
  const css = '\ufeffa{b:url("../pictures/y%61rd.png?v=1");c:"</STYLE><script>"}\r\n/* </style> */i{b:url(#a)}\0';
  const more = { 'look/a.css': css, 'a.woff2': 'font' };
  const { html, policy, diagnostics } = await exported({}, more, '{ css: look/a.css, fonts: { heading: a.woff2 } }');
  const style = [...html.matchAll(/<style>([^]*?)<\/style/gi)][1]![1]!;
  expect(style).toContain(`src:url("data:font/woff2;base64,${btoa('font')}")`);
  expect(style).toContain('--font-heading:');
  expect(style).toContain(
    `a{b:url("data:image/png;base64,${btoa('yard')}");c:"<\\/STYLE><script>"}\n/**/i{b:url(#a)}\ufffd`,
  );
  expect([policy!.includes(hashOf(style)), policy!.includes('font-src data:'), diagnostics]).toEqual([true, true, []]);
});

test('a page can begin at a scene that is there', async () => {
  expect(dataOfPage((await exported({ start: 'yard' })).html)!.start).toBe('yard');
  await expect(exported({ start: 'yrad' })).rejects.toThrow('no scene called `yrad`');
});
