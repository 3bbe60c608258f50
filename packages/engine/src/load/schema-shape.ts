import { oneOf, quote } from '../base/words';
import { reasonOf } from '../model/plugin-code';
import { validatorOf } from '../schema/validator';

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const TYPES = ['string', 'number', 'integer', 'boolean', 'array', 'object'];
const ROLES = ['expression', 'name', 'step', 'scene', 'block', 'variable', 'field', 'any'];

/** The engine reads these keywords itself, to fit values to a schema and to explain it. ajv checks the others. */
function flawInPart(schema: unknown, path: string, above: readonly unknown[]): string | undefined {
  if (!isObject(schema)) return `${quote(path)} must be a schema, which is an object`;
  if (above.includes(schema)) return `${quote(path)} must not hold itself`;
  const { type, role, properties = {}, required = [], examples = [], description = '' } = schema;
  const must = (key: string, be: string): string => `${quote(`${path}.${key}`)} must be ${be}`;
  if (type !== undefined && !TYPES.includes(type as string)) return must('type', oneOf(TYPES));
  if (role !== undefined && !ROLES.includes(role as string)) return must('role', oneOf(ROLES));
  if (!isObject(properties)) return must('properties', 'an object');
  if (!Array.isArray(required) || required.some((key) => typeof key !== 'string'))
    return must('required', 'a list of keys');
  if (!Array.isArray(examples)) return must('examples', 'a list');
  if (typeof description !== 'string') return must('description', 'text');
  const parts = Object.entries(properties).map(([key, part]): [string, unknown] => [`properties.${key}`, part]);
  for (const key of ['items', 'additionalProperties', 'propertyNames']) {
    const isSwitch = key === 'additionalProperties' && typeof schema[key] === 'boolean';
    if (schema[key] !== undefined && !isSwitch) parts.push([key, schema[key]]);
  }
  return parts.map(([key, part]) => flawInPart(part, `${path}.${key}`, [...above, schema])).find(Boolean);
}

/** Why something is not a JSON Schema, if it is not. */
export function flawInJsonSchema(schema: unknown, path: string): string | undefined {
  if (!isObject(schema)) return `${quote(path)} must be a schema, which is an object`;
  try {
    validatorOf(schema);
    return undefined;
  } catch (error) {
    return `${quote(path)} is not a valid JSON Schema (${reasonOf(error)})`;
  }
}

/** Why something cannot describe content, if it cannot. */
export function flawInSchema(schema: unknown, path: string): string | undefined {
  return flawInPart(schema, path, []) ?? flawInJsonSchema(schema, path);
}
