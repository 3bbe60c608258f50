import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { platformFolder } from '../../../packages/cli/src/host/platform-folder';
import { folderWith } from '../../support/cli';
import { bundled } from '../../support/packs';
import { KEYS, menuOf, screenOf } from './harness';
import { COUNTER, packOnDisk } from './packs';

const filesIn = (home: string, folder = 'saves') =>
  readdirSync(join(home, 'turnwright', folder)).map((name) => join(home, 'turnwright', folder, name));
const saved = (home: string) => filesIn(home).map((path) => JSON.parse(readFileSync(path, 'utf8')));
const goldIn = (home: string) =>
  saved(home)
    .map((save) => save.variables.gold)
    .sort();

/** A data folder with the autosave of a game in which `keys` were pressed. */
async function played(keys: string, options = {}) {
  const pack = await packOnDisk();
  const screen = await screenOf(pack, options);
  await screen.press(keys);
  await screen.leave();
  return { pack, home: screen.home };
}

test.each([
  ['linux', { HOME: '/h' }, '/h/.local/share/turnwright'],
  ['linux', { HOME: '/h', XDG_DATA_HOME: 'relative' }, '/h/.local/share/turnwright'],
  ['darwin', { HOME: '/h' }, '/h/Library/Application Support/turnwright'],
  ['darwin', { HOME: '/h', XDG_DATA_HOME: '/x' }, '/x/turnwright'],
  ['win32', { LOCALAPPDATA: '/local' }, '/local/turnwright'],
])('the data folder on %s with %o', (platform, env, folder) => {
  expect(platformFolder('data', env, platform)).toBe(join(folder));
});

describe('autosaves', () => {
  test('Continue goes on where Ctrl-C left off, and leaves one autosave', async () => {
    const { home } = await played('111');
    const menu = await menuOf([await bundled('zoo')], { home });
    expect(menu.text()).toMatch(/1\. Zoo Tycoon[^]*Buy tigers[^]*▸ 2\. Continue +Case, autosave, turn 3/);
    await menu.press(KEYS.enter, '1');
    await menu.shows('You have 4 coins');
    expect(goldIn(home)).toEqual([4]);
    await menu.press('q');
    expect(menu.text()).toContain('autosave, turn 4');
  });

  test('two games at once, and a later one, each keep their own', async () => {
    const { pack, home } = await played('1');
    const [first, second] = [await screenOf(pack, { home }), await screenOf(pack, { home })];
    await first.press('11');
    await second.press('111');
    expect(goldIn(home)).toEqual([1, 2, 3]);
  });

  test('the autosave of a game that is still running is not taken from it', async () => {
    const { home } = await played('1');
    const [path] = filesIn(home);
    renameSync(path!, path!.replace(`.${process.pid}.`, `.${process.ppid}.`));
    const menu = await menuOf([], { home });
    await menu.press('1', '1');
    await menu.shows('You have 2 coins');
    expect(goldIn(home)).toEqual([1, 2]);
  });

  test.each(['q', KEYS.ctrlC])('one that is deleted under a running game is there again after %j', async (key) => {
    const screen = await screenOf(await packOnDisk());
    await screen.press('11');
    rmSync(filesIn(screen.home)[0]!);
    await screen.press(key);
    expect(goldIn(screen.home)).toEqual([2]);
  });

  test('games that were only opened do not pile up', async () => {
    const { home } = await played('');
    await played('', { home });
    expect(goldIn(home)).toEqual([0]);
  });

  test('a disk that refuses is told of, and tried again', async () => {
    const home = folderWith({ turnwright: 'a file where the folder should be' });
    const screen = await screenOf(await packOnDisk(), { home });
    expect(screen.prose()).toMatch(/NOT SAVED.*could not be saved.*You can play on/);
    await screen.press('1', 'q');
    expect(screen.prose()).toContain('This game is not saved');
    rmSync(join(home, 'turnwright'));
    await screen.press(KEYS.enter, '1');
    expect(screen.text()).not.toContain('NOT SAVED');
    expect(goldIn(home)).toEqual([2]);
  });

  test.each([
    ['cut short', (text: string) => text.slice(0, 50), 'damaged'],
    ['from a newer release', (text: string) => text.replace('"format":1', '"format":9'), 'newer release'],
    [
      'at a scene that has gone',
      (text: string) => text.replace('"scene":"hall"', '"scene":"attic"'),
      'another version',
    ],
    [
      'whose pack has gone',
      (text: string) => text.replace('"pack":"./', '"pack":"./gone/away/'),
      'no longer where it was',
    ],
  ])('a save %s is explained and left as it is', async (_, spoil, words) => {
    const { pack, home } = await played('1');
    const [path] = filesIn(home);
    const spoilt = spoil(readFileSync(path!, 'utf8'));
    writeFileSync(path!, spoilt);
    const menu = await menuOf([], { home });
    await menu.click('Saved games');
    await menu.press('1');
    await menu.shows(words);
    await (await screenOf(pack, { home })).press('14');
    expect(readFileSync(path!, 'utf8')).toBe(spoilt);
  });
});

test('no number in the menu or on a title page moves when there is a save', async () => {
  const menu = await menuOf([await packOnDisk()]);
  const numbered = () => menu.text().match(/\d\. [A-Z]\w+/g);
  const first = numbered();
  await menu.press('1');
  const title = numbered();
  await menu.press('2', KEYS.up, KEYS.enter, '1', 'q');
  expect([numbered(), menu.text()]).toEqual([title, expect.stringContaining('▸ 2. Continue')]);
  await menu.press('q');
  expect(numbered()).toEqual(first);
});

test('the menu lists the packs of the working folder, and one digit answers however many there are', async () => {
  const pack = await packOnDisk();
  const local = [...'abcdefghij'].map((name) => ({ pack, folder: `./${name}`, diagnostics: [], notices: [] }));
  const menu = await menuOf([], { local, rows: 40 });
  expect(menu.text()).toMatch(/1\. Case +\.\/a[^]*9\. Case +\.\/i[^]*│ {6}Case +\.\/j/);
  await menu.press('1');
  await menu.shows('New game');
});

describe('named saves', () => {
  test('any name will do, and it is replaced or deleted only when the player says so', async () => {
    const name = '../up {b} 🐼';
    const { home } = await played(`1s${name}\r1s${name}\r\r4`);
    expect(saved(home)).toMatchObject([{ name, turns: 1 }]);
    const menu = await menuOf([], { home });
    await menu.press('1', `11s${name}\r2`, '4', '2');
    await menu.shows('Saved games');
    expect(saved(home)).toMatchObject([{ name, turns: 3 }]);
    await menu.press('2', 'd', KEYS.enter);
    expect(filesIn(home)).toHaveLength(1);
    await menu.press('d', '2');
    expect(filesIn(home)).toEqual([]);
  });

  test('one that cannot be loaded is not written over', async () => {
    const { pack, home } = await played('sMine\r4');
    const [path] = filesIn(home);
    writeFileSync(path!, '{ "format": 9 }');
    const screen = await screenOf(pack, { home });
    await screen.press('sMine\r');
    expect(screen.prose()).toContain('Saved as "Mine"');
    expect(filesIn(home).filter((file) => file.includes('named.'))).toHaveLength(2);
    expect(readFileSync(path!, 'utf8')).toBe('{ "format": 9 }');
  });
});

describe('endings', () => {
  test('the summary leads to a new game, but not by a key that is held down', async () => {
    const screen = await screenOf(await packOnDisk(), { clock: () => 0 });
    await screen.press('11', KEYS.up + KEYS.up, KEYS.enter.repeat(3));
    expect(screen.prose()).toMatch(/You win! Score 2 Turns 3 Your best yet!.*You go home\..*Play again/);
    expect(filesIn(screen.home)).toEqual([]);
    await screen.press('1');
    expect(screen.prose()).toContain('You have 0 coins');
  });

  test('games at once all keep their best score, which the menu and the title show', async () => {
    const { pack, home } = await played('4', { flags: { set: { gold: 99 } } });
    const [first, second] = [await screenOf(pack, { home }), await screenOf(pack, { home })];
    await first.press('14u114uu4');
    await second.press('114');
    expect(second.prose()).toContain('Best 3');
    expect(filesIn(home, 'scores/case')).toHaveLength(2);
    writeFileSync(join(home, 'turnwright/scores/case/later.json'), '{ "format": 2, "score": 50 }');
    const menu = await menuOf([pack], { home });
    expect(menu.text()).toContain('best: 3 / 2');
    await menu.press('1');
    expect(menu.prose()).toMatch(/New game.*Best scores 1\. 3 done 4 turns just now 2\. 2 /);
  });
});

test('what a game remembers comes back in the next, until the player has it forgotten', async () => {
  const pack = await packOnDisk(COUNTER.replace('gold: 0', 'gold: { start: 0, remember: true }'));
  const menu = await menuOf([pack]);
  await menu.press('1', '1', '114', '1');
  expect(menu.prose()).toContain('You have 2 coins');
  await menu.press('q');
  await menu.click('Forget earlier games');
  await menu.press('2');
  expect(menu.text()).not.toContain('Forget');
  await menu.click('New game');
  expect(menu.prose()).toContain('You have 0 coins');
});
