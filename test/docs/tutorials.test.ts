import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, ROOT } from '../support/cli';
import { command, inProcess } from '../support/in-process';

// A tutorial is followed block by block. The word after a block's language says what a reader does with it:
// `file=PATH` is a new file, `in=PATH` takes the place of the key that it starts with, `answers` are typed at the
// command above, and `output` is seen in what that command prints. test/studio checks each `result`.
const FOLDER = join(ROOT, 'docs/tutorials');

function blocksOf(page: string) {
  const found = readFileSync(join(FOLDER, page), 'utf8').matchAll(/^```\w+ ?(\w*)=?(\S*)\n(.*?)^```$/gms);
  return [...found].map(([whole, use, path, text]) => ({ use: whole.startsWith('```sh') ? 'run' : use, path, text }));
}

function replaceKey(yaml: string, block: string): string {
  const [, indent, key] = /^( *)(\w+):/.exec(block)!;
  const old = new RegExp(`^${indent}${key}:.*\n(${indent} .*\n)*`, 'm');
  expect(yaml).toMatch(old);
  return yaml.replace(old, () => block);
}

const wordsOf = (command: string) => [...command.matchAll(/"(.*?)"|\S+/g)].map(([word, quoted]) => quoted ?? word);

test.each(['animal.md', 'boss.md', 'fight.md', 'forest.md', 'game.md', 'mods.md', 'story.md'])(
  '%s can be followed to the letter',
  async (page) => {
    const cwd = folderWith();
    const blocks = blocksOf(page).filter(({ use }) => use !== 'result');
    let printed = '';
    for (const [index, { use, path, text }] of blocks.entries()) {
      const file = join(cwd, path);
      const lines = text.trimEnd().split('\n');
      if (use === 'file') mkdirSync(dirname(file), { recursive: true });
      if (use === 'file') writeFileSync(file, text, { flag: 'wx' });
      else if (use === 'in') writeFileSync(file, replaceKey(readFileSync(file, 'utf8'), text));
      // An answer that is left out would be taken from the brackets, and nobody would notice.
      else if (use === 'answers')
        expect(printed.match(/^[a-z_]+( \[.*\])?:.*$/gm)!.map((line) => line.trimEnd())).toEqual(lines);
      else if (use === 'output') for (const line of lines) expect(printed).toContain(line);
      else {
        expect(use).toBe('run');
        const typed = blocks[index + 1]?.use === 'answers' ? blocks[index + 1].text.trimEnd().split('\n') : [];
        for (const [program, ...args] of lines.map(wordsOf)) {
          const answers = typed.map((line) => line.replace(/^.*?: ?/, ''));
          const { status, stdout, stderr } =
            args[0] === 'play'
              ? await inProcess(args, { cwd, answers: Array(8).fill('1') })
              : await command(args, cwd, answers);
          printed = stdout + stderr;
          expect([program, status], printed).toEqual(['turnwright', 0]);
        }
      }
    }
    const [pack] = readdirSync(cwd).filter((name) => !name.endsWith('.html'));
    expect(await command(['validate', '--strict', pack], cwd)).toMatchObject({ status: 0 });
    expect(await command(['test', pack], cwd)).toMatchObject({ status: 0 });
  },
);
