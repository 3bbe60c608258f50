import { mergeSimulations, simulate, type SimulateOptions } from 'turnwright';
import { describe, expect, test } from 'vitest';
import { packOf } from '../../support/packs';
import { secrets } from '../solve/known-secrets';
import { game } from '../solve/support';

const played = async (yaml: string, options: SimulateOptions = {}) =>
  simulate(await packOf(game(yaml)), { bot: 'smart', runs: 1000, ...options });

/** Too many outcomes for the solver. */
const CROWD = '"crowd = random(1, 1000000000)"';

describe('the smart bot does not peek', () => {
  test.each([
    ['guessing with hints', secrets.guessing(10, 3), 0.7],
    ['noisy witnesses', secrets.witnesses(3), 27 / 32],
    ['a shuffled deck', secrets.cards(6, 3, true), 0.5],
    ['refusals', secrets.refusals(), 1],
    ['a mystery with one clue spoilt', secrets.mystery(true, 2), 0.5],
    ['a large game with no clue', secrets.witnesses(0, CROWD), 0.5],
    ['a large game with a clue', secrets.witnesses(1, CROWD), 0.75],
  ])('in %s', async (_, yaml, chance) => {
    expect((await played(yaml)).winRate).toBeCloseTo(chance, 1);
  });

  test('in scenes of a large game that read alike', async () => {
    const cave = (left: string, right: string): string =>
      `{ choices: { ${left}: { label: Left, end: ${left} }, ${right}: { label: Right, end: ${right} } } }`;
    const yaml = `
      variables: { crowd: 0 }
      scenes:
        hall: { do: [${CROWD}, { one_of: [{ goto: east }, { goto: west }] }] }
        east: ${cave('won', 'lost')}
        west: ${cave('lost', 'won')}`;
    expect((await played(yaml)).winRate).toBeCloseTo(0.5, 1);
  });

  test('unless it may see all', async () => {
    expect((await played(secrets.witnesses(0), { sees: 'all' })).winRate).toBe(1);
  });
});

test('the smart bot does not go round free menus', async () => {
  // Opening a menu puts off a loss that is in sight, which is what a look ahead likes.
  const { winRate, unfinished } = await played(
    `
      variables: { crowd: 0, days: 0, gold: 0 }
      scenes:
        hall: { do: [${CROWD}], goto: shop }
        shop:
          choices:
            book: { label: Book, choices: { page: { label: Page, again: true }, back: { label: Back, again: shop } } }
            shelf: { label: Shelf, again: true }
            work: { label: Work, do: [days += 1, "gold += random(0, 1)"], again: true }
      endings:
        won: { when: gold == 3, result: win, text: Won. }
        lost: { when: days == 5, result: lose, text: Lost. }`,
    { maxTurns: 60 },
  );
  expect(unfinished).toBe(0);
  expect(winRate).toBeCloseTo(0.5, 1);
});

test('the smart bot falls back on random play where that does better, and says so', async () => {
  // Of so wide an ask the bot mostly tries round numbers, and one of those in twelve turns loses the game.
  const asks = Array.from({ length: 12 }, (_, turn) => {
    const then = turn < 11 ? `goto: ask${turn + 1}` : 'end: won';
    const step = '{ if: n % 1000 == 0 or n < 1000, then: [crowd = 0] }';
    const last = turn < 11 ? '' : ', { if: crowd == 0, then: [{ end: lost }] }';
    return `ask${turn}: { ask: { into: n, integer: true, min: 0, max: 1000000, do: [${step}${last}], ${then} } }`;
  });
  const pack = await packOf(
    game(`variables: { crowd: 0, n: 0 }\nscenes: { hall: { do: [${CROWD}], goto: ask0 }, ${asks.join(', ')} }`),
  );
  const smart = simulate(pack, { bot: 'smart', runs: 200 });
  expect(smart).toMatchObject({ fellBack: true, winRate: simulate(pack, { runs: 200 }).winRate });
  expect(mergeSimulations(pack, [smart]).fellBack).toBe(true);
});
