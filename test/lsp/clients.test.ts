import { memorySource, type Source } from 'turnwright';
import { expect, test } from 'vitest';
import { DONE, HEADER } from '../support/packs';
import { editorIn, folderOf } from './client';

const GAME = `${HEADER}${DONE}variables:
  gold:
    start: 3
    description: Not *much*
scenes:
  hall:
    text: \${gold}
    end: done
`;

test('an editor that declares nothing gets plain text, and edits without versions', async () => {
  const editor = await editorIn(folderOf({ 'pack.yaml': GAME }), {}, {});
  const cursor = editor.at('pack.yaml', '${go‸ld}');
  const { contents } = await editor.ask('hover', cursor);
  expect(contents).toEqual({ kind: 'plaintext', value: expect.stringContaining('\n\nNot *much*\n\nstart: 3\n\n') });
  expect(Object.keys(await editor.ask('rename', { ...cursor, newName: 'coins' }))).toEqual(['changes']);
  const items = await editor.ask('completion', editor.type('pack.yaml', `${GAME}    ques‸`));
  const { documentation } = items.find(({ label }: any) => label === 'question');
  expect(documentation).toEqual({ kind: 'plaintext', value: expect.not.stringContaining('```') });
});

test("on Windows, a drive's letter may come in either case", async () => {
  const files = memorySource({
    'game/pack.yaml': GAME,
    'mod/pack.yaml': 'format: 1\nid: m\ntitle: M\nextends: ../game\n',
  });
  const nameOf = (path: string) => path.split(/[\\/]/).at(-1)!;
  // As Node's realpath does, this keeps the case that it is given.
  const source: Source = {
    ...files,
    find: (path) => files.find(nameOf(path)) && `${path.startsWith('C') ? 'C' : 'c'}:\\${nameOf(path)}`,
    list: (folder, path) => files.list(nameOf(folder), path),
    read: (folder, path) => files.read(nameOf(folder), path),
    display: (folder, path) => `${nameOf(folder)}/${path}`,
  };
  const editor = await editorIn('/', {}, {}, { source, version: '', packsIn: () => ['c:\\mod', 'c:\\game'] });
  const open = (uri: string, text: string) =>
    editor.notify('textDocument/didOpen', { textDocument: { uri, languageId: 'yaml', version: 1, text } });
  const [game, mod] = ['file:///c%3A/game/pack.yaml', 'file:///C:/mod/more.yaml'];
  await open(game, GAME.replaceAll('gold', 'coins'));
  await open(mod, 'formulas:\n  twice: coins * 2\n');
  const cursor = { textDocument: { uri: mod }, position: { line: 1, character: 10 } };
  const found = await editor.ask('references', { ...cursor, context: { includeDeclaration: false } });
  expect(found.map(({ uri }: any) => uri).sort()).toEqual([mod, game]);
});
