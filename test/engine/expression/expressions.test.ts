import { Fault } from 'turnwright';
import { expect, test } from 'vitest';
import { HEADER, load, packOf, play } from '../../support/packs';

const WORLD = `
variables:
  gold: 10
  zero: 0
  round: 2
  constructor: 7
  keeper: Sam
  bag: { list: pets, start: [cat, dog] }
formulas:
  double: gold * 2
kinds:
  pets:
    fields:
      name: { type: string }
      friend: { of: pets, default: cat }
  rocks: {}
pets:
  cat: { name: Cat }
  dog: { name: Dog, friend: dog }
rocks:
  flint:
endings:
  done: { result: win, text: Done. }
`;

const showing = (text: string) =>
  `${HEADER}${WORLD}scenes:\n  hall:\n    text: ${JSON.stringify(text)}\n    end: done\n`;
const shown = async (text: string) => play(await packOf(showing(text))).text[0];

test.each([
  ['1 + 2 * 3 - 4 / 8', '6.5'],
  ['10 - 2 - 3', '5'],
  ['-2 * -3', '6'],
  ['[-1 % 3, 1 % -3, -3 % 3, 5.5 % 2]', '2, -2, 0, 1.5'],
  ['1 + 1..2 * 2', '2, 3, 4'],
  ['count(1..0)', '0'],
  ['not 1 == 2 and false or true', 'true'],
  ['1 if false else 2 if true else 3', '2'],
  ['false and 1 / zero > 0', 'false'],
  ['true or 1 / zero > 0', 'true'],
  ['[2 in 1..3, 2.5 in 1..3, 4 not in 1..3, pets.dog in bag]', 'true, false, true, true'],
  ['[[1, 2] == [1, 2], [1] != [1, 2], bag == pets, [] == 1..0]', 'true, true, true, true'],
  ["keeper + ' }' + \"'s\"", "Sam }'s"],
  ['[1] + [] + [2]', '1, 2'],
  ['[x * 2 if x > 1 else 0 for x in 1..4 if x != 3]', '0, 4, 8'],
  ['[sum(y for y in 1..x) for x in 1..3]', '1, 3, 6'],
  ['[gold for gold in 1..2] + [gold]', '1, 2, 10'],
  ['[any([]), all([]), any(x > 1 for x in 1..2), all(x > 1 for x in 1..2)]', 'false, true, true, false'],
  ['[min(3, 1, 2), max([3, 9]), min(x for x in 4..6), sum([])]', '1, 9, 4, 0'],
  ['first(x for x in 1..9 if x % 4 == 0)', '4'],
  ['[abs(-2), floor(-0.5), ceil(-0.5), round(0.5), round(-0.5), round(round + 0.4)]', '2, -1, 0, 1, 0, 2'],
  ['double + constructor', '27'],
  ['bag[1].friend.name', 'Dog'],
  ['[pets.cat.id, rocks.flint.id]', 'cat, flint'],
  ['rocks', 'flint'],
  [
    '[0.1 + 0.2, 1 / 3, 2 / 3, 1e21, 1e-7, 123456789012345]',
    '0.3, 0.333333333333, 0.666666666667, 1000000000000000000000, 0.0000001, 123456789012345',
  ],
  [
    '[money(0), money(1.005), money(-0.001), money(999.999), money(-1234567.8)]',
    '$0, $1.01, $0, $1,000, -$1,234,567.80',
  ],
  ["[plural(0, 'cub'), plural(1, 'goose', 'geese'), plural(1.5, 'day')]", '0 cubs, 1 goose, 1.5 days'],
  ["join(bag, ' and ')", 'Cat and Dog'],
  ["[lower(keeper), upper(keeper), join([length('né😀')])]", 'sam, SAM, 3'],
])('%s is %s', async (expression, value) => {
  expect(await shown(`\${${expression}}`)).toBe(value);
});

test('text is literal outside ${...}, and loses control characters and trailing line breaks', async () => {
  expect(await shown('$${gold} {a,b} $ }\u001b[2J\u009b\tx\ny\n\n')).toBe('$10 {a,b} $ }[2J\tx\ny');
});

test.each([
  ['1 / zero', 'division-by-zero'],
  ['1 % zero', 'division-by-zero'],
  ['1e308 * gold', 'not-finite'],
  ['sum([1e308, 1e308])', 'not-finite'],
  ['bag[2]', 'bad-index'],
  ['bag[-1]', 'bad-index'],
  ['bag[0.5]', 'bad-index'],
  ['first(1..0)', 'empty-list'],
  ['max(1..0)', 'empty-list'],
  ['1..2.5', 'bad-argument'],
])('%s is a fault with its line', async (expression, code) => {
  const fault = await shown(`\${${expression}}`).catch((error) => error);
  expect(fault).toBeInstanceOf(Fault);
  expect(fault.diagnostic).toMatchObject({ code, file: 'pack.yaml', line: 30 });
});

test.each([
  "1 + 'a'",
  'keeper + 1',
  "pets.cat == 'cat'",
  'pets.cat == rocks.flint',
  'not gold',
  "[1, 'a']",
  "1 if true else 'a'",
  'sum(bag)',
  'any(1..2)',
  'count(gold)',
  'gold[0]',
  '1 in gold',
  '[x for x in gold]',
])('%s is refused at load for its types', async (expression) => {
  const { diagnostics } = await load(showing(`\${${expression}}`));
  expect(diagnostics.map(({ code }) => code)).toEqual(['type-mismatch']);
});
