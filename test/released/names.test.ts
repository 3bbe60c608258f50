import { expect, test } from 'vitest';
import { defineFunction, definePlugin, defineSection, defineStep, packSchema, schema } from 'turnwright';
import { DONE, dedent, load, packOf, play } from '../support/packs';

const saying = (key: string) =>
  defineStep({
    key,
    schema: { type: 'object', properties: { [key]: schema.text('A word.', 'word') } },
    compile: (node) => (game) => game.say(`${key} ${node.get(key).text}`),
  });
const listed = (key: string) =>
  defineSection({ key, schema: schema.list('Nails.', [1], { type: 'integer' }), compile: (node) => node.items.length });
const giving = (name: string) => defineFunction({ name, parameters: [], returns: 'number', compile: () => () => 7 });

const older = definePlugin({
  id: 'older',
  sections: ['hooks', 'triggers', 'routines'].map(listed),
  steps: ['first_of', 'step_back', 'cast'].map(saying),
  functions: ['visits', 'shuffle'].map(giving),
});

test.each(['[older]', '[grid, older]', '[older, grid]'])(
  'a plugin keeps the names that it had first: %s',
  async (plugins) => {
    const yaml = dedent(`
    plugins: ${plugins}
    hooks: [1, 2]
    triggers: [3]
    routines: [4]
    scenes:
      hall:
        do:
          - first_of: all
          - step_back: now
          - { cast: off, done: well }
          - say: \${visits()} \${shuffle()}
        end: done
  `);
    const pack = await packOf(yaml + DONE, { plugins: [older] });
    expect(play(pack).text).toEqual(['first_of all', 'step_back now', 'cast off', '7 7', 'Done.']);
    expect((packSchema(pack) as any).properties.hooks.description).toBe('Nails.');
  },
);

test.each(['hooks', 'triggers', 'routines'])('a kind may be called %s', async (kind) => {
  const pack = await packOf(
    `kinds: { ${kind}: { fields: { size: { type: integer } } } }\n${kind}: { big: { size: 9 } }\n` +
      `scenes: { hall: { text: '\${${kind}.big.size}', end: done } }\n${DONE}`,
  );
  expect(play(pack).text).toEqual(['9', 'Done.']);
});

test('a name that the engine had first is still refused', async () => {
  const plugins = [
    definePlugin({ id: 'rival', steps: [saying('say'), saying('teleport')], sections: [listed('scenes')] }),
  ];
  const { diagnostics } = await load(`plugins: [grid, rival]\nscenes: { hall: { end: done } }\n${DONE}`, { plugins });
  expect(diagnostics.map(({ code }) => code)).toEqual(['plugin-conflict', 'plugin-conflict', 'plugin-conflict']);
});
