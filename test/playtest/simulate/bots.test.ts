import { Simulator } from '@turnwright/playtest/simulate/simulate';
import { simulate, solve } from 'turnwright';
import { describe, expect, test } from 'vitest';
import { packOf } from '../../support/packs';
import { game, timeless, winIf } from './games';

const BOTS = ['random', 'explore', 'smart'] as const;

/** Eight doors in a row, each with one right answer in four. */
const LOCK = game(
  Object.fromEntries(
    Array.from({ length: 8 }, (_, door) => [
      door === 0 ? 'hall' : `door${door}`,
      {
        choices: Object.fromEntries(
          [...'abcd'].map((id, index) => [
            id,
            {
              label: id,
              ...(index !== (door * 3) % 4 ? { end: 'lost' } : door < 7 ? { goto: `door${door + 1}` } : { end: 'won' }),
            },
          ]),
        ),
      },
    ]),
  ),
);

test('random picks evenly among the enabled choices', async () => {
  const choices = {
    shut: { label: 'Shut', enabled: false, end: 'won' },
    a: { label: 'A', end: 'lost' },
    barred: { label: 'Barred', enabled: false, end: 'won' },
    b: { label: 'B', end: 'won' },
    c: { label: 'C', end: 'lost' },
  };
  expect(simulate(await packOf(game({ hall: { choices } })), { runs: 30_000 }).winRate).toBeCloseTo(1 / 3, 2);
});

describe('at an ask', () => {
  const cases: [Record<string, unknown>, string][] = [
    [{ into: 'n' }, 'abs(n) <= 100'],
    [{ into: 'n', min: 1e6, integer: true }, 'n >= 1000000 and n == floor(n)'],
    [{ into: 'n', max: -5000 }, 'n <= -5000'],
    [{ into: 'n', min: 0.001, max: 0.002 }, 'n >= 0.001 and n <= 0.002'],
    [{ into: 'n', min: 0.5, max: 1.5, integer: true }, 'n == 1'],
    [{ into: 'n', min: -1e300, max: 1e300, integer: true }, 'n == floor(n)'],
    [{ into: 'n', min: 1, max: 1e9, integer: true, accept: 'answer == 8675309' }, 'n == 8675309'],
    [{ into: 'word', min: 40 }, "word != ''"],
    [{ into: 'word', max: 0 }, "word == ''"],
    [{ into: 'word', accept: "lower(answer) == 'open sesame'" }, "word == 'open sesame'"],
  ];
  test.each(cases)('every bot gives a valid value for %j', async (ask, holds) => {
    const pack = await packOf(game({ hall: { ask: { ...ask, ...winIf(holds) } } }, { n: 0, word: '' }));
    expect(BOTS.map((bot) => simulate(pack, { bot, runs: 20 }).winRate)).toEqual([1, 1, 1]);
  });

  test.each(BOTS)('%s leaves a game unfinished where nothing is accepted', async (bot) => {
    const pack = await packOf(game({ hall: { ask: { into: 'n', accept: 'answer != answer', end: 'won' } } }, { n: 0 }));
    expect(simulate(pack, { bot, runs: 3 })).toMatchObject({ unfinished: 3, unanswered: { hall: 3 }, failures: [] });
  });

  test('explore and smart try the answer to a riddle', async () => {
    const pack = await packOf(game({ hall: { ask: { into: 'word', ...winIf("word == 'an egg'") } } }, { word: '' }));
    const [random, explore, smart] = BOTS.map((bot) => simulate(pack, { bot, runs: 50 }).winRate);
    expect([random, explore! > 0.3, smart]).toEqual([0, true, 1]);
  });
});

test('explore gets through a lock that random play does not', async () => {
  const pack = await packOf(LOCK);
  expect(simulate(pack, { runs: 200 }).coverage.unseen.length).toBeGreaterThan(10);
  expect(simulate(pack, { runs: 200, bot: 'explore' }).coverage.unseen).toEqual([]);
});

describe('smart', () => {
  test('gets through a lock every time', async () => {
    expect(simulate(await packOf(LOCK), { bot: 'smart', runs: 20 }).winRate).toBe(1);
  });

  test.each([
    ['small', 'chance(0.5)'],
    ['large', 'random(1, 1000000) <= 500000'],
  ])('cannot foresee the dice of a %s game', async (_, heads) => {
    const call = (side: string) => ({ label: side, ...winIf(`(${heads}) == ${side === 'heads'}`) });
    const pack = await packOf(
      game(
        {
          hall: {
            do: heads.startsWith('random') ? 'noise = random(1, 1000000)' : 'noise = 0',
            choices: { heads: call('heads'), tails: call('tails') },
          },
        },
        { noise: 0 },
      ),
    );
    expect(simulate(pack, { bot: 'smart', runs: 3000 }).winRate).toBeCloseTo(0.5, 1);
  });

  test('does not dawdle where the win will keep', async () => {
    const pack = await packOf(
      game({ hall: { choices: { wait: { label: 'Wait', again: true }, go: { label: 'Go', end: 'won' } } } }),
    );
    expect(simulate(pack, { bot: 'smart', runs: 10 })).toMatchObject({ winRate: 1, turns: 10 });
  });

  test('takes the sure way that is short, and leaves a lost game rather than circle in it', async () => {
    const retry = { label: 'Retry', do: [{ if: 'chance(0.001)', then: { end: 'won' } }], again: true };
    const walk = { label: 'Walk', do: ['steps += 1', { if: 'steps == 5', then: { end: 'won' } }], again: true };
    const sure = await packOf(game({ hall: { choices: { retry, walk } } }, { steps: 0 }));
    expect(simulate(sure, { bot: 'smart', runs: 10 })).toMatchObject({ winRate: 1, turns: 50 });
    const hall = { choices: { out: { label: 'Out', goto: 'yard' }, wait: { label: 'Wait', again: true } } };
    const yard = { choices: { back: { label: 'Back', goto: 'hall' }, yield: { label: 'Yield', end: 'lost' } } };
    const lost = await packOf(game({ hall, yard }));
    expect(simulate(lost, { bot: 'smart', runs: 10 })).toMatchObject({ endings: { lost: 10 }, turns: 20 });
  });

  test('takes the higher score, but never at the cost of the win', async () => {
    const pack = await packOf(`
      variables: { gold: 0 }
      scenes:
        hall:
          choices:
            little: { label: Little, do: gold = 1, end: won }
            more: { label: More, do: gold = 2, end: won }
            most: { label: Most, do: [gold = 900, { if: chance(0.01), then: { end: lost } }], end: won }
      endings:
        won: { result: win, text: Won., score: gold }
        lost: { result: lose, text: Lost. }`);
    expect(simulate(pack, { bot: 'smart', runs: 50 })).toMatchObject({ winRate: 1, score: { min: 2, max: 2 } });
  });

  test('bets as well as can be at an ask', async () => {
    const bet = {
      into: 'bet',
      integer: true,
      min: 1,
      max: 'gold',
      do: 'gold += bet if chance(0.4) else -bet',
      goto: 'hall',
    };
    const ends = [
      { if: 'gold >= 50', then: { end: 'won' } },
      { if: 'gold == 0', then: { end: 'lost' } },
    ];
    const pack = await packOf(game({ hall: { do: ends, ask: bet } }, { gold: 20, bet: 0 }));
    expect(Math.abs(simulate(pack, { bot: 'smart', runs: 5000 }).winRate - solve(pack).best.win)).toBeLessThan(0.02);
  });

  test('learns a game that is too large to map and that random play never wins, in any order of runs', async () => {
    const roll = ['let die = random(1, 6)', { if: 'die == 1', then: ['pot = 0', 'rounds += 1'], else: 'pot += die' }];
    const hall = {
      do: [
        { if: 'banked + pot >= 120', then: { end: 'won' } },
        { if: 'rounds >= 14', then: { end: 'lost' } },
      ],
      choices: {
        roll: { label: 'Roll', do: roll, goto: 'hall' },
        hold: { label: 'Hold', do: ['banked += pot', 'pot = 0', 'rounds += 1'], goto: 'hall' },
      },
    };
    const panel = "panels: { table: { title: Table, rows: ['${banked} ${pot} ${rounds}'] } }";
    const pack = await packOf(`${game({ hall }, { banked: 0, pot: 0, rounds: 0 })}${panel}`);
    expect(simulate(pack, { runs: 500 }).winRate).toBe(0);
    // Best play wins 59.7%.
    const whole = simulate(pack, { bot: 'smart', runs: 500 });
    expect(whole.winRate).toBeGreaterThan(0.45);
    const simulator = new Simulator(pack, { bot: 'smart' });
    for (const from of [250, 0]) simulator.play({ from, runs: 250 });
    expect(timeless(simulator.report())).toBe(timeless(whole));
  });
});
