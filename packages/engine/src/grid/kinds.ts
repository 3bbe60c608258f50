import { colorSchema, schema, type KindDefinition, type Schema } from '../plugin-api';
import { DIRECTIONS } from './geometry';

export const IDLE_STYLES = ['wander', 'drift', 'patrol', 'rest'] as const;
export const PURSUITS = ['chase', 'hunt', 'flee'] as const;

const pieceIds = (description: string, example: string[]): Schema =>
  schema.list(description, example, schema.name('A piece.', example[0]!));

const moves = schema.object(
  {
    style: schema.name(
      '`wander` steps at random, `drift` keeps on until it is stopped, `patrol` goes to and fro, `chase` heads straight for the player, `hunt` finds its way round walls, and `flee` runs away.',
      'chase',
      { enum: [...IDLE_STYLES, ...PURSUITS] },
    ),
    speed: schema.expression('Its steps for each move of the player; 1 if not given.', 0.5),
    range: schema.expression('It chases, hunts or flees only within this many cells of the player.', 4),
    otherwise: schema.name('What it does out of `range`; `wander` if not given.', 'rest', { enum: IDLE_STYLES }),
    heading: schema.name('The way that it first drifts or patrols.', 'east', { enum: DIRECTIONS.map(({ id }) => id) }),
    stops_within: schema.expression('It stands still while the player is within this many cells.', 1),
    crosses: pieceIds('Pieces that do not block it.', ['water']),
    avoids: pieceIds('Pieces that it keeps off, though they do not block the way.', ['door']),
  },
  ['style'],
  { description: 'How it moves. Without this it stays where it is.', examples: ['wander'], shorthand: 'style' },
);

export const piecesKind: KindDefinition = {
  description: 'Something that stands on a map: a wall, a thing to pick up, a creature.',
  fields: {
    name: schema.text('What the legend calls it; its id if not given.', 'Key', { default: '' }),
    symbol: schema.name('The character that stands for it in layouts. `@` is the player and `.` open ground.', 'k', {
      minLength: 1,
      maxLength: 1,
    }),
  },
  keys: {
    glyph: schema.text('What a screen with Unicode draws for it, up to two columns wide.', '[]', {
      minLength: 1,
      maxLength: 8,
    }),
    color: colorSchema('The colour of its glyph.'),
    background: colorSchema('The colour behind its glyph.'),
    image: schema.name('The id of an image that the web page draws as its tile. It needs the plugin `stage`.', 'key', {
      entryOf: 'images',
    }),
    hidden: schema.boolean('It looks like open ground until the player meets it or is taken to it.', true),
    blocks: schema.expression('Whether it blocks the way: true, or a condition.', 'keys == 0'),
    reason: schema.text('What the player is told while it blocks the way.', 'The door is locked.'),
    goal: schema.boolean('The walk ends here. A map where it cannot be reached is an error.', true),
    pickup: schema.boolean('It is gone once met, and one that cannot be reached gets a warning.', true),
    once: schema.boolean('Whether it is gone once met. If not given, only a pickup is.', true),
    description: schema.text('What it does, in a few words, for the legend.', 'opens a door'),
    hostile: schema.expression(
      'Whether the map marks where it can reach, and travel stops there: true, or a condition.',
      true,
    ),
    landmark: schema.boolean('The screen points to the nearest one while that is out of view.', true),
    moves,
    meet: schema.block({}, [], {
      description: 'What happens when the player meets it. When a scene that it leads to finishes, the walk goes on.',
      examples: [{ text: 'You find a key.', do: ['keys += 1'] }],
    }),
  },
};

const scatter = schema.object(
  {
    count: schema.expression('How many are put on free cells when the map is entered.', 3),
    chance: schema.expression('The probability, from 0 to 1, that one more turns up after each move.', 0.05),
    max: schema.expression('No more turn up while the map has this many.', 6),
    distance: schema.expression('The fewest cells between the player and one that turns up; 1 if not given.', 4),
  },
  [],
  { shorthand: 'count' },
);

export const mapsKind: KindDefinition = {
  description: 'A place to walk in, drawn in characters.',
  fields: {
    name: schema.text('The title above the map.', 'The Cellar'),
    layout: schema.name(
      'The drawing: write `|`, then the rows. `@` is the start, `.` open ground, and any other character the symbol of a piece.',
      '@..\n...\n',
    ),
  },
  keys: {
    scatter: schema.byId('Pieces that turn up at random places, by id.', { coin: { count: 3, chance: 0.05 } }, scatter),
    remember: schema.boolean('Entering it again finds it as it was left, and not as it was drawn.', true),
  },
};
