import fc from 'fast-check';
import { mergeSimulations, simulate, UsageError } from 'turnwright';
import { describe, expect, test } from 'vitest';
import { mergeDistributions, Tally } from '../../../packages/playtest/src/simulate/distribution';
import { packOf } from '../../support/packs';
import { game, MARKET, timeless, winIf } from './games';

const coin = game({ hall: { choices: { toss: { label: 'Toss', ...winIf('chance(0.5)') } } } });

test('every run is an ending, unfinished or a failure', async () => {
  const report = simulate(await packOf(MARKET), { runs: 500, maxTurns: 6 });
  const counts = [...Object.values(report.endings), report.unfinished, ...report.failures.map(({ count }) => count)];
  expect(counts.map((count) => count > 0)).toEqual([true, true, true, true, true]);
  expect(counts.reduce((total, count) => total + count)).toBe(500);
  expect(report.winRate).toBe(report.endings.rich! / 500);
  expect(report.score!.count).toBe(report.endings.rich! + report.endings.poor!);
});

test('a game that ends on the last allowed answer is finished', async () => {
  const pack = await packOf(`
    variables: { n: 0 }
    scenes: { hall: { choices: { go: { label: Go, do: n += 1, goto: hall } } } }
    endings: { constructor: { when: n == 3, result: win, text: Done. } }`);
  expect(simulate(pack, { runs: 4, maxTurns: 3 })).toMatchObject({
    turns: 12,
    endings: { constructor: 4 },
    unfinished: 0,
  });
  expect(simulate(pack, { runs: 4, maxTurns: 2 })).toMatchObject({
    turns: 8,
    winRate: 0,
    unfinished: 4,
    turnsPerRun: null,
  });
  expect(simulate(pack, { runs: 4, set: { n: 2 } }).turns).toBe(4);
});

test('the interval holds the true rate for about 95 seeds in 100', async () => {
  const pack = await packOf(coin);
  const intervals = Array.from({ length: 1000 }, (_, seed) => simulate(pack, { runs: 100, seed }).winInterval);
  const held = intervals.filter(([low, high]) => low <= 0.5 && high >= 0.5).length;
  expect(held).toBeGreaterThan(920);
  expect(held).toBeLessThan(970);
});

test('the interval of something never seen is not empty', async () => {
  const { winInterval } = simulate(await packOf(game({ hall: winIf('false') })), { runs: 100 });
  expect(winInterval).toEqual([0, expect.closeTo(0.037, 3)]);
});

test('coverage names what no run came to, with its line', async () => {
  const pack = await packOf(`
    variables: { key: false }
    scenes:
      hall:
        choices:
          wait: { label: Wait, goto: [day, bed] }
          open: { label: Open, when: key, goto: vault }
      day: { draw: daily }
      bed: { end: done }
      vault: { do: { message: gold }, end: done }
    events:
      rain: { deck: daily }
      comet: { deck: daily, when: key }
    messages:
      gold: [Gold!]
    endings: { done: { result: win, text: Done. } }`);
  const { unseen, ...shares } = simulate(pack, { runs: 20 }).coverage;
  expect(unseen.map(({ kind, id, file, line }) => `${kind} ${id} ${file}:${line}`)).toEqual([
    'choice hall/open pack.yaml:6',
    'scene vault pack.yaml:9',
    'event comet pack.yaml:12',
    'message gold pack.yaml:14',
  ]);
  expect(Object.values(shares).map(({ seen, total }) => `${seen}/${total}`)).toEqual([
    '3/4',
    '1/2',
    '1/2',
    '0/1',
    '0/0',
    '0/0',
  ]);
});

test.each([{ runs: -1 }, { runs: 1.5 }, { from: -1 }, { seed: NaN }, { bot: 'constructor' }, { start: 'nowhere' }])(
  'the option %j is refused',
  async (options) => {
    const pack = await packOf(coin);
    expect(() => simulate(pack, options as never)).toThrow(UsageError);
  },
);

describe('merging', () => {
  test.each(['random', 'explore', 'smart'] as const)(
    'ranges played by %s, in any order, make the whole',
    async (bot) => {
      const pack = await packOf(bot === 'smart' ? coin : MARKET);
      const options = { bot, seed: 7, maxTurns: 12 };
      const ranges = [
        { from: 1100, runs: 400 },
        { from: 0, runs: 1 },
        { from: 333, runs: 767 },
        { from: 9, runs: 0 },
        { from: 1, runs: 332 },
      ];
      const parts = ranges.map((range) => JSON.parse(JSON.stringify(simulate(pack, { ...options, ...range }))));
      expect(timeless(mergeSimulations(pack, parts))).toBe(timeless(simulate(pack, { ...options, runs: 1500 })));
    },
  );

  test('parts that overlap or differ are refused', async () => {
    const pack = await packOf(coin);
    const first = simulate(pack, { runs: 10 });
    const mergeWith = (other: object) => () => mergeSimulations(pack, [first, simulate(pack, { runs: 5, ...other })]);
    expect(mergeWith({ from: 9 })).toThrow('Run 9 is in more than one part.');
    expect(mergeWith({ from: 10, seed: 2 })).toThrow('differ in `seed`');
    const other = await packOf(MARKET);
    expect(() => mergeSimulations(other, [first])).toThrow('other content');
  });
});

describe('a distribution', () => {
  const of = (values: number[]) => {
    const tally = new Tally();
    for (const value of values) tally.add(value);
    return tally.distribution();
  };

  test('has round bins and an exact sum', () => {
    expect(of([0.1, 0.2, -7, 120])).toEqual({
      ...{ count: 4, min: -7, max: 120, mean: 28.325, sum: '113.3', width: 5 },
      bins: [
        { from: -10, count: 1 },
        { from: 0, count: 2 },
        { from: 120, count: 1 },
      ],
    });
  });

  test('stays small for any number of values', () => {
    const { count, bins, mean } = of(Array.from({ length: 20_001 }, (_, index) => index / 4))!;
    expect([count, mean, bins.length]).toEqual([20_001, 2500, 11]);
  });

  test('is the same however its values are split', () => {
    const value = fc.oneof(
      fc.integer({ min: -30, max: 30 }),
      fc.integer().map((each) => each / 1000),
      fc.double({ noNaN: true, noDefaultInfinity: true }),
    );
    const property = fc.property(fc.array(fc.array(value, { maxLength: 4 }), { maxLength: 4 }), (parts) => {
      expect(mergeDistributions(JSON.parse(JSON.stringify(parts.map(of))))).toEqual(of(parts.flat()));
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });
});
