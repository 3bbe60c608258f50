import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/cli';
import { packOf, play } from '../support/packs';

const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');
const docs = readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' }).filter((path) =>
  path.endsWith('.md'),
);
const pages = ['README.md', ...docs.map((path) => `docs/${path}`)];
const prose = (page: string) => read(page).replace(/^```[^]*?^```/gm, '');
const firstExample = (page: string) => /```yaml\n([^]*?)```/.exec(read(page))![1]!;

function anchorsOf(page: string): string[] {
  return [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading!
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

const shipped = ['README.md', 'LICENSE', ...JSON.parse(read('package.json')).files];
const ships = (path: string) => shipped.some((root) => !relative(root, path).startsWith('..'));

test.each(pages)('every link in %s leads to something that ships', (page) => {
  const links = [
    ...prose(page)
      .replace(/`[^`\n]*`/g, '')
      .matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g),
  ];
  const broken = links.filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    return (
      !existsSync(join(ROOT, target)) || !ships(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor))
    );
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test('the README leads to every page', () => {
  expect(docs.filter((path) => !path.startsWith('examples/') && !read('README.md').includes(`(docs/${path})`))).toEqual(
    [],
  );
});

test('the game in the README plays', async () => {
  const pack = await packOf({ 'pack.yaml': firstExample('README.md') });
  expect(play(pack, ['stop']).view.ending!.id).toBe('left');
});

test('the example in docs/stage.md plays', async () => {
  const example = firstExample('docs/stage.md');
  const pack = await packOf(`format: 1\nid: case\ntitle: Case\nstart: porch\n${example}`);
  expect(play(pack, ['wait']).view.text).toEqual(['Wren: You are soaked.', 'Wren: Again.', 'She holds the door.']);
});

test('the conversation in docs/scenes.md plays', async () => {
  const pack = await packOf(`format: 1\nid: case\ntitle: Case\nstart: inn\n${firstExample('docs/scenes.md')}`);
  expect(play(pack, ['leave', 'rumours', 'good']).text).toContain('Maud has your mug out already.');
});

test('the map in docs/grid.md can be won', async () => {
  const rest =
    'format: 1\nid: case\ntitle: Case\nplugins: [grid]\nstart: arrive\nendings: { rich: { result: win, text: Gold. } }';
  const pack = await packOf(`${rest}\n${firstExample('docs/grid.md')}`);
  expect(play(pack, ['south_east', 'east', 'east']).view.ending!.id).toBe('rich');
});
