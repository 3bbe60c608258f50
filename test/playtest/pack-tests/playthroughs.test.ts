import { describe, expect, test } from 'vitest';
import { DONE, HEADER, dedent, packOf, play } from '../../support/packs';
import { DICE, failuresOf, messagesOf, resultsOf } from './support';

const WEATHER = `${HEADER}${DONE}${dedent(`
  variables: { rain: 0, lucky: false, side: 0, fruit: '', low: 0 }
  scenes:
    hall: { goto: [sky, porch] }
    sky: { draw: weather }
    porch:
      choices:
        wait: { label: Wait, goto: hall }
        gamble:
          label: Gamble
          do:
            - lucky = chance(0.001)
            - low = random(5, 5) + random(250, 500)
            - fruit = pick(['fig', 'lime', 'plum'])
            - one_of: [{ do: side = 1 }, { weight: 0, do: side = 2 }, { weight: 0.001, do: side = 3 }]
          again: true
        divide: { label: Divide, do: rain = 1 / rain, end: done }
  events:
    sun: { deck: weather, weight: 1000, do: { message: sunny } }
    storm: { deck: weather, once: true, do: rain += 1 }
    mist: { deck: weather }
  messages: { sunny: [Sun., More sun.] }
  panels: { sky: { title: Sky, rows: ['Rain so far: \${rain}'] } }
`)}`;

describe('every check passes where it is right, and says what happened where it is wrong', () => {
  test.each([
    ['at: table', 'answer: leave, at: table', 'to be at `table`, but the game has ended as `left`'],
    ['answer: 2, ending: left', 'ending: left', 'but the game is at `table`, which offers `throw` and `leave`'],
    ['roll: 6, answer: throw, score: 1', 'roll: 6, answer: throw, score: { min: 2 }', 'at least 2, but it is 1'],
    ['roll: 4, answer: throw, expect: last == 4', 'roll: 4, answer: throw, expect: last == 5', 'but `last` is `4`'],
    ['shows: [die  is cold, Well, Throw it]', 'roll: 1, answer: throw, shows: cold', 'the text is "It shows 1.'],
    ['does_not_show: warm', 'does_not_show: cold', 'but it is, in "The die is cold."'],
    ['offers: [throw, leave]', 'offers: cheat', '`cheat` to be offered'],
    ['does_not_offer: cheat', 'does_not_offer: leave', '`leave` not to be offered'],
    ['does_not_offer: cheat', 'does_not_offer: chaet', 'the game has no such choice at all'],
    ['refuse: [cheat, 7], shows: no choice `7`', 'refuse: leave', 'to be refused, but `table` accepts it'],
    ['answer: LEAVE', 'answer: cheat', 'the answer `cheat` to be accepted'],
    ['answer: leave', 'answer: [leave, leave]', 'but the game has ended as `left`'],
  ])('%s, but not %s', async (right, wrong, words) => {
    expect(await messagesOf(`play: [{ ${right} }]`)).toEqual([]);
    expect(await messagesOf(`play: [{ ${wrong} }]`)).toEqual([expect.stringContaining(words)]);
  });
});

test.each([
  ['throws > 0 and 1 / throws > 0', '`throws` is `0`'],
  ['bet == 1 and last == 2', '`last` is `0`'],
  ['bet == 2 or last + 1 == bet * 3', '`bet` is `1` and `last + 1` is `1` and `bet * 3` is `3`'],
  ['not (bet in 1..2)', '`bet` is `1` and `1..2` is `[1, 2]`'],
  ['false', 'it does not'],
])('a failure of %s gives the values that decided it', async (condition, values) => {
  expect(await messagesOf(`play: [{ expect: ${condition} }]`)).toEqual([
    `Expected \`${condition}\` to hold, but ${values}.`,
  ]);
});

test('a failure names the line of its check, stops the test, and gives a game that ordinary play repeats', async () => {
  const [result] = await resultsOf(`
    - name: Late
      seed: 12
      set: { bet: 5 }
      play:
        - throw
        - expect:
            - bet == 5
            - last == 0
        - expect: false
  `);
  expect(result).toMatchObject({ status: 'failed', line: 2, failures: [{ file: 'tests.yaml', line: 9 }] });
  const { game, message } = result.failures[0];
  const { view, text } = play(await packOf(DICE), game!.answers, game);
  expect(view.variables.bet).toBe(5);
  expect(message).toContain(`\`last\` is \`${view.variables.last}\``);
  expect(result.transcript).toEqual([text[0], 'Well?', '> throw', text[1], ...(view.prompt ? ['Well?'] : [text[2]])]);
});

describe('forced chance', () => {
  const weather = (steps: string) => messagesOf(`play: [${steps}]`, WEATHER);

  test('reaches the scenes before the first prompt, and comes in the order written', async () => {
    const steps = `{ event: [storm, sun] }, { shows: "Rain so far: 1" }, { answer: wait, shows_message: sunny }`;
    expect(await weather(steps)).toEqual([]);
    expect(await weather('{ event: mist }, { shows_message: sunny }')).toEqual([expect.stringContaining('a message')]);
  });

  test('decides each kind of roll, and is not used up by a draw or a roll with one result', async () => {
    const gamble = (rolls: string, holds: string) =>
      weather(`{ roll: [${rolls}], answer: [wait, gamble], expect: ${holds} }`);
    expect(await gamble('yes, 300, 2, 3', "lucky and low == 305 and fruit == 'lime' and side == 3")).toEqual([]);
    expect(await gamble('no, highest, lowest, highest', "low == 505 and fruit == 'fig' and side == 3")).toEqual([]);
  });

  test.each([
    ['{ event: [storm, storm] }, wait', 'but only `mist` or `sun` could be'],
    ['{ event: storm, answer: gamble }', 'nothing more was drawn from `weather`'],
    ['{ roll: 3, answer: wait }', 'no more dice were rolled'],
    ['{ roll: 3, answer: gamble }', '`yes` or `no`'],
    ['{ roll: [no, 3], answer: gamble }', 'a number from 250 to 500'],
    ['{ roll: [no, 250, 1, 2], answer: gamble }', 'outcome `1` or `3`'],
  ])('%s fails', async (steps, words) => {
    expect(await weather(steps)).toEqual([expect.stringContaining(words)]);
  });

  test('leaves no game for ordinary play, which would go another way', async () => {
    const [failure] = await failuresOf('play: [{ roll: 1, answer: throw, ending: six }]');
    expect(failure.game).toBeUndefined();
  });
});

test('a fault fails the test at the answer, with its own place beside it', async () => {
  const [failure] = await failuresOf('play: [divide]', WEATHER);
  expect(failure).toMatchObject({
    file: 'tests.yaml',
    related: [{ file: 'pack.yaml' }],
    game: { answers: ['divide'] },
  });
  expect(failure.message).toContain('divides by zero');
});
