import { expect, test } from 'vitest';
import { folderWith } from '../../support/cli';
import { command, inProcess } from '../../support/in-process';
import { HEADER } from '../../support/packs';

const COIN = `${HEADER}variables: { luck: 0.5, tosses: 1, name: a, bag: { list: text } }
scenes:
  hall:
    text: \${name} \${bag} \${1 / tosses}
    choices:
      toss: { label: Toss, do: [{ for: n in 1..floor(tosses), do: { if: chance(luck), then: { end: won } } }], end: lost }
      leave: { label: Leave, end: lost }
endings: { won: { result: win, text: Won. }, lost: { result: lose, text: Lost. } }
`;
const sweep = (...args: string[]) => command(['sweep', '.', '--jobs', '1', ...args], folderWith({ 'pack.yaml': COIN }));

test.each([
  ['luck=4,6, 9,4', [4, 6, 9]],
  ['luck=0..1:0.25', [0, 0.25, 0.5, 0.75, 1]],
  ['luck=0..0.3:0.1', [0, 0.1, 0.2, 0.3]],
  ['luck=1..-1,7', [1, 0, -1, 7]],
  ['luck=1..6:2', [1, 3, 5]],
  ['name=Al,007,1.10,1.1,1e3,true', ['Al', '007', '1.10', '1.1', '1e3', 'true']],
  ['luck=0.50,0.5', [0.5]],
  ['bag=[a,b],[]', ['[a,b]', '[]']],
])('--vary %s', async (axis, values) => {
  const { rows } = JSON.parse((await sweep('--vary', axis, '--format', 'json')).stdout);
  expect(rows.flatMap(({ set }: any) => Object.values(set))).toEqual(values);
});

test.each([
  ['luck', 'a name, = and its values'],
  ['luck=1..x', '1..10'],
  ['luck=1..2:0', '1..10'],
  ['luck=0.1..0.9', 'step is longer'],
  ['luck=1..1e9', 'larger steps'],
  ['luck=1,000', 'as 1000'],
  ['luck=1,,2', 'missing'],
  ['lukc=1', 'Did you mean `luck`?'],
  ['luck=1 --vary tosses=1 --vary name=a', 'Two names'],
])('--vary %s is a wrong call', async (axis, words) => {
  const { status, stderr } = await inProcess(['sweep', '.', '--vary', ...axis.split(' ')], {
    cwd: folderWith({ 'pack.yaml': COIN }),
  });
  expect([status, stderr]).toEqual([2, expect.stringContaining(words)]);
});

test('one name gives a table and a plot, and two a heat map', async () => {
  expect((await sweep('--vary', 'luck=0..1:0.5')).stdout).toMatch(
    / 0\.5 +50\.00% +25\.00%\n[^]*100% \| +\*\n[^]* 50% \| +\* +o\n[^]* 0% \| #\n/,
  );
  expect((await sweep('--vary', 'luck=0.5,1', '--vary', 'tosses=1..2')).stdout).toMatch(
    /best play.*\n.*\n +0\.5 +50 ▒▒ +75 ▓▓\n/,
  );
});

test('text stays text in CSV', async () => {
  const { stdout } = await sweep('--vary', 'name==1+1,@x,"a"', '--vary', 'luck=-1', '--format', 'csv');
  const rest = ',-1,true,0,0,,,0,0';
  expect(stdout.split('\n')).toEqual([
    'name,luck,exact,best,random,low,high,faults,traps',
    `'=1+1${rest}`,
    `'@x${rest}`,
    `"""a"""${rest}`,
    '',
  ]);
});

test('a setting with a fault fails, with the command that shows it', async () => {
  const { status, stderr } = await sweep('--vary', 'tosses=1,0');
  expect([status, stderr]).toEqual([1, expect.stringContaining('turnwright solve . --set tosses=0')]);
});

test('begins at a save, and plays for a goal', async () => {
  const cwd = folderWith({ 'pack.yaml': COIN });
  await inProcess(['play', '.', '--set', 'tosses=2', '--save', 'a.json'], { cwd });
  const best = async (...args: string[]) => {
    const { stdout } = await command(
      ['sweep', '.', '--jobs', '1', '--vary', 'luck=0.5,0', '--format', 'json', ...args],
      cwd,
    );
    return JSON.parse(stdout).rows.map((row: any) => row.best);
  };
  expect(await best('--load', 'a.json')).toEqual([0.75, 0]);
  expect(await best('--goal', 'luck == 0')).toEqual([0, 1]);
});

test('threads give the same rows as one', async () => {
  const args = ['sweep', 'boss', '--start', 'magician', '--vary', 'foe=1..6', '--format', 'json', '--jobs'];
  expect(await inProcess([...args, '2'])).toEqual({ ...(await inProcess([...args, '1'])), status: 0 });
});
