import { describe, expect, test } from 'vitest';
import { DONE, HEADER, packOf, play } from '../../support/packs';
import { DICE, failuresOf, messagesOf, resultsOf } from './support';

const scenes = (yaml: string) => `${HEADER}${DONE}variables: { n: 0 }\nscenes: ${yaml}\n`;
const COUNTER = scenes(
  '{ hall: { choices: { more: { label: More, when: n >= 0, do: n += 1, again: true }, stop: { label: Stop, end: done } } } }',
);

/** Each throw is taken with chance 1/2, and goes on to another with chance 5/12. */
const rounds = 1 + 5 / 12 + (5 / 12) ** 2;

describe.each(['solve', 'simulate'])('%s', (method) => {
  test.each([
    ['always: throws <= 3', 'always: throws < 3', 'to hold in every game, but `throws` is `3`'],
    ['choices: { exactly: 3 }', 'choices: { max: 2 }', 'at most 2 choices at every prompt, but `table` has 3'],
    ['turns: { min: 1 }', 'turns: { min: 2 }', 'after 1 turn'],
    ['turns: { max: 3 }', 'turns: { max: 2 }', 'every game to take at most 2 turns'],
    ['endings: [six, broke, left]', 'endings: [six, left]', 'but one ends as `broke`'],
    ['ending_odds: { left: { min: 0.7 } }', 'ending_odds: { left: { max: 0.7 } }', 'the chance of `left`'],
    ['average_turns: { min: 1.5, max: 1.7 }', 'average_turns: { min: 2 }', 'at least 2 turns on average'],
  ])('%s, but not %s', async (right, wrong, words) => {
    expect(await messagesOf(`${method}: { ${right} }`)).toEqual([]);
    expect(await messagesOf(`${method}: { ${wrong} }`)).toEqual([expect.stringContaining(words)]);
  });

  test('reaches, from where the test starts', async () => {
    expect(await messagesOf(`${method}: { reaches: [six, left] }`)).toEqual([]);
    expect(await messagesOf(`set: { last: 6 }, ${method}: { reaches: [six, left] }`)).toEqual([
      'Expected some game to end as `left`, but none does.',
    ]);
  });

  test('a broken condition comes with a short game that breaks it in ordinary play', async () => {
    const [{ game }] = await failuresOf(`${method}: { always: throws < 2 or last != 5 }`);
    expect(game!.answers.length).toBeLessThanOrEqual(3);
    const { variables } = play(await packOf(DICE), game!.answers, game).view;
    expect(variables).toMatchObject({ last: 5, throws: game!.answers.length });
  });

  test('a fault fails a test that asks nothing', async () => {
    const game = scenes('{ hall: { choices: { go: { label: Go, do: n = 1 / n, end: done } } } }');
    expect(await messagesOf(`${method}: {}`, game)).toEqual([expect.stringContaining('divides by zero')]);
  });

  test('an ask shows no choices', async () => {
    const game = scenes('{ hall: { ask: { into: n, min: 1, max: 3, integer: true, end: done } } }');
    expect(await messagesOf(`${method}: { choices: { max: 9 } }`, game)).toEqual([]);
    expect(await messagesOf(`${method}: { choices: { min: 2 } }`, game)).toEqual([expect.stringContaining('typed')]);
  });
});

describe('solve', () => {
  test('has exact odds, and a value on a bound passes', async () => {
    const exact = `best_win: { exactly: ${91 / 216} }, random_win: { exactly: ${rounds / 12} }`;
    expect(await messagesOf(`solve: { ${exact}, average_turns: { exactly: ${rounds} } }`)).toEqual([]);
    expect(await messagesOf('solve: { best_win: { min: 0.4213 }, random_win: { max: 0.13 } }')).toEqual([
      'Expected the chance of a win with the best play to be at least 42.13%, but it is 42.12962963%.',
      expect.stringContaining('with random play to be at most 13%'),
    ]);
  });

  test('finds what is too rare for any seed, and offers no game for it', async () => {
    const game = scenes('{ hall: { do: [{ if: chance(0.000000001), then: n = 1 }], end: done } }');
    const [failure] = await failuresOf('solve: { always: n == 0 }', game);
    expect(failure.help).toContain('if the dice fall right');
    expect(failure.game).toBeUndefined();
  });

  test('fails on a trap, and on a loop where turns are bounded', async () => {
    const loop = 'stay: { label: Stay, again: true }';
    const trapped = scenes(`{ hall: { choices: { ${loop} } } }`);
    expect(await messagesOf('solve: {}', trapped)).toEqual([expect.stringContaining('there is a trap')]);
    const free = scenes(`{ hall: { choices: { ${loop}, go: { label: Go, end: done } } } }`);
    expect(await messagesOf('solve: { turns: { max: 99 } }', free)).toEqual([expect.stringContaining('any number')]);
  });

  test('fails on a game that is too large, unless it may simulate, and then says so', async () => {
    expect(await messagesOf('solve: { max_states: 50 }', COUNTER)).toEqual([expect.stringContaining('exact answer')]);
    const results = await resultsOf(
      `
      - { name: A, solve: { max_states: 50, or_simulate: 100, endings: done } }
      - { name: B, solve: { max_states: 50, or_simulate: 100, turns: { min: 2 } } }`,
      COUNTER,
    );
    expect(results.map(({ status }) => status)).toEqual(['passed', 'failed']);
    expect(results[0].notes.join()).toContain('not exact');
  });
});

describe('simulate', () => {
  test('plays with the bot that is named', async () => {
    expect(await messagesOf('simulate: { bot: smart, runs: 300, win: { min: 0.3 } }')).toEqual([]);
    expect(await messagesOf('simulate: { runs: 300, win: { min: 0.3 } }')).toEqual([expect.stringContaining('30%')]);
  });

  test('lets a game stay unfinished, unless every game must end', async () => {
    expect(await messagesOf('simulate: { max_turns: 2 }', COUNTER)).toEqual([]);
    expect(await messagesOf('simulate: { max_turns: 2, endings: done }', COUNTER)).toEqual([
      expect.stringContaining('still going after 2 turns'),
    ]);
  });
});

test('each_event gives a result for every event of the deck', async () => {
  const game = `${scenes('{ hall: { draw: foes } }')}events:
    rat: { deck: foes, end: done }
    ogre: { deck: foes, choices: { hit: { label: Hit, do: n += 1, end: done } } }\n`;
  const results = await resultsOf('- { name: T, each_event: foes, solve: { turns: { min: 1 } } }', game);
  expect(results).toMatchObject([
    { event: 'ogre', status: 'passed' },
    { event: 'rat', status: 'failed', failures: [{ game: { start: 'rat' }, related: [{ file: 'pack.yaml' }] }] },
  ]);
});
