import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Game } from 'turnwright';
import { describe, expect, test } from 'vitest';
import { CLI, folderWith, jsonLines, turnwright } from '../../support/cli';
import { DONE, HEADER, packOf } from '../../support/packs';

const PACK = `${HEADER}${DONE}variables: { n: 0 }
scenes:
  hall:
    text: Hall.
    question: Now?
    choices:
      roll: { label: Roll, do: ["n = random(1, 1000000)", say: "Rolled \${n}."], again: true }
      shut: { label: Shut, enabled: false, reason: It is locked., end: done }
      bad: { label: Bad, do: n = 1 / (n - n), again: true }
      leave: { label: Leave, end: done }
`;

function setUp() {
  const cwd = folderWith({ 'game/pack.yaml': PACK });
  const run = (args: string, answers: string[] = []) =>
    turnwright(args.split(' '), { cwd, answers, env: { HOME: cwd, XDG_DATA_HOME: cwd } });
  return { cwd, run, read: (path: string) => readFileSync(join(cwd, path), 'utf8') };
}

test('--json prints one object at the start and one after each answer, and leaves no file', () => {
  const { cwd, run } = setUp();
  const { status, stdout, stderr } = run('play game/pack.yaml --json --set n=4', ['2', ' LEAVE\r', 'never read']);
  const [first, refused, last, ...more] = jsonLines(stdout);
  expect(first).toMatchObject({
    text: ['Hall.'],
    variables: { n: 4 },
    entries: {},
    groups: {},
    prompt: { type: 'choice', scene: 'hall', question: 'Now?' },
  });
  expect(refused).toEqual({ ...first, text: [], error: expect.stringContaining('It is locked.') });
  expect(last).toEqual({
    text: ['Done.'],
    variables: { n: 4 },
    entries: {},
    groups: {},
    ending: { id: 'done', result: 'win' },
  });
  expect({ status, stderr, more, files: readdirSync(cwd) }).toEqual({
    status: 0,
    stderr: '',
    more: [],
    files: ['game'],
  });
});

test('a pipe gets plain lines; a wrong answer gets the reason and the question again; the end of input leaves', () => {
  const { status, stdout } = setUp().run('play game', ['7']);
  expect(status).toBe(0);
  expect(stdout).toMatch(/Hall\.[^]*Now\?[^]*It is locked[^]*from 1 to 4[^]*Now\?\n +1\. Roll/);
});

test.each([
  ['play nowhere', 'no pack at'],
  ['play zo', 'Did you mean `zoo`?'],
  ['play game --with nowhere', 'no pack at'],
  ['play game --seed x', 'whole number'],
  ['play game --sed 1', '--seed'],
  ['play game --start hal', 'Did you mean `hall`?'],
  ['play game --set n', 'gold=100'],
  ['play game --set m=1', 'no variable'],
  ['play game --load nothing.json', 'no such file'],
  ['paly game', 'Did you mean `play`?'],
])('`%s` is a wrong call', (args, words) => {
  expect(setUp().run(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(words) });
});

test('a broken pack gets every problem with its place and a frame, and does not start', () => {
  const { cwd, run } = setUp();
  writeFileSync(join(cwd, 'game/more.yaml'), 'formulas:\n  a: "\'猫\' + glod"\n  b: 1 +\n');
  const { status, stdout, stderr } = run('play game');
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toContain(` --> game/more.yaml:2:13\n  |\n2 |   a: "'猫' + glod"\n  |              ^^^^\n`);
  expect(stderr).toContain('game/more.yaml:3:8');
});

test('a fault shows its place, and a command that reproduces it', () => {
  const { cwd, run } = setUp();
  const { status, stderr } = run('play game --json --set n=2', ['roll', 'bad']);
  expect(status).toBe(1);
  expect(stderr).toContain('game/pack.yaml:15');
  const command = stderr.trim().split('\n').at(-1)!.replace('turnwright', `"${process.execPath}" "${CLI}"`);
  expect(() => execSync(command, { cwd, stdio: 'pipe' })).toThrow(/divides by zero/);
});

describe('saves', () => {
  test('a loaded game repeats the object that it was saved at, and goes on the same', () => {
    const { run } = setUp();
    const straight = jsonLines(run('play game --json --seed 5', ['roll', 'roll']).stdout);
    run('play game --json --seed 5 --save s.json', ['roll', 'nonsense']);
    expect(jsonLines(run('play game --json --load s.json --save s.json', ['roll']).stdout)).toEqual(straight.slice(1));
  });

  test.each<[string, (save: string) => string, string]>([
    ['damaged', (save) => save.slice(0, 50), 'damaged'],
    ['from another game', (save) => save.replace('"case"', '"other"'), 'another game'],
    ['from a newer format', (save) => save.replace('"format":1', '"format":99'), 'newer'],
    ['at a vanished scene', (save) => save.replace('"hall"', '"attic"'), 'renamed'],
  ])('one that is %s gets a clear message, and stays untouched', (_, damage, words) => {
    const { cwd, run, read } = setUp();
    run('play game --save s.json');
    const bad = damage(read('s.json'));
    writeFileSync(join(cwd, 's.json'), bad);
    const loading = run('play game --load s.json --save s.json', ['roll']);
    expect(loading).toMatchObject({ status: 1, stderr: expect.stringMatching(new RegExp(`s\\.json[^]*${words}`)) });
    expect(run('play game --save s.json', ['roll']).status).toBe(1);
    expect(read('s.json')).toBe(bad);
  });

  test.each(['/dev/full', 'no/such/folder/s.json'])(
    'where %s cannot be written, the player is told once and plays on',
    (path) => {
      const { status, stdout, stderr } = setUp().run(`play game --json --save ${path}`, ['roll', 'leave']);
      expect(status).toBe(0);
      expect(jsonLines(stdout)[2].ending.id).toBe('done');
      expect(stderr.match(/could not be saved/g)).toHaveLength(1);
    },
  );

  test('killing the process while it saves never leaves a save that does not load', async () => {
    const text = PACK.replace('{ n: 0 }', '{ n: 0, xs: { list: number } }').replace('text: Hall.', 'do: xs = 1..60000');
    const [cwd, pack] = [folderWith({ 'pack.yaml': text }), await packOf({ 'pack.yaml': text })];
    for (let round = 0; round < 6; round++) {
      const child = spawn(process.execPath, [CLI, 'play', '.', '--plain', '--save', 's.json'], { cwd });
      child.stdin.on('error', () => undefined).write('roll\n'.repeat(5000));
      await once(child.stdout, 'data');
      await new Promise((resolve) => setTimeout(resolve, 5 + round * 15));
      child.kill('SIGKILL');
      await once(child, 'close');
      expect(
        Game.restore(pack, JSON.parse(readFileSync(join(cwd, 's.json'), 'utf8'))).view().variables.xs,
      ).toHaveLength(60000);
    }
  });
});

describe('recordings', () => {
  test('replay gives the same game, also after the recording and its pack have moved together', () => {
    const { cwd, run } = setUp();
    const played = jsonLines(run('play game --json --set n=3 --record r.json', ['roll', 'wrong', '1', 'leave']).stdout);
    const moved = join(folderWith(), 'moved');
    renameSync(cwd, moved);
    const { stdout, stderr } = turnwright(['replay', join(moved, 'r.json'), '--json']);
    expect(jsonLines(stdout)).toEqual(played.filter(({ error }) => !error));
    expect(stderr).toBe('');
  });

  test('replay says when the content has changed, and where an answer no longer fits', () => {
    const { cwd, run } = setUp();
    run('play game --record r.json', ['roll', 'leave']);
    writeFileSync(join(cwd, 'game/pack.yaml'), PACK.replace('Hall.', 'Lobby.'));
    expect(run('replay r.json')).toMatchObject({ status: 0, stderr: expect.stringContaining('content has changed') });
    writeFileSync(join(cwd, 'game/pack.yaml'), PACK.replace('leave:', 'go:'));
    expect(run('replay r.json')).toMatchObject({ status: 1, stderr: expect.stringContaining('answer 2 of 2') });
  });

  test('a recording reproduces a fault', () => {
    const { run } = setUp();
    expect(run('play game --record r.json', ['roll', 'bad']).stderr).toContain('turnwright replay r.json');
    expect(run('replay r.json')).toMatchObject({ status: 1, stderr: expect.stringContaining('game/pack.yaml:15') });
  });
});
