/**
 * What JSON Schema cannot say about a part of the content. A part with a role and no `type` is checked later, by
 * the code that compiles it, so that no author is shown a list of failed alternatives.
 */
export type Role =
  /** A scalar that is itself (a number, a boolean) or an expression. */
  | 'expression'
  /** An id, as opposed to prose. */
  | 'name'
  | 'step'
  | 'scene'
  /** A mapping with at most one exit. */
  | 'block'
  | 'variable'
  | 'field'
  /** Anything; its reader checks it. */
  | 'any';

/** The part of JSON Schema (draft-07) that content is described in. */
export interface Schema {
  type?: 'string' | 'number' | 'integer' | 'boolean' | 'array' | 'object';
  description?: string;
  examples?: readonly unknown[];
  default?: unknown;
  enum?: readonly (string | number | boolean)[];
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
  multipleOf?: number;
  minLength?: number;
  maxLength?: number;
  pattern?: string;
  items?: Schema;
  minItems?: number;
  maxItems?: number;
  properties?: Readonly<Record<string, Schema>>;
  required?: readonly string[];
  additionalProperties?: Schema | boolean;
  propertyNames?: Schema;
  minProperties?: number;
  role?: Role;
  /** A scalar written in place of this mapping is the value of this key. */
  shorthand?: string;
  /** It is the path of a file of this sort, for an editor to offer. */
  media?: 'image' | 'sound' | 'font' | 'style';
  /** It is the id of an entry of this kind, likewise. */
  entryOf?: string;
  /** @internal It is an item of a list, for which a mapping of ids to `COUNTS` may stand. */
  isCounted?: boolean;
  /** @internal It is that of a field, which could be made live. */
  mayBeLive?: boolean;
  /** @internal The forms that it may be written in. The first stands for whatever is not plainly one of the others. */
  forms?: readonly Schema[];
  /** @internal It is the value of this prompt, which checks it. */
  prompt?: string;
  /** @internal Tells the exit `done` from a plugin's own key of that name. */
  isExit?: boolean;
}

export const ID_PATTERN = '^[a-z][a-z0-9_]*$';

/** Words of the expression language, which nothing that an expression names may be called. */
export const KEYWORDS: ReadonlySet<string> = new Set([
  'and',
  'or',
  'not',
  'in',
  'if',
  'else',
  'for',
  'true',
  'false',
  'null',
]);

type Builder<Example> = (description: string, example: Example, more?: Schema) => Schema;

function builder<Example>(base: Schema): Builder<Example> {
  return (description, example, more) => ({ ...base, description, examples: [example], ...more });
}

/** Builds schemas that have a description and an example, which editors and help lines show. */
export const schema = {
  text: builder<string>({ type: 'string' }),
  name: builder<string>({ type: 'string', role: 'name' }),
  number: builder<number>({ type: 'number' }),
  integer: builder<number>({ type: 'integer' }),
  boolean: builder<boolean>({ type: 'boolean' }),
  expression: builder<string | number | boolean>({ role: 'expression' }),
  any: builder<unknown>({ role: 'any' }),
  steps: builder<unknown[]>({ type: 'array', items: { role: 'step' } }),

  /** A list; one item alone is accepted too. */
  list(description: string, example: unknown[], items: Schema, more?: Schema): Schema {
    return { type: 'array', description, examples: [example], items, ...more };
  },

  /** A mapping with these keys and no others. */
  object(properties: Record<string, Schema>, required: readonly string[] = [], more?: Schema): Schema {
    return { type: 'object', properties, required, additionalProperties: false, ...more };
  },

  /** A mapping from ids that the author chooses. */
  byId(description: string, example: Record<string, unknown>, values: Schema, more?: Schema): Schema {
    const propertyNames = { pattern: ID_PATTERN };
    return { type: 'object', description, examples: [example], propertyNames, additionalProperties: values, ...more };
  },

  /** `text`, `do` and one exit, besides these keys. */
  block(properties: Record<string, Schema> = {}, required: readonly string[] = [], more?: Schema): Schema {
    return schema.object({ ...properties, ...blockKeys, ...(properties.done && { done: properties.done }) }, required, {
      role: 'block',
      ...more,
    });
  },
};

/** A list of entries written as `{ rosehip: 2, honey: 1 }`. */
export const COUNTS: Schema = {
  type: 'object',
  additionalProperties: schema.integer('How many times the list has this entry.', 2, { minimum: 0, maximum: 10_000 }),
};

export const EXITS = ['goto', 'draw', 'again', 'end', 'done'] as const;

export const blockKeys = {
  text: schema.text('Shown first. `${...}` is replaced by the value of an expression.', 'You have ${gold} coins.'),
  do: schema.steps('Steps, which run in order after the text.', ['gold += 1']),
  goto: schema.list(
    'The scene to leave for, or several to play in turn.',
    ['cellar'],
    schema.name('A scene.', 'cellar'),
    {
      minItems: 1,
    },
  ),
  clear: schema.boolean('Beside `goto`: drop the scenes that are waiting.', true),
  draw: schema.name('Leave for a random event of this deck.', 'weather'),
  again: schema.any(
    'Put a prompt again, without its text and steps: `true` for this one, or the id of a scene or choice around it.',
    true,
    { forms: [{ type: 'string', role: 'name', examples: [true] }, { type: 'boolean' }] },
  ),
  end: schema.name('End the game with this ending.', 'victory'),
  done: schema.boolean('Finish here, as if there were no exit and no `next`.', true, { isExit: true }),
};

/** The schema of the value under `key`, if the key is allowed and described. */
export function schemaOfKey(parent: Schema, key: string): Schema | undefined {
  if (parent.properties && Object.hasOwn(parent.properties, key)) return parent.properties[key];
  return typeof parent.additionalProperties === 'object' ? parent.additionalProperties : undefined;
}
