import { solve } from 'turnwright';
import { describe, expect, it } from 'vitest';
import { packOf } from '../../support/packs';
import { secrets } from './known-secrets';
import { expectNear, game, solved } from './support';

const CUPS = `
  variables: { pea: 0, hint: 0 }
  scenes:
    hall:
      do: ["pea = random(1, 3)", STEP]
      choices:
        cup: { for: n in 1..3, label: "Cup \${n}", do: [{ if: n == pea, then: [{ end: won }] }], end: lost }
`;
const cups = (step = 'hint = 0', more = ''): string => `${CUPS.replace('STEP', () => step)}  ${more}`;

describe('best play knows only what was shown', () => {
  it.each([
    ['guessing with hints', secrets.guessing(20, 4), 15 / 20],
    ['three noisy witnesses', secrets.witnesses(3), 27 / 32],
    ['a walk in the dark that is too short to reach the wall', secrets.dark(5, 4), 2 / 5],
    ['a walk in the dark to the wall and back', secrets.dark(5, 7), 1],
    ['a hidden ship', secrets.ship(6, 3), 3 / 5],
    ['a piece that is hidden on a map', secrets.chest(3), 3 / 8],
    ['a deck that is shuffled first', secrets.cards(6, 3, true), 1 / 2],
    ['a deck that is picked from', secrets.cards(6, 3, false), 1 / 2],
    ['a secret that refusals give away', secrets.refusals(), 1],
    ['a fair mystery', secrets.mystery(false, 2), 1],
    ['a mystery with one clue spoilt', secrets.mystery(true, 2), 1 / 2],
    ['a clue that no rule reads', cups('"hint = min(pea, 2)", { say: "${hint}" }'), 2 / 3],
    ['a clue in one line of a pool', cups('{ message: talk }', 'messages: { talk: [Hm., "Cup ${pea}."] }'), 2 / 3],
    ['a clue in a panel', cups(undefined, 'panels: { table: { title: Table, rows: ["${pea}"] } }'), 1],
  ])('%s', async (_, yaml, chance) => {
    const { best } = await solved(yaml);
    expectNear(best.win, chance);
    expect([best.min, best.max]).toEqual([best.win, best.win]);
  });

  it('names the secrets, and rates the first moves without them', async () => {
    const { allSeeing, openings, openingCount } = await solved(cups());
    expect([allSeeing, openingCount, openings[0]!.variables]).toEqual([{ win: 1, secrets: ['pea'] }, 1, {}]);
    for (const { best } of openings[0]!.moves) expectNear(best, 1 / 3);
    expect((await solved(secrets.guessing(10, 2))).allSeeing.secrets).toEqual(['secret']);
    expect((await solved(cups(), { sees: 'all' })).best.win).toBe(1);
  });

  it('gives a range that holds the true figure where there are too many beliefs', async () => {
    const { best } = await solved(secrets.guessing(20, 4), { maxStates: 100 });
    expect(best.win).toBeNull();
    expect([best.min < 0.75, best.min > 0.1, best.max >= 0.75]).toEqual([true, true, true]);
  });

  it('does not play on past a panel that faults', async () => {
    const { best, faults } = await solved(cups(undefined, 'panels: { t: { title: T, rows: ["${0 / (pea - 1)}"] } }'));
    expect(faults).toHaveLength(1);
    expectNear(best.win, 1 / 3);
  });
});

describe('states leave out', () => {
  it('pronouns, the speaker and the order of the clues', async () => {
    // Four murderers, 56 sets of clues and 21 prompts, and the first prompt of each.
    expect((await solved(secrets.mystery(false, 2), { sees: 'all' })).states).toBe(4 * 56 * 21 + 4);
  });

  it('the last answer to an ask, though an ending may read it', async () => {
    const { states, random } = await solved(`
      variables: { n: 0, tries: 0 }
      scenes: { hall: { ask: { into: n, integer: true, min: 0, max: 9, do: [tries += 1], goto: hall } } }
      endings:
        won: { when: n == 0 and tries > 0, result: win, text: Won. }
        lost: { when: tries == 2, result: lose, text: Lost. }`);
    expect(states).toBe(2);
    expectNear(random.win, 0.19);
  });

  it.each(['coat == 2', 'warm', 'hats.cap.worn', "first(bag) == 'map'"])(
    'no value that a goal reads: %s',
    async (goal) => {
      const yaml = `
      variables: { coat: 0, bag: { list: text } }
      formulas: { warm: coat > 1 }
      kinds: { hats: { state: { worn: false } } }
      hats: { cap: {} }
      scenes:
        hall:
          choices:
            thin: { label: Thin, do: [coat = 1, "bag = ['key', 'map']"], goto: door }
            thick: { label: Thick, do: [coat = 2, hats.cap.worn = true, "bag = ['map', 'key']"], goto: door }
        door: { choices: { out: { label: Out, end: lost } } }`;
      const { best, random } = await solved(yaml, { goal: `visits('door') > 0 and ${goal}` });
      expect([best.win, random.win]).toEqual([1, 0.5]);
    },
  );

  it('no value with which a text can fault', async () => {
    const { faults } = await solved(`
      variables: { n: 2 }
      scenes:
        hall:
          text: \${1 / n}
          choices: { less: { label: Less, do: [n -= 1], goto: hall }, out: { label: Out, end: won } }`);
    expect(faults[0]!.steps).toHaveLength(2);
  });
});

it('a refusal names the variables that took the most values', async () => {
  const pack = await packOf(
    game(`
      variables: { gold: 0, lit: false }
      scenes:
        hall:
          choices:
            dig: { label: Dig, do: [gold += 1, lit = not lit], again: true }
            out: { label: Out, when: lit and gold > 3, end: won }`),
  );
  expect(() => solve(pack, { maxStates: 50 })).toThrow(/most values: `gold` \(5\d\), `lit` \(2\)/);
});
