import { didYouMean, nearest, oneOf, quote } from '../base/words';
import { ID_PATTERN, KEYWORDS } from '../schema/schema';
import { flawInJsonSchema, flawInSchema, isObject } from './schema-shape';

/** Something about a plugin's object that the engine cannot use. JavaScript has no compiler to find these. */
export interface Flaw {
  /** Follows "cannot be used:". */
  reason: string;
  help: string;
  /** The word of the plugin's source that it is most likely at. */
  word: string;
}

type Part = Record<string, unknown>;

const KEYS = ['id', 'sections', 'kinds', 'steps', 'prompts', 'functions', 'state', 'checks', 'picture', 'staging'];
const SCALARS = ['number', 'boolean', 'text'];
const FIELD_TYPES = ['string', 'number', 'integer', 'boolean'];
const ID_RULE = 'the lower-case letters a to z, digits and `_`, starting with a letter';
const EXAMPLES = {
  sections: "`defineSection({ key: 'winds', schema, compile(node, compiler) { ... } })`",
  steps: "`defineStep({ key: 'gust', schema: schema.object({ gust: ... }), compile(node, compiler) { ... } })`",
  prompts: "`definePrompt({ key: 'steer', schema, compile(node, compiler) { ... } })`",
  functions: "`defineFunction({ name: 'twice', parameters: ['number'], returns: 'number', compile() { ... } })`",
};

const isId = (value: unknown): value is string => typeof value === 'string' && new RegExp(ID_PATTERN).test(value);
const isFunction = (value: unknown): boolean => typeof value === 'function';
const isParameter = (type: unknown): boolean => (isObject(type) ? isId(type.entry) : SCALARS.includes(type as string));

function flawInFunction({ name, parameters, returns }: Part): string | undefined {
  if (KEYWORDS.has(name as string)) return 'its name is a reserved word';
  if (!Array.isArray(parameters) || !parameters.every(isParameter))
    return `\`parameters\` must be a list of ${oneOf([...SCALARS, "{ entry: 'kind' }"])}`;
  return SCALARS.includes(returns as string) ? undefined : `\`returns\` must be ${oneOf(SCALARS)}`;
}

function flawInStep({ key, schema }: Part): string | undefined {
  const { properties, additionalProperties, type = 'object' } = schema as Part;
  const fits = type === 'object' && (additionalProperties !== false || Object.hasOwn(properties ?? {}, key as string));
  return fits ? undefined : `\`schema\` must describe the whole mapping, with the key ${quote(key as string)} in it`;
}

function flawInDefinition(list: keyof typeof EXAMPLES, part: Part): string | undefined {
  if (!isFunction(part.compile)) return '`compile` must be a function';
  if (list === 'functions') return flawInFunction(part);
  return flawInSchema(part.schema, 'schema') ?? (list === 'steps' ? flawInStep(part) : undefined);
}

function flawsInList(list: keyof typeof EXAMPLES, parts: unknown): Flaw[] {
  const help = `Write \`${list}\` as a list of definitions such as ${EXAMPLES[list]}.`;
  if (!Array.isArray(parts)) return [{ reason: `\`${list}\` must be a list`, help, word: list }];
  const nameKey = list === 'functions' ? 'name' : 'key';
  return Array.from(parts as unknown[]).flatMap((part, index) => {
    const name = isObject(part) ? part[nameKey] : undefined;
    const word = typeof name === 'string' ? name : list;
    if (!isId(name))
      return { reason: `item ${index + 1} of \`${list}\` needs a \`${nameKey}\` of ${ID_RULE}`, help, word };
    const flaw = flawInDefinition(list, part as Part);
    return flaw ? { reason: `in its ${list.slice(0, -1)} ${quote(name)}, ${flaw}`, help, word } : [];
  });
}

function flawInKind(id: string, kind: unknown): string | undefined {
  if (!isId(id) || KEYWORDS.has(id)) return `the id must be of ${ID_RULE}, and no reserved word`;
  const { fields, keys = {}, required = [], live = [], stepOf } = isObject(kind) ? kind : ({} as Part);
  if (!Array.isArray(required) || !Array.isArray(live)) return 'any `required` and `live` must be lists of names';
  if (stepOf !== undefined && !isFunction(stepOf)) return '`stepOf` must be a function';
  if (!isObject(fields) || !isObject(keys)) return '`fields`, and any `keys`, must be an object of schemas';
  for (const [name, schema] of Object.entries({ ...fields, ...keys })) {
    const isField = Object.hasOwn(fields, name);
    if (!isId(name) || (isField && (name === 'id' || name === 'type'))) return `${quote(name)} cannot be a name`;
    const flaw = flawInSchema(schema, name);
    if (flaw) return flaw;
    if (isField && !FIELD_TYPES.includes((schema as Part).type as string))
      return `the field ${quote(name)} needs the type ${oneOf(FIELD_TYPES)}`;
  }
  return undefined;
}

function flawsInKinds(kinds: unknown): Flaw[] {
  const help = "Write them as in `kinds: { clouds: { description: '...', fields: { height: { type: 'number' } } } }`.";
  if (!isObject(kinds))
    return [{ reason: '`kinds` must be an object, with a kind under each id', help, word: 'kinds' }];
  return Object.entries(kinds).flatMap(([id, kind]) => {
    const flaw = flawInKind(id, kind);
    return flaw ? { reason: `in its kind ${quote(id)}, ${flaw}`, help, word: id } : [];
  });
}

function flawInState(state: unknown): string | undefined {
  if (!isObject(state) || !isFunction(state.of) || !isFunction(state.copy))
    return '`state` must be made with `defineState`';
  if (typeof state.id !== 'string' || !/^[a-z][\w.-]*$/i.test(state.id)) return 'its state needs a name as its `id`';
  if (!isFunction(state.start)) return 'its state needs a function `start`';
  if (state.restore !== undefined && !isFunction(state.restore)) return '`state.restore` must be a function';
  return state.schema === undefined ? undefined : flawInJsonSchema(state.schema, 'state.schema');
}

function flawsUnder(key: string, value: unknown): Flaw[] {
  const flaw = (reason: string | false | undefined, help: string): Flaw[] =>
    reason ? [{ reason, help, word: key }] : [];
  switch (key) {
    case 'id':
      return flaw(
        (typeof value !== 'string' || !/^[\w@][\w./-]*$/.test(value)) && 'it needs an `id` without spaces',
        "Give it a short name for messages, as in `id: 'weather'`.",
      );
    case 'sections':
    case 'steps':
    case 'prompts':
    case 'functions':
      return flawsInList(key, value);
    case 'kinds':
      return flawsInKinds(value);
    case 'state':
      return flaw(flawInState(value), "Write it as in `defineState({ id: 'weather', start: () => ({ rain: 0 }) })`.");
    case 'checks':
      return flaw(
        !(Array.isArray(value) && value.every(isFunction)) && '`checks` must be a list of functions',
        'Write it as in `checks: [(compiler) => { ... }]`.',
      );
    case 'picture':
      return flaw(
        !isFunction(value) && '`picture` must be a function',
        'Write it as in `picture: (compiler) => (play) => ({ title, rows, legend })`.',
      );
    case 'staging':
      return flaw(
        isObject(value) && isFunction(value.next) && isFunction(value.restore)
          ? flawInJsonSchema(value.schema, 'staging.schema')
          : '`staging` needs the functions `next` and `restore`',
        'To give cues, a plugin needs none: ask for the plugin `stage`, and call `play.cue`.',
      );
    default: {
      const guess = nearest(key, KEYS);
      return flaw(
        `it has the unknown key ${quote(key)}`,
        guess ? didYouMean(guess) : `A plugin can have ${oneOf(KEYS, 'and')}.`,
      );
    }
  }
}

export function flawsInPlugin(plugin: unknown): Flaw[] {
  if (!isObject(plugin) || isFunction(plugin.then)) {
    const what = Array.isArray(plugin) ? 'a list' : isObject(plugin) ? 'a promise' : `of type ${typeof plugin}`;
    const reason = `what it exports is ${plugin === null ? 'null' : what}, not a plugin`;
    return [{ reason, help: "Export one object: `export default definePlugin({ id: 'weather' })`.", word: '' }];
  }
  const keys = new Set(['id', ...Object.keys(plugin), ...KEYS]);
  return [...keys].flatMap((key) => (key === 'id' || plugin[key] !== undefined ? flawsUnder(key, plugin[key]) : []));
}
