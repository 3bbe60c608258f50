import type { Draft } from './draft';
import { withHeader, type Header } from './header';

const source = (
  id: string,
): string => `// A die that never shows the same face twice running. It adds a step, a function and saved state.
// Turnwright checks and compiles this file by itself: there is nothing to install or build.
import { defineFunction, definePlugin, defineState, defineStep, schema, types } from 'turnwright';

// State is plain JSON. It is saved, loaded and undone with the game.
const memory = defineState({
  id: '${id}',
  start: () => ({ last: 0 }),
  schema: { type: 'object', properties: { last: { type: 'integer' } }, required: ['last'] },
});

// In a list of steps:  - ${id}_roll: face
const roll = defineStep({
  key: '${id}_roll',
  // Content is checked against this, and editors show the descriptions.
  schema: schema.object(
    {
      ${id}_roll: schema.name('Rolls the die into this variable.', 'face'),
      sides: schema.integer('How many sides the die has; 6 if not given.', 20, { minimum: 2, maximum: 1000 }),
    },
    ['${id}_roll'],
  ),
  // This runs once, when the pack loads. The function that it returns runs in play.
  compile(node, compiler) {
    const variable = compiler.target(node.get('${id}_roll'), types.number);
    const sides = node.get('sides').number ?? 6;
    return (play) => {
      const state = memory.of(play);
      const faces = Array.from({ length: sides }, (_, index) => index + 1).filter((face) => face !== state.last);
      // Take chance only from play.dice, so that replays and exact odds keep working.
      state.last = faces[play.dice.int(faces.length)]!;
      variable.set(play, state.last);
    };
  },
});

// In any expression:  ${id}_last()
const last = defineFunction({
  name: '${id}_last',
  parameters: [],
  returns: 'number',
  compile: () => (play) => memory.of(play).last,
});

export default definePlugin({ id: '${id}', state: memory, steps: [roll], functions: [last] });
`;

const game = (
  id: string,
): string => `# A small game that uses the plugin. Its commands need --allow-plugins, because a plugin is code.
format: 1
id: {{id}}
title: {{title}}
start: table
plugins:
  - ./${id}.ts

variables:
  face: 0

scenes:
  table:
    text: Roll a six to win. This die never shows the same face twice running.
    choices:
      roll:
        label: Roll
        do:
          # This step and the function in the next line come from ${id}.ts.
          - ${id}_roll: face
          - say: You roll a \${${id}_last()}.
        again: true
      stop:
        label: Give up
        end: gave_up

endings:
  six:
    when: face == 6
    result: win
    text: A six!
  gave_up:
    result: lose
    text: You put the die back in its box.
`;

/** A plugin's file; and given a header, a game that uses it. */
export function pluginDraft(id: string, header?: Header): Draft {
  const draft = new Map([[`${id}.ts`, source(id)]]);
  return header ? draft.set('pack.yaml', withHeader(game(id), header)) : draft;
}
