import { expect, test } from 'vitest';
import { solve } from 'turnwright';
import { DONE, load, packOf, play } from '../../support/packs';

const shown = async (...expressions: string[]) => {
  const steps = expressions.map((each) => ({ say: `\${${each}}` }));
  return play(await packOf(`scenes: { hall: { do: ${JSON.stringify(steps)}, end: done } }\n${DONE}`)).text.slice(0, -1);
};

test('what prints alike compares, rounds and divides alike', async () => {
  const facts = [
    '0.1 + 0.2 == 0.3',
    'ceil(100 * 1.1) == 110',
    'floor(4.35 * 100) == 435',
    'floor(0.3 / 0.1) == 3',
    'round(1.005 * 100) == 101',
    '0.3 % 0.1 == 0',
    '1 % 0.1 == 0',
    '-0.25 % 0.1 == 0.05',
    '1 % (1 / 3) == 0',
    '1 - 1 / 3 == 2 / 3',
    '1 - 1 / 3 <= 2 / 3 and 2 / 3 >= 1 - 1 / 3 and not 2 / 3 < 1 - 1 / 3',
    '1 - 1 / 3 in [2 / 3]',
    '1 / 49 * 49 == 1',
    '100000000 / 3 * 3 == 100000000',
    '12345.67 / 3 * 3 == 12345.67',
    'count(1..0.1 * 3 * 10) == 3',
    '[5, 6, 7, 8][0.1 * 3 * 10] == 8',
    'sum(0.1 for i in 1..1000) == 100',
    'all(sum(1 / n for i in 1..n) == 1 for n in 1..400)',
    'all(sum([1] + [-1 / n for i in 1..n]) == 0 for n in 1..60)',
  ];
  const results = await shown(...facts);
  expect(facts.filter((_, index) => results[index] !== 'true')).toEqual([]);
});

test('tiny numbers, thirds and large whole numbers stay what they are', async () => {
  const facts = [
    '1e-30 > 0 and 1e-30 * 3 == 3e-30 and 1e-30 + 1e-30 == 2e-30 and 1e-30 % 1 == 1e-30',
    '1e-300 * 1e-10 > 0',
    '1 - 1e-13 < 1 and 1 - 1e-15 < 1',
    '1 / 3 > 0.333333333333',
    '9007199254740990 + 1 > 9007199254740990',
    'floor(200000000000000 / 3) == 66666666666666',
    '9007199254740991 % 10 == 1',
    '1000000000000 + 0.01 > 1000000000000',
  ];
  const results = await shown(...facts);
  expect(facts.filter((_, index) => results[index] !== 'true')).toEqual([]);
});

test('five fifths leave no oil, so its weight is 0 and the game is finite', async () => {
  const pack = await packOf(`
variables: { oil: { start: 1, min: 0 } }
scenes:
  hall:
    choices:
      burn: { label: Burn, do: [oil -= 0.2, { one_of: [{ weight: oil, goto: hall }] }], end: done }
${DONE}`);
  expect(solve(pack).maxTurns).toBe(5);
});

test('a bound is a valid answer as it is printed', async () => {
  const pack = await packOf(
    `variables: { bet: 0 }\nscenes: { hall: { ask: { into: bet, min: 1 / 3, max: 2 / 3, end: done } } }\n${DONE}`,
  );
  expect(play(pack, ['0.666666666667']).view.variables.bet).toBe(2 / 3);
  expect(play(pack, ['0.333333333333']).view.variables.bet).toBe(1 / 3);
  expect(play(pack).game.answer('0.67').error).toBe('The number must be from 0.333333333333 to 0.666666666667.');
});

test('`multipleOf` takes large amounts in cents, beside a mistake too', async () => {
  const { diagnostics } = await load(`
kinds: { goods: { fields: { cost: { type: number, multipleOf: 0.01 }, tax: { type: number, multipleOf: 0.01 } } } }
goods: { ship: { cost: 1234567.89, tax: 0.125 }, port: { cost: 98765432.19, tax: 0.07 } }
scenes: { hall: { end: done } }
${DONE}`);
  expect(diagnostics.map(({ message }) => message)).toEqual(['`tax` must be a multiple of 0.01, but it is `0.125`.']);
});

test('regular nouns have their English plurals', async () => {
  const nouns = 'torch ruby key box bus wish topaz monarch soliloquy boy cub quiz Fly'.split(' ');
  expect(await shown(`[plural(2, noun) for noun in ${JSON.stringify(nouns)}]`, "plural(1, 'ruby')")).toEqual([
    'torches rubies keys boxes buses wishes topazes monarchs soliloquies boys cubs quizzes Flies'
      .split(' ')
      .map((noun) => `2 ${noun}`)
      .join(', '),
    '1 ruby',
  ]);
});
