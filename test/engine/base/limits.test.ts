// Each limit refuses under a 512 MiB heap, and names itself and the place.
import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, jsonLines, turnwright } from '../../support/cli';
import { DONE, HEADER } from '../../support/packs';

const nodeArgs = ['--max-old-space-size=512'];
const MIB = 1024 * 1024;
const times = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => line(index)).join('\n');

const WORLD =
  'variables: { n: 0, t: ab, xs: [1] }\nkinds: { pets: {} }\npets: { cat: {} }\ngroups: { home: { of: pets } }\n';
const pack = (steps: string, more = '') =>
  `${HEADER}${DONE}${WORLD}scenes:\n  hall:\n    do: ${steps}\n    end: done\n${more}\n`;
const playing = (text: string, answers: string[] = []) =>
  turnwright(['play', '.', '--json'], { cwd: folderWith({ 'pack.yaml': text }), nodeArgs, answers });

function expectRefusal({ status, stderr }: ReturnType<typeof turnwright>, words: RegExp) {
  expect(status).toBe(1);
  expect(stderr.match(/^error\[.*/gm)).toEqual([expect.stringMatching(words)]);
  expect(stderr).toMatch(/^error\[limit\].*\n +--> \S+\.yaml:\d+/m);
}

describe('files are measured before they are read', () => {
  const sized = (sizes: number[]) => {
    const cwd = folderWith({
      'pack.yaml': pack('n = 1'),
      ...Object.fromEntries(sizes.map((_, index) => [`${index}.yaml`, ''])),
    });
    sizes.forEach((size, index) => truncateSync(join(cwd, `${index}.yaml`), size));
    return turnwright(['play', '.'], { cwd, nodeArgs });
  };
  test('one file', () => expectRefusal(sized([16 * MIB + 1]), /16 MiB/));
  test('all files', () => expectRefusal(sized(Array(5).fill(15 * MIB)), /64 MiB/));
});

test.each([
  ['brackets', pack(`${'['.repeat(100_000)}${']'.repeat(100_000)}`), /100 levels/],
  ['dashes', pack(`\n      ${'- '.repeat(100_000)}x`), /100 levels/],
  [
    'indentation',
    pack(
      'n = 1',
      times(200, (i) => `${' '.repeat(i)}a:`),
    ),
    /100 levels/,
  ],
  [
    'nesting through aliases',
    pack('n = 1', `a0: &a0 x\n${times(200, (i) => `a${i + 1}: &a${i + 1} [*a${i}]`)}`),
    /100 levels/,
  ],
  ['round brackets', pack(`n = ${'('.repeat(100_000)}1${')'.repeat(100_000)}`), /100 levels/],
  ['minus signs', pack(`n = ${'-'.repeat(100_000)}1`), /100 levels/],
  ['operators in a row', pack(`n = 1${' + 1'.repeat(100_000)}`), /1,000 operators/],
  ['dots in a row', pack(`n = pets.cat${'.id'.repeat(100_000)}`), /1,000 operators/],
  [
    'formulas in a row',
    pack('n = f0', `formulas:\n${times(20_000, (i) => `  f${i}: f${i + 1}`)}\n  f20000: 1`),
    /1,000 operators/,
  ],
  [
    'aliases that multiply',
    pack('n = 1', `a0: &a0 [x, x]\n${times(40, (i) => `a${i + 1}: &a${i + 1} [*a${i}, *a${i}]`)}`),
    /1,000,000 nodes/,
  ],
  [
    'merge keys that multiply',
    pack('n = 1', `a0: &a0 { x: 1 }\n${times(40, (i) => `a${i + 1}: &a${i + 1} { <<: [*a${i}, *a${i}] }`)}`),
    /1,000,000 nodes/,
  ],
  ['more values than fit in memory', pack('n = 1', `big: [${'1,'.repeat(7_000_000)}]`), /MiB of memory/],
  ['aliases in a cycle', pack('&loop [{ if: true, then: *loop }]'), /cycle/],
  [
    'messages that multiply',
    pack(`[${'{ message: m }, '.repeat(2000)}]`, `messages:\n  m:\n    - \${n}\n${times(2000, () => '    - a')}`),
    /200,000 lines/,
  ],
  [
    'formulas that multiply',
    pack('n = f0', `formulas:\n${times(60, (i) => `  f${i}: f${i + 1} + f${i + 1}`)}\n  f60: n`),
    /10,000,000/,
  ],
  ['lists that multiply', pack('"n = sum(sum(count(1..999) for b in 1..999) for a in 1..999)"'), /10,000,000/],
  ['a loop that talks', pack(`{ while: true, do: { say: "${'x'.repeat(1000)} \${n}" } }`), /10,000,000/],
  ['a huge range', pack('n = count(1..1e12)'), /1,000,000 items/],
  ['a list that doubles', pack('{ while: true, do: xs += xs }'), /1,000,000 items/],
  ['a list that grows', pack('{ while: true, do: xs += 1 }'), /1,000,000 items/],
  ['a text that doubles', pack('{ while: true, do: t += t }'), /1,000,000 characters/],
  ['a list printed', pack('{ say: "${1..999999}" }'), /1,000,000 characters/],
  ['a huge litter', pack('{ spawn: pets.cat, into: home, count: 1e9 }'), /1,000,000 members/],
  ['a group that grows', pack('{ while: true, do: { spawn: pets.cat, into: home } }'), /1,000,000 members/],
  ['entries without end', pack('{ while: true, do: { create: pets } }'), /1,000,000 entries/],
  ['scenes waiting', pack('{ goto: [hall, hall] }'), /1,000 scenes/],
])('%s', (_, text, words) => expectRefusal(playing(text), words));

test('the work limit shows the loop that does not end, not the place where the work ran out', () => {
  const inWhile = playing(
    pack('\n      - while: n >= 0\n        do:\n          - for: x in 1..9\n            do: n += sum(1..x)'),
  );
  expectRefusal(inWhile, /This loop.*10,000,000/);
  expect(inWhile.stderr).toMatch(/\| +- while: n >= 0/);
  const inScenes = playing(pack('[{ for: x in 1..9, do: n += 1 }, { goto: back }]', '  back: { goto: hall }'));
  expectRefusal(inScenes, /loop of scenes `hall, back`/);
});

test('a typed answer', () => {
  const asking = `${HEADER}variables: { t: a }\nscenes: { hall: { ask: { into: t, again: true } } }`;
  const views = jsonLines(playing(asking, ['x'.repeat(1000), 'x'.repeat(1001), 'x'.repeat(5_000_000)]).stdout);
  expect(views.map(({ error }) => error)).toEqual([
    undefined,
    undefined,
    ...Array(2).fill(expect.stringContaining('1,000 characters')),
  ]);
});

test.each([
  ['100 round brackets', `n = ${'('.repeat(100)}7${')'.repeat(100)}`, 7],
  ['a sum of 500 terms', `n = 1${' + 1'.repeat(499)}`, 500],
  [
    'a list of a million, built item by item',
    '[{ for: i in 2..1000000, do: xs += i }, n = count(xs), "xs = []"]',
    1_000_000,
  ],
  [
    'a million members, removed one by one',
    '[{ spawn: pets.cat, into: home, count: 1000000 }, { for: p in home, do: [{ remove: p }, n += 1] }]',
    1_000_000,
  ],
])('%s is within the limits', (_, steps, n) => {
  expect(jsonLines(playing(pack(steps)).stdout)[0].variables.n).toBe(n);
});

test('entries may extend each other in a long chain', () => {
  const text = pack('n = count(pets)').replace(
    'pets: { cat: {} }',
    `pets:\n${times(20_000, (i) => `  p${i}: { extends: p${i + 1} }`)}\n  p20000: {}`,
  );
  expect(jsonLines(playing(text).stdout)[0].variables.n).toBe(20_001);
});

test('many entries of a kind with many fields are refused at once', () => {
  const fields = times(2300, (i) => `      f${i}: { type: integer, default: 1 }`);
  const entries = times(2300, (i) => `  e${i}: {}`);
  const more = `---\nkinds:\n  wide:\n    fields:\n${fields}\nwide:\n${entries}`;
  expectRefusal(playing(pack('n = wide.e1.f1', more)), /fields of kinds pass the limit of 5,000,000/);
});
