import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../../support/cli';
import { inProcess } from '../../support/in-process';
import { DONE, HEADER } from '../../support/packs';

const SOUND = `${HEADER}${DONE}scenes:\n  hall: { end: done }\n`;
const BROKEN = SOUND.replace('end: done', 'end: dome');
const mod = (id: string) => `format: 1\nid: ${id}\ntitle: Mod\nextends: ../base\n`;

async function validate(cwd: string, ...args: string[]) {
  const { status, stdout } = await inProcess(['validate', ...args, '--format', 'json'], { cwd });
  return { status, files: JSON.parse(stdout).diagnostics.map(({ file }: any) => file) };
}

describe('the paths that validate takes', () => {
  test('a folder gives the packs at any depth, nested ones too, but none that is hidden or a dependency', async () => {
    const places = ['a', 'a/mods/inner', 'deep/er/b', '.hidden/c', 'node_modules/d', 'a/node_modules/e'];
    const cwd = folderWith(Object.fromEntries(places.map((place) => [`${place}/pack.yaml`, BROKEN])));
    expect(await validate(cwd, '.')).toEqual({
      status: 1,
      files: ['a/pack.yaml', 'a/mods/inner/pack.yaml', 'deep/er/b/pack.yaml'],
    });
    expect((await validate(cwd, '.hidden')).files).toEqual(['.hidden/c/pack.yaml']);
  });

  test('a file gives the nearest pack around it, and no other', async () => {
    const cwd = folderWith({
      'a/pack.yaml': BROKEN,
      'a/inner/pack.yaml': BROKEN,
      'a/inner/rooms/cellar.yaml': '',
    });
    expect((await validate(cwd, 'a/pack.yaml')).files).toEqual(['a/pack.yaml']);
    expect((await validate(cwd, 'a/inner/rooms/cellar.yaml')).files).toEqual(['a/inner/pack.yaml']);
  });

  test('a pack that is named in several ways is checked once', async () => {
    const cwd = folderWith({ 'a/pack.yaml': SOUND, 'a/more.yaml': '' });
    const { status, stdout } = await inProcess(['validate', 'zoo', 'a', './a/', 'a/pack.yaml', 'a/more.yaml', '.'], {
      cwd,
    });
    expect({ status, stdout }).toEqual({ status: 0, stdout: 'Checked 2 packs: no problems.\n' });
  });

  test('a folder with the name of a bundled pack is not passed over', async () => {
    expect((await validate(folderWith({ 'zoo/pack.yaml': BROKEN }), 'zoo')).files).toEqual(['zoo/pack.yaml']);
  });

  test('a problem in a base that mods share is reported once', async () => {
    const cwd = folderWith({ 'base/pack.yaml': BROKEN, 'one/pack.yaml': mod('one'), 'two/pack.yaml': mod('two') });
    expect((await validate(cwd, '.')).files).toEqual(['base/pack.yaml']);
  });

  test('links to packs are followed, but not round a loop, upwards or out of a pack', async () => {
    const cwd = folderWith({
      'packs/a/pack.yaml': SOUND,
      'linked/pack.yaml': BROKEN,
      'unrelated/pack.yaml': BROKEN,
    });
    const links = { self: '.', up: '..', ping: 'pong', pong: 'ping', b: '../linked', 'a/out': '../../unrelated' };
    for (const [path, target] of Object.entries(links)) symlinkSync(target, join(cwd, 'packs', path));
    expect((await validate(cwd, 'packs')).files).toEqual(['packs/a/out', 'linked/pack.yaml']);
  });

  test.each([
    ['missing', 'There is no pack at `missing`'],
    ['zo', 'Did you mean `zoo`?'],
    ['empty', 'There is no pack in `empty`'],
    ['loose.yaml', 'is not part of a pack'],
    ['a/rooms', 'It is a part of the pack `a`'],
    ['', 'A path is empty'],
  ])('%j is a wrong call, even beside a sound pack', async (path, words) => {
    const cwd = folderWith({ 'a/pack.yaml': SOUND, 'a/rooms/x.yaml': '', 'empty/notes.txt': '', 'loose.yaml': SOUND });
    const { status, stdout, stderr } = await inProcess(['validate', 'a', path], { cwd });
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toContain(words);
  });

  test('warnings fail only with --strict', async () => {
    const cwd = folderWith({ 'pack.yaml': `${SOUND}variables:\n  unused: 0\n` });
    expect(await validate(cwd, '.')).toEqual({ status: 0, files: ['pack.yaml'] });
    expect((await validate(cwd, '.', '--strict')).status).toBe(1);
  });
});
