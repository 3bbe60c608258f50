import { blockKeys, schema, type Schema } from '../schema/schema';
import { orVarying, withVaryingText } from '../schema/varying';
import type { PromptDefinition } from './plugin';

const { text, name, number, integer, boolean, expression, any, list, object, byId, block } = schema;

/** The keys that only pack.yaml has. */
export const headerKeys = {
  format: integer('The version of the content format.', 1, { enum: [1] }),
  id: name('The id of the pack: the lower-case letters a to z, digits, - and _.', 'my-game', {
    pattern: '^[a-z0-9_-]+$',
  }),
  title: text('The name that players see.', 'My Game', { minLength: 1 }),
  version: text('The version of the pack, which saves record.', '1.0.0'),
  description: text('A sentence or two for the menu.', 'Three wins make a fortune.'),
  authors: list('Who made the pack.', ['Your Name'], text('One author.', 'Your Name')),
  license: text('The terms that the pack is shared under.', 'MIT'),
  key: name(
    "What players' saves and scores are kept under, whatever else changes: up to 100 letters from a to z, digits, _ . and -.",
    'my-game-k3x9q2',
    { pattern: '^[\\w.-]{1,100}$' },
  ),
  start: name('The first scene. A mod needs none.', 'hall'),
  extends: list(
    'Makes this pack a mod of a game, or of several mods of one game.',
    ['../my-game'],
    name("A bundled pack's id, or a relative path.", '../my-game'),
    { minItems: 1 },
  ),
  plugins: list(
    'Plugins that the pack needs.',
    ['grid'],
    name('`grid`, `stage`, or the path of a .ts or .js file in the pack.', './weather.ts'),
  ),
  markup: boolean('The text of this pack may hold *italic*, **bold** and [coloured]{good} words.', true),
  language: name("The language that the text is written in: `en`, or in a mod its base's, if not given.", 'de'),
};

const reference = {
  of: name('It holds one entry of this kind.', 'items'),
  list: name('It holds a list of `number`, `text`, `boolean` or entries of this kind.', 'items'),
};

/** The long form of a variable or a piece of state. */
export const variableSchema = object({
  start: any('The starting value, which gives the type.', 0),
  min: expression('Assignments never take it below this number or expression.', 0),
  max: expression('Assignments never take it above this number or expression.', 100),
  ...reference,
  remember: any(
    "Each new game starts it as the player's last game left it: at its end with `true`, and at any prompt with `now`. Only for a variable.",
    true,
    { forms: [{ type: 'string', role: 'name', enum: ['now', 'true', 'false'] }, { type: 'boolean' }] },
  ),
  description: text('What it is for.', 'Coins in the purse'),
});

export const VALUE_TYPES = ['string', 'number', 'integer', 'boolean'];

const takes = byId(
  'Its parameters in order, each with its type: `number`, `boolean`, `text`, a kind, a group, or `{ list: type }`.',
  { amount: 'number' },
  any('The type of the parameter.', 'number'),
);

/** The long form of a formula. */
export const formulaSchema = object(
  {
    takes,
    value: expression('The expression, without dice.', 'max(1, amount - 2)'),
    description: text('What it works out.', 'The damage that gets through'),
  },
  ['value'],
);

export const routineSchema = block({ takes, description: text('What it does.', 'Mends the player') });

export const fieldSchema = object({
  type: name('The type of its value. A `routine` is a list of steps.', 'integer', {
    enum: [...VALUE_TYPES, 'routine'],
  }),
  ...reference,
  live: boolean('Entries give an expression, or text with `${...}`, which is worked out at each reading.', true),
  takes,
  default: any('Its value where an entry gives none. Without one the field is required.', 1),
  description: text('What it means; editors show this.', 'Price in coins'),
  examples: list('Values that editors and help lines offer.', [10], any('One example.', 10)),
  enum: list('The only values allowed.', ['small', 'large'], any('One allowed value.', 'small'), { minItems: 1 }),
  minimum: number('The least value allowed.', 1),
  maximum: number('The greatest value allowed.', 100),
  exclusiveMinimum: number('Values must be above this.', 0),
  exclusiveMaximum: number('Values must be below this.', 1),
  multipleOf: number('Values must be a multiple of this.', 5, { exclusiveMinimum: 0 }),
  minLength: integer('The fewest characters allowed.', 1, { minimum: 0 }),
  maxLength: integer('The most characters allowed.', 30, { minimum: 0 }),
});

const variables = (description: string): Schema => byId(description, { gold: 10 }, { role: 'variable' });

/** The keys that every entry may have besides its fields and state. */
export const entryKeys = {
  extends: name('Another entry of this kind, whose keys this one starts from.', 'other_entry'),
  abstract: boolean('It exists only to be extended: it may lack required fields, and is in no list.', true),
};

/** The prompts that a choice may have in place of its exit. */
export const NESTED_PROMPTS: readonly string[] = ['choices', 'ask'];

/** These prompts, and the keys that go beside one. A prompt's own schema is applied when it is compiled. */
export function promptKeys(prompts: Iterable<Pick<PromptDefinition, 'key' | 'schema'>>): Record<string, Schema> {
  const own = [...prompts].map(
    ({ key, schema }) => [key, any(schema.description ?? '', schema.examples?.[0], { prompt: key })] as const,
  );
  const next = list(
    'Beside a prompt: where every answer goes that finishes without an exit.',
    ['square'],
    name('A scene.', 'square'),
    { minItems: 1 },
  );
  return { question: text('Shown with the prompt.', 'Which way?'), next, ...Object.fromEntries(own) };
}

/** What a scene is checked against depends on the prompts that the pack's plugins add. */
export function sceneSchemas(prompts: Iterable<PromptDefinition>): Record<'scene' | 'event' | 'hook', Schema> {
  const keys = {
    ...promptKeys(prompts),
    variables: variables('Variables of this scene and those inside it. They last the whole game.'),
    scenes: byId(
      'Scenes of its own, whose full ids are `parent.child`.',
      { stairs: { text: 'Steps lead down.' } },
      { role: 'scene' },
    ),
  };
  const eventKeys = {
    deck: name('The deck that it is drawn from.', 'weather'),
    when: expression('It is drawn only while this holds.', 'day > 3'),
    once: boolean('It is drawn at most once in a game.', true),
    chance: expression('Its exact probability, from 0 to 1.', 0.05),
    weight: expression('Its share of what the chances leave; 1 if not given.', 2),
    sorts_as: name('The id that gives it its place in the deck, so that a new id changes no seeded game.', 'rain'),
  };
  const hookKeys = {
    before: list('The scenes and events that it runs before.', ['hall'], name('A full id.', 'hall'), { minItems: 1 }),
    when: expression('It runs only while this holds.', 'day > 3'),
    once: boolean('It runs at most once in a game.', true),
    order: number('Hooks with a lower order run first, and those with the same by id; 0 if not given.', 10),
  };
  return {
    scene: withVaryingText(block(keys)),
    event: withVaryingText(block({ ...eventKeys, ...keys }, ['deck'])),
    hook: withVaryingText(block({ ...hookKeys, ...keys }, ['before'])),
  };
}

const trigger = object(
  {
    when: expression('Tried just before every prompt, ahead of the endings.', 'shells >= 2'),
    once: boolean('It runs at most once in a game.', true),
    text: blockKeys.text,
    do: blockKeys.do,
    end: blockKeys.end,
  },
  ['when'],
);

const kind = object({
  description: text('What this kind of thing is.', 'Things to carry'),
  fields: byId('The constants of each entry.', { cost: { type: 'integer' } }, { role: 'field' }),
  state: variables('What play may change, for each entry. Written like variables.'),
});

const group = object(
  { of: name('The kind of its members.', 'pets'), state: variables('What each member has of its own.') },
  ['of'],
);

const ending = object(
  {
    result: name('How the game came out.', 'win', { enum: ['win', 'lose', 'neutral'] }),
    text: text('The last words of the game.', 'You made it home.'),
    do: schema.steps('Steps that run after the text and before the score, such as to remember the game.', [
      'wins += 1',
    ]),
    when: expression('Tried just before every prompt; the first ending that holds ends the game.', 'life <= 0'),
    score: expression('The score of a game that ends this way.', 'gold'),
    title: text('What the ending screen and the best scores call it.', 'Home by ${hour}'),
    score_label: text('What the score is, in place of the word "Score".', 'Savings'),
    score_text: text('How the score is written.', '${money(gold)}'),
  },
  ['result', 'text'],
);

const pool = list('The lines, of which one is shown.', ['It rains.'], text('One line.', 'It rains.'), { minItems: 1 });
const renames: Schema = { type: 'object', additionalProperties: name('The id that it has now.', 'new_id') };

/** The sections that the engine itself reads. */
export const coreSections = {
  variables: variables('Values that play changes. The starting value gives the type.'),
  formulas: byId(
    'Named expressions, without dice. One with `takes` and a `value` is called like a function.',
    { rich: 'gold >= 100' },
    expression('An expression.', 'gold >= 100'),
  ),
  routines: byId(
    'Steps that are called by name, as in `- heal(5)`.',
    { heal: { takes: { amount: 'number' }, do: ['life += amount'] } },
    { ...routineSchema, type: undefined },
  ),
  kinds: byId(
    "Kinds of thing. Each one's id becomes a section.",
    { items: { fields: { name: { type: 'string' } } } },
    kind,
  ),
  groups: byId('Groups of individuals. A group starts empty.', { home: { of: 'pets' } }, group),
  scenes: byId('The scenes of the game.', { hall: { text: 'A hall.', goto: 'cellar' } }, { role: 'scene' }),
  events: byId(
    'Scenes that `draw` picks at random from a deck.',
    { rain: { deck: 'weather', text: 'It rains.' } },
    { role: 'scene' },
  ),
  hooks: byId(
    'Scenes that run each time that play enters another, before its text.',
    { weather: { before: 'hall', text: 'It rains.' } },
    { role: 'scene' },
  ),
  triggers: byId(
    'Text and steps that run before a prompt, whenever their condition holds.',
    { rich: { when: 'gold >= 100', once: true, text: 'You are rich.' } },
    trigger,
  ),
  messages: byId('Pools of lines. Pools with the same id are joined.', { rain: ['It rains.'] }, orVarying(pool)),
  endings: byId('The ways in which the game ends.', { home: { result: 'win', text: 'You made it home.' } }, ending),
  renamed: byId(
    'Old ids with their new ones, which lets older saves find their way.',
    { scenes: { old_id: 'new_id' } },
    renames,
  ),
};

export const patchSchema = any(
  "A mod's changes to the packs before it: mappings merge, lists are replaced, and `null` removes.",
  {
    variables: { gold: 50 },
  },
);
