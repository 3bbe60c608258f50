import { expect, test } from 'vitest';
import { Game } from 'turnwright';
import { DONE, load, packOf, play } from '../../support/packs';

const pack = await packOf(`
variables:
  cap: 10
  floor: 0
  hp: { start: 15, min: floor, max: cap }
  fixed: { start: 1, min: '0', max: cap }
kinds: { foes: { fields: { most: { type: number } }, state: { life: { start: 9, max: this.most } } } }
foes: { crab: { most: 3 }, eel: { most: 5 } }
groups: { den: { of: foes, state: { size: 1, food: { start: 0, max: this.size * this.most } } } }
scenes:
  hall:
    variables: { depth: 2, air: { start: 0, max: depth } }
    choices:
      heal: { label: Heal, do: [hp += 0, air = 9, fixed = -1], again: true }
      shrink: { label: Shrink, do: [cap = 4], again: true }
      cross: { label: Cross, do: [floor = 20, hp = 1], again: true }
      feed:
        label: Feed
        do:
          - { spawn: foes.eel, into: den, with: { size: 2, food: 50 } }
          - { spawn: foes.crab, into: den, with: { size: 2 } }
          - den[1].food = 99
          - for: f in foes
            do: [f.life += 1]
        goto: bet
  bet: { ask: { into: hp, end: done } }
${DONE}`);
const after = (...answers: string[]) => play(pack, answers).view;

test('a bound that moves is applied at each assignment, and a value stays when it moves', () => {
  expect(after().variables.hp).toBe(15);
  expect(after('heal').variables).toMatchObject({ hp: 10, 'hall.air': 2, fixed: 0 });
  expect(after('heal', 'shrink').variables.hp).toBe(10);
  expect(after('heal', 'shrink', 'heal').variables.hp).toBe(4);
  expect(after('feed', '77').variables.hp).toBe(10);
});

test('where bounds cross, `min` wins', () => expect(after('cross').variables.hp).toBe(20));

test('it is not applied to a start, a setting or a save, as a fixed one is', () => {
  const { game } = play(pack, ['shrink'], { set: { hp: 99 } });
  expect(Game.restore(pack, game.save()).view().variables.hp).toBe(99);
  expect(() => play(pack, [], { set: { fixed: -1 } })).toThrow('cannot be -1');
});

test('in the bound of state, `this` is the entry or the member that has it', () => {
  const { entries, groups } = after('feed');
  expect(entries.foes).toEqual({ crab: { life: 3 }, eel: { life: 5 } });
  expect(groups.den!.map(({ food }) => food)).toEqual([50, 6]);
});

test.each([
  ['"random(1, 6)"', 'dice-not-allowed'],
  ['most', 'unknown-name'],
  ['"1,000"', 'bad-number'],
  ['true', 'type-mismatch'],
])('`max: %s` is refused', async (max, code) => {
  const { diagnostics } = await load(
    `variables: { hp: { start: 1, max: ${max} } }\nscenes: { hall: { end: done } }\n${DONE}`,
  );
  expect(diagnostics).toMatchObject([{ code }]);
});
