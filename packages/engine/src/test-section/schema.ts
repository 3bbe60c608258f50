import { schema, type Schema } from '../schema/schema';

function bounds(description: string, example: { min?: number; max?: number }, value: Schema): Schema {
  const sample = example.min ?? example.max;
  const key = (words: string): Schema => ({
    ...value,
    description: `${words}${value.maximum === 1 ? '; 0.8 is 80%' : ''}.`,
    examples: [sample],
  });
  return schema.object(
    {
      min: key('The least that passes'),
      max: key('The most that passes'),
      exactly: key('The one value that passes'),
    },
    [],
    { description, examples: [example], minProperties: 1 },
  );
}

const COUNT: Schema = { type: 'integer', minimum: 0 };
const PROBABILITY: Schema = { type: 'number', minimum: 0, maximum: 1 };

const names = (description: string, example: string): Schema =>
  schema.list(description, [example], schema.name('An id.', example), { minItems: 1 });
const texts = (description: string, example: string): Schema =>
  schema.list(description, [example], schema.text('A piece of text.', example, { minLength: 1 }), { minItems: 1 });
const answers = (description: string): Schema =>
  schema.list(description, ['heads'], schema.text("A choice's id or number, or what to type.", 'heads'), {
    minItems: 1,
  });
const conditions = (description: string): Schema =>
  schema.list(description, ['gold >= 0'], schema.expression('A condition.', 'gold >= 0'), { minItems: 1 });

const until = schema.object(
  {
    expect: conditions('Until these conditions hold.'),
    at: schema.name("Until this scene's prompt is open.", 'cellar'),
    ending: schema.name('Until the game has this ending.', 'victory'),
    offers: names('Until these choices are enabled.', 'sell'),
  },
  [],
  {
    shorthand: 'expect',
    minProperties: 1,
    description: 'Gives the answer over and over, until this condition holds.',
    examples: ['foe_hp <= 0'],
  },
);

const step = schema.object(
  {
    event: names('The next draw from its deck gives this event.', 'storm'),
    roll: schema.list(
      'What the next rolls of the dice give.',
      [6],
      schema.name('A whole number, `lowest` or `highest`; for `chance`, `yes` or `no`.', 'highest'),
      { minItems: 1 },
    ),
    answer: answers('What the player answers, in order.'),
    until,
    refuse: answers('Answers that the game must refuse. `shows` then reads the reason too.'),
    at: schema.name('The scene whose prompt must be open.', 'cellar'),
    ending: schema.name('The ending that the game must have reached.', 'victory'),
    score: {
      ...bounds('The score that the game must have ended with.', { min: 100 }, { type: 'number' }),
      shorthand: 'exactly',
    },
    expect: conditions('Conditions that must hold now.'),
    shows: texts('Text that must be in the story since the last answers, the prompt or a panel.', 'You win'),
    does_not_show: texts('Text that must be in none of them.', 'You lose'),
    shows_message: names('Pools of messages that must have given a line since the last answers.', 'greeting'),
    offers: names('Choices that must be there and enabled.', 'heads'),
    does_not_offer: names('Choices that must be hidden or not enabled.', 'flee'),
  },
  [],
  { shorthand: 'answer', minProperties: 1, description: 'One step.', examples: [{ answer: 'heads' }] },
);

const everyGame = {
  always: conditions('Conditions that must hold at every prompt and at the end.'),
  choices: bounds('How many choices every prompt shows. An `ask` shows none.', { min: 2, max: 9 }, COUNT),
  turns: bounds('How many answers every game takes.', { min: 4 }, COUNT),
  endings: names('Every game must end in one of these.', 'victory'),
  reaches: names('Endings that some game must reach.', 'victory'),
  ending_odds: schema.byId(
    'The chance of each ending.',
    { victory: { min: 0.1 } },
    bounds('The chance of this ending, from 0 to 1.', { min: 0.1 }, PROBABILITY),
    { minProperties: 1 },
  ),
  average_turns: bounds('How many answers a game takes on average.', { max: 20 }, { type: 'number', minimum: 0 }),
};

const sees = schema.name('What best play and the smart bot know: only what was `shown` if not given.', 'all', {
  enum: ['shown', 'all'],
});

const solve = schema.object(
  {
    ...everyGame,
    sees,
    best_win: bounds('The chance of a win with the best play, from 0 to 1.', { min: 0.8 }, PROBABILITY),
    random_win: bounds('The chance of a win with random play, from 0 to 1.', { min: 0.1, max: 0.5 }, PROBABILITY),
    max_states: schema.integer('Give up past this many states; 1,000,000 if not given.', 100_000, { minimum: 1 }),
    or_simulate: schema.integer('If the game cannot be solved, check this many random games instead.', 2000, {
      minimum: 1,
    }),
  },
  [],
  { description: 'Checks every possible game, with exact odds.', examples: [{ best_win: { min: 0.8 } }] },
);

const simulate = schema.object(
  {
    runs: schema.integer('How many games to play; 1,000 if not given.', 200, { minimum: 1 }),
    bot: schema.name('Who plays; `random` if not given.', 'smart', { enum: ['random', 'explore', 'smart'] }),
    sees,
    max_turns: schema.integer('Stop a game after this many answers; 1,000 if not given.', 100, { minimum: 1 }),
    ...everyGame,
    win: bounds('The share of the games that are won, from 0 to 1.', { min: 0.7 }, PROBABILITY),
  },
  [],
  { description: 'Checks games that a bot plays.', examples: [{ runs: 200, always: ['gold >= 0'] }] },
);

const walkthrough = schema.object(
  { to: names('Endings that must each be reached; any win if not given.', 'victory') },
  [],
  {
    shorthand: 'to',
    description: 'Searches for a real game that comes to an ending, in a game of any size.',
    examples: [{ to: 'victory' }],
  },
);

const test = schema.object(
  {
    name: schema.text('What the test shows, in your own words.', 'Walking away ends the game', { minLength: 1 }),
    rule: schema.boolean('Makes it a rule for all content: mods are held to it too.', true),
    start: schema.name('The scene to begin at, by its full id.', 'cellar'),
    each_event: schema.name('Runs the test once for each event of this deck, beginning at that event.', 'monsters'),
    set: {
      type: 'object',
      description: 'Other starting values, by the full id of a variable.',
      examples: [{ gold: 100 }],
      additionalProperties: schema.any('The value to start with.', 100),
    },
    goal: schema.expression('A game is won, and stops, when this holds. Any other end is a loss.', 'fight.won'),
    try: {
      type: 'object',
      description: 'The only answers to give at an `ask`, by the full id of its scene.',
      examples: [{ gate: ['friend', 'foe'] }],
      additionalProperties: schema.list('What to type there.', ['friend'], schema.text('An answer.', 'friend'), {
        minItems: 1,
      }),
    },
    sees,
    seed: schema.integer('Decides all chance that is not forced; 1 if not given.', 7, {
      minimum: Number.MIN_SAFE_INTEGER,
      maximum: Number.MAX_SAFE_INTEGER,
    }),
    play: schema.list(
      'One game, step by step: what is answered, and what must then be so.',
      [{ answer: 'stop', ending: 'left' }],
      step,
      { minItems: 1 },
    ),
    solve,
    simulate,
    walkthrough,
  },
  ['name'],
  { description: 'One test.', examples: [{ name: 'It can be won', solve: { best_win: { min: 0.5 } } }] },
);

export const testsSchema = schema.list(
  'Playthroughs and balance checks, which `turnwright test` runs.',
  [{ name: 'Walking away ends the game', play: [{ answer: 'stop', ending: 'left' }] }],
  test,
);
