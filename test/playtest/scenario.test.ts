import { Game, mergeSimulations, readSimulation, runTests, simulate, solve } from 'turnwright';
import { beforeAll, describe, expect, test } from 'vitest';
import { packOf, play } from '../support/packs';
import { timeless } from './simulate/games';

/** A name, then a fight that is won with two heads before two tails, then a toss for the crown. */
const GAME = `
format: 1
id: crown
title: Crown
start: hall
variables: { name: '', gold: 0 }
scenes:
  hall:
    ask: { into: name, accept: answer != 'Nobody', goto: [fight, throne] }
  fight:
    variables: { heads: 0, tails: 0, won: false }
    choices:
      toss:
        label: Toss
        do:
          - { if: chance(0.5), then: heads += 1, else: tails += 1 }
          - { if: tails == 2, then: { end: dead } }
          - { if: heads < 2, then: { again: true } }
          - won = true
          - gold += 10 - 4 * tails
  throne:
    choices:
      claim: { label: Claim, do: [{ if: "name == 'Arthur' or chance(0.5)", then: { end: crowned } }], end: exiled }
      gamble: { label: Gamble, when: gold == 7, do: ['gold = 1 / random(0, 1)'], end: exiled }
endings:
  crowned: { result: win, text: Crowned. }
  exiled: { result: neutral, text: Exiled. }
  dead: { result: lose, text: Dead. }
`;

let pack: Awaited<ReturnType<typeof packOf>>;
beforeAll(async () => void (pack = await packOf(GAME)));
const named = { try: { hall: ['Kay'] } };

describe('a goal', () => {
  test('rates one fight, at what would be a dead end', () => {
    const fight = { start: 'fight', goal: 'fight.won' };
    expect(solve(pack, { start: 'fight' }).faults).toHaveLength(1);
    expect(solve(pack, fight)).toMatchObject({ best: { win: 0.5 }, faults: [], traps: 0, goal: 'fight.won' });
    const played = simulate(pack, { ...fight, runs: 2000 });
    expect(played.failures).toEqual([]);
    expect(played.winRate).toBeCloseTo(0.5, 1);
  });

  test('makes a loss of a dead end and of every ending where it does not hold', () => {
    const { random } = solve(pack, { start: 'fight', goal: 'gold == 10' });
    expect(random.endings).toMatchObject({ '(goal)': 0.25, '(dead end)': 0.25, dead: 0.5 });
    const whole = solve(pack, { ...named, goal: 'fight.tails == 2' });
    expect(whole.random).toMatchObject({ win: 0.5, endings: { crowned: 0.25, dead: 0 } });
  });

  test('stops the game at a prompt, after triggers and before endings', async () => {
    const counting = await packOf(`
      variables: { n: 0, flag: false }
      triggers: { raise: { when: n == 2, do: flag = true } }
      scenes: { hall: { choices: { on: { label: On, do: n += 1, goto: hall } } } }
      endings: { over: { when: n == 2, result: lose, text: Over. } }`);
    expect(solve(counting, { goal: 'flag' })).toMatchObject({ best: { win: 1 }, maxTurns: 2 });
    expect(solve(counting, { goal: 'n == 0' })).toMatchObject({ best: { win: 1 }, maxTurns: 0 });
  });

  test('may count visits that the pack does not', async () => {
    const hall = '{ choices: { stay: { label: Stay, goto: hall }, go: { label: Go, end: gone } } }';
    const idle = await packOf(`scenes: { hall: ${hall} }\nendings: { gone: { result: win, text: Gone. } }`);
    expect(solve(idle, { goal: "visits('hall') >= 4" }).random.win).toBe(1 / 8);
  });

  test('is what the smart bot plays for', () => {
    const options = { start: 'throne', set: { gold: 7, name: 'Arthur' }, bot: 'smart', runs: 200 } as const;
    expect(simulate(pack, options).winRate).toBe(1);
    expect(simulate(pack, { ...options, goal: 'gold == 1' }).winRate).toBeCloseTo(0.5, 0.7);
  });

  test.each([
    ['fight.wno', /wno/],
    ['gold', /true or false/],
    ['chance(0.5)', /dice|chance/],
    [' ', /empty/],
  ])('%j is refused', (goal, words) => {
    expect(() => solve(pack, { goal })).toThrow(words);
  });
});

describe('answers to try', () => {
  test('make an open question solvable, and are all that any bot gives', () => {
    expect(() => solve(pack)).toThrow(/cannot be counted/);
    const tries = { hall: ['Arthur', 'Kay', 'Nobody'] };
    expect(solve(pack, { try: tries })).toMatchObject({ best: { win: 0.5 }, random: { win: 0.375 }, try: tries });
    for (const bot of ['random', 'explore', 'smart'] as const) {
      const { tracked } = simulate(pack, { ...named, bot, runs: 20, track: ['name'] });
      expect(tracked![0]!.all).toEqual({ count: 20, values: { Kay: 20 } });
    }
  });

  test('that are all refused, or name the wrong scene, say so', () => {
    expect(() => solve(pack, { try: { hall: ['Nobody'] } })).toThrow(/refuse all the answers/);
    expect(simulate(pack, { try: { hall: ['Nobody'] }, runs: 3 }).unanswered).toEqual({ hall: 3 });
    expect(() => solve(pack, { try: { hal: ['Kay'] } })).toThrow(/no scene called `hal`/);
    expect(() => solve(pack, { try: { fight: ['Kay'] } })).toThrow(/has no `ask`/);
  });
});

describe('a save', () => {
  const saved = () => play(pack, ['Kay']).game.save();

  test('is where games begin, with its waiting scenes and with `set` on top', () => {
    expect(solve(pack, { load: saved() })).toMatchObject({ best: { win: 0.25 }, traps: 0, minTurns: 2 });
    expect(solve(pack, { load: saved(), set: { name: 'Arthur', 'fight.heads': 1 } }).best.win).toBe(0.75);
    expect(simulate(pack, { load: saved(), runs: 2000 }).winRate).toBeCloseTo(0.25, 1);
    expect(() => solve(pack, { load: saved(), start: 'fight' })).toThrow(/both/);
  });

  test('gives faults a recording that meets them', () => {
    const { failures } = simulate(pack, { load: saved(), set: { gold: -3 }, runs: 200 });
    const { recording, code } = failures[0]!;
    const game = Game.begin(pack, JSON.parse(JSON.stringify(recording)));
    expect(code).toBe('division-by-zero');
    expect(() => recording.answers.forEach((answer) => game.answer(answer))).toThrow(/zero/);
  });
});

test('what is tracked is counted in all and by ending, and merges', () => {
  const options = { ...named, goal: 'gold == 10', track: ['gold', 'fight.won', '1 / gold'] };
  const whole = simulate(pack, { ...options, runs: 400 });
  const [gold, won, inverse] = whole.tracked!;
  expect(gold!.byEnding).toMatchObject({ '(goal)': { min: 10, max: 10 }, exiled: { mean: 6 }, dead: { max: 0 } });
  expect(won!.all).toEqual({ count: 400, values: { false: whole.endings.dead, true: 400 - whole.endings.dead! } });
  expect(inverse!.faults).toBe(whole.endings.dead);
  const parts = [200, 0].map((from) => JSON.stringify(simulate(pack, { ...options, from, runs: 200 })));
  const read = parts.map((part) => readSimulation(JSON.parse(part), 'part'));
  expect(timeless(mergeSimulations(pack, read))).toBe(timeless(whole));
});

test('a test may have a goal and answers to try', async () => {
  const tests = [
    { start: 'fight', goal: 'fight.won', solve: { best_win: { exactly: 0.5 }, endings: ['dead'] } },
    { try: { hall: 'Arthur' }, solve: { best_win: { exactly: 0.5 } } },
    { try: { hall: ['Arthur'] }, goal: "name == 'Arthur'", simulate: { runs: 5, win: { exactly: 1 } } },
    {
      start: 'fight',
      goal: 'fight.won',
      play: [{ roll: ['yes', 'yes'], answer: ['toss', 'toss'], expect: 'gold == 10' }],
    },
    {
      start: 'fight',
      goal: 'fight.tails == 2',
      play: [{ roll: ['no', 'no'], answer: ['toss', 'toss'], ending: 'dead' }],
    },
    { try: { hall: 'Kay' }, solve: { always: "chosen('fight', 'toss') < 3" } },
    { start: 'fight', goal: 'fight.won', solve: { best_win: { min: 0.6 } } },
    { try: { fight: 'Kay' }, solve: { best_win: { min: 0 } } },
  ].map((each) => ({ name: 'T', ...each }));
  const results = [...runTests(await packOf(`${GAME}tests: ${JSON.stringify(tests)}`))];
  expect(results.map(({ failures }) => failures[0]?.message)).toEqual([
    ...Array(5).fill(undefined),
    expect.stringContaining('is `3`'),
    expect.stringContaining('it is 50%'),
    expect.stringContaining('has no `ask`'),
  ]);
});
