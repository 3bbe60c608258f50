import { describe, expect, it } from 'vitest';
import { shapes } from './shapes';
import { expectNear, modelled } from './support';

/** Digging goes round two prompts, at either of which the player can settle for an even chance. */
const digging = (win: number, lose: number) => `
  scenes:
    hall:
      choices:
        settle: { label: Settle, goto: toss }
        dig: { label: Dig, do: [{ if: chance(${win}), then: [{ end: won }] }], goto: yard }
    yard:
      choices:
        settle: { label: Settle, goto: toss }
        rest: { label: Rest, do: [{ if: chance(${lose}), then: [{ end: lost }] }], goto: hall }
    toss: { do: [{ one_of: [{ end: won }, { end: lost }] }] }`;

describe('rare events', () => {
  it.each([1e-7, 1e-12, 1e-17, 1e-19, 1e-30, 1e-100])('a gain of %d a round adds up', async (rare) => {
    const { best } = await modelled(digging(3 * rare, rare));
    expectNear(best.win, 3 / (4 - 3 * rare), 1e-10);
  });

  it.each([1e-7, 1e-17, 1e-30, 1e-100])('a loss of %d a round is avoided', async (rare) => {
    expectNear((await modelled(digging(rare, 3 * rare))).best.win, 0.5 + rare / 2, 1e-10);
  });

  it.each([1e-7, 1e-15, 1e-200])('two ways out of a cycle at %d keep their ratio', async (rare) => {
    const { random } = await modelled(`
      scenes:
        hall: { do: [{ if: chance(${rare}), then: [{ end: won }] }], goto: yard }
        yard: { choices: { on: { label: On, do: [{ if: chance(${2 * rare}), then: [{ end: lost }] }], goto: hall } } }`);
    expectNear(random.win, 1 / (3 - 2 * rare));
    expectNear(random.expectedTurns, (1 - rare) / (rare * (3 - 2 * rare)));
  });

  it('a run of 200 heads that can be tried for ever is worth its prize', async () => {
    const { best } = await modelled(`
      variables: { run: 0 }
      scenes:
        hall:
          do: [{ if: run == 200, then: [{ one_of: [{ end: won, weight: 9 }, { end: lost }] }] }]
          choices:
            settle: { label: Settle, do: [{ one_of: [{ end: won }, { end: lost }] }] }
            toss: { label: Toss, do: [run = run + 1 if chance(0.5) else 0], goto: hall }`);
    expectNear(best.win, 0.9);
  });

  it('healing for ever does not help, though it puts off the end for 9^60 turns', async () => {
    const { best } = await modelled(`
      variables: { life: { start: 30, max: 60 } }
      scenes:
        hall:
          do: [{ if: life == 0, then: [{ end: lost }] }]
          choices:
            heal: { label: Heal, do: [life += 1 if chance(0.9) else -1], goto: hall }
            strike: { label: Strike, do: [{ if: chance((0.6 if life == 1 else 0.3)), then: [{ end: won }] }], end: lost }`);
    expectNear(best.win, 0.6);
  });

  it('walking off a safe ledge is judged rightly, though play can stay on it for 9^60 turns', async () => {
    const { best } = await modelled(`
      variables: { life: { start: 30, max: 60 } }
      scenes:
        hall:
          do: [{ if: life == 0, then: [{ end: lost }] }]
          choices:
            heal: { label: Heal, do: [life += 1 if chance(0.9) else -1], goto: hall }
            strike: { label: Strike, do: [{ if: chance(0.3), then: [{ end: won }] }], end: lost }
            pray:
              label: Pray
              when: life == 1
              do: [{ one_of: [{ end: won }, { end: lost }, { weight: 2, do: [life = 60], goto: hall }] }]`);
    expectNear(best.win, 0.5);
  });

  it('refuses what underflows rather than guess', async () => {
    const solving = modelled(`
      variables: { run: 0 }
      scenes:
        hall:
          do: [{ if: run == 1200, then: [{ end: won }] }]
          choices:
            toss: { label: Toss, do: [run = run + 1 if chance(0.5) else 0], goto: hall }`);
    await expect(solving).rejects.toMatchObject({ name: 'Unsolvable', reason: 'precision' });
  });
});

describe('choices that can be repeated for ever', () => {
  it('waiting wins nothing, and is never the best first move', async () => {
    const { best, openings } = await modelled(`
      scenes:
        hall:
          choices:
            wait: { label: Wait, again: true }
            leave: { label: Leave, goto: yard }
        yard:
          choices:
            back: { label: Back, goto: hall }
            jump: { label: Jump, do: [{ if: chance(0.3), then: [{ end: won }] }], end: lost }`);
    expectNear(best.win, 0.3);
    expect(openings[0]!.moves.map(({ answer, isBest }) => [answer, isBest])).toEqual([
      ['leave', true],
      ['wait', false],
    ]);
  });
});

describe('large loops', () => {
  it.each(['walk', 'rooms'] as const)('a fair %s stays fair however it is played', async (shape) => {
    const { best, random } = await modelled(shapes[shape](10_000));
    expectNear(best.win, 0.3);
    expectNear(random.win, 0.3);
  });

  it('it pays to stop only at the last coin', async () => {
    expectNear((await modelled(shapes.stopping(5_000))).best.win, 0.5 + (0.5 * 1_499) / 4_999);
  });

  it('a walk on a plane is fair along its axis', async () => {
    const { random } = await modelled(shapes.plane(10_000));
    expectNear(random.win, 0.3);
    expectNear(random.expectedTurns, 2 * 30 * 70);
  });

  it('a tangle with a rare way out is left after as many turns as it has states, times the odds', async () => {
    const { random } = await modelled(shapes.tangle(5_000));
    expectNear(random.win, 0.25);
    expectNear(random.expectedTurns, 5_000 / 1e-7, 1e-6);
  });

  it('a healing duel has the odds that plain iteration converges to', async () => {
    const [life, foeLife] = [56, 60];
    const iterate = (
      won: number,
      turn: number,
      passes: number,
      choose: (hit: number, heal: number) => number,
    ): number => {
      const [atPrompt, atReply] = [0, 1].map(() => new Float64Array((life + 1) * (foeLife + 1))) as [any, any];
      const at = (you: number, foe: number) => Math.min(you, life) * (foeLife + 1) + Math.min(foe, foeLife);
      for (let pass = 0; pass < passes; pass++) {
        for (let you = 1; you <= life; you++) {
          for (let foe = 1; foe <= foeLife; foe++) {
            let [hit, heal, reply] = [0, 0, 0];
            for (let die = 1; die <= 7; die++) {
              if (die < you) reply += (0.75 / 7) * atPrompt[at(you - die, foe)];
              if (die <= 3) reply += (0.25 / 3) * atPrompt[at(you, foe + die)];
              if (die <= 6) hit += (die < foe ? atReply[at(you, foe - die)] : won) / 6;
              if (die <= 4) heal += atReply[at(you + die, foe)] / 4;
            }
            atReply[at(you, foe)] = reply;
            atPrompt[at(you, foe)] = turn + choose(hit, heal);
          }
        }
      }
      return atPrompt[at(life, foeLife)];
    };
    const evenly = (hit: number, heal: number) => (hit + heal) / 2;
    const { best, random } = await modelled(shapes.duel(life, foeLife));
    expect(Math.abs(best.win - iterate(1, 0, 800, Math.max))).toBeLessThan(1e-10);
    expectNear(random.win, iterate(1, 0, 150, evenly), 1e-9);
    expectNear(random.endings.lost, 1 - random.win);
    expectNear(random.expectedTurns, iterate(0, 1, 150, evenly), 1e-9);
  });

  it('best play in a tangle is what value iteration converges to', async () => {
    const size = 3_001;
    let values = new Float64Array(size);
    for (let pass = 0; pass < 1_400; pass++) {
      const after = (n: number): number => (values[n % size]! + values[(n + 1) % size]! + values[(n + 2) % size]!) / 3;
      values = values.map((_, n) => 0.02 * Number(n % 10 === 0) + 0.98 * Math.max(after(3 * n), after(7 * n)));
    }
    const { best, random } = await modelled(shapes.maze(size - 1));
    expectNear(best.win, values[1]!, 1e-10);
    expectNear(random.expectedTurns, 50);
  });
});

it('a long walk is modelled though random play has no chance that a number can hold', async () => {
  const { best, states } = await modelled(`
    variables: { n: 15000 }
    scenes:
      hall:
        do: [{ if: n <= 0, then: [{ end: lost }] }, { if: n >= 60000, then: [{ end: won }] }]
        choices:
          leaning: { label: Leaning, do: [n += 1 if chance(0.25) else -1], goto: hall }
          fair: { label: Fair, do: [n += 1 if chance(0.5) else -1], goto: hall }`);
  expect(states).toBeGreaterThanOrEqual(59_999);
  expectNear(best.win, 0.25);
});
