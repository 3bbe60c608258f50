import { Node } from '../base/node';
import { printNumber } from '../base/numbers';
import type { Problems } from '../base/problems';
import type { Span } from '../base/span';
import { quote } from '../base/words';
import { fieldSchema } from '../model/sections';
import { types, type Type } from '../model/types';
import type { Field, FieldCode, Kind } from '../model/values';
import { check } from '../schema/check';
import { schema as build, type Schema } from '../schema/schema';
import type { Declarations } from './declarations';
import { referenceType, schemaOfType, storedValue } from './stored-values';

const NUMBER_RULES = ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf'];
const TEXT_RULES = ['minLength', 'maxLength'];
const VALUE_RULES = [...NUMBER_RULES, ...TEXT_RULES, 'enum'];

function typeOf(schema: Schema): Type {
  if (schema.type === 'number' || schema.type === 'integer') return types.number;
  return schema.type === 'string' ? types.text : schema.type === 'boolean' ? types.boolean : types.unknown;
}

/** A field that a plugin gives its own kind. */
export function pluginField(id: string, index: number, schema: Schema, at: Span, isLive: boolean, of?: Kind): Field {
  if (of) return { id, index, type: types.entry(of), schema, default: undefined, isOptional: true, at };
  const field = { id, index, type: typeOf(schema), schema, default: schema.default as Field['default'], at };
  const unwritten = new Node('absent', at.file, at.start, at.start);
  return isLive ? withCode(field, 'live', unwritten, unwritten) : field;
}

function reportImpossible(node: Node, problems: Problems): boolean {
  for (const [low, high] of [
    ['minimum', 'maximum'],
    ['minLength', 'maxLength'],
  ] as const) {
    const [least, most] = [node.get(low), node.get(high)];
    if (least.number === undefined || most.number === undefined || least.number <= most.number) continue;
    problems.error(
      'out-of-bounds',
      least,
      `\`${low}\` must be at most \`${high}\`, which is ${printNumber(most.number)}.`,
      'Swap the two, or change one.',
    );
    return true;
  }
  return false;
}

function scalarSchema(node: Node, problems: Problems): Schema {
  const type = node.get('type').string as Schema['type'];
  if (!type) return { role: 'any' };
  const rules = reportImpossible(node, problems) ? [] : node.values().filter((rule) => rule.number !== undefined);
  const fitting = type === 'string' ? TEXT_RULES : type === 'boolean' ? [] : NUMBER_RULES;
  const schema: Schema = {
    type,
    ...Object.fromEntries(rules.filter(({ name }) => fitting.includes(name)).map((rule) => [rule.name, rule.value])),
  };
  const options = check(node.get('enum'), { type: 'array', items: { type } }, problems);
  const allowed = options.items.flatMap((option) => option.value ?? []);
  return allowed.length > 0 ? { ...schema, enum: [...new Set(allowed)] } : schema;
}

function reportMisfits(node: Node, type: Type, problems: Problems): void {
  const isReference = node.has('of') || node.has('list');
  const misfits = [
    ...(type.is === 'number' ? [] : NUMBER_RULES),
    ...(type.is === 'text' ? [] : TEXT_RULES),
    ...(isReference ? ['type', 'enum'] : []),
  ];
  for (const key of type.is === 'unknown' ? [] : misfits.filter((each) => node.has(each))) {
    const what = isReference ? `\`${node.has('of') ? 'of' : 'list'}\`` : `\`type: ${node.get('type').text}\``;
    const help =
      type.is === 'text' && NUMBER_RULES.includes(key)
        ? 'Take it out. The length of text is bounded by `minLength` and `maxLength`.'
        : 'Take it out.';
    problems.error('conflicting-keys', node.get(key).head, `\`${key}\` does not go with ${what}.`, help);
  }
}

function refuse(node: Node, keys: readonly string[], what: string, help: string, problems: Problems): void {
  for (const key of keys.filter((each) => node.has(each)))
    problems.error('conflicting-keys', node.get(key).head, `\`${key}\` does not go with ${what}.`, help);
}

function withCode(field: Field, is: FieldCode['is'], node: Node, start: Node): Field {
  const definition = start.kind === 'absent' ? node : node.with({ pairs: new Map(node.pairs).set('default', start) });
  return { ...field, default: 'default' in field.schema ? [] : undefined, code: { is, definition, written: [] } };
}

function routineField(node: Node, index: number, problems: Problems): Field {
  refuse(node, [...VALUE_RULES, 'live', 'of', 'list'], '`type: routine`', 'Take it out.', problems);
  const description = node.get('description').string ?? `The steps that \`${node.name}()\` runs.`;
  const steps = build.steps(description, [{ say: 'Something happens.' }]);
  const start = check(node.get('default'), steps, problems);
  const examples = node.get('examples').items.map((example) => check(example, steps, problems).toJSON());
  const schema = { ...steps, default: start.toJSON() ?? [], ...(examples.length > 0 && { examples }) };
  return withCode(
    { id: node.name, index, type: types.unknown, schema, default: [], at: node.head },
    'routine',
    node,
    start,
  );
}

/** Reads a field's definition. Its schema is built key by key, so nothing else that an author wrote reaches ajv. */
export function readField(written: Node, index: number, declarations: Declarations): Field {
  const { problems } = declarations;
  const errors = problems.errorCount;
  const node = check(written, fieldSchema, problems);
  const isReference = node.has('of') || node.has('list');
  if (!isReference && !node.has('type') && node.usable && problems.errorCount === errors) {
    const help = 'Add `type: string`, `number`, `integer` or `boolean`, or `of:` with the id of a kind.';
    problems.error('missing-key', node.head, `The field ${quote(node.name)} needs a \`type\`.`, help);
  }
  if (node.get('type').string === 'routine') return routineField(node, index, problems);
  refuse(node, ['takes'], 'a field that holds a value', 'Take it out, or write `type: routine`.', problems);
  const referred = isReference ? referenceType(node, declarations) : undefined;
  const plain = referred ? schemaOfType(referred) : scalarSchema(node, problems);
  const type = referred ?? typeOf(plain);
  const isLive = node.get('live').boolean;
  if (isLive)
    refuse(
      node,
      VALUE_RULES,
      '`live`',
      'Take it out. To keep a number within bounds, use `clamp` in its expression.',
      problems,
    );
  else reportMisfits(node, type, problems);
  const rules: Schema = !isLive
    ? { ...plain, mayBeLive: true }
    : type.is === 'text'
      ? { type: 'string' }
      : { role: 'expression' };

  const start = check(node.get('default'), rules, problems);
  const examples = node.get('examples').items.map((example) => check(example, rules, problems).toJSON());
  const description = node.get('description').string;
  const schema: Schema = { ...rules, ...(description && { description }), ...(examples.length > 0 && { examples }) };
  // A field that could not be read is not missed in every entry.
  if (start.kind !== 'absent' || type.is === 'unknown') schema.default = start.toJSON();
  const field: Field = { id: written.name, index, type, schema, default: undefined, at: written.head };
  if (isLive) return withCode(field, 'live', node, start);
  if ('default' in schema)
    declarations.whenEntriesExist(() => (field.default = storedValue(start, type, declarations)));
  return field;
}
