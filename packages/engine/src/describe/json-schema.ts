import { capitalise } from '../base/words';
import { COUNTS, schemaOfKey, type Schema } from '../schema/schema';
import { exampleOf, rulesInWords } from './annotations';

/** Plain JSON Schema, draft-07. */
export type JsonSchema = Record<string, unknown>;

/** `whole` is content as it is defined; in a `patch` nothing is required and `null` removes. */
export type Form = 'whole' | 'patch';

const NUMBER = '(\\d+(\\.\\d*)?|\\.\\d+)([eE][-+]?\\d+)?';
const WHOLE_NUMBER = '(\\d+(\\.0*)?|\\d+(\\.\\d*)?[eE]\\+?\\d+)';
const MAY_JOIN = '[^\\u0000-\\u02ff]';
const MERGE_KEY = '<<';
/** A part that is shorter than this is hardly longer than a reference to it. */
const LONG_PART = 70;

/** The keys of the format whose expression gives one value. Any other may be written as a YAML list. */
const SINGLE_VALUED = new Set(
  'if while for when enabled accept weight chance count score min max gauge chart spawn by portrait backdrop music image sound pause block_undo'.split(
    ' ',
  ),
);

/** Text, or one of these. With `anyOf` alone, an editor would show each alternative in its tooltip. */
function textOr(others: JsonSchema[], rules: JsonSchema = {}): JsonSchema {
  const text = { type: 'string', ...rules };
  return others.length > 0 ? { if: { anyOf: others }, else: text } : text;
}

export const has = (...keys: readonly string[]): JsonSchema => ({ anyOf: keys.map((key) => ({ required: [key] })) });

function pick(schema: Schema, ...keys: (keyof Schema)[]): JsonSchema {
  return Object.fromEntries(keys.filter((key) => schema[key] !== undefined).map((key) => [key, schema[key]]));
}

/** Turns the engine's schemas into ones that accept what the engine does after it has read a file leniently. */
export class Translator {
  readonly definitions: Record<string, JsonSchema> = {};
  /** By their text, the references to parts that `shared` has defined. */
  private readonly references = new Map<string, JsonSchema>();

  constructor(
    /** Gives the schema of a part that the engine checks by code. */
    private readonly byRole: (schema: Schema, form: Form) => JsonSchema | undefined,
  ) {}

  /** A reference to a definition, which is built on first use. */
  define(name: string, build: () => JsonSchema): JsonSchema {
    if (!Object.hasOwn(this.definitions, name)) {
      this.definitions[name] = {};
      this.definitions[name] = build();
    }
    return { $ref: `#/definitions/${encodeURIComponent(name.replaceAll('~', '~0').replaceAll('/', '~1'))}` };
  }

  scalar(): JsonSchema {
    return this.define('scalar', () => textOr([{ type: 'number' }, { type: 'boolean' }]));
  }

  /** The value of a key, with what an editor shows for it. `rules` replaces the schema's own. */
  key(name: string, schema: Schema, form: Form, rules = this.valueOfKey(name, schema, form)): JsonSchema {
    const value = form === 'patch' ? { anyOf: [rules, { type: 'null' }] } : rules;
    return {
      description: schema.description || `${capitalise(name.replaceAll('_', ' '))}: ${rulesInWords(schema)}.`,
      examples: schema.examples?.[0] === undefined ? [exampleOf(schema)] : schema.examples,
      ...pick(schema, 'default'),
      // Draft-07 ignores whatever stands beside a reference.
      ...('$ref' in value ? { allOf: [value] } : value),
    };
  }

  /** `name` is what any definitions that it needs are called after. A mapping without one is written in place. */
  value(schema: Schema, form: Form, name?: string): JsonSchema {
    const special = this.byRole(schema, form);
    if (special) return special;
    if (schema.isCounted)
      return this.define('counted', () => ({ anyOf: [this.scalar(), this.mapping(COUNTS, 'whole')] }));
    switch (schema.type) {
      case 'string':
        return this.shared('text', this.text(schema));
      case 'number':
      case 'integer':
        return this.number(schema);
      case 'boolean':
        return this.boolean(schema);
      case 'array':
        return this.orAddition(this.list(schema, name ?? 'value'), form, name);
      case 'object':
        return name === undefined
          ? this.mapping(schema, form)
          : this.shared(`keys.${name}`, this.mapping(schema, form));
      default:
        return schema.role === 'expression' ? { anyOf: [this.scalar(), { type: 'array' }] } : pick(schema, 'enum');
    }
  }

  /** `excuses` are keys with which nothing is required. */
  mapping(schema: Schema, form: Form, excuses: readonly string[] = []): JsonSchema {
    const required = form === 'whole' ? (schema.required ?? []) : [];
    const least = form === 'whole' ? (schema.minProperties ?? 0) : 0;
    const keys = Object.entries(schema.properties ?? {}).map(([name, rules]) => [name, this.key(name, rules, form)]);
    const mapping = {
      // A key with nothing after it is an empty mapping.
      type: required.length > 0 || least > 0 ? 'object' : ['object', 'null'],
      ...this.keys(Object.fromEntries(keys) as Record<string, JsonSchema>),
      additionalProperties: this.otherKeys(schema, form),
      ...(schema.propertyNames?.pattern && {
        propertyNames: { pattern: `${schema.propertyNames.pattern}|^${MERGE_KEY}$` },
      }),
      ...(least > 0 && { minProperties: least }),
      ...(required.length > 0 && { if: has(...excuses, MERGE_KEY), else: { required } }),
    };
    const short = schema.shorthand === undefined ? undefined : schemaOfKey(schema, schema.shorthand);
    return short ? { anyOf: [mapping, { allOf: [this.scalar(), this.value(short, 'whole')] }] } : mapping;
  }

  /** An entry. With `extends` or `abstract` it needs no key, and beside `extends` a `null` drops an inherited one. */
  entry(schema: Schema, form: Form): JsonSchema {
    const mapping = this.mapping(schema, form, ['extends', 'abstract']);
    if (form === 'patch') return mapping;
    // A mapping may be null anyway, since that is how an editor reads a key with nothing after it.
    const own = Object.entries(schema.properties!).filter(
      ([name, { type }]) => name !== 'extends' && type !== 'object',
    );
    const orNull = own.map(([name, rules]) => {
      const value = { anyOf: [this.valueOfKey(name, rules, form), { type: 'null' }] };
      return [name, this.key(name, rules, form, value)] as const;
    });
    const all = Object.entries(schema.properties!).map(([name, rules]) => [name, this.key(name, rules, form)] as const);
    const notNull = { [`^(${own.map(([name]) => name).join('|')})$`]: { not: { type: 'null' } } };
    return {
      ...mapping,
      ...this.keys(Object.fromEntries([...all, ...orNull])),
      allOf: [{ if: has('extends', MERGE_KEY), else: { patternProperties: notNull } }],
    };
  }

  /** The keywords that allow these keys, and a merge key that a YAML reader has left in place. */
  keys(all: Record<string, JsonSchema>): JsonSchema {
    // A validator finds `constructor` on every object if it looks the key up, so such a key is matched by pattern.
    const inherited = Object.entries(all).filter(([name]) => name in Object.prototype);
    const own = Object.entries(all).filter(([name]) => !(name in Object.prototype));
    const merge = this.define('merge', () => ({
      description: 'Copies the keys of the mapping that an anchor marks.',
      anyOf: [{ type: 'object' }, { type: 'array', items: { type: 'object' } }],
    }));
    return {
      ...(own.length > 0 && { properties: Object.fromEntries(own) }),
      patternProperties: Object.fromEntries([...inherited, [MERGE_KEY, merge]].map(([name, is]) => [`^${name}$`, is])),
    };
  }

  /** A long part is written once, however many keys have it. A list has its item twice, so nested lists would double at each level. */
  private shared(name: string, part: JsonSchema): JsonSchema {
    const text = JSON.stringify(part);
    if (text.length < LONG_PART) return part;
    if (!this.references.has(text)) {
      let free = name;
      for (let count = 2; Object.hasOwn(this.definitions, free); count++) free = `${name}.${count}`;
      this.references.set(
        text,
        this.define(free, () => part),
      );
    }
    return this.references.get(text)!;
  }

  private valueOfKey(name: string, schema: Schema, form: Form): JsonSchema {
    return schema.role === 'expression' && SINGLE_VALUED.has(name) ? this.scalar() : this.value(schema, form, name);
  }

  private otherKeys({ additionalProperties: others = true }: Schema, form: Form): JsonSchema | boolean {
    if (typeof others === 'boolean') return others;
    const value = this.value(others, form);
    return form === 'patch' ? { anyOf: [value, { type: 'null' }] } : value;
  }

  /** An unquoted scalar is taken as written, so YAML may have made a number or a boolean of it. */
  private text(schema: Schema): JsonSchema {
    if (schema.enum) {
      const numbers = schema.enum.filter((value) => new RegExp(`^[-+]?${NUMBER}$`).test(String(value))).map(Number);
      const booleans = [true, false].filter((is) => schema.enum!.some((value) => `${value}`.toLowerCase() === `${is}`));
      return { enum: [...new Set([...schema.enum, ...numbers, ...booleans])] };
    }
    const rules = pick(schema, 'minLength', 'maxLength', 'pattern');
    if (Object.keys(rules).length === 0) return this.scalar();
    const fits = (text: string): boolean =>
      text.length <= (schema.maxLength ?? Infinity) && new RegExp(schema.pattern ?? '', 'u').test(text);
    const digits = Math.min(schema.maxLength ?? Infinity, 16);
    const number = { type: 'number', ...(digits < 16 && { exclusiveMaximum: 10 ** digits }) };
    const others = [...(fits('1') ? [number] : []), ...(fits('true') ? [{ type: 'boolean' }] : [])];
    // A validator counts code points where the engine counts graphemes, so it is left the texts in which they agree.
    const most = schema.maxLength === undefined ? {} : { anyOf: [pick(schema, 'maxLength'), { pattern: MAY_JOIN }] };
    return textOr(others, { ...pick(schema, 'minLength', 'pattern'), ...most });
  }

  private number(schema: Schema): JsonSchema {
    if (schema.enum) return { enum: [...new Set([...schema.enum, ...schema.enum.map(String)])] };
    const rules = pick(schema, 'type', 'minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum');
    // Validators disagree on whether 0.3 is a multiple of 0.1. Only steps that binary holds exactly are safe.
    const step = Number.isInteger((schema.multipleOf ?? NaN) * 1024) ? pick(schema, 'multipleOf') : {};
    const sign = (schema.minimum ?? schema.exclusiveMinimum ?? -1) >= 0 ? '\\+?' : '[-+]?';
    const pattern = `^\\s*${sign}${schema.type === 'integer' ? WHOLE_NUMBER : NUMBER}\\s*$`;
    return { anyOf: [{ ...rules, ...step }, this.shared('quoted_number', { type: 'string', pattern })] };
  }

  private boolean(schema: Schema): JsonSchema {
    if (schema.enum?.length === 1) return { enum: schema.enum[0] ? [true, 'yes'] : [false, 'no'] };
    return this.define('boolean', () => ({
      anyOf: [{ type: 'boolean' }, { type: 'string', pattern: '^([Yy][Ee][Ss]|[Nn][Oo])$' }],
    }));
  }

  /** A patch may add to a list in place of replacing it. */
  orAddition(list: JsonSchema, form: Form, name = 'value'): JsonSchema {
    if (form === 'whole') return list;
    const properties = {
      append: { description: 'Added at the end of the list.', examples: [[]], allOf: [list] },
      prepend: { description: 'Added at the start of the list.', examples: [[]], allOf: [list] },
    };
    const addition = { type: 'object', properties, additionalProperties: false, minProperties: 1 };
    return this.shared(`patch.list.${name}`, { anyOf: [list, addition] });
  }

  /** Its items are whole, also in a patch. */
  private list(schema: Schema, name: string): JsonSchema {
    const items = this.shared(`item.${name}`, this.value(schema.items ?? {}, 'whole', name));
    const list = { type: 'array', items, ...pick(schema, 'minItems', 'maxItems') };
    if ((schema.minItems ?? 0) > 1) return list;
    const mayBeList = !schema.items?.type && [undefined, 'any', 'expression'].includes(schema.items?.role);
    const alone = mayBeList ? { allOf: [items, { not: { type: 'array' } }] } : items;
    return this.shared(`list.${name}`, { anyOf: [list, alone] });
  }
}
