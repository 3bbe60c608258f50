import { Ajv } from 'ajv';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { surelyFits } from '../../packages/engine/src/schema/surely-fits';
import { runs, TIMEOUT } from './arbitraries';

const small = fc.integer({ min: 0, max: 3 });
const key = fc.constantFrom('a', 'b', 'B', 'constructor');
const scalar = fc.oneof(small, fc.constantFrom(0.5, -1, NaN, Infinity, true, null, '', 'a', 'B', 'ab', '😀', '😀😀'));

const { data } = fc.letrec((tie) => ({
  data: fc.oneof(
    { maxDepth: 2 },
    scalar,
    scalar,
    fc.array(tie('data'), { maxLength: 3 }),
    fc.dictionary(key, tie('data'), { maxKeys: 3 }),
  ),
}));

const { schema } = fc.letrec<{ schema: any }>((tie) => {
  const bounds =
    'minimum maximum exclusiveMinimum exclusiveMaximum minLength maxLength minItems maxItems minProperties maxProperties';
  const rule = fc.oneof(
    { maxDepth: 2 },
    fc.tuple(fc.constantFrom(...bounds.split(' ')), small),
    fc.tuple(
      fc.constant('type'),
      fc.constantFrom('string', 'number', 'integer', 'boolean', 'array', 'object', ['string', 'null']),
    ),
    fc.constantFrom<[string, unknown]>(
      ['enum', ['a', 1]],
      ['pattern', '^[a-z][a-z0-9_]*$'],
      ['pattern', '^.$'],
      ['multipleOf', 2],
      ['const', 1],
    ),
    fc.tuple(fc.constant('required'), fc.uniqueArray(key)),
    fc.tuple(fc.constantFrom('items', 'additionalProperties', 'propertyNames'), fc.oneof(tie('schema'), fc.boolean())),
    fc.tuple(fc.constant('properties'), fc.dictionary(key, fc.oneof(tie('schema'), fc.boolean()), { maxKeys: 2 })),
  );
  return { schema: fc.array(rule, { maxLength: 3 }).map(Object.fromEntries) };
});

test('what the quick check lets pass, ajv lets pass too', { timeout: TIMEOUT }, () => {
  const ajv = new Ajv({ strict: false, strictNumbers: true, ownProperties: true, validateSchema: false });
  let passed = 0;
  const property = fc.property(schema, fc.array(data, { minLength: 20, maxLength: 20 }), (rules, values) => {
    const validate = ajv.compile(rules);
    const quick = values.filter((value) => surelyFits(value, rules));
    passed += quick.length;
    expect(quick.filter((value) => !validate(value))).toEqual([]);
    ajv.removeSchema(rules);
  });
  fc.assert(property, runs(1000));
  expect(passed).toBeGreaterThan(5000);
});
