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
  const pack = await packOf({ 'pack.yaml': /```yaml\n([^]*?)```/.exec(read('README.md'))![1]! });
  expect(play(pack, ['stop']).view.ending!.id).toBe('left');
});

test('the example in docs/stage.md plays', async () => {
  const example = /```yaml\n([^]*?)```/.exec(read('docs/stage.md'))![1];
  const pack = await packOf(`format: 1\nid: case\ntitle: Case\nstart: porch\n${example}`);
  expect(play(pack, ['wait']).view.text).toEqual(['Wren: You are soaked.', 'Wren: Again.', 'She holds the door.']);
});

test.each([
  ['inn', ['leave', 'rumours', 'good'], 'Maud has your mug out already.'],
  ['cave', ['strike', 'strike'], 'The hoard is yours.'],
])('the scene %s in docs/scenes.md plays', async (start, answers, line) => {
  const scenes = new RegExp(`^scenes:\n  ${start}:[^]*?(?=\`\`\`)`, 'm').exec(read('docs/scenes.md'))![0];
  const pack = await packOf(`format: 1\nid: case\ntitle: Case\nstart: ${start}\n${scenes}`);
  expect(play(pack, answers).text).toContain(line);
});
