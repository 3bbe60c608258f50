import { printNumber } from '../base/numbers';
import { oneOf } from '../base/words';
import type { Kind } from '../model/values';
import { brokenRule, typeInWords } from '../schema/rules';
import type { Schema } from '../schema/schema';

const BOUNDS = [
  ['minimum', 'at least', ''],
  ['exclusiveMinimum', 'more than', ''],
  ['maximum', 'at most', ''],
  ['exclusiveMaximum', 'less than', ''],
  ['multipleOf', 'a multiple of', ''],
  ['maxLength', 'up to', ' characters'],
] as const;

/** What a schema accepts, as in "a whole number, at least 1". */
export function rulesInWords(schema: Schema): string {
  if (schema.enum) return oneOf(schema.enum.map(String));
  if (schema.type === 'boolean') return 'yes or no';
  const bounds = BOUNDS.filter(([key]) => schema[key] !== undefined).map(
    ([key, words, unit]) => `${words} ${printNumber(schema[key]!)}${unit}`,
  );
  const anything = schema.role === 'expression' ? 'an expression' : 'any value';
  return [schema.type ? typeInWords(schema.type) : anything, ...bounds].join(', ');
}

function exampleNumber(schema: Schema): number {
  const step = schema.multipleOf ?? 1;
  const low = schema.minimum ?? schema.exclusiveMinimum ?? 0;
  const high = schema.maximum ?? schema.exclusiveMaximum ?? 0;
  const candidates = [1, low, (Math.floor(low / step) + 1) * step, high, (Math.ceil(high / step) - 1) * step];
  return candidates.find((value) => !brokenRule(schema, value)) ?? (low + high) / 2;
}

/** A value that fits: the schema's own example, or one worked out from its rules. */
export function exampleOf(schema: Schema): unknown {
  const given = schema.examples?.[0] ?? schema.default ?? schema.enum?.[0];
  if (given !== undefined) return given;
  switch (schema.type) {
    case 'string':
      return 'text'.padEnd(Math.min(schema.minLength ?? 0, 1000), 't').slice(0, schema.maxLength);
    case 'number':
    case 'integer':
      return exampleNumber(schema);
    case 'boolean':
      return true;
    case 'array':
      return [exampleOf(schema.items ?? {})];
    case 'object':
      return Object.fromEntries((schema.required ?? []).map((key) => [key, exampleOf(schema.properties?.[key] ?? {})]));
    default:
      return schema.role === 'step' ? { say: 'Hello.' } : 1;
  }
}

/** Enough for an editor's list of suggestions. */
const MOST_EXAMPLES = 20;

const idsOf = ({ entries }: Kind): string[] => entries.slice(0, MOST_EXAMPLES).map(({ id }) => id);

/** Examples from the pack itself, for a key of an entry that has none of its own. */
function examplesInPack(kind: Kind, key: string): unknown[] {
  if (key === 'extends') return idsOf(kind);
  const type = (kind.fields.get(key) ?? kind.state.get(key))?.type;
  if (type?.is === 'entry') return idsOf(type.kind);
  if (type?.is === 'list' && type.item.is === 'entry') return [idsOf(type.item.kind).slice(0, 1)];
  const written = kind.entries.find((entry) => entry.node?.has(key))?.node?.get(key);
  if (written) return [written.toJSON()];
  const start = kind.state.get(key)?.start;
  return start === undefined || typeof start === 'object' ? [] : [start];
}

/** The schema of an entry, with examples taken from the pack where its author gave none. */
export function entrySchema(kind: Kind): Schema {
  const properties = Object.entries(kind.schema.properties ?? {}).map(([key, rules]): [string, Schema] => {
    const examples = rules.examples && key !== 'extends' ? [] : examplesInPack(kind, key);
    return [key, examples.length > 0 ? { ...rules, examples } : rules];
  });
  return { ...kind.schema, properties: Object.fromEntries(properties) };
}
