import { sweep, UsageError } from 'turnwright';
import { expect, test } from 'vitest';
import { packOf } from '../support/packs';

/** Every blow must land, and random play flees before each with an even chance. */
const pack = await packOf(`
  variables: { aim: 0.5, blows: 0 }
  kinds: { foes: { fields: { hp: { type: integer, minimum: 0 } } } }
  foes: { crab: { hp: 2 } }
  scenes:
    hall:
      question: \${1 / foes.crab.hp}
      choices:
        hit: { label: Hit, do: [{ if: not chance(aim), then: { end: lost } }, blows += 1], again: true }
        flee: { label: Flee, end: lost }
  endings:
    won: { when: blows == foes.crab.hp and blows > 0, result: win, text: Won. }
    lost: { result: lose, text: Lost. }`);

test('agrees with the closed form, for a field and a variable', () => {
  const { rows } = sweep(pack, { vary: { 'foes.crab.hp': [1, 3], aim: [0, 0.25, 1] } });
  const row = (hp: number, aim: number) => ({
    set: { 'foes.crab.hp': hp, aim },
    exact: true,
    best: expect.closeTo(aim ** hp, 12),
    random: expect.closeTo((aim / 2) ** hp, 12),
  });
  expect(rows).toEqual([1, 3].flatMap((hp) => [0, 0.25, 1].map((aim) => row(hp, aim))));
});

test('estimates only the rows that cannot be solved, and counts faults', () => {
  const { rows } = sweep(pack, { vary: { 'foes.crab.hp': [0, 1, 4] }, set: { aim: 1 }, maxStates: 3 });
  expect(rows).toMatchObject([{ exact: true, faults: 1 }, { exact: true }, { exact: false }]);
  expect(rows[2]).not.toHaveProperty('best');
  expect(1 / 16).toSatisfy((chance: number) => rows[2].interval![0] < chance && chance < rows[2].interval![1]);
});

test.each([
  { vary: {} },
  { vary: { aim: [] } },
  { vary: { aym: [1] } },
  { vary: { 'foes.crab.hp': [1, -1] } },
  { vary: { aim: [1] }, set: { aim: 1 } },
])('%j is refused', (options) => expect(() => sweep(pack, options as any)).toThrow(UsageError));
