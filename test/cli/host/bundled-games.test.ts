import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, ROOT } from '../../support/cli';

const BUNDLED = readdirSync(join(ROOT, 'content'));

/** A copy of the built package, whose bundled packs may be edited. */
function installation() {
  const folder = folderWith();
  for (const name of ['dist', 'content', 'package.json'])
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  const run = (args: string[], input = '') => {
    const { status, stdout, stderr } = spawnSync(process.execPath, ['dist/cli.js', ...args], {
      cwd: folder,
      input,
      encoding: 'utf8',
    });
    return { status, stdout, stderr };
  };
  const edit = (path: string, change: (text: string) => string) =>
    writeFileSync(join(folder, path), change(readFileSync(join(folder, path), 'utf8')));
  /** Takes away the built modules that hold this code. */
  const removeCode = (...codes: string[]) => {
    const paths = readdirSync(join(folder, 'dist')).map((name) => join(folder, 'dist', name));
    const holding = (code: string) => paths.filter((path) => /\.js$/.test(path) && readFileSync(path).includes(code));
    const found = codes.map(holding);
    expect(found).not.toContainEqual([]);
    for (const path of new Set(found.flat())) rmSync(path);
  };
  const removeBundles = () => rmSync(join(folder, 'dist/games'), { recursive: true });
  return { folder, run, edit, removeCode, removeBundles };
}

const ANSWERS = '1\n2\n1\n1\n2\n1\n3\n1\n1\n2\n1\n1\n';

test('each bundled pack plays without the parser and the checks, as it does from its YAML', () => {
  const [lean, full] = [installation(), installation()];
  lean.removeCode('YAMLParseError', 'MissingRefError', 'function findDeadEnds', 'function adviceOnProse');
  full.removeBundles();
  const both = (...args: string[]) => {
    const result = lean.run(args, ANSWERS);
    expect(result).toEqual(full.run(args, ANSWERS));
    return result;
  };
  for (const id of BUNDLED) {
    expect(both('play', id, '--json', '--seed', '3', '--save', `${id}.json`)).toMatchObject({ status: 0, stderr: '' });
    const [first, second] = [lean, full].map(({ folder }) => readFileSync(join(folder, `${id}.json`), 'utf8'));
    expect(first).toBe(second);
  }
  expect(both('play', 'zoo', '--plain', '--seed', '3', '--lang', 'es').stdout).toContain('ñ');
});

test('the version and the help need no engine, and a game without a map no grid', () => {
  const { run, removeCode } = installation();
  removeCode('place_piece:');
  expect(run(['play', 'zoo', '--json'])).toMatchObject({ status: 0, stderr: '' });
  removeCode('unknown-scene');
  for (const flag of ['--version', '--help']) expect(run([flag])).toMatchObject({ status: 0, stderr: '' });
});

type Installation = ReturnType<typeof installation>;
const write = ({ folder }: Installation, path: string, text: string) => writeFileSync(join(folder, path), text);

test.each<[string, string, (copy: Installation) => void, string]>([
  [
    'a word is changed',
    'zoo',
    ({ edit }) => edit('content/zoo/pack.yaml', (text) => text.replace(/^start: .*/m, 'start: nowhere')),
    'nowhere',
  ],
  [
    'a file is added',
    'zoo',
    (copy) => write(copy, 'content/zoo/more.yaml', 'variables:\n  spare: 0\n'),
    'unused-variable',
  ],
  ['a file is missing', 'zoo', ({ folder }) => rmSync(join(folder, 'content/zoo/events.yaml')), 'error['],
  [
    'a file that is no YAML is in the way',
    'zoo',
    ({ folder }) => symlinkSync('gone', join(folder, 'content/zoo/more.yaml')),
    'leads nowhere',
  ],
  [
    'only a test is changed',
    'zoo',
    (copy) => copy.edit('content/zoo/tests.yaml', (text) => `${text}\n  - { nmae: x }\n`),
    'nmae',
  ],
  [
    "a mod's base is changed",
    'zoo-safari',
    ({ edit }) => edit('content/zoo/pack.yaml', (text) => `${text}\n---\nvariables:\n  spare: 0\n`),
    'unused-variable',
  ],
])('a bundled pack is read again when %s', (_, id, change, expected) => {
  const copy = installation();
  change(copy);
  const play = () => copy.run(['play', id, '--json', '--seed', '1'], ANSWERS);
  const result = play();
  expect(result.stderr).toContain(expected);
  copy.removeBundles();
  expect(result).toEqual(play());
});

test('a mod on a bundled pack is checked with it, and a translation is read from its file', () => {
  const copy = installation();
  write(
    copy,
    'pack.yaml',
    'format: 1\nid: mod\ntitle: Mod\nextends: zoo\npatch:\n  animals:\n    tiger: { cost: dear }\n',
  );
  copy.edit('content/zoo/locales/es.po', (text) =>
    text.replaceAll('msgstr "', 'msgstr "¡').replace('msgstr "¡"\n"', 'msgstr ""\n"'),
  );
  expect(copy.run(['play', 'zoo', '--json', '--lang', 'es']).stdout).toMatch(/"label":"¡/);
  const play = () => copy.run(['play', 'zoo', '--json', '--with', '.']);
  const result = play();
  expect(result.stderr).toContain('error[wrong-type]');
  copy.removeBundles();
  expect(result).toEqual(play());
});

test("`turnwright/engine` imports none of Node's modules", () => {
  const files = new Set(['./engine.js']);
  for (const file of files) {
    expect(file).toMatch(/^\.\//);
    const code = readFileSync(join(ROOT, 'dist', file), 'utf8');
    for (const [, imported] of code.matchAll(/^(?:import|(?:import|export|\}).* from) "(.*)";$/gm))
      files.add(imported!);
  }
  expect(files.size).toBeGreaterThan(1);
});
