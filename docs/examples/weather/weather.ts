import { definePlugin, definePrompt, defineSection, defineState, defineStep, schema } from 'turnwright';
import type { Compiler, Node, Play, Text } from 'turnwright';

interface Sky {
  id: string;
  name: string;
  text: Text;
  /** The skies that can follow this one, and how likely each is. */
  next: string[];
  weights: number[];
}

const skySchema = schema.object(
  {
    name: schema.text('What the player calls it.', 'Rain'),
    text: schema.text('Shown on each day that has this sky.', 'It pours.'),
    next: schema.byId(
      'The skies that can follow it, each with a weight.',
      { sun: 1, rain: 2 },
      { type: 'number', exclusiveMinimum: 0 },
      { minProperties: 1 },
    ),
  },
  ['name', 'text', 'next'],
);

function readSky(node: Node, known: string[], compiler: Compiler): Sky {
  const next = node.get('next').values();
  for (const each of next.filter(({ name }) => !known.includes(name))) {
    const help = compiler.suggest(each.name, known, 'Add it under `weather`.');
    compiler.error('unknown-sky', each.head, `There is no sky called \`${each.name}\`.`, help);
  }
  return {
    id: node.name,
    name: node.get('name').text,
    text: compiler.text(node.get('text')),
    next: next.map(({ name }) => name),
    weights: next.map(({ number }) => number ?? 1),
  };
}

const weather = defineSection({
  key: 'weather',
  schema: schema.byId('The skies. The game starts under the first.', { sun: { name: 'Sunshine' } }, skySchema),
  compile(node, compiler) {
    const known = [...node.pairs.keys()];
    return new Map(node.values().map((each) => [each.name, readSky(each, known, compiler)]));
  },
});

const state = defineState<{ today: string | null }>({
  id: 'weather',
  start: () => ({ today: null }),
  schema: { type: 'object', required: ['today'], properties: { today: { type: ['string', 'null'] } } },
  restore(data, loading) {
    if (data.today === null || loading.section(weather).has(data.today)) return data;
    loading.warn('The sky of this save is gone, so the weather starts afresh.', 'Put it back to keep it.');
    return { today: null };
  },
});

/** Gives the function that brings the next day, and tells what sky it has. */
function compileDawn(at: Node, compiler: Compiler): (play: Play) => string {
  const skies = compiler.section(weather);
  const [first] = skies.keys();
  if (!first) compiler.error('no-weather', at.head, 'This needs weather.', 'Add a sky under `weather`.');
  const day = compiler.variable('day');
  return (play) => {
    const data = state.of(play);
    const before = data.today === null ? undefined : skies.get(data.today);
    data.today = before ? before.next[play.dice.weighted(before.weights)] : first;
    day.set(play, day.get(play) + 1);
    skies.get(data.today)?.text.show(play);
    return data.today;
  };
}

const passDays = defineStep({
  key: 'pass_days',
  schema: schema.object({ pass_days: schema.expression('Lets this many days go by.', 1) }),
  compile(node, compiler) {
    const count = compiler.expression(node.get('pass_days'), 'number');
    const dawn = compileDawn(node, compiler);
    return (play) => {
      for (let left = count(play); left >= 1; left--) {
        play.spend(1, node);
        dawn(play);
      }
    };
  },
});

const forecast = definePrompt({
  key: 'forecast',
  schema: schema.object({ right: schema.block(), wrong: schema.block() }, ['right', 'wrong'], {
    description: "Asks for tomorrow's sky, lets the day come, and runs `right` or `wrong`.",
  }),
  compile(node, compiler) {
    const dawn = compileDawn(node, compiler);
    const [right, wrong] = ['right', 'wrong'].map((id) =>
      compiler.block(node.get(id), { answer: { id, label: `A ${id} forecast`, conditional: false } }),
    );
    const options = [...compiler.section(weather).values()].map(({ id, name }) => ({
      id,
      enabled: true,
      label: () => name,
      take: (play: Play) => (dawn(play) === id ? right(play) : wrong(play)),
    }));
    return () => ({ type: 'choice', options });
  },
});

export default definePlugin({ id: 'weather', sections: [weather], steps: [passDays], prompts: [forecast], state });
