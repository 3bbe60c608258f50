import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { CLI, folderWith } from '../../support/cli';
import { inProcess } from '../../support/in-process';
import { DICE, withTests } from '../../playtest/pack-tests/support';

const TESTS = `
  - name: 'Leaving is "<safe> & ##[sound]"'
    play: [{ answer: leave, ending: left }]
  - name: It's never five
    set: { bet: 2 }
    solve:
      always: last != 5
  - name: A one wins
    play: [{ roll: 1, answer: throw, ending: six }]`;

const run = (cwd: string, ...args: string[]) => inProcess(['test', '.', ...args], { cwd });
const folder = () => folderWith(withTests(TESTS));

test('names the line, what was expected and what happened, with commands that show it again', async () => {
  const cwd = folder();
  const { status, stdout } = await run(cwd);
  expect(status).toBe(1);
  expect(stdout).toContain("It's never five: Expected `last != 5` to hold in every game, but `last` is `5`.");
  expect(stdout).toContain('--> tests.yaml:7:13');
  expect(stdout).toMatch(/\n1 test passed and 2 failed.\n$/);

  const shown = [...stdout.matchAll(/To reproduce it: (.*)/g)].map(([, command]) =>
    execFileSync('sh', ['-c', `turnwright() { "$NODE" "$CLI" "$@"; }; ${command}; true`], {
      cwd,
      env: { NODE: process.execPath, CLI },
      encoding: 'utf8',
    }),
  );
  expect(shown).toEqual([expect.stringContaining('It shows 5.'), expect.stringContaining('| It shows 1.')]);
});

test('--only picks tests by a part of their name, and refuses one that picks none', async () => {
  const cwd = folder();
  expect(await run(cwd, '--only', 'leaving')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('1 test passed.'),
  });
  expect(await run(cwd, '--only', 'staying')).toMatchObject({ status: 2, stdout: '' });
});

test('json has every test, and the failures as diagnostics', async () => {
  expect(JSON.parse((await run(folder(), '--format', 'json')).stdout)).toMatchObject({
    passed: 1,
    failed: 2,
    diagnostics: [7, 9].map((line) => ({ severity: 'error', code: 'test-failed', file: 'tests.yaml', line })),
    tests: [{ status: 'passed' }, { failures: [{ game: { answers: ['throw'], set: { bet: '2' } } }] }, { line: 8 }],
  });
});

test('github and sarif have one error for each failure', async () => {
  const cwd = folder();
  expect((await run(cwd, '--format', 'github')).stdout.match(/^::error file=tests.yaml,line=\d/gm)).toHaveLength(2);
  const [{ results }] = JSON.parse((await run(cwd, '--format', 'sarif')).stdout).runs;
  expect(results.map(({ ruleId }: any) => ruleId)).toEqual(['test-failed', 'test-failed']);
});

test('junit has a case for each test, with text escaped', async () => {
  const { status, stdout } = await run(folder(), '--format', 'junit');
  expect(status).toBe(1);
  expect(stdout).toContain('<testsuite name="dice" tests="3" failures="2" errors="0"');
  expect(stdout).toContain('<testcase name="Leaving is &#34;&#60;safe&#62; &#38; &#35;#[sound]&#34;"');
  expect(stdout.match(/<failure /g)).toHaveLength(2);
});

test('junit tells tests of one name apart', async () => {
  const tests = ['A', 'A', 'A (2)', 'A'].map((name) => `- { name: ${name}, play: leave }`).join('\n');
  const { stdout } = await run(folderWith(withTests(tests)), '--format', 'junit');
  expect(stdout.match(/(?<=<testcase name=")[^"]+/g)).toEqual(['A', 'A (2)', 'A (2) (2)', 'A (3)']);
});

test('a pack with errors fails in the format asked for', async () => {
  const cwd = folderWith(withTests('- { name: T, strat: table, play: leave }'));
  expect(await run(cwd, '--format', 'junit')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('errors="1"'),
  });
  expect(JSON.parse((await run(cwd, '--format', 'json')).stdout).diagnostics).toMatchObject([{ code: 'unknown-key' }]);
});

test('a test that names something that is gone fails, but the game still starts', async () => {
  const cwd = folderWith(withTests('- { name: T, start: nowhere, play: leave }'));
  const { status, stdout } = await run(cwd, '--format', 'json');
  expect(status).toBe(1);
  expect(JSON.parse(stdout).diagnostics).toMatchObject([{ severity: 'error', code: 'unknown-scene' }]);
  expect(await inProcess(['play', '.'], { cwd })).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('warning[unknown-scene]'),
  });
});

test('a pack without tests passes, and says that it has none', async () => {
  expect(await run(folderWith({ 'pack.yaml': DICE }))).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('no tests'),
  });
});

test("a bundled rule that a mod breaks is marked in the mod's own file", async () => {
  const header = 'format: 1\nid: mod\ntitle: Mod\nextends: boss\n';
  const marked = async (yaml: string) => {
    const cwd = folderWith({ 'pack.yaml': header, 'a.yaml': yaml });
    return (await run(cwd, '--format', 'github', '--only', 'real fight')).stdout.match(/^::error [^,]*,line=\d+/gm);
  };
  const brief = 'choices: { a: { label: A, end: victory }, b: { label: B, end: defeat } }';
  expect(await marked(`events:\n  gnat: { deck: bosses, ${brief} }\n`)).toEqual(['::error file=a.yaml,line=2']);
  const patch = 'patch:\n  events:\n    magician:\n      choices:\n        flee: { label: Flee, end: defeat }\n';
  expect(await marked(patch)).toEqual(['::error file=a.yaml,line=5']);
});
