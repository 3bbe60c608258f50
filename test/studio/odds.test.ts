// What the studio says of the odds, without a browser.
import { describe, expect, test } from 'vitest';
import { loadPack, memorySource } from '@turnwright/engine';
import { movementOf } from '../../packages/studio/src/odds/measures';
import { WHOLE_GAME, type Figure, type Report } from '../../packages/studio/src/odds/report';
import { chanceInWords, marginInWords } from '../../packages/studio/src/odds/words';
import { usualRange, valuesBetween } from '../../packages/studio/src/views/playtest/ticks';
import { rated } from '../../packages/studio/src/worker/playtest/rating';
import { scopes } from '../../packages/studio/src/worker/requests/scopes';

/** With a name to type, it can only be simulated. Each of `wasted` rolls shifts the dice without changing the odds. */
async function toss(chance: number, { asksName = false, wasted = 0, score = 10 } = {}): Promise<Report> {
  const text = `format: 1
id: toss
title: Toss
start: ${asksName ? 'gate' : 'toss'}
variables: { name: '', spare: 0 }
scenes:
  gate:
    question: Name?
    ask: { into: name, goto: toss }
  toss:
    text: \${name} \${spare}
    do:
${'      - spare = random(1, 6)\n'.repeat(wasted)}      - if: chance(${chance})
        then: [{ end: won }]
    end: lost
endings:
  won: { result: win, text: Won, score: ${score} }
  lost: { result: lose, text: Lost, score: 0 }
`;
  const { pack } = await loadPack('/toss', { source: memorySource({ '/toss/pack.yaml': text }) });
  return rated(pack!, WHOLE_GAME, () => {});
}

describe('what an edit did to the odds', () => {
  test('an exact change is shown however small it is, and no change is not', async () => {
    const before = await toss(0.3);
    expect(before).toMatchObject({ isExact: true, win: { is: 'exact', value: 0.3 } });
    expect(movementOf(before, await toss(0.300001), 'win')).toEqual({ is: 'up', from: before.win });
    expect(movementOf(before, await toss(0.300001), 'ending lost')?.is).toBe('down');
    expect(movementOf(before, await toss(0.3, { wasted: 2 }), 'win')).toEqual({ is: 'same' });
  });

  test('other dice are no change, though the estimate moves', async () => {
    const before = await toss(0.3, { asksName: true });
    expect(before).toMatchObject({ isExact: false, size: 2000, obstacle: { reason: 'open-question' } });
    const values = new Set();
    for (let wasted = 1; wasted <= 12; wasted++) {
      const after = await toss(0.3, { asksName: true, wasted });
      values.add(after.win.value);
      for (const measure of ['win', 'score', 'ending lost'] as const)
        expect(movementOf(before, after, measure)).toEqual({ is: 'unclear' });
    }
    expect(values.size).toBeGreaterThan(6);
  });

  test('the same games show a change that is smaller than the margin', async () => {
    const [before, after] = [await toss(0.3, { asksName: true }), await toss(0.315, { asksName: true })];
    expect(after.win.low).toBeLessThan(before.win.high);
    expect(movementOf(before, after, 'win')?.is).toBe('up');
    const poorer = await toss(0.3, { asksName: true, score: 9 });
    expect([movementOf(before, poorer, 'win')?.is, movementOf(before, poorer, 'score')?.is]).toEqual(['same', 'down']);
  });

  test('an exact figure and an estimate differ only beyond the margin', async () => {
    const exact = await toss(0.3);
    expect(movementOf(exact, await toss(0.3, { asksName: true }), 'win')).toEqual({ is: 'unclear' });
    expect(movementOf(exact, await toss(0.5, { asksName: true }), 'win')?.is).toBe('up');
  });

  test('ranges of best play have moved only if they no longer meet', async () => {
    const report = await toss(0.3);
    const within = (low: number, high: number): Report => ({ ...report, best: { is: 'range', value: low, low, high } });
    const from = (to: Report) => movementOf(within(0.4, 0.5), to, 'best')?.is;
    expect([within(0.4, 0.5), within(0.45, 0.6), within(0.51, 0.6)].map(from)).toEqual(['same', 'unclear', 'up']);
  });
});

test('a game that was too large gets a short try, and is exact again at once if it has shrunk', async () => {
  const obstacle = { reason: 'too-large', message: 'Too large.' } as const;
  const walk = async (most: number) => {
    const text = `format: 1
id: walk
title: Walk
start: walk
variables: { far: 0 }
scenes:
  walk:
    choices:
      step: { label: Step, do: ['far += random(1, ${most})'], goto: walk }
endings:
  there: { result: win, text: There, when: far > ${most} }
`;
    const { pack } = await loadPack('/walk', { source: memorySource({ '/walk/pack.yaml': text }) });
    return rated(pack!, WHOLE_GAME, () => {}, { obstacle });
  };
  expect(await walk(5)).toMatchObject({ isExact: true });
  expect(await walk(3000)).toMatchObject({ isExact: false, obstacle, mayBeSolvable: true });
});

test.each<[Figure, string, string | undefined]>([
  [{ is: 'exact', value: 0.8534, low: 0.8534, high: 0.8534 }, '85.3%', undefined],
  [{ is: 'exact', value: 1 - 1e-8, low: 1 - 1e-8, high: 1 - 1e-8 }, 'over 99.99%', undefined],
  [{ is: 'exact', value: 1, low: 1, high: 1 }, '100%', undefined],
  [{ is: 'range', value: 0.4567, low: 0.4567, high: 0.5012 }, '45.6% to 50.2%', undefined],
  [{ is: 'estimate', value: 0.321, low: 0.293, high: 0.351 }, 'about 32%', '29% to 36%'],
  [{ is: 'estimate', value: 0, low: 0, high: 0.0019 }, 'under 0.2%', undefined],
  [{ is: 'estimate', value: 1, low: 0.9981, high: 1 }, 'over 99.8%', undefined],
  [{ is: 'estimate', value: 12345, low: 12010, high: 12680, isAverage: true }, 'about 12,300', '12,000 to 12,700'],
])('a figure claims no more than is known: %j', (figure, words, margin) => {
  expect([chanceInWords(figure), marginInWords(figure)]).toEqual([words, margin]);
});

test('a plot tries round values about the one that is written', () => {
  expect([0.25, 0.05, 2, 0, 120, -3].map(usualRange)).toEqual([
    [0, 1],
    [0, 0.2],
    [0, 6],
    [0, 4],
    [0, 240],
    [-5, 4],
  ]);
  expect(valuesBetween(0, 0.7, 10)).toEqual([0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7]);
  expect(valuesBetween(3, 0, 10, true)).toEqual([0, 1, 2, 3]);
  expect(valuesBetween(7, 240, 5, true)).toEqual([7, 50, 100, 150, 200, 240]);
});

test("a mod's own entry of the first choice is a part with its own odds, unless the choice does more than keep it", async () => {
  const scopesWith = async (steps: string) => {
    const source = memorySource({
      '/trips/pack.yaml': `format: 1
id: trips
title: Trips
start: gate
kinds: { roads: { fields: { name: { type: string }, risk: { type: number } } } }
roads: { low: { name: The Low Road, risk: 0.1 } }
variables: { road: { of: roads }, fare: 0 }
scenes:
  gate:
    choices:
      go: { for: each in roads, label: Go, do: [${steps}], goto: trip }
  trip:
    do: [{ if: chance(road.risk + fare), then: [{ end: lost }] }]
    end: there
endings: { there: { result: win, text: There }, lost: { result: lose, text: Lost } }
`,
      '/high/pack.yaml':
        'format: 1\nid: high\ntitle: High\nextends: ../trips\nroads: { high: { name: The High Road, risk: 0.25 } }\n',
    });
    const { pack } = await loadPack('/high', { source });
    return { pack: pack!, ...scopes({ analysis: { pack }, isOwn: (path: string) => path.includes('high') } as any)! };
  };
  const { pack, parts, ownIds } = await scopesWith('road = each');
  expect(parts.map(({ title }) => title)).toEqual(['The High Road', 'The Low Road']);
  expect(ownIds).toEqual([parts[0]!.id]);
  expect(rated(pack, parts[0]!, () => {}).win.value).toBe(0.75);
  expect((await scopesWith('road = each, fare = 0.5')).parts).toEqual([]);
});
