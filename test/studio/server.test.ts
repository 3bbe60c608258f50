import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { zipOf } from '../../packages/studio/src/project/zip';
import { DiskHome } from '../../packages/cli/src/studio/disk-home';
import { folderWith, ROOT, turnwright } from '../support/cli';
import { serve } from './harness';

/** `fetch` would not send another `Host`. */
function send(address: string, { method = 'GET', headers = {}, body = '' as string | Uint8Array } = {}) {
  return new Promise<{ status: number; text: string; stamp: string }>((resolve, reject) =>
    request(address, { method, headers: { ...headers, 'content-length': body.length } }, async (reply) => {
      const text = Buffer.concat(await reply.toArray()).toString();
      resolve({ status: reply.statusCode!, text, stamp: reply.headers['turnwright-stamp'] as string });
    })
      .on('error', reject)
      .end(body),
  );
}

async function modBesideItsGame() {
  const root = folderWith({
    'mod/pack.yaml': 'format: 1\nid: mod\ntitle: Mod\nextends: [../game]\n',
    'mod/notes.txt': 'private',
    'mod/.git/config.yaml': 'private',
    'mod/inner/pack.yaml': 'private',
    'game/pack.yaml': 'format: 1\nid: game\ntitle: Game\n',
    'other/diary.yaml': 'private',
  });
  symlinkSync(join(root, 'other'), join(root, 'mod/linked'));
  symlinkSync(join(root, 'other/diary.yaml'), join(root, 'mod/link.yaml'));
  const { address } = await serve(join(root, 'mod'), 'the page');
  const file = (path: string, project = '.') => `${address}file?${new URLSearchParams({ project, path })}`;
  return { root, address, file };
}

test('the server answers only its own address, and its own page', async () => {
  const { address, file } = await modBesideItsGame();
  const { origin, port } = new URL(address);
  expect(await send(address, { headers: { origin } })).toMatchObject({ status: 200, text: 'the page' });
  const refused = await Promise.all([
    send(`${origin}/`),
    send(`${origin}/file?project=.&path=pack.yaml`),
    send(`${origin}/${'0'.repeat(32)}/projects`),
    send(address, { headers: { host: `example.test:${port}` } }),
    send(file('new.yaml'), { method: 'PUT', headers: { origin: 'http://example.test' } }),
    send(file('new.yaml'), { method: 'PUT', headers: { origin: 'null' } }),
  ]);
  expect(refused.map(({ status }) => status)).toEqual(refused.map(() => 403));
});

test("it reads and writes only the pack's own files, and only reads the pack that it extends", async () => {
  const { root, address, file } = await modBesideItsGame();
  const { stamps } = JSON.parse((await send(`${address}files?project=.`)).text);
  expect(Object.keys(stamps)).toEqual(['pack.yaml', '../game/pack.yaml']);
  const base = await send(file('../game/pack.yaml'));
  expect(base.text).toContain('title: Game');
  const put = { method: 'PUT', body: 'spoilt', headers: { 'turnwright-stamp': base.stamp } };
  expect((await send(file('../game/pack.yaml'), put)).status).toBe(400);

  const outside = [
    '../other/diary.yaml',
    join(root, 'other/diary.yaml'),
    'link.yaml',
    'linked/diary.yaml',
    'linked/new.yaml',
  ];
  const addresses = [...outside, 'notes.txt', '.git/config.yaml', 'inner/pack.yaml'].map((path) => file(path));
  for (const each of [...addresses, file('pack.yaml', '../game')])
    for (const method of ['GET', 'PUT', 'DELETE'])
      expect((await send(each, { method })).status, `${method} ${each}`).toBe(400);
  expect(readdirSync(join(root, 'other'))).toEqual(['diary.yaml']);
});

test('it writes over no file that the page has not seen as it is', async () => {
  const { root, file } = await modBesideItsGame();
  const write = (body: string, stamp = '') =>
    send(file('a.yaml'), { method: 'PUT', body, headers: { 'turnwright-stamp': stamp } });
  const { stamp } = await write('one');
  expect((await write('unseen')).status).toBe(409);
  expect((await write('two', stamp)).status).toBe(200);
  expect((await write('outdated', stamp)).status).toBe(409);
  expect(readFileSync(join(root, 'mod/a.yaml'), 'utf8')).toBe('two');
});

test('a new project takes an empty folder, and otherwise a name that is free', async () => {
  const body = zipOf(new Map([['pack.yaml', Buffer.from('title: New')]]));
  const create = async (root: string) =>
    JSON.parse((await send(`${(await serve(root)).address}projects?name=tale`, { method: 'POST', body })).text);
  const [empty, used] = [join(folderWith(), 'not-yet'), folderWith({ 'Tale/story.yaml': 'mine' })];
  expect([await create(empty), await create(used)]).toEqual(['.', 'tale-2']);
  expect(existsSync(join(empty, 'pack.yaml'))).toBe(true);
  expect(readdirSync(join(used, 'Tale'))).toEqual(['story.yaml']);
});

test('`--out` writes over its own page, and over no other file', () => {
  const cwd = folderWith({ 'index.html': 'mine', 'old.html': '<meta name="generator" content="Turnwright studio">' });
  expect(turnwright(['studio', '--out', 'old.html'], { cwd }).stdout).toContain('Wrote old.html');
  expect(turnwright(['studio', '--out', 'index.html'], { cwd }).status).toBe(2);
  expect(readFileSync(join(cwd, 'index.html'), 'utf8')).toBe('mine');
});

test('in a clone, the bundled games are projects only for one who asks for their folder', () => {
  const titlesIn = (folder: string) => new DiskHome(folder).projects().projects.map(({ title }) => title);
  expect(titlesIn(ROOT)).not.toContain('Zoo Tycoon');
  expect(titlesIn(join(ROOT, 'content'))).toContain('Zoo Tycoon');
});
