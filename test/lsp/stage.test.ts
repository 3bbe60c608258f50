import { expect, test } from 'vitest';
import { MEDIA, PORCH, staged } from '../support/stage';
import { editorWith } from './client';

const open = () => editorWith({ ...MEDIA, 'pack.yaml': staged(PORCH) });

test('files, speakers and the choices of links are offered', async () => {
  const editor = await open();
  const offered = (text: string) => editor.ask('completion', editor.type('new.yaml', text));
  const labels = async (text: string) => (await offered(text)).map(({ label }: any) => label);
  const files = await offered('images:\n  new:\n    file: pictures/h‸all.svg\n');
  expect(files.map(({ label }: any) => label)).toEqual(['pictures/hall.svg', 'pictures/wren.svg', 'pictures/yard.png']);
  expect(editor.textAt('new.yaml', files[0].textEdit.range)).toBe('pictures/hall.svg');
  expect(await labels('sounds:\n  new:\n    file: ‸')).toEqual(['knock.wav', 'rain.mp3']);
  expect(await labels('cast:\n  new:\n    portrait: ‸')).toEqual(['hall', 'yard', 'wren']);
  expect(await labels('scenes:\n  new:\n    do:\n      - ‸')).toEqual(
    expect.arrayContaining(['wren', 'odo', 'backdrop']),
  );
  expect(await labels('scenes:\n  new:\n    text: Go [up](‸\n    choices: { up: { label: Up, end: done } }')).toEqual([
    'up',
  ]);
});

test('a file is opened from its name and missed when it is gone, and a rename follows speakers and links', async () => {
  const editor = await open();
  const renamed = async (around: string, newName: string) =>
    editor.result(await editor.ask('rename', { ...editor.at('pack.yaml', around), newName }))['pack.yaml'];
  expect(await renamed('- od‸o: Wipe', 'bob')).toMatch(/\{ bob: Bye\. \}[^]*- bob: Wipe[^]*\n {2}bob: \{ name/);
  expect(await renamed('[door](do‸or)', 'enter')).toMatch(/\[door\]\(enter\)[^]*enter: \{ label: Go in/);
  const links = await editor.ask('documentLink', editor.type('pack.yaml'));
  expect(links.map(({ target }: any) => target)).toContain(editor.uriOf('pictures/hall.svg'));
  editor.type('pack.yaml', staged(PORCH).replace('rain.mp3', 'Rain.mp3'));
  expect((await editor.diagnostics('pack.yaml'))['pack.yaml']).toMatchObject([{ code: 'missing-file' }]);
});
