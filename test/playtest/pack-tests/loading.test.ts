import { runTests } from 'turnwright';
import { describe, expect, test } from 'vitest';
import { dedent, load } from '../../support/packs';
import { DICE, withTests } from './support';

test.each([
  ['start: tabel, play: leave', 'unknown-scene', 'tabel', 'Did you mean `table`?'],
  ['each_event: foes, solve: {}', 'unknown-deck', 'foes', 'decks'],
  ['set: { bett: 2 }, play: leave', 'unknown-name', 'bett', 'Did you mean `bet`?'],
  ['set: { bet: lots }, play: leave', 'bad-value', 'lots', '`bet: 10`'],
  ['set: { bet: { a: 1 } }, play: leave', 'wrong-type', 'bet', 'gold: 100'],
  ['play: { expect: lats == 1 }', 'unknown-name', 'lats', 'Did you mean `last`?'],
  ['play: { expect: last }', 'type-mismatch', 'last', 'last > 0'],
  ['play: { expect: chance(0.5) }', 'dice-not-allowed', 'chance', 'Roll in a step'],
  ['play: { ending: sixx }', 'unknown-ending', 'sixx', 'Did you mean `six`?'],
  ['play: { event: storm }', 'unknown-scene', 'storm', 'events'],
  ['play: { shows_message: hello }', 'unknown-message', 'hello', 'pools'],
  ['play: { roll: 2.5 }', 'bad-value', '2.5', 'whole number'],
  ['play: { show: x }', 'unknown-key', 'show', 'Did you mean `shows`?'],
  ['play: { at: table, answer: leave }', 'misplaced-key', 'answer', 'next step'],
  ['play: { answer: leave, refuse: x }', 'conflicting-keys', 'refuse', 'step of its own'],
  ['play: leave, solve: {}', 'conflicting-keys', 'solve', 'two tests'],
  ['paly: leave', 'unknown-key', 'paly', 'Did you mean `play`?'],
  ['seed: 2', 'missing-key', 'name', 'Add `play`'],
  ['solve: { best_win: { min: 80% } }', 'bad-number', '80%', '0.8'],
  ['solve: { turns: 4 }', 'wrong-type', '4', 'min: 4'],
  ['solve: { turns: { min: 5, max: 2 } }', 'out-of-bounds', '5', 'Swap'],
  ['solve: { turns: { min: 5, exactly: 2 } }', 'conflicting-keys', 'exactly', 'range'],
  ['solve: { best_win: { min: 1 }, or_simulate: 9 }', 'conflicting-keys', 'or_simulate', 'best play'],
  ['simulate: { ending_odds: { lef: { min: 1 } } }', 'unknown-ending', 'lef', 'Did you mean `left`?'],
])('%s is one error at load', async (keys, code, marked, help) => {
  const line = `- { name: T, ${keys} }`;
  const { diagnostics } = await load(withTests(line));
  expect(diagnostics).toMatchObject([{ code, file: 'tests.yaml', line: 2, help: expect.stringContaining(help) }]);
  expect(line.slice(diagnostics[0].column - 1).startsWith(marked)).toBe(true);
});

test('an error in the game is not echoed by a test', async () => {
  const game = DICE.replace('bet: 1', 'bet: { of: nothing }');
  const { diagnostics } = await load(withTests('- { name: T, set: { bet: 2 }, play: { expect: bet == 2 } }', game));
  expect(diagnostics.map(({ file }) => file)).toEqual(['pack.yaml']);
});

test('a variable that only a test names is unused', async () => {
  const game = DICE.replace('bet: 1', 'bet: 1\n  idle: 0');
  const { diagnostics } = await load(withTests('- { name: T, set: { idle: 2 }, play: { expect: idle == 2 } }', game));
  expect(diagnostics.map(({ code }) => code)).toEqual(['unused-variable']);
});

describe('a mod', () => {
  const BASE = `
    - { name: Smoke, set: { bet: 3 }, play: [{ does_not_offer: cheat }, { answer: leave, ending: left, expect: bet == 3 }] }
    - { name: Short, rule: true, solve: { always: throws <= 3 } }`;
  const header = (id: string) => `format: 1\nid: ${id}\ntitle: Mod\nextends: ../base\n`;

  async function outcomes(mod: string, reference = 'mod', mods: string[] = [], all = false) {
    const files = {
      'base/pack.yaml': `${DICE}tests:\n${dedent(BASE)}`,
      'mod/pack.yaml': header('mod') + dedent(mod),
      'other/pack.yaml': `${header('other')}tests: { name: Smoke, play: { at: table } }\n`,
    };
    const { pack, diagnostics } = await load(files, { with: mods }, reference);
    expect(diagnostics).toEqual([]);
    const results = [...runTests(pack!, { all })];
    return { results, lines: results.map(({ pack, name, status }) => `${pack} ${name} ${status}`) };
  }

  test("may take away all that its base's playthrough names, and runs its own tests", async () => {
    const { lines } = await outcomes(`
      patch:
        variables: { bet: null }
        scenes: { table: { choices: { leave: null, cheat: null } } }
        endings: { left: null, six: { score: 1 } }
      tests: { name: Smoke, play: { offers: throw } }`);
    expect(lines).toEqual(['dice Smoke skipped', 'dice Short passed', 'mod Smoke passed']);
  });

  test.each([
    ['mod', []],
    ['base', ['mod']],
  ])('is held to the rules of its base, as %s with %j', async (reference, mods) => {
    const { lines } = await outcomes('patch: { endings: { broke: { when: throws == 4 } } }', reference, mods);
    expect(lines).toEqual(['dice Smoke skipped', 'dice Short failed']);
  });

  test('that takes away what a rule names loads, and fails the rule', async () => {
    const { results } = await outcomes(`
      patch:
        variables: { throws: null }
        scenes: { table: { choices: { throw: { do: ['last = 6'] }, cheat: null } } }
        endings: { broke: null, six: { score: bet } }`);
    expect(results[1].failures).toMatchObject([{ message: expect.stringContaining('The rule cannot be checked') }]);
  });

  test('that drops the tests of its base has them counted as skipped', async () => {
    const { lines, results } = await outcomes('patch: { tests: [{ name: Own, play: leave }] }', 'mod', [], true);
    expect(lines).toEqual(['dice Smoke skipped', 'dice Short skipped', 'mod Own passed']);
    expect(results[1].notes).toEqual(['dropped by the mod `mod`']);
  });

  test('may ask that what it removed is not offered', async () => {
    const { lines } = await outcomes(`
      patch: { scenes: { table: { choices: { cheat: null } } } }
      tests: { name: Honest, play: { refuse: cheat, does_not_offer: cheat } }`);
    expect(lines.at(-1)).toBe('mod Honest passed');
  });

  test('has its playthroughs run under a later mod with `all`', async () => {
    const mod = 'patch: { scenes: { table: { choices: { leave: { end: broke } } } } }';
    const { lines } = await outcomes(mod, 'other', ['mod'], true);
    expect(lines).toEqual(['dice Smoke failed', 'dice Short passed', 'other Smoke passed']);
  });

  test('never clashes with another over the name of a test', async () => {
    const { lines } = await outcomes('tests: { name: Smoke, play: leave }', 'mod', ['other']);
    expect(lines.slice(2)).toEqual(['mod Smoke skipped', 'other Smoke passed']);
  });
});
