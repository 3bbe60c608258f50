import type { ErrorObject } from 'ajv';
import { printNumber } from '../base/numbers';
import { oneOf } from '../base/words';
import { interpret } from './interpret';
import type { Schema } from './schema';

const TYPE_WORDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  integer: 'a whole number',
  boolean: '`true` or `false`',
  array: 'a list',
  object: 'a set of keys with values',
};

export function typeInWords(type: unknown): string {
  return [type]
    .flat()
    .map((name) => TYPE_WORDS[String(name)] ?? String(name))
    .join(' or ');
}

/** The rule that a value broke, to follow "must": "be at least 1". */
export function ruleInWords({ keyword, schema }: ErrorObject): string {
  const bound = typeof schema === 'number' ? printNumber(schema) : '';
  const plural = schema === 1 ? '' : 's';
  const rules: Record<string, () => string> = {
    type: () => `be ${typeInWords(schema)}`,
    minimum: () => `be at least ${bound}`,
    maximum: () => `be at most ${bound}`,
    exclusiveMinimum: () => `be more than ${bound}`,
    exclusiveMaximum: () => `be less than ${bound}`,
    multipleOf: () => `be a multiple of ${bound}`,
    minLength: () => `have at least ${bound} character${plural}`,
    maxLength: () => `have at most ${bound} character${plural}`,
    minItems: () => `have at least ${bound} item${plural}`,
    maxItems: () => `have at most ${bound} item${plural}`,
    minProperties: () => `have at least ${bound} item${plural}`,
    enum: () => `be ${oneOf((schema as unknown[]).map(String))}`,
    const: () => `be ${oneOf([String(schema)])}`,
  };
  return rules[keyword]?.() ?? 'have another form';
}

/** The first rule of the schema that the value breaks, to follow "must". */
export function brokenRule(schema: Schema, value: unknown): string | undefined {
  const [error] = interpret(schema, value);
  return error && ruleInWords(error);
}
