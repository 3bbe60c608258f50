import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { writeDraft } from '../../../packages/cli/src/scaffold/disk';
import { CLI, folderWith } from '../../support/cli';
import { bundled as cleanPack, DONE, HEADER, play } from '../../support/packs';
import { checkAsEditor, filesBelow, yamlBelow } from '../../support/editor';
import { command, inProcess } from '../../support/in-process';

const OTTER = '--name Otter --cost 2000 --babies 3 --food 1.5 --payoff 0.1';
const GAME = `${HEADER}${DONE}scenes: { hall: { end: done } }\n`;

function workshop(files: Record<string, string> = {}) {
  const cwd = folderWith(files);
  return {
    cwd,
    make: (args: string, answers?: string[]) => command(['new', ...args.split(' ')], cwd, answers),
    read: (path: string) => parse(readFileSync(join(cwd, path), 'utf8')),
    everything: () => filesBelow(cwd).map((file) => [file, readFileSync(file, 'utf8')]),
  };
}

// It waits for some seconds, so it does that while the other tests run.
const silent = { cwd: mkdtempSync(join(tmpdir(), 'turnwright-')), exit: undefined as unknown };
beforeAll(() => {
  silent.exit = once(spawn(process.execPath, [CLI, 'new', 'boss', 'b'], { cwd: silent.cwd }), 'exit');
  return () => rmSync(silent.cwd, { recursive: true });
});

describe('what is written validates, plays, and fits its schema after a move', () => {
  test.each([
    'game made',
    'mod made --extends zoo',
    `animals made ${OTTER}`,
    'event made',
    'forest made',
    'piece made --id puddle --symbol w',
  ])('new %s', async (args) => {
    const { cwd, make } = workshop();
    expect((await make(args)).status).toBe(0);
    const moved = join(cwd, 'moved');
    renameSync(join(cwd, 'made'), moved);
    expect(play(await cleanPack(moved), ['1']).text).not.toEqual([]);
    expect(new Set(yamlBelow(moved).map(checkAsEditor))).toEqual(new Set([join(moved, 'pack.schema.json')]));
  });

  test('a plugin, with a game of its own', async () => {
    const cwd = folderWith();
    expect((await inProcess(['new', 'plugin', 'p'], { cwd })).stdout).toContain('turnwright play p --allow-plugins');
    checkAsEditor(join(cwd, 'p/pack.yaml'));
    const played = await inProcess(['play', 'p', '--allow-plugins', '--seed', '2'], {
      cwd,
      answers: Array(99).fill('1'),
    });
    expect(played.stderr).toBe('');
    expect(played.stdout).toMatch(/You roll a 6\.\s+A six!/);
  });
});

test('each new pack has a key of its own', async () => {
  const { make, read } = workshop();
  await make('game a/g');
  await make('game b/g --starter Story');
  await make('mod m --extends b/g');
  const keys = ['a/g', 'b/g', 'm'].map((folder) => read(`${folder}/pack.yaml`).key);
  expect([...new Set(keys)]).toEqual(Array(3).fill(expect.stringMatching(/^[gm]-\w{10}$/)));
  expect(read('m/pack.yaml').markup).toBe(true);
});

test('a plugin for a pack comes with the lines that list it', async () => {
  const { cwd, make } = workshop({ 'g/pack.yaml': GAME });
  expect((await make('plugin g --id weather')).stdout).toContain('plugins:\n  - ./weather.ts');
  expect(readdirSync(join(cwd, 'g')).sort()).toEqual(['pack.yaml', 'weather.ts']);
});

test('the new boss is short, and has the odds of a bundled one', async () => {
  const { cwd, make } = workshop();
  await make('boss b --id mine');
  const { scenes } = (await cleanPack(join(cwd, 'b'))).program;
  expect([...scenes.keys()].filter((id) => id.startsWith('mine')).length).toBeLessThanOrEqual(6);
  const odds = JSON.parse((await inProcess(['solve', 'b', '--start', 'mine', '--format', 'json'], { cwd })).stdout);
  expect(odds).toMatchObject({ minTurns: 4, traps: 0, best: { win: 1 } });
  expect(odds.random.win).toBeGreaterThan(0.1);
  expect(odds.random.win).toBeLessThan(0.5);
});

describe('answers', () => {
  test('a bad one is asked again, and so is an id that is taken', async () => {
    const { make, read } = workshop();
    const answers = [
      '',
      'Tiger',
      '2,000',
      '0',
      '2000',
      '1.5',
      '3',
      '1',
      '0.1',
      'maybe',
      'y',
      '',
      '🐯',
      'Bad Id',
      'tigon',
    ];
    const { status, stderr } = await make('animal m', answers);
    expect(status).toBe(0);
    for (const reason of ['needs an answer', 'Write `2000`', 'more than 0', 'whole number.', '`yes` or `no`'])
      expect(stderr).toContain(reason);
    expect(read('m/animals/tigon.yaml').animals).toEqual({
      tigon: { name: 'Tiger', cost: 2000, babies: 3, food: 1, payoff: 0.1, starter: true, pen_glyph: '🐯' },
    });
  });

  test('flags give every sort of field, before or after the folder', async () => {
    const fields = '{ name: { type: string }, top_speed: { type: number }, with: { type: string } }';
    const more = '{ wild: { type: boolean, default: true }, pals: { list: ponies, default: [] } }';
    const kinds = `kinds: { ponies: { fields: { <<: [${fields}, ${more}] }, state: { age: 1 } } }\n`;
    const { make, read } = workshop({ 'g/pack.yaml': `${GAME}${kinds}` });
    await make('pony --name=007 --top-speed -1 g --no-wild --set with=rope --age 3');
    expect(read('g/ponies/pony_007.yaml').ponies).toEqual({
      pony_007: { name: '007', top_speed: -1, with: 'rope', wild: false, age: 3 },
    });
    await make('ponies g --id foal --extends pony_007 --pals pony_007');
    expect(read('g/ponies/foal.yaml').ponies.foal).toEqual({ extends: 'pony_007', pals: ['pony_007'] });
  });

  test('a drawing is read up to an empty line', async () => {
    const { make, read } = workshop();
    await make('map m', ['Glade', '#####', '#@hH#', '#####', '', '30']);
    expect(read('m/maps/glade.yaml').maps.glade).toEqual({ name: 'Glade', layout: '#####\n#@hH#\n#####', dusk: 30 });
  });

  test('a mod asks for its base, and names a folder from its own', async () => {
    const { make, read } = workshop({ 'g/pack.yaml': GAME });
    expect((await make('mod mods/one', ['zo', 'g'])).stderr).toContain('Did you mean `zoo`?');
    expect(read('mods/one/pack.yaml')).toMatchObject({ id: 'one', extends: '../../g' });
  });
});

describe('a refusal changes nothing', () => {
  const template = (content: string) => `templates: { t: { files: { path: "{{id}}.yaml", content: "${content}" } } }`;
  const files = {
    'm/pack.yaml': 'format: 1\nid: m\ntitle: M\nextends: zoo\n',
    'm/animals/otter.yaml': '# mine\n',
    'm/t.yaml': template('scenes: { {{id}}: { goto: nowhere } }'),
    'g/pack.yaml': GAME,
    'story/story.yaml': '# mine\n',
    'other/compose.yaml': 'services: {}\n',
  };

  test.each([
    ['game m', 2, 'is a pack already'],
    ['game story', 2, 'never overwrites'],
    ['game other', 1, 'choose an empty folder'],
    ['game m/pack.yaml/x', 2, 'not a folder'],
    ['game x --starter mop', 2, 'Did you mean `map`?'],
    ['mod x', 2, '`--extends`'],
    [`animal m ${OTTER}`, 2, 'never overwrites'],
    [`animal x ${OTTER} --id tiger`, 2, '--id tiger_2'],
    [`animal m ${OTTER} --id ../x`, 2, 'is not an id'],
    ['animal m --name Otter', 2, '--cost 2000 --babies 3'],
    ['animal m --cots 1', 2, 'Did you mean `--cost`?'],
    ['animal m --cost free', 2, 'must be a number'],
    ['animl x', 2, 'Did you mean `animals`?'],
    ['animal m/animals', 2, 'turnwright new animal m`'],
    ['boss m', 2, 'turnwright new boss my-boss'],
    ['boss g', 2, 'You can make `game`, `mod` and `plugin`.'],
    ['t m --id lost', 1, 'no scene called `nowhere`'],
  ])('new %s', async (args, status, reason) => {
    const { cwd, make, everything } = workshop(files);
    const before = everything();
    expect(await make(args)).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(reason) });
    expect(everything()).toEqual(before);
    expect(existsSync(join(cwd, 'x'))).toBe(false);
  });

  test('a link in the pack is not followed', async () => {
    const { cwd, make } = workshop({ 'm/pack.yaml': files['m/pack.yaml'], 'outside/kept.txt': '' });
    symlinkSync(join(cwd, 'outside'), join(cwd, 'm/animals'), 'junction');
    expect((await make(`animal m ${OTTER}`)).stderr).toContain('m/animals is a link');
    expect(readdirSync(join(cwd, 'outside'))).toEqual(['kept.txt']);
  });

  test('a write that fails takes back those before it', () => {
    const cwd = folderWith({ 'last.yaml': 'mine' });
    const draft = new Map(['a/b/first.yaml', 'last.yaml'].map((path) => [path, 'new']));
    expect(() => writeDraft(cwd, draft)).toThrow('cannot be written');
    expect(readdirSync(cwd)).toEqual(['last.yaml']);
    expect(readFileSync(join(cwd, 'last.yaml'), 'utf8')).toBe('mine');
  });
});

test('a schema is shared while it fits, and left alone once it does not', async () => {
  const { cwd, make } = workshop();
  await make(`animal m ${OTTER}`);
  expect((await make('message m')).stdout).not.toContain('schema');
  writeFileSync(join(cwd, 'm/kinds.yaml'), 'kinds: { keepers: { fields: { name: { type: string } } } }');
  expect((await make('keeper m --name Sam')).stderr).toContain('turnwright schema m --out m/pack.schema.json');
  expect(checkAsEditor(join(cwd, 'm/keepers/sam.yaml'))).toBe(join(cwd, 'm/pack-2.schema.json'));
});

test('a pipe that stays silent is not waited on for ever', async () => {
  expect(await silent.exit).toEqual([0, null]);
  expect(existsSync(join(silent.cwd, 'b/bosses/the_iron_warden.yaml'))).toBe(true);
});
