import { expect, test } from 'vitest';
import { solve } from 'turnwright';
import { DONE, load, packOf, play } from '../../support/packs';
import { faultOf } from '../../support/plugins';

const game = (steps: unknown[]) => `
variables: { l: { list: number, start: [3, 1, 2, 1] } }
kinds: { cards: { fields: { name: { type: string }, tags: { list: text, default: [a] } }, state: { marks: [0, 0] } } }
cards: { ace: { name: Ace }, two: { name: Two } }
scenes: { hall: { do: ${JSON.stringify([...steps, 'l = l'])}, end: done } }
${DONE}`;
const shown = async (...steps: unknown[]) => play(await packOf(game(steps))).text.slice(0, -1);
const errors = async (step: string) =>
  (await load(game([step]))).diagnostics.filter(({ severity }) => severity === 'error');

test('each function gives what it says', async () => {
  const cases = {
    'sort([10, 9, -1, 2.5])': '-1, 2.5, 9, 10',
    "sort(['fig', 'Éclair', 'apple', 'Banana', 'egg'])": 'apple, Banana, Éclair, egg, fig',
    "sort(['a', 'b', 'c'], [2, 2, 1])": 'c, a, b',
    "sort(['a', 'b'], [1 - 1 / 3, 2 / 3])": 'a, b',
    'sort(cards, [0 - length(c.id) - count(c.tags) if c == cards.two else 0 for c in cards])': 'Two, Ace',
    'reverse(l)': '1, 2, 1, 3',
    'unique(l)': '3, 1, 2',
    'unique([[1], [2], [1]])': '1, 2',
    'unique([cards.two, cards.ace, cards.two])': 'Two, Ace',
    "count(unique(['\u00e9', 'e\u0301'])) + count(unique([2 / 3, 1 - 1 / 3]))": '2',
    'last(x for x in l if x > 1)': '2',
    '[take(l, 2), drop(l, 3)]': '3, 1, 1',
    '[count(take(l, 9)), count(drop(l, 9)), count(take(l, -1)), count(drop(l, -1)), count(sort([]))]': '4, 0, 0, 4, 0',
    "['sol' in 'isolde', 'Sol' in 'isolde', 'x' not in 'isolde', 'e\u0301' in 'caf\u00e9']": 'true, false, true, true',
    "text(1.5) + text(true) + text(cards) + text('!')": '1.5trueAce, Two!',
    '[round(2.346, 2), round(2.675, 2), round(1250, -2), round(-0.001, 2), round(1 / 3, 99), round(5, -99)]':
      '2.35, 2.68, 1300, 0, 0.333333333333, 0',
    '[clamp(7, 0, 5), clamp(-1, 0, 5), clamp(3, 4, 2)]': '5, 0, 4',
    '[pow(2, 10), pow(2, -1), pow(-2, 3), floor(pow(1000, 1 / 3))]': '1024, 0.5, -8, 10',
    'pow(1.1, 10) == 2.5937424601': 'true',
    l: '3, 1, 2, 1',
  };
  expect(await shown(...Object.keys(cases).map((each) => ({ say: `\${${each}}` })))).toEqual(Object.values(cases));
});

test('an item is assigned in its own list alone', async () => {
  const steps = ['let rows = [l, l]', 'l[0] = 9', 'rows[1][2] += 5', 'cards.ace.marks[1] -= 1'];
  const say = '${l} | ${rows} | ${[c.marks for c in cards]}';
  expect(await shown(...steps, { say })).toEqual(['9, 1, 2, 1 | 3, 1, 2, 1, 3, 1, 7, 1 | 0, -1, 0, 0']);
});

test.each([
  ['l[4] = 1', 'bad-index'],
  ['l[0] = last(drop(l, 9))', 'empty-list'],
  ['l = sort(l, [1])', 'bad-argument'],
  ['l = take(l, 1.5)', 'bad-argument'],
  ['l[0] = pow(-1, 0.5)', 'bad-argument'],
  ['l[0] = pow(10, 400)', 'not-finite'],
])('%s is a fault', async (step, code) => {
  const pack = await packOf(game([step]));
  expect(faultOf(() => play(pack)).code).toBe(code);
});

test.each([
  ['l = l[1..2]', '`take(drop(l, 1), 2)`'],
  ['let x = sort(cards)', '`sort(cards, [x.id for x in cards])`'],
  ["cards.ace.tags[0] = 'b'", 'to its `state`'],
  ["l[0] = 'b'", 'without quotes'],
  ["let x = 1 in 'abc'", '`text(1)`'],
])('%s is one error that says what to write', async (step, help) => {
  expect(await errors(step)).toMatchObject([{ help: expect.stringContaining(help) }]);
});

const odds = async (condition: string) => {
  const scenes = `scenes: { hall: { do: [{ if: '${condition}', then: [end: done] }], end: lost } }`;
  return solve(await packOf(`${scenes}\n${DONE}  lost: { result: lose, text: Lost. }`)).random.win;
};

test('the odds of a shuffle are exact, for decks that have more orders than could be played', async () => {
  expect(await odds('shuffle([1, 2, 3, 4]) == [3, 1, 4, 2]')).toBeCloseTo(1 / 24, 14);
  expect(await odds('last(shuffle([1 if i <= 3 else 0 for i in 1..20])) == 1')).toBeCloseTo(3 / 20, 14);
  expect(await odds('max(take(shuffle(1..52), 2)) <= 4')).toBeCloseTo(1 / 221, 14);
});

test('seeded dice give every order about as often', async () => {
  const [orders] = await shown('let all = [join(shuffle([1, 2, 3]), "") for i in 1..6000]', {
    say: '${[count(x for x in all if x == order) for order in unique(all)]}',
  });
  expect(orders!.split(', ').map((count) => Math.abs(Number(count) - 1000) < 100)).toEqual(Array(6).fill(true));
});
