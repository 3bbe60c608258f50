import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { expect, test } from 'vitest';
import { SeededDice } from '../../../packages/engine/src/base/dice';

test('a roll among a power of two gives each outcome an even share of the values, in order', () => {
  const dice = SeededDice.from(7, 1);
  const generator = xoroshiro128plusFromState(dice.state);
  for (let round = 0; round < 320; round++) {
    const count = 2 ** (1 + (round % 32));
    expect(dice.int(count)).toBe(Math.floor((generator.next() >>> 0) / (2 ** 32 / count)));
  }
});
