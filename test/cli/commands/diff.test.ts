import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { folderWith } from '../../support/cli';
import { command } from '../../support/in-process';
import { DONE, HEADER } from '../../support/packs';

const game = (
  luck: number,
  scene = 'hall',
) => `${HEADER.replace('hall', scene)}${DONE}  lost: { result: lose, text: Lost. }
variables: { luck: ${luck} }
scenes:
  ${scene}: { choices: { toss: { label: Toss, do: [{ if: chance(luck), then: { end: done } }], end: lost } } }
`;
const mod = (base: string, luck: number) =>
  `format: 1\nid: mod\ntitle: Mod\nextends: ${base}\npatch: { variables: { luck: ${luck} } }\n`;

async function json(args: string[], cwd: string) {
  const { stdout, stderr } = await command(['diff', ...args, '--format', 'json'], cwd);
  expect(stderr).toBe('');
  const { changes, odds } = JSON.parse(stdout);
  return [changes.map(({ path, file }: any) => `${file} ${path}`), odds.before.best, odds.after.best];
}

describe('--since', () => {
  function repository(files: Record<string, string>, prepare?: (root: string) => void) {
    const root = folderWith(files);
    const git = (...args: string[]) =>
      execFileSync('git', ['-c', 'user.name=T', '-c', 'user.email=t@example.org', ...args], {
        cwd: root,
        encoding: 'utf8',
      });
    prepare?.(root);
    git('init', '-q');
    git('add', '.');
    git('commit', '-qm', 'First', '--no-gpg-sign');
    return { root, git, write: (path: string, text: string) => writeFileSync(join(root, path), text) };
  }

  test('reads a pack in a subfolder, from any folder, and leaves the working tree alone', async () => {
    const { root, git, write } = repository({
      'my games/é/pack.yaml': game(0.5),
      'my games/é/more/gone.yaml': 'formulas: { a: 1 }',
    });
    write('my games/é/pack.yaml', game(0.25));
    rmSync(join(root, 'my games/é/more'), { recursive: true });
    const status = git('status', '--porcelain');
    const expected = (prefix: string) => [
      [`${prefix}pack.yaml variables.luck`, `${prefix}more/gone.yaml formulas.a`],
      0.5,
      0.25,
    ];
    expect(await json(['my games/é', '--since', 'HEAD'], root)).toEqual(expected('my games/é/'));
    expect(await json(['.', '--since', 'HEAD'], join(root, 'my games/é'))).toEqual(expected(''));
    expect(git('status', '--porcelain')).toBe(status);
  });

  test('takes the base of a mod as it was too, and follows links', async () => {
    const files = {
      'base/pack.yaml': game(0.5),
      'base/.shared/a.yaml': 'formulas: { a: 1 }',
      'mod/pack.yaml': mod('../base', 1),
    };
    const { root, write } = repository(files, (folder) => symlinkSync('.shared', join(folder, 'base/linked')));
    write('base/pack.yaml', game(0.5).replace('chance(luck)', 'chance(luck / 4)'));
    expect(await json(['mod', '--since', 'HEAD'], root)).toEqual([
      ['base/pack.yaml scenes.hall.choices.toss.do'],
      1,
      0.25,
    ]);
  });

  test('works for a mod of a bundled game', async () => {
    const boss = 'format: 1\nid: mod\ntitle: Mod\nextends: boss\n';
    const { root, write } = repository({ 'pack.yaml': boss });
    write('a.yaml', 'patch: { endings: { victory: { text: Hurrah. } } }');
    const [changes] = await json(['.', '--since', 'HEAD', '--start', 'magician'], root);
    expect(changes).toEqual(['a.yaml endings.victory.text']);
  });

  test('a new pack passes, and one that has moved is compared with what it was', async () => {
    const { root, git, write } = repository({ 'a/pack.yaml': game(0.5), 'b/notes.txt': '' });
    write('b/pack.yaml', game(0.25));
    expect(await command(['diff', 'b', '--since', 'HEAD', '--format', 'markdown'], root)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('is new'),
    });
    git('rm', '-rq', 'a');
    expect((await json(['b', '--since', 'HEAD'], root)).slice(1)).toEqual([0.5, 0.25]);
  });

  test('reads a submodule at the commit that it had, as a base, as a part of a pack, or as the pack', async () => {
    const [base, part] = [repository({ 'pack.yaml': game(0.5) }), repository({ 'a.yaml': 'formulas: { a: 1 }' })];
    const { root, git, write } = repository({ 'mod/pack.yaml': mod('../base', 1) });
    git('-c', 'protocol.file.allow=always', 'submodule', '-q', 'add', base.root, 'base');
    git('-c', 'protocol.file.allow=always', 'submodule', '-q', 'add', part.root, 'mod/part');
    git('commit', '-qm', 'Add', '--no-gpg-sign');
    expect(await json(['mod', '--since', 'HEAD'], root)).toEqual([[], 1, 1]);
    write('base/pack.yaml', game(0.5).replace('chance(luck)', 'chance(luck / 4)'));
    git('-C', 'base', 'commit', '-qam', 'Harder', '--no-gpg-sign');
    git('commit', '-qam', 'Update', '--no-gpg-sign');
    expect((await json(['mod', '--since', 'HEAD~'], root)).slice(1)).toEqual([1, 0.25]);
    expect((await json(['base', '--since', 'HEAD'], root)).slice(1)).toEqual([0.125, 0.125]);
    git('update-index', '--cacheinfo', `160000,${'1'.repeat(40)},base`);
    git('commit', '-qm', 'Unfetched', '--no-gpg-sign');
    expect(await command(['diff', 'mod', '--since', 'HEAD'], root)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('The submodule base cannot be read'),
    });
  });

  test('reads a file that Git LFS keeps, or says that it cannot', async () => {
    const text = 'formulas: { a: 1 }';
    const oid = createHash('sha256').update(text).digest('hex');
    const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${oid}\nsize ${text.length}\n`;
    const { root, git, write } = repository({ 'pack.yaml': game(0.5), 'a.yaml': pointer });
    write('a.yaml', text);
    expect(await json(['.', '--since', 'HEAD'], root)).toEqual([[], 0.5, 0.5]);
    write('a.yaml', 'formulas: { a: 2 }');
    expect((await command(['diff', '.', '--since', 'HEAD'], root)).stderr).toContain('Git LFS keeps it');
    write('.gitattributes', 'a.yaml filter=store');
    git('config', 'filter.store.smudge', `cat >/dev/null; printf '${text}'`);
    expect(await json(['.', '--since', 'HEAD'], root)).toEqual([['a.yaml formulas.a'], 0.5, 0.5]);
  });

  test('runs no git that the repository holds', async () => {
    const { root } = repository({ 'pack.yaml': game(0.5) });
    writeFileSync(join(root, 'git'), '#!/bin/sh\nexit 1\n', { mode: 0o755 });
    // A dot in PATH does here what Windows always does.
    vi.stubEnv('PATH', `.:${process.env.PATH}`);
    expect(await json(['.', '--since', 'HEAD'], root)).toEqual([[], 0.5, 0.5]);
  });

  test('names what is wrong with the call', async () => {
    const { root, write } = repository({ 'a/pack.yaml': game(0.5), 'b/notes.txt': '' });
    write('b/pack.yaml', game(0.5));
    const calls = {
      'a --since nope': 'fetch-depth',
      'a --since=--help': 'cannot read',
      a: 'needs something',
      'a b --since HEAD': 'one pack',
    };
    for (const [call, words] of Object.entries(calls))
      expect(await command(['diff', ...call.split(' ')], root)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining(words),
      });
  });
});

test('a mod is compared with its base, or played on both versions', async () => {
  const cwd = folderWith({
    'old/pack.yaml': game(0.5),
    'new/pack.yaml': game(0.25),
    'mod/pack.yaml': mod('../new', 1),
  });
  expect(await json(['new', 'mod'], cwd)).toEqual([['mod/pack.yaml variables.luck'], 0.25, 1]);
  expect(await json(['old', 'new', '--with', 'mod'], cwd)).toEqual([[], 1, 1]);
});

describe('a broken save fails, and is told in', () => {
  const label = '"`a` | <b> @team [x](y)\\n::error::"';
  const run = async (format: string) => {
    const cwd = folderWith({
      'old/pack.yaml': game(0.5),
      'new/pack.yaml': game(0, 'inn').replace('text: Lost.', `text: ${label}`),
    });
    const { status, stdout } = await command(['diff', 'old', 'new', '--format', format], cwd);
    expect(status).toBe(1);
    return stdout;
  };

  test('pretty', async () => {
    expect(await run('pretty')).toMatch(
      /Best play wins +50\.00% +0% +-50\.00[^]*No longer reached\n +ending +done[^]*\nrenamed:\n {2}scenes:\n {4}hall: inn\n/,
    );
  });

  test('markdown, where text stays text', async () => {
    const text = await run('markdown');
    expect(text).toContain('| Best play wins | 50.00% | 0% | -50.00 |');
    expect(text).toContain('```yaml\nrenamed:\n  scenes:\n    hall: inn\n```');
    expect(text).toContain('| `Lost.` | `` `a` \\| <b> @team [x](y) ::error:: `` |');
  });

  test('github', async () => {
    expect((await run('github')).match(/^::\w+ file=[^,]+/gm)).toEqual([
      '::error file=new/pack.yaml',
      '::warning file=new/pack.yaml',
    ]);
  });
});
