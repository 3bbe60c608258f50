import type { ErrorObject } from 'ajv';
import { isMultiple } from '../base/decimals';
import { graphemeCount, isSameText } from '../base/unicode';

// JSON Schema (draft-07), read as it stands. ajv turns a schema into code, which takes longer than checking a save does
// and which a page's security policy forbids. A property test holds the two to the same verdicts.

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- each keyword has a type of its own
type Rules = Readonly<Record<string, any>>;
type Part = Rules | boolean;
type Mapping = Record<string, unknown>;

const isMapping = (data: unknown): data is Mapping => typeof data === 'object' && data !== null && !Array.isArray(data);
const has = (data: Mapping, key: string): boolean => Object.hasOwn(data, key) && data[key] !== undefined;
const escaped = (key: string | number): string => String(key).replaceAll('~', '~0').replaceAll('/', '~1');

function isOfType(data: unknown, type: string): boolean {
  if (type === 'integer') return Number.isInteger(data);
  if (type === 'number') return Number.isFinite(data);
  return type === (data === null ? 'null' : Array.isArray(data) ? 'array' : typeof data);
}

function isEqual(a: unknown, b: unknown): boolean {
  if (typeof a === 'string' && typeof b === 'string') return isSameText(a, b);
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  const keys = Object.keys(a);
  return (
    Array.isArray(a) === Array.isArray(b) &&
    keys.length === Object.keys(b).length &&
    keys.every((key) => Object.hasOwn(b, key) && isEqual((a as Mapping)[key], (b as Mapping)[key]))
  );
}

/** A third has to be written cut short, so nine places of the quotient are enough. */
function isNearMultiple(value: number, step: number): boolean {
  const times = value / step;
  return Math.abs(Math.round(times) - times) <= 1e-9 || isMultiple(value, step);
}

const patterns = new Map<string, RegExp>();

function matches(pattern: string, text: string): boolean {
  if (!patterns.has(pattern)) patterns.set(pattern, new RegExp(pattern, 'u'));
  return patterns.get(pattern)!.test(text);
}

class Walk {
  readonly found: ErrorObject[] = [];
  private readonly path: (string | number)[] = [];

  constructor(
    private readonly root: Part,
    private readonly most: number,
  ) {}

  check(data: unknown, rules: Part): void {
    if (rules === true || this.found.length >= this.most) return;
    if (rules === false) return this.fail('false schema', {});
    const { type } = rules;
    const isTyped = Array.isArray(type) ? type.some((each) => isOfType(data, each)) : !type || isOfType(data, type);
    if (!isTyped && !(data === null && rules.nullable)) return this.fail('type', rules);
    if ('const' in rules && !isEqual(data, rules.const)) this.fail('const', rules);
    if (rules.enum && !rules.enum.some((option: unknown) => isEqual(data, option))) this.fail('enum', rules);
    if (typeof data === 'string') this.checkText(data, rules);
    else if (Number.isFinite(data)) this.checkNumber(data as number, rules);
    else if (Array.isArray(data)) this.checkList(data, rules);
    else if (isMapping(data)) this.checkMapping(data, rules);
    this.checkCombined(data, rules);
  }

  private fail(keyword: string, rules: Rules, params: Mapping = {}): void {
    const instancePath = this.path.map((key) => `/${escaped(key)}`).join('');
    this.found.push({ keyword, instancePath, schemaPath: '', params, schema: rules[keyword], parentSchema: rules });
  }

  private fits(data: unknown, rules: Part): boolean {
    const trial = new Walk(this.root, 1);
    trial.check(data, rules);
    return trial.found.length === 0;
  }

  private checkPart(key: string | number, data: unknown, rules: Part = true): void {
    this.path.push(key);
    this.check(data, rules);
    this.path.pop();
  }

  private checkText(text: string, rules: Rules): void {
    const length = (rules.minLength ?? rules.maxLength) === undefined ? NaN : graphemeCount(text);
    if (length > rules.maxLength) this.fail('maxLength', rules);
    if (length < rules.minLength) this.fail('minLength', rules);
    if (rules.pattern !== undefined && !matches(rules.pattern, text)) this.fail('pattern', rules);
  }

  private checkNumber(value: number, rules: Rules): void {
    if (value > rules.maximum) this.fail('maximum', rules);
    if (value < rules.minimum) this.fail('minimum', rules);
    if (value >= rules.exclusiveMaximum) this.fail('exclusiveMaximum', rules);
    if (value <= rules.exclusiveMinimum) this.fail('exclusiveMinimum', rules);
    if (rules.multipleOf !== undefined && !isNearMultiple(value, rules.multipleOf)) this.fail('multipleOf', rules);
  }

  private checkList(list: unknown[], rules: Rules): void {
    const { items, contains } = rules;
    if (list.length > rules.maxItems) this.fail('maxItems', rules);
    if (list.length < rules.minItems) this.fail('minItems', rules);
    for (let index = 0; items !== undefined && index < list.length; index++)
      this.checkPart(index, list[index], Array.isArray(items) ? (items[index] ?? rules.additionalItems) : items);
    if (contains !== undefined && !list.some((item) => this.fits(item, contains))) this.fail('contains', rules);
    if (rules.uniqueItems && hasTwins(list)) this.fail('uniqueItems', rules);
  }

  private checkMapping(data: Mapping, rules: Rules): void {
    const { properties = {}, patternProperties, additionalProperties, propertyNames, dependencies } = rules;
    const keys = Object.keys(data);
    if (keys.length > rules.maxProperties) this.fail('maxProperties', rules);
    if (keys.length < rules.minProperties) this.fail('minProperties', rules);
    for (const key of rules.required ?? []) if (!has(data, key)) this.fail('required', rules, { missingProperty: key });
    for (const key of keys) {
      if (propertyNames !== undefined && !this.fits(key, propertyNames))
        this.fail('propertyNames', rules, { propertyName: key });
      let isDescribed = Object.hasOwn(properties, key);
      if (isDescribed && data[key] !== undefined) this.checkPart(key, data[key], properties[key]);
      for (const pattern in patternProperties) {
        if (!matches(pattern, key)) continue;
        isDescribed = true;
        this.checkPart(key, data[key], patternProperties[pattern]);
      }
      if (isDescribed) continue;
      if (additionalProperties === false) this.fail('additionalProperties', rules, { additionalProperty: key });
      else this.checkPart(key, data[key], additionalProperties);
    }
    for (const key in dependencies) {
      const needs = dependencies[key];
      if (has(data, key)) this.check(data, Array.isArray(needs) ? { required: needs } : needs);
    }
  }

  private checkCombined(data: unknown, rules: Rules): void {
    const { $ref, allOf, anyOf, oneOf } = rules as { $ref?: string } & Record<string, Part[] | undefined>;
    if ($ref !== undefined) this.check(data, referredTo($ref, this.root));
    if (allOf) for (const part of allOf) this.check(data, part);
    if (anyOf && !anyOf.some((part) => this.fits(data, part))) this.fail('anyOf', rules);
    if (oneOf && oneOf.filter((part) => this.fits(data, part)).length !== 1) this.fail('oneOf', rules);
    if (rules.not !== undefined && this.fits(data, rules.not)) this.fail('not', rules);
    if (rules.if !== undefined) this.check(data, (this.fits(data, rules.if) ? rules.then : rules.else) ?? true);
  }
}

function hasTwins(list: unknown[]): boolean {
  const inOrder = (_: string, value: unknown): unknown =>
    isMapping(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  return new Set(list.map((item) => JSON.stringify(item, inOrder))).size < list.length;
}

function withId(id: string, part: unknown): Rules | undefined {
  if (typeof part !== 'object' || part === null) return undefined;
  const { $id } = part as Rules;
  if (typeof $id === 'string' && ($id === id || $id.endsWith(`/${id}`))) return part;
  return Object.values(part).reduce((found: Rules | undefined, inner) => found ?? withId(id, inner), undefined);
}

/** A reference leads to a part of the same schema, by its `$id`, a pointer, or both. */
function referredTo(reference: string, root: Part): Part {
  const [, id = '', pointer = ''] = /^(.*?)(?:#(?:\/(.*))?)?$/.exec(reference)!;
  const keys = pointer ? decodeURIComponent(pointer).split('/') : [];
  return (
    keys.reduce(
      (part, key) => (part as Rules | undefined)?.[key.replaceAll('~1', '/').replaceAll('~0', '~')],
      id ? withId(id, root) : root,
    ) ?? true
  );
}

/** The rules that the data breaks, in the form that ajv gives them. The search stops once it has `most`. */
export function interpret(schema: object, data: unknown, most = 1): ErrorObject[] {
  const walk = new Walk(schema, most);
  walk.check(data, schema);
  return walk.found;
}

/** The keys and indexes that lead to the value at fault. */
export function pathOf(error: ErrorObject): string[] {
  const parts = error.instancePath.split('/').slice(1);
  return parts.map((part) => part.replaceAll('~1', '/').replaceAll('~0', '~'));
}
