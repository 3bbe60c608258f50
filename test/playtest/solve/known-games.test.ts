import { describe, expect, it } from 'vitest';
import { expectNear, modelled } from './support';

const DIE = [1, 2, 3, 4, 5, 6];
const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

describe('craps', () => {
  const comeOut = `
            - point = random(1, 6) + random(1, 6)
            - { if: "point in [7, 11]", then: [{ end: won }] }
            - { if: "point in [2, 3, 12]", then: [{ end: lost }] }`;

  it('wins 244 in 495, in 557/165 rolls', async () => {
    const { best, random, maxTurns } = await modelled(`
      variables: { point: 0 }
      scenes:
        hall: { choices: { roll: { label: Roll, goto: first } } }
        first:
          do: ${comeOut}
          goto: later
        later:
          choices:
            roll:
              label: Roll
              do:
                - let sum = random(1, 6) + random(1, 6)
                - { if: sum == point, then: [{ end: won }] }
                - { if: sum == 7, then: [{ end: lost }] }
              again: true`);
    expectNear(best.win, 244 / 495);
    expectNear(random.expectedTurns, 557 / 165);
    expect(maxTurns).toBeNull();
  });

  it('is the same when written as a `while` in one scene', async () => {
    const { random } = await modelled(`
      variables: { point: 0 }
      scenes:
        hall:
          do: ${comeOut}
            - let sum = 0
            - while: sum != 7 and sum != point
              do: ["sum = random(1, 6) + random(1, 6)"]
            - { if: sum == point, then: [{ end: won }] }
          end: lost`);
    expectNear(random.win, 244 / 495);
    expect(random.expectedTurns).toBe(0);
  });
});

describe("gambler's ruin", () => {
  const ruin = (start: number, goal: number, p: number, stakes = '[1]') =>
    modelled(`
      variables: { n: ${start} }
      scenes:
        hall:
          do: [{ if: n <= 0, then: [{ end: lost }] }, { if: n >= ${goal}, then: [{ end: won }] }]
          choices:
            bet:
              for: stake in ${stakes}
              label: Bet
              do: [n += stake if chance(${p}) else -stake]
              goto: hall`);

  it('is exact on a long fair walk', async () => {
    const { random, turns } = await ruin(7_000, 20_000, 0.5);
    expectNear(random.win, 0.35);
    expectNear(random.expectedTurns, 7_000 * 13_000);
    expect(turns).toEqual({ won: { min: 13_000, max: null }, lost: { min: 7_000, max: null } });
  });

  it('keeps the digits of a chance of 1e-88', async () => {
    const { random } = await ruin(500, 1_000, 0.4);
    expectNear(random.win, (1.5 ** 500 - 1) / (1.5 ** 1_000 - 1));
  });

  it('finds bold play for an unfair coin, and timid play for a kind one', async () => {
    const bold = (n: number): number =>
      n === 0 ? 0 : n === 64 ? 1 : n <= 32 ? 0.4 * bold(2 * n) : 0.4 + 0.6 * bold(2 * n - 64);
    expectNear((await ruin(21, 64, 0.4, '1..min(n, 64 - n)')).best.win, bold(21));
    const kind = await ruin(5, 64, 0.55, '1..min(n, 64 - n)');
    expectNear(kind.best.win, (1 - (45 / 55) ** 5) / (1 - (45 / 55) ** 64));
    expect(kind.openings[0]!.moves.filter(({ isBest }) => isBest).map(({ answer }) => answer)).toEqual(['bet.1']);
  });
});

it('snakes and ladders takes as long as stepping its distribution says', async () => {
  const from = [1, 4, 9, 21, 28, 36, 51, 71, 80, 16, 47, 49, 56, 62, 64, 87, 93, 95, 98];
  const to = [38, 14, 31, 42, 84, 44, 67, 91, 100, 6, 26, 11, 53, 19, 60, 24, 73, 75, 78];
  const landing = range(101).map((square) => to[from.indexOf(square)] ?? square);
  let [where, expected] = [range(101).map((square) => Number(square === 0)), 0];
  for (let turn = 0; turn < 2_000; turn++) {
    const next = range(101).fill(0);
    for (const square of range(100)) {
      expected += where[square]!;
      for (const roll of DIE) next[landing[square + roll] ?? square]! += where[square]! / 6;
    }
    where = next;
  }
  const { random, minTurns } = await modelled(`
    variables: { square: 0 }
    formulas: { landing: "[${landing}]" }
    scenes:
      hall:
        do: [{ if: square == 100, then: [{ end: won }] }]
        choices:
          roll:
            label: Roll
            do: ["let next = square + random(1, 6)", { if: next <= 100, then: ["square = landing[next]"] }]
            goto: hall`);
  expectNear(random.expectedTurns, expected);
  expect(minTurns).toBe(7);
});

it('Pig solitaire has the odds that recursion gives', async () => {
  const known = new Map<string, number>();
  const value = (turns: number, score: number, held: number): number => {
    if (score + held >= 40) return 1;
    if (turns === 0) return 0;
    const key = [turns, score, held].join();
    if (!known.has(key)) {
      const roll = mean(DIE.map((die) => (die === 1 ? value(turns - 1, score, 0) : value(turns, score, held + die))));
      known.set(key, Math.max(roll, value(turns - 1, score + held, 0)));
    }
    return known.get(key)!;
  };
  const { best } = await modelled(`
    variables: { turns: 4, score: 0, held: 0 }
    scenes:
      hall:
        choices:
          roll:
            label: Roll
            do: ["let die = random(1, 6)", { if: die == 1, then: [held = 0, turns -= 1], else: [held += die] }]
            again: true
          hold: { label: Hold, do: [score += held, held = 0, turns -= 1], again: true }
    endings:
      won: { when: score + held >= 40, result: win, text: Won. }
      lost: { when: turns == 0, result: lose, text: Lost. }`);
  expectNear(best.win, value(4, 0, 0));
});

it('a Risk battle has the odds that the tables of one throw give', async () => {
  // By the dice of attacker and defender: the throws in which the attacker loses 0, 1 and 2 armies.
  const throws: Record<string, number[]> = {
    '1,1': [15, 21],
    '2,1': [125, 91],
    '3,1': [855, 441],
    '1,2': [55, 161],
    '2,2': [295, 420, 581],
    '3,2': [2890, 2611, 2275],
  };
  const wins = (a: number, d: number): number => {
    if (a === 0 || d === 0) return Number(d === 0);
    const dice = [Math.min(3, a), Math.min(2, d)] as const;
    const counts = throws[dice.join()]!;
    const each = counts.map((count, lost) => count * wins(a - lost, d - (counts.length - 1 - lost)));
    return (mean(each) * counts.length) / 6 ** (dice[0] + dice[1]);
  };
  const { random } = await modelled(`
    variables: { a: 5, d: 5 }
    scenes:
      hall:
        do:
          - { if: d == 0, then: [{ end: won }] }
          - { if: a == 0, then: [{ end: lost }] }
          - "let red = [random(1, 6) for i in 1..min(3, a)]"
          - "let white = [random(1, 6) for i in 1..min(2, d)]"
          - for: i in 1..min(count(red), count(white))
            do:
              - { if: max(red) > max(white), then: [d -= 1], else: [a -= 1] }
              - red -= max(red)
              - white -= max(white)
        goto: hall`);
  expectNear(random.win, wins(5, 5));
});

it('five of a kind in three rolls comes 347,897 times in 7,558,272', async () => {
  const { best } = await modelled(`
    variables: { dice: { list: number }, rolls: 0 }
    scenes:
      hall:
        do:
          - while: count(dice) < 5
            do:
              - let die = random(1, 6)
              - dice = [d for d in dice if d <= die] + [die] + [d for d in dice if d > die]
          - rolls += 1
          - { if: "dice[0] == dice[4]", then: [{ end: won }] }
          - { if: rolls == 3, then: [{ end: lost }] }
        choices:
          keep:
            for: mask in 0..31
            label: Keep
            do: ["dice = [dice[i] for i in 0..4 if floor(mask / [1, 2, 4, 8, 16][i]) % 2 == 1]"]
            goto: hall`);
  expectNear(best.win, 347_897 / 7_558_272);
});

it('switching doors wins two times in three', async () => {
  const { best, random } = await modelled(`
    variables: { switches: false }
    scenes:
      hall:
        choices:
          stay: { label: Stay, goto: show }
          switch: { label: Switch, do: [switches = true], goto: show }
      show:
        do:
          - let car = random(1, 3)
          - let opened = pick([door for door in 2..3 if door != car])
          - { if: (5 - opened if switches else 1) == car, then: [{ end: won }] }
        end: lost`);
  expectNear(best.win, 2 / 3);
  expectNear(random.win, 1 / 2);
});

it('collecting ten coupons takes ten times the harmonic number', async () => {
  const { random, states } = await modelled(`
    kinds: { coupons: { state: { owned: false } } }
    coupons: { ${range(10).map((index) => `c${index}: {}`)} }
    scenes:
      hall:
        do: [{ if: all(c.owned for c in coupons), then: [{ end: won }] }]
        choices:
          buy: { label: Buy, do: [let c = pick(coupons), c.owned = true], goto: hall }`);
  expectNear(random.expectedTurns, 100 * mean(range(10).map((index) => 1 / (index + 1))));
  expect(states).toBe(1_023);
});

it("in Penney's game THH beats HHH seven times in eight", async () => {
  const { best, openings } = await modelled(`
    variables: { mine: "", a: "", b: "", c: "" }
    scenes:
      hall:
        choices:
          call: { for: "run in ['HHT', 'HTH', 'THH', 'TTT']", label: "\${run}", do: [mine = run], goto: toss }
      toss:
        do:
          - a = b
          - b = c
          - c = pick(['H', 'T'])
          - { if: a + b + c == mine, then: [{ end: won }] }
          - { if: a + b + c == 'HHH', then: [{ end: lost }] }
        goto: toss`);
  expectNear(best.win, 7 / 8);
  const odds = openings[0]!.moves.map(({ label, best }) => [label, Number(best.toFixed(9))]);
  expect(Object.fromEntries(odds)).toEqual({ THH: 0.875, HTH: 0.6, HHT: 0.5, TTT: 0.5 });
});

it('a hundred coins in one step are binomial', async () => {
  const { random } = await modelled(`
    scenes:
      hall:
        do:
          - let heads = 0
          - { for: i in 1..100, do: [{ if: chance(0.5), then: [heads += 1] }] }
          - { if: heads == 50, then: [{ end: won }] }
        end: lost`);
  expectNear(
    random.win,
    range(50).reduce((product, index) => (product * (100 - index)) / (index + 1) / 4, 1),
  );
});
