import { Session } from '@turnwright/player';
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join, win32 } from 'node:path';
import { describe, expect, test } from 'vitest';
import { DiskStore } from '../../../packages/cli/src/host/disk-store';
import { FileFollower } from '../../../packages/cli/src/host/file-follower';
import { backUpGames, earlierGames, type GameFiles } from '../../../packages/cli/src/host/game-files';
import { mendWay, resolveLaunch, wayTo } from '../../../packages/cli/src/host/launch';
import { writeOutput } from '../../../packages/cli/src/host/write-file';
import { folderWith, jsonLines, ROOT, turnwright } from '../../support/cli';
import { command } from '../../support/in-process';
import { packOnDisk } from '../../terminal/screen/packs';

const read = (path: string) => JSON.parse(fs.readFileSync(path, 'utf8'));

async function setUp() {
  const [pack, folder] = [await packOnDisk(), folderWith()];
  const at = (name: string) => join(folder, name);
  const play = (files: GameFiles, digs: number) => {
    const session = Session.start(pack);
    const told = backUpGames(earlierGames(pack, files));
    const follower = new FileFollower(files);
    follower.follow(session);
    const close = () => follower.close();
    for (let dig = 0; dig < digs; dig++) session.answer('dig');
    return { session, told, close };
  };
  return { pack, folder, at, play };
}

describe.each(['save', 'record'] as const)('--%s', (flag) => {
  const turnsIn = (path: string) => read(path).turns ?? read(path).answers.length;

  test('moves a game with progress to a backup, and never over another', async () => {
    const { folder, at, play } = await setUp();
    const told = [0, 1, 2, 3].flatMap((digs) => play({ [flag]: at('g.json') }, digs).told);
    const files = fs.readdirSync(folder).map((name) => [name, turnsIn(at(name))]);
    expect(Object.fromEntries(files)).toEqual({ 'g.backup-1.json': 1, 'g.backup-2.json': 2, 'g.json': 3 });
    expect(told).toEqual([1, 2].map((copy) => expect.stringContaining(`g.backup-${copy}.json`)));
  });

  test('leaves a read-only file as it is, and says so once', async () => {
    const { folder, at, play } = await setUp();
    play({ [flag]: at('g.json') }, 1);
    fs.chmodSync(at('g.json'), 0o444);
    expect(play({ [flag]: at('g.json') }, 3).session.notices).toEqual([expect.stringContaining('read-only')]);
    expect([fs.readdirSync(folder), turnsIn(at('g.json'))]).toEqual([['g.json'], 1]);
  });

  test('two processes on one file each keep their game', async () => {
    const { folder, at, play } = await setUp();
    const [first, second] = [0, 0].map(() => play({ [flag]: at('g.json') }, 0));
    for (const each of [second!, first!, second!, first!, first!]) each.session.answer('dig');
    const told = [first!, second!].flatMap(({ close }) => close());
    expect(
      fs
        .readdirSync(folder)
        .map((name) => turnsIn(at(name)))
        .sort(),
    ).toEqual([2, 3]);
    expect(told).toEqual([expect.stringMatching(/Another game has written to .*g\.backup-1\.json/)]);
  });

  test('writes through a link to a file that is not there yet', async () => {
    const { at, play } = await setUp();
    fs.symlinkSync('real.json', at('link.json'));
    play({ [flag]: at('link.json') }, 2);
    expect([fs.lstatSync(at('link.json')).isSymbolicLink(), turnsIn(at('real.json'))]).toEqual([true, 2]);
  });

  test('on a terminal offers to go on with the game that is there', async () => {
    const { pack, folder, at, play } = await setUp();
    play({ [flag]: at('g.json') }, 2);
    const nodeArgs = ['--import', join(ROOT, 'scripts/terminal/pretend-tty.mjs')];
    const run = (answer: string) =>
      turnwright(['play', pack.folder, '--plain', `--${flag}`, at('g.json')], { nodeArgs, answers: [answer] });
    expect(run('')).toMatchObject({
      stderr: expect.stringContaining('turn 2'),
      stdout: expect.stringContaining('2 coins'),
    });
    expect([fs.readdirSync(folder), turnsIn(at('g.json'))]).toEqual([['g.json'], 2]);
    expect(run('2').stdout).toContain('0 coins');
    expect(turnsIn(at('g.backup-1.json'))).toBe(2);
  });
});

test('a save that loses something on loading is untouched until an answer, and then has a backup', async () => {
  const { pack, folder, at, play } = await setUp();
  play({ save: at('g.json') }, 1);
  const text = fs.readFileSync(at('g.json'), 'utf8').replace('"gold":', '"gems":20,"gold":');
  fs.writeFileSync(at('g.json'), text);
  const run = (answers: string[]) =>
    turnwright(['play', pack.folder, '--json', '--load', at('g.json'), '--save', at('g.json')], { answers });
  const files = () => fs.readdirSync(folder).map((name) => fs.readFileSync(at(name), 'utf8'));
  run([]);
  expect(files()).toEqual([text]);
  expect(run(['dig', 'dig']).stderr).toContain('g.backup-1.json');
  expect(files()).toEqual([text, expect.stringContaining('"turns":3')]);
});

test('in a pipe a new game starts, and standard error names the backup', async () => {
  const { pack, at, play } = await setUp();
  play({ save: at('g.json') }, 2);
  const { stdout, stderr } = turnwright(['play', pack.folder, '--json', '--save', at('g.json')]);
  expect(jsonLines(stdout)).toMatchObject([{ variables: { gold: 0 } }]);
  expect(stderr).toContain(at('g.backup-1.json'));
});

test('the save and the recording cannot be one file through any link', async () => {
  const { pack, folder, at } = await setUp();
  fs.symlinkSync('a.json', at('dangling.json'));
  fs.symlinkSync(folder, at('here'));
  fs.writeFileSync(at('b.json'), '');
  fs.linkSync(at('b.json'), at('hard.json'));
  for (const [save, record] of ['a.json dangling.json', 'a.json here/a.json', 'b.json hard.json'].map((two) =>
    two.split(' '),
  ))
    expect(() => earlierGames(pack, { save: at(save!), record: at(record!) })).toThrow('cannot be the same file');
});

test('a recording is right after every answer, undo and fault, and is seldom written anew', async () => {
  const { at, play } = await setUp();
  const { session, close } = play({ record: at('r.json') }, 0);
  let [rewrites, size] = [0, 0];
  for (let step = 1; step <= 900; step++) {
    const isSigning = session.view.prompt!.type === 'text';
    if (step % 7 === 0) session.undo();
    else if (step % 11 === 0 && !isSigning) expect(() => session.answer('slip')).toThrow();
    else session.answer(isSigning ? `"猫" ${'é'.repeat(step % 50)}` : 'sign');
    expect(read(at('r.json')).answers.join()).toBe(session.recording().answers.join());
    if (size !== (size = fs.statSync(at('r.json')).size)) rewrites++;
  }
  expect(rewrites).toBeLessThan(8);
  fs.rmSync(at('r.json'));
  session.undo();
  close();
  expect(read(at('r.json'))).toMatchObject(session.recording());
  expect(fs.readFileSync(at('r.json'), 'utf8')).not.toContain('  ');
});

test('temporary files of processes that are gone are cleared away, and no others', () => {
  const gone = spawnSync(process.execPath, ['--version']).pid;
  const others = [`.notes.${gone}.tmp`, `.out.json.${process.ppid}.turnwright.tmp`];
  const own = [`.out.json.${gone}.turnwright.tmp`, `.other.json.${gone}.turnwright.tmp`];
  const folder = folderWith(Object.fromEntries([...others, ...own].map((name) => [name, 'x'])));
  writeOutput(join(folder, 'out.json'), '{}', { what: 'report', isOwn: () => true });
  expect(fs.readdirSync(folder).sort()).toEqual([...others, 'out.json']);
});

test('schema --out replaces an older schema, and nothing else', async () => {
  const files = { 'package.json': '{ "description": "Mine" }', 'notes.txt': 'Not JSON.' };
  const cwd = folderWith({ ...files, 'old.json': '{ "description": "A file of a Turnwright pack for Zoo Tycoon." }' });
  for (const [name, text] of Object.entries(files)) {
    expect(await command(['schema', 'boss', '--out', name], cwd)).toMatchObject({ status: 2 });
    expect(fs.readFileSync(join(cwd, name), 'utf8')).toBe(text);
  }
  for (let run = 0; run < 2; run++)
    expect((await command(['schema', 'boss', '--out', 'old.json'], cwd)).status).toBe(0);
  expect(read(join(cwd, 'old.json')).description).toContain('Boss Fight');
});

test.each(['C:\\games\\cave', 'D:\\games\\cave', '\\\\server\\share\\cave'])(
  'on Windows a save finds its pack in %s',
  (folder) => {
    const file = 'C:\\Users\\ann\\AppData\\Local\\turnwright\\saves\\auto.json';
    const released = `./${win32.relative(win32.dirname(file), folder).replaceAll('\\', '/')}`;
    for (const way of [wayTo(folder, file, win32), mendWay(released)])
      expect(win32.resolve(win32.dirname(file), way)).toBe(folder);
  },
);

test('the data folder is for its owner alone', () => {
  const store = new DiskStore(join(folderWith(), 'turnwright'));
  store.write('scores/case/a.json', '{}');
  for (const key of ['.', 'scores', 'scores/case']) expect(fs.statSync(store.pathOf(key)).mode & 0o777).toBe(0o700);
});

test('the way to a pack that has gone is not tried again from the working folder', () => {
  const folder = folderWith();
  const stored = { packs: [{ id: 'zoo' }], launch: { pack: './content/zoo', with: [] } };
  expect(resolveLaunch(stored, join(folder, 'game.json')).pack).toBe(join(folder, 'content/zoo'));
});
