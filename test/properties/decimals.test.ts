import fc from 'fast-check';
import { expect, test } from 'vitest';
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
