import { expect, test } from 'vitest';
import { dedent, DONE, HEADER } from '../../support/packs';
import { failuresOf } from './support';

const SHOP = `${HEADER}${DONE}${dedent(`
  kinds: { pets: { fields: {} }, feeds: { fields: {} } }
  pets: { tiger: {}, otter: {} }
  feeds: { hay: {} }
  scenes:
    hall:
      choices:
        buy: { for: p in pets, when: p != pets.otter, label: Buy, end: done }
        bet: { for: n in 1..2, label: Bet, end: done }
        say: { for: "w in ['hi']", when: false, label: Say, end: done }
        steal: { when: false, label: Steal, end: done }`)}`;

test.each([
  'offers: [buy, buy.tiger, bet]',
  'does_not_offer: [buy.otter, buy._1, bet.7, say, say.1, steal]',
  'refuse: [buy.otter, STEAL, say, 9, "", nonsense]',
  'refuse: stael, shows: is not one of the choices',
])('%s passes', async (step) => {
  expect(await failuresOf(`play: { ${step} }`, SHOP)).toEqual([]);
});

test.each([
  ['does_not_offer: buy', 'which offers `buy.tiger`', ''],
  ['answer: buy.tiger, does_not_offer: buy', 'a prompt without `buy`', 'could not fail'],
  ["shows: ' '", 'checks nothing', ''],
  ['does_not_show: "\\t"', 'checks nothing', ''],
  ['refuse: buy', 'accepts `buy.tiger`', ''],
  ['does_not_offer: buy.oter', 'no such choice', '`buy.otter`'],
  ['does_not_offer: buy.hay', 'no such choice', ''],
  ['does_not_offer: bet.two', 'no such choice', ''],
  ['does_not_offer: say.hi', 'no such choice', ''],
  ['does_not_offer: steal.1', 'no such choice', '`steal`'],
  ['refuse: stael', 'no such choice', '`steal`'],
  ['refuse: buy.giraffe', 'no such choice', ''],
])('%s fails', async (step, message, help) => {
  expect(await failuresOf(`play: { ${step} }`, SHOP)).toMatchObject([
    { message: expect.stringContaining(message), help: expect.stringContaining(help) },
  ]);
});

test.each(['best_win: { min: 0 }', 'random_win: { max: 1 }', 'turns: { min: 0 }', 'ending_odds: { done: { max: 1 } }'])(
  '%s could not fail, so it does not pass',
  async (check) => {
    expect(await failuresOf(`solve: { ${check} }`, SHOP)).toMatchObject([
      { message: expect.stringContaining('checks nothing') },
    ]);
  },
);
