import { fillTemplate, UsageError } from '@turnwright/engine';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { displayPath } from '../host/disk-source';
import { requirePack } from '../host/load';
import { unknownFlag } from './arguments';
import { isPack, writeDraft, type Draft } from './draft';
import { headerFromFolder } from './header';
import { commandFor, finish, refuseIfTaken, write, type Job } from './job';
import { checkedId, idFrom } from './names';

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

function idOf({ what, flags, fields }: Job): string {
  for (const name of fields.keys()) if (name !== 'name') throw unknownFlag(name, what, ['id', 'name']);
  return checkedId(flags.id ?? idFrom(fields.get('name') ?? '', 'plugin') ?? 'lucky', what);
}

/** A plugin is loaded from the disk, so the game is tried in a folder of its own. Only the code above runs. */
async function finishGame(job: Job, draft: Draft): Promise<number> {
  const trial = mkdtempSync(join(tmpdir(), 'turnwright-'));
  try {
    writeDraft(trial, draft);
    const { pack } = await requirePack(trial, { allowPlugins: true });
    return await finish(job, draft, [`Play it: ${commandFor(job, 'play')}`], { pack, diagnostics: [] });
  } finally {
    rmSync(trial, { recursive: true, force: true });
  }
}

/** In a pack, writes the plugin alone and says how to list it. Elsewhere, starts a game that uses it. */
export async function newPlugin(given: Job): Promise<number> {
  const job = { ...given, flags: { ...given.flags, allowPlugins: true } };
  const id = idOf(job);
  const draft = new Map([[`${id}.ts`, source(id)]]);
  refuseIfTaken(job, draft, `Give the plugin another id, as in \`--id ${id}_2\`.`);
  if (isPack(job.folder)) {
    return write(job, draft, [
      `List it in ${displayPath(join(job.folder, 'pack.yaml'))}, beside any plugins that are there:`,
      '',
      'plugins:',
      `  - ./${id}.ts`,
      '',
      `Then check it: ${commandFor(job, 'validate')}`,
    ]);
  }
  if (job.flags.extends !== undefined) {
    const help = `Start the mod first, with \`${commandFor(given, 'new mod')} --extends ${job.flags.extends}\`.`;
    throw new UsageError(`${displayPath(job.folder)} is not a pack yet.`, help);
  }
  return finishGame(job, draft.set('pack.yaml', fillTemplate(game(id), headerFromFolder(job.folder))));
}
