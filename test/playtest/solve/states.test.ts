import { describe, expect, it } from 'vitest';
import { expectNear, solved } from './support';

describe('what a state holds', () => {
  it('the scenes that are waiting', async () => {
    const { best, random } = await solved(`
      scenes:
        hall:
          choices:
            left: { label: Left, goto: [rest, good] }
            right: { label: Right, goto: [rest, bad] }
        rest: { choices: { on: { label: On } } }
        good: { end: won }
        bad: { end: lost }`);
    expect([best.win, random.win]).toEqual([1, 0.5]);
  });

  it('choices and events that are used up', async () => {
    const { best, maxTurns, choices } = await solved(`
      events:
        ace: { deck: cards, once: true, end: won }
        two: { deck: cards, once: true, goto: hall }
        six: { deck: cards, once: true, goto: hall }
      scenes:
        hall:
          choices:
            take: { for: n in 1..2, once: true, label: Take, draw: cards }
            leave: { label: Leave, end: lost }`);
    expectNear(best.win, 2 / 3);
    expect(maxTurns).toBe(3);
    expect(choices).toEqual({ fewest: { count: 1, scene: 'hall' }, most: { count: 3, scene: 'hall' } });
  });

  it('members, which a choice can name and a loop can remove', async () => {
    const { best, random } = await solved(`
      kinds: { birds: {} }
      birds: { hen: {} }
      groups: { flock: { of: birds, state: { fed: false } } }
      scenes:
        hall: { do: [{ spawn: birds.hen, into: flock, count: 3 }], goto: yard }
        yard: { choices: { feed: { for: b in flock, label: Feed, do: [b.fed = true], goto: night } } }
        night:
          do:
            - { for: b in flock, do: [{ if: not b.fed and chance(0.5), then: [{ remove: b }] }] }
            - { if: count(flock) == 2, then: [{ end: won }] }
          end: lost`);
    expect([best.win, random.win]).toEqual([0.5, 0.5]);
  });

  it('created entries, with their fields and their state', async () => {
    const { best, random } = await solved(`
      kinds: { pets: { fields: { size: { type: number } }, state: { tame: false } } }
      pets: { cat: { size: 0 } }
      variables: { pet: { of: pets } }
      scenes:
        hall: { do: [{ create: pets, with: { size: "random(1, 4) / 2" }, as: pet }], goto: yard }
        yard: { choices: { tame: { for: p in pets, label: Tame, do: [p.tame = true], goto: show } } }
        show: { choices: { on: { label: On, do: [{ if: pet.tame and pet.size > 0.5, then: [{ end: won }] }], end: lost } } }`);
    expect([best.win, random.win]).toEqual([0.75, 0.375]);
  });

  it('numbers of any size and text in any script', async () => {
    const { random } = await solved(`
      variables: { n: 0, word: "" }
      scenes:
        hall:
          do: ["n = pick([-1, 536870911, -536870912, 4294967297, 0.1])", "word = pick(['é🦊', 'e'])"]
          choices:
            on: { label: On, do: [{ if: "word == 'é🦊' and n in [-1, 536870911, 4294967297]", then: [{ end: won }] }], end: lost }`);
    expectNear(random.win, 0.3);
  });

  it('the locals of a loop, and which run of an inner loop it is', async () => {
    const { random } = await solved(`
      scenes:
        hall:
          do:
            - let total = 0
            - for: worth in [1, 10]
              do:
                - let heads = 0
                - { for: i in 1..3, do: [{ if: chance(0.5), then: [heads += 1] }] }
                - total += heads * worth
            - { if: total == 31, then: [{ end: won }] }
          end: lost`);
    expectNear(random.win, (1 / 8) * (3 / 8));
  });
});

describe('asking for a whole number', () => {
  it('is a choice among the valid values', async () => {
    const { best, random, openings } = await solved(`
      variables: { guess: 0 }
      scenes:
        hall:
          ask:
            into: guess
            min: 1.5
            max: 12
            integer: true
            accept: answer != 7
            do: [{ if: "guess == random(1, 6) + random(1, 6)", then: [{ end: won }] }]
            end: lost`);
    expectNear(best.win, 5 / 36);
    expectNear(random.win, 30 / 36 / 10);
    expect(openings[0]!.moves.filter(({ isBest }) => isBest).map(({ answer }) => answer)).toEqual(['6', '8']);
  });

  it('is a trap where no value is accepted', async () => {
    const ask = '{ into: n, min: 1, max: 3, integer: true, accept: answer > 3, end: won }';
    expect(await solved(`variables: { n: 0 }\nscenes: { hall: { ask: ${ask} } }`)).toMatchObject({
      traps: 1,
      minTurns: null,
    });
  });
});

describe('traps', () => {
  it('are counted at prompts, with the shortest way to one', async () => {
    const { traps, trap, random, best } = await solved(`
      variables: { mood: 0 }
      scenes:
        hall:
          choices:
            far: { label: The long way, goto: stairs }
            near: { label: The hatch, goto: cellar }
            out: { label: Out, end: won }
        stairs: { choices: { down: { label: Down, goto: cellar }, out: { label: Out, end: lost } } }
        cellar: { do: ["mood = random(1, 2)"], choices: { wait: { label: Wait, when: mood > 0, goto: cellar } } }`);
    expect([traps, best.win, random.expectedTurns]).toEqual([2, 1, null]);
    expectNear(random.endings.lost, 1 / 6);
    expect(trap).toMatchObject({
      steps: [{ scene: 'hall', answer: 'near', label: 'The hatch' }],
      variables: { mood: 1 },
    });
    expect(trap!.diagnostic.message).toContain('`cellar`');
  });

  it.each(['n = 1 - n', 'n = random(0, 5)'])('include an endless loop without a prompt: %s', async (step) => {
    const { traps, trap } = await solved(`
      variables: { n: 0 }
      scenes:
        hall: { choices: { in: { label: In, goto: spin }, out: { label: Out, end: won } } }
        spin: { do: ["${step}", { if: n > 9, then: [{ end: won }] }], goto: spin }`);
    expect(traps).toBe(1);
    expect(trap!.diagnostic.message).toContain('endless loop');
  });
});

describe('faults', () => {
  const countdown = (rest: string) => `
    variables: { n: 3 }
    scenes:
      hall:
        choices:
          down: { label: Down, when: n > 0, do: [{ if: chance(0.001), then: [n -= 1] }], goto: yard }
          out: { label: Out, end: won }
    ${rest}`;

  it.each([
    ['a step', '  yard: { do: [let x = 1 / n], goto: hall }'],
    ['text', '  yard: { text: "${1 / n}", goto: hall }'],
    ['any line of a pool', '  yard: { do: [{ message: m }], goto: hall }\n    messages: { m: [Fine., "${1 / n}"] }'],
    ['a panel', '  yard: { goto: hall }\n    panels: { p: { title: P, rows: ["${1 / n}"] } }'],
  ])('are found in %s, with the shortest way', async (_, rest) => {
    const { faults, traps, random } = await solved(countdown(rest));
    expect(faults).toMatchObject([{ byChance: true, variables: { n: 1 } }]);
    expect(faults[0]!.steps.map(({ answer }) => answer)).toEqual(['down', 'down', 'down']);
    expect([traps, random.expectedTurns]).toEqual([0, null]);
  });

  it('include a loop of dice that can never be left', async () => {
    const { faults, random } = await solved(`
      scenes:
        hall:
          do: ["let top = pick([5, 6])", let die = 0, { while: die < 6, do: ["die = random(1, top)"] }]
          end: won`);
    expect(faults.map(({ diagnostic }) => diagnostic.code)).toEqual(['limit']);
    expectNear(random.win, 0.5);
  });
});

it('tells what no game reaches, and starts where it is told to', async () => {
  const yaml = `
    variables: { gold: 0 }
    scenes:
      hall:
        choices:
          bribe: { label: Bribe, when: gold > 5, goto: vault }
          leave: { label: Leave, end: lost }
      vault: { choices: { take: { label: Take, end: won } } }`;
  const { unreached, random } = await solved(yaml);
  expect(unreached.map(({ kind, id }) => `${kind} ${id}`)).toEqual(['scene vault', 'choice hall/bribe', 'ending won']);
  expect(random.endings).toEqual({ won: 0, lost: 1 });
  expect(await solved(yaml, { set: { gold: 6 } })).toMatchObject({ unreached: [], turns: { won: { min: 2, max: 2 } } });
  expect((await solved(yaml, { start: 'vault' })).random.win).toBe(1);
});
