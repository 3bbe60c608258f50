import fc from 'fast-check';
import { expect, test } from 'vitest';
import { add, divide, isMultiple, multiply, remainder } from '../../packages/engine/src/base/decimals';
import { DONE, packOf, play } from '../support/packs';
import { runs, TIMEOUT } from './arbitraries';

const pack = await packOf(`
variables: { a: 0, b: 0, list: { list: number }, results: { list: number }, orders: { list: boolean } }
scenes:
  hall:
    do:
      - let total = 0
      - for: x in list
        do: [total += x]
      - results = [a + b, a - b, sum(list), total, a % b if b != 0 else 0, floor(a * 100), ceil(a * 100)]
      - orders = [a + b - b == a, total >= sum(list), total <= sum(list), a < b, a + b > b]
    end: done
  product:
    do: ['results = [a * b, a * b / b if b != 0 else a]']
    end: done
${DONE}`);

/** The number that an author gets by writing this many units of the last place. */
const written = (units: bigint, places = 2) => Number(`${units}e-${places}`);
const cents = (digits: number) =>
  fc.integer({ min: 1, max: digits }).chain((length) => {
    const most = 10n ** BigInt(length) - 1n;
    return fc.bigInt(-most, most);
  });
const plain = (values: unknown) => (values as number[]).map((value) => value + 0);

test('sums, differences and remainders of cents are those of whole numbers', { timeout: TIMEOUT }, () => {
  const property = fc.property(cents(14), cents(14), fc.array(cents(13), { maxLength: 30 }), (a, b, list) => {
    const set = { a: written(a), b: written(b), list: list.map((each) => written(each)) };
    const { results, orders } = play(pack, [], { set }).view.variables;
    const total = list.reduce((sum, each) => sum + each, 0n);
    const rest = b === 0n ? 0n : ((a % b) + b) % b;
    expect(plain(results)).toEqual([
      ...[a + b, a - b, total, total, rest].map((each) => written(each)),
      Number(a),
      Number(a),
    ]);
    expect(orders).toEqual([true, true, true, a < b, a > 0n]);
  });
  fc.assert(property, runs(2000));
});

test('products of cents are those of whole numbers', { timeout: TIMEOUT }, () => {
  const property = fc.property(cents(8), cents(7), (a, b) => {
    const { results } = play(pack, [], { start: 'product', set: { a: written(a), b: written(b) } }).view.variables;
    expect(plain(results)).toEqual([written(a * b, 4), written(a)]);
  });
  fc.assert(property, runs(2000));
});

/** Up to 12 digits with up to 12 places, or up to 15 with up to 4: all that the manual calls exact. */
const decimals = fc.oneof(
  fc.tuple(cents(12), fc.integer({ min: 0, max: 12 })),
  fc.tuple(cents(15), fc.integer({ min: 0, max: 4 })),
  // Round numbers are long, and still give short results.
  fc.tuple(cents(7), fc.bigInt(0n, 8n)).map(([digits, zeros]): [bigint, number] => [digits * 10n ** zeros, 0]),
);

/** A result that a double can hold is held. A longer one is as near as one operation on doubles comes. */
function expectResult(actual: number, units: bigint, places: number) {
  const exact = written(units, places);
  const isHeld = String(units).replace(/^-|0+$/g, '').length <= 15 || units % 10n ** BigInt(places) === 0n;
  if (isHeld && Math.abs(exact) <= Number.MAX_SAFE_INTEGER) expect(actual + 0).toBe(exact);
  else expect(Math.abs(actual - exact)).toBeLessThanOrEqual(Math.abs(exact) * 2 ** -51);
}

test('every operator agrees with exact arithmetic, however long its operands', { timeout: TIMEOUT }, () => {
  const property = fc.property(decimals, decimals, ([x, xPlaces], [y, yPlaces]) => {
    const [a, b] = [written(x, xPlaces), written(y, yPlaces)];
    const [first, second] = [x * 10n ** BigInt(12 - xPlaces), y * 10n ** BigInt(12 - yPlaces)];
    expectResult(add(a, b), first + second, 12);
    expectResult(multiply(a, b), first * second, 24);
    if (y === 0n) return;
    const rest = ((first % second) + second) % second;
    expectResult(remainder(a, b), rest, 12);
    expectResult(divide(a, b), (first * 10n ** 80n) / second, 80);
    expect(isMultiple(a, b)).toBe(rest === 0n);
  });
  fc.assert(property, runs(4000));
});

test('long operands from reports', () => {
  expect([remainder(368736293196077, 0.8), multiply(0.8405433, 903675000)]).toEqual([0.2, 759577966.6275]);
});
