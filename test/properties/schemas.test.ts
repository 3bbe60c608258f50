import { Ajv } from 'ajv';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { interpret } from '../../packages/engine/src/schema/interpret';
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
  const nested = 'items additionalItems additionalProperties propertyNames not if then else';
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
      ['const', { a: [1] }],
      ['multipleOf', 0.1],
      ['uniqueItems', true],
      ['dependencies', { a: ['b'] }],
      ['$ref', '#/definitions/list'],
      ['$ref', 'text'],
    ),
    fc.tuple(fc.constant('required'), fc.uniqueArray(key)),
    fc.tuple(fc.constantFrom(...nested.split(' ')), fc.oneof(tie('schema'), fc.boolean())),
    fc.tuple(
      fc.constantFrom('items', 'allOf', 'anyOf', 'oneOf'),
      fc.array(tie('schema'), { minLength: 1, maxLength: 2 }),
    ),
    fc.tuple(
      fc.constantFrom('properties', 'patternProperties'),
      fc.dictionary(key, fc.oneof(tie('schema'), fc.boolean()), { maxKeys: 2 }),
    ),
  );
  return { schema: fc.array(rule, { maxLength: 3 }).map(Object.fromEntries) };
});

test('the interpreter and ajv give the same verdicts', { timeout: TIMEOUT }, () => {
  const ajv = new Ajv({
    strict: false,
    strictNumbers: true,
    ownProperties: true,
    validateSchema: false,
    multipleOfPrecision: 9,
  });
  let passed = 0;
  const property = fc.property(schema, fc.array(data, { minLength: 20, maxLength: 20 }), (part, values) => {
    const definitions = { list: { type: 'array', nullable: true }, text: { $id: 'text', type: 'string' } };
    const rules = { ...part, definitions };
    const validate = ajv.compile(rules);
    const quick = values.filter((value) => interpret(rules, value).length === 0);
    passed += quick.length;
    expect(quick).toEqual(values.filter((value) => validate(value)));
    ajv.removeSchema(rules);
  });
  fc.assert(property, runs(1000));
  expect(passed).toBeGreaterThan(5000);
});
