import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadPack } from 'turnwright';
import { expect, test } from 'vitest';
import { CLI, folderWith, ROOT } from '../support/cli';
import { folderOf } from './client';
import { INN } from './inn';

const hasNeovim = /NVIM v(0\.1[1-9]|[1-9])/.test(spawnSync('nvim', ['--version'], { encoding: 'utf8' }).stdout ?? '');

test.runIf(hasNeovim)('Neovim, set up as the manual says, shows, fixes, completes and renames', async () => {
  const root = folderOf(INN);
  mkdirSync(join(root, '.git'));
  const home = folderWith();
  const setup = /```lua\n([^]*?)```/.exec(readFileSync(join(ROOT, 'docs/editors.md'), 'utf8'))![1]!;
  const command = [process.execPath, CLI].map((part) => JSON.stringify(part)).join(', ');
  writeFileSync(join(home, 'init.lua'), setup.replace("{ 'turnwright',", `{ ${command},`));
  const args = ['--clean', '--headless', '-n', '-u', join(home, 'init.lua'), '-l', join(ROOT, 'test/lsp/neovim.lua')];
  const env = { ...process.env, XDG_STATE_HOME: home, XDG_CACHE_HOME: home };
  const { stdout, stderr, status } = spawnSync('nvim', args, { cwd: root, env, encoding: 'utf8' });

  expect(status, stderr).toBe(0);
  expect(JSON.parse(stdout)).toEqual({
    hints: 4,
    colour: 'variable',
    underlined: 'glod',
    offered: ['name', 'cost', 'size', 'boast', 'id'],
    renamed: 'text: 😀 The gold sign of the bar says ${coins}, ${pet.boast}',
    definition: "coins: { start: 3, description: 'Coins in the *purse*' }",
  });
  expect((await loadPack(join(root, 'rich'))).diagnostics).toEqual([]);
});
