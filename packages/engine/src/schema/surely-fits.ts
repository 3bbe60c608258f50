import { ID_PATTERN, schemaOfKey, type Schema } from './schema';

/** The keywords that are understood below, and those that are no rule. */
const KNOWN: ReadonlySet<string> = new Set(
  `type enum minimum maximum exclusiveMinimum exclusiveMaximum minLength maxLength pattern items minItems maxItems
   properties required additionalProperties propertyNames minProperties description examples default role shorthand`.split(
    /\s+/,
  ),
);
const ID = new RegExp(ID_PATTERN);

function fitsText(text: string, { minLength = 0, maxLength = Infinity, pattern }: Schema): boolean {
  // A character is one unit or two.
  if (text.length > maxLength || Math.ceil(text.length / 2) < minLength) return false;
  return pattern === undefined || (pattern === ID_PATTERN ? ID : new RegExp(pattern, 'u')).test(text);
}

function fitsNumber(value: number, schema: Schema): boolean {
  const { minimum = value, maximum = value, exclusiveMinimum = -Infinity, exclusiveMaximum = Infinity } = schema;
  return value >= minimum && value <= maximum && value > exclusiveMinimum && value < exclusiveMaximum;
}

function fitsList(list: unknown[], { items = {}, minItems = 0, maxItems = Infinity }: Schema): boolean {
  return list.length >= minItems && list.length <= maxItems && list.every((item) => surelyFits(item, items));
}

function fitsKeys(data: Record<string, unknown>, schema: Schema): boolean {
  const keys = Object.keys(data);
  const { minProperties = 0, required, propertyNames, additionalProperties } = schema;
  if (keys.length < minProperties || required?.some((key) => !Object.hasOwn(data, key) || data[key] === undefined))
    return false;
  return keys.every((key) => {
    const inner = schemaOfKey(schema, key);
    const isNamedWell = propertyNames === undefined || surelyFits(key, propertyNames);
    return isNamedWell && (inner === undefined ? additionalProperties !== false : surelyFits(data[key], inner));
  });
}

/**
 * A quick yes for data that is plainly right; a no means only that ajv must judge. Compiling a schema takes ajv longer
 * than reading the content does, and a start would otherwise pay that dozens of times.
 */
export function surelyFits(data: unknown, schema: Schema): boolean {
  if (typeof schema !== 'object') return false;
  for (const keyword in schema) if (!KNOWN.has(keyword)) return false;
  const { type } = schema;
  if (schema.enum && !schema.enum.includes(data as string)) return false;
  if (typeof data === 'string') return (type ?? 'string') === 'string' && fitsText(data, schema);
  if (typeof data === 'boolean') return (type ?? 'boolean') === 'boolean';
  if (typeof data === 'number') {
    return (type === 'integer' ? Number.isInteger(data) : (type ?? 'number') === 'number') && fitsNumber(data, schema);
  }
  if (typeof data !== 'object' || data === null) return type === undefined;
  if (Array.isArray(data))
    return (type ?? 'array') === 'array' && !Array.isArray(schema.items) && fitsList(data, schema);
  return (type ?? 'object') === 'object' && fitsKeys(data as Record<string, unknown>, schema);
}
