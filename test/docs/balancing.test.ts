import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI, folderWith, ROOT } from '../support/cli';

const page = readFileSync(join(ROOT, 'docs/balancing.md'), 'utf8');
const spaced = (text: string) => text.replace(/ +/g, ' ').trim();
const GIT = { GIT_CONFIG_GLOBAL: '/dev/null', GIT_AUTHOR_NAME: 'T', GIT_COMMITTER_NAME: 'T', EMAIL: 't@example.org' };

test('each command of the story prints the lines shown, as the game is tuned', () => {
  const cwd = folderWith();
  for (const id of ['cove', 'tip']) cpSync(join(ROOT, 'docs/examples', id), join(cwd, id), { recursive: true });
  const pack = join(cwd, 'cove/pack.yaml');
  let commands = 0;
  for (const [, file, language, text] of page.matchAll(/(?:`(\S+)`:\n\n)?^```(\w+)\n(.*?)^```/gms)) {
    if (language === 'yaml') {
      mkdirSync(dirname(join(cwd, file)), { recursive: true });
      writeFileSync(join(cwd, file), text);
    }
    for (const [, from, to] of language === 'diff' ? text.matchAll(/^-(.*\n)\+(.*\n)/gm) : [])
      writeFileSync(pack, readFileSync(pack, 'utf8').replace(from, to));
    for (const session of language === 'console' ? text.split(/^\$ /m).slice(1) : []) {
      const [command, ...lines] = session.split('\n');
      const { status, stdout, stderr } = spawnSync('sh', ['-c', `turnwright() { "$NODE" "$CLI" "$@"; }; ${command}`], {
        cwd,
        env: { ...GIT, NODE: process.execPath, CLI, PATH: process.env.PATH },
        encoding: 'utf8',
      });
      expect([status, stderr], command).toEqual([session.includes('error[') ? 1 : 0, '']);
      for (const line of lines) expect(spaced(stdout), command).toContain(spaced(line));
      commands++;
    }
  }
  expect(commands).toBe(page.match(/^\$ /gm)!.length);
});
