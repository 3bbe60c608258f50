import { existsSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DONE, HEADER } from '../support/packs';
import { editorIn, editorWith, folderOf } from './client';
import { INN } from './inn';

const STORY = 'inn/story.yaml';
const codes = (found: Record<string, any[]>) =>
  Object.entries(found).flatMap(([path, all]) => all.map(({ code }) => `${path} ${code}`));

test('unsaved text is checked across files and packs, and a base is reported once', async () => {
  const editor = await editorWith(INN);
  editor.type('rich/pack.yaml');
  editor.type('inn/pack.yaml');
  expect(await editor.diagnostics('inn/pack.yaml')).toEqual({});

  editor.type('inn/pack.yaml', INN['inn/pack.yaml'].replace('rich:', 'wealthy:'));
  expect(codes(await editor.diagnostics('inn/pack.yaml'))).toEqual([`${STORY} unknown-name`]);

  // Closing throws the unsaved text away.
  editor.close('inn/pack.yaml');
  await expect.poll(editor.published).toEqual({});
});

test.each([
  ['line feeds', '\n'],
  ['CRLF', '\r\n'],
])('a range after an emoji is right in a file with %s', async (_, lineBreak) => {
  const editor = await editorWith(INN);
  editor.type(STORY, INN[STORY].replace('${gold}', '${glod}').replaceAll('\n', lineBreak));
  const [{ range, message, severity }] = (await editor.diagnostics(STORY))[STORY]!;
  expect(editor.textAt(STORY, range)).toBe('glod');
  expect({ message, severity }).toEqual({
    message: 'Nothing here is called `glod`.\nDid you mean `gold`?',
    severity: 1,
  });
});

test('a file that has never been saved is part of its pack', async () => {
  const editor = await editorWith(INN);
  editor.type('inn/more.yaml', 'scenes:\n  yard: { end: home }\n');
  const found = await editor.diagnostics('inn/more.yaml');
  expect(codes(found)).toEqual([`${STORY} duplicate-id`]);
  expect(editor.show(found[STORY]![0].relatedInformation[0].location)).toBe('inn/more.yaml:2 yard');
});

test('YAML outside a pack is left alone, until a pack.yaml comes', async () => {
  const editor = await editorWith({ ...INN, 'ci/jobs.yaml': 'jobs: [\n' });
  const cursor = editor.type('ci/jobs.yaml', 'jobs: [‸\n');
  editor.type(STORY);
  expect(await editor.diagnostics(STORY)).toEqual({});
  for (const method of ['hover', 'completion', 'documentSymbol']) expect(await editor.ask(method, cursor)).toBeNull();

  writeFileSync(join(editor.root, 'ci/pack.yaml'), `${HEADER}${DONE}scenes: { hall: { end: done } }`);
  editor.notify('workspace/didChangeWatchedFiles', { changes: [{ uri: editor.uriOf('ci/pack.yaml'), type: 1 }] });
  expect(codes(await editor.diagnostics('ci/jobs.yaml'))).toContain('ci/jobs.yaml yaml-syntax');
});

test('a pack that is reached through a link is reported under the path that the editor uses', async () => {
  const root = folderOf({});
  symlinkSync(folderOf(INN), join(root, 'link'), 'junction');
  const editor = await editorIn(root);
  editor.type('link/inn/pack.yaml', INN['inn/pack.yaml'].replace('rich:', 'wealthy:'));
  expect(codes(await editor.diagnostics('link/inn/pack.yaml'))).toEqual([`link/${STORY} unknown-name`]);
});

test('a slip in a translation is shown at its line, as it is typed', async () => {
  const po = 'msgctxt "scenes.bar.choices.buy.label"\nmsgid "Buy ${beast.name}"\nmsgstr "Kaufe ${beast.name}"\n';
  const editor = await editorWith({ ...INN, 'inn/locales/de.po': po });
  editor.type('inn/locales/de.po', po.replace('Kaufe ${beast', 'Kaufe ${best'));
  const [{ range }] = (await editor.diagnostics('inn/locales/de.po'))['inn/locales/de.po']!;
  expect(editor.textAt('inn/locales/de.po', range)).toBe('best');
});

test('--with adds a mod to the games that it fits', async () => {
  const root = folderOf({ ...INN, 'other/pack.yaml': `${HEADER}${DONE}scenes: { hall: { end: done } }` });
  const editor = await editorIn(root, { with: [join(root, 'rich')] });
  editor.type('other/pack.yaml');
  editor.type(STORY, INN[STORY].replaceAll('sky', 'weather'));
  expect(codes(await editor.diagnostics(STORY))).toEqual(['rich/pack.yaml unknown-deck']);
});

test.each([
  [{}, ['pack.yaml plugins-not-allowed']],
  [{ allowPlugins: true }, []],
])('a plugin runs only if the server was started so: %j', async (flags, expected) => {
  const editor = await editorWith(
    { 'pack.yaml': `${HEADER}${DONE}plugins: [./own.js]\nscenes: { hall: { end: done } }` },
    flags,
  );
  const mark = join(editor.root, 'ran');
  const code = `process.getBuiltinModule('node:fs').writeFileSync(${JSON.stringify(mark)}, '');\nexport default { id: 'own' };`;
  writeFileSync(join(editor.root, 'own.js'), code);
  editor.notify('workspace/didChangeConfiguration', { settings: { turnwright: { allowPlugins: true } } });
  const cursor = editor.at('pack.yaml', 'end: do‸ne');
  expect(codes(await editor.diagnostics('pack.yaml'))).toEqual(expected);
  expect(await editor.ask('definition', cursor)).toHaveLength(1);
  expect(existsSync(mark)).toBe(expected.length === 0);
});
