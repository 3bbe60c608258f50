import { runTests, simulate, type TestOptions } from 'turnwright';
import { expect, test } from 'vitest';
import { packOf } from '../../support/packs';

/** Each turn takes some thousands of steps, and no game has to end. */
const GAME = `variables: { n: 0, word: '' }
scenes:
  hall:
    choices:
      toil: { label: Toil, do: [n += 1, { for: i in 1..2000, do: "word = ''" }], again: true }
      rest: { label: Rest, when: n > 1000000, end: done }
endings:
  done: { result: win, text: Done. }
`;

async function messages(tests: object[], options?: TestOptions) {
  const pack = await packOf(`${GAME}tests: ${JSON.stringify(tests.map((each) => ({ name: 'T', ...each })))}`);
  return [...runTests(pack, options)].map(({ failures }) => failures.map(({ message }) => message).join());
}

test.each([
  [{ simulate: { runs: 1e12 } }, '`runs` to be at most 25,000,000'],
  [{ solve: { max_states: 1e12 } }, '`max_states` to be at most 10,000,000'],
  [{ solve: { or_simulate: 1e12 } }, '`or_simulate` to be at most 25,000,000'],
])('%j fails at once', async (asked, words) => {
  expect((await messages([asked]))[0]).toContain(words);
});

test.each([
  { simulate: { runs: 1, max_turns: 1e12 } },
  { simulate: { runs: 1, max_turns: 1e12, bot: 'explore' } },
  { solve: { reaches: 'done' } },
  { play: [{ answer: 'toil', until: 'n == 900' }] },
])('the work inside the turns of %j counts', async (method) => {
  expect(await messages([method], { maxWork: 200_000 })).toEqual([
    'Expected this test to keep to the budget of 200,000 units of work, but it takes more.',
  ]);
});

test('all the tests share a budget too', async () => {
  const some = { simulate: { runs: 1, max_turns: 20 } };
  const [first, ...rest] = await messages(Array(20).fill(some), { maxWork: 200_000 });
  expect(first).toBe('');
  expect(rest.at(-1)).toContain('all the tests together to keep to the budget of 600,000');
});

test('a simulation that runs past its budget reports the games so far', async () => {
  const { runs, stopped, ranges, turns } = simulate(await packOf(GAME), { maxTurns: 10, maxWork: 1_000_000 });
  expect(runs).toBeGreaterThan(0);
  expect(runs).toBeLessThan(50);
  expect({ stopped, ranges, turns }).toEqual({ stopped: 'budget', ranges: [{ from: 0, runs }], turns: 10 * runs });
});
