import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Game, showContent } from 'turnwright';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { folderWith, ROOT } from '../../support/cli';
import { inProcess } from '../../support/in-process';
import { bundled, dedent, DONE, HEADER, packOf, someAnswer } from '../../support/packs';

const FILES = {
  'base/pack.yaml': `${HEADER}${DONE}`,
  'base/pets.yaml': dedent(`
    kinds:
      pets:
        fields:
          name: { type: string }
          cost: { type: integer }
          tame: { type: boolean, default: yes }
        state: { hunger: 2 }
    pets:
      cat: { name: 007, cost: 5 }
      dog: { name: Dog, cost: 6 }
  `),
  'base/story.yaml': dedent(`
    scenes:
      hall:
        text: "Two\\nlines \\e[31m"
        goto: stairs
        scenes:
          stairs:
            choices:
              cat: { label: No, end: done }
    messages: { hall: One. }
  `),
  'mod/pack.yaml': dedent(`
    format: 1
    id: mod
    title: Mod
    extends: ../base
    pets:
      kitten: { extends: cat, tame: no }
    patch:
      pets:
        cat: { cost: "8" }
        dog: null
    messages: { hall: Two. }
  `),
};

const shown = async (id?: string) => showContent(await packOf(FILES, {}, 'mod'), { id }).replace(/ +#/g, ' #');

test('each value has its file and line, after patches and inheritance', async () => {
  expect(await shown('kitten')).toBe(
    dedent(`
      pets:
        kitten:
          extends: cat # mod/pack.yaml:6
          name: "007" # base/pets.yaml:9 (inherited)
          cost: 8 # mod/pack.yaml:9 (inherited)
          tame: false # mod/pack.yaml:6
          hunger: 2 # base/pets.yaml:7 (default)
    `),
  );
  expect(await shown('cat.tame')).toContain('tame: true # base/pets.yaml:6 (default)');
  expect(await shown('start')).toBe('start: hall # base/pack.yaml:4\n');
  expect(await shown('messages')).toContain('- One. # base/story.yaml:9\n    - Two. # mod/pack.yaml:11');
});

test.each([
  ['pets', (data: any) => Object.keys(data.pets), ['cat', 'kitten']],
  ['pets.cat', (data: any) => Object.keys(data.pets), ['cat']],
  ['hall', Object.keys, ['scenes', 'messages']],
  ['hall.stairs', (data: any) => Object.keys(data.scenes.hall), ['scenes']],
  ['stairs.cat.end', (data: any) => data.scenes.hall.scenes.stairs.choices, { cat: { end: 'done' } }],
  ['events', (data: any) => data, { events: {} }],
])('the id %s selects its part', async (id, part, expected) => {
  expect(part(parse(await shown(id)))).toEqual(expected);
});

test.each([
  ['kiten', 'Did you mean `kitten`?'],
  ['pets.cta', 'Did you mean `pets.cat`?'],
  ['hall.stiars', 'Did you mean `hall.stairs`?'],
  ['pets.dog', '`pets` has `cat` and `kitten`.'],
  ['constructor', 'Give an id, or a section'],
])('the id %s gets help', async (id, help) => {
  await expect(shown(id)).rejects.toMatchObject({ name: 'UsageError', help: expect.stringContaining(help) });
});

test('nothing in the output steers a terminal', async () => {
  expect(await shown()).toContain('text: "Two\\nlines \\u001b[31m"');
});

test.each(readdirSync(join(ROOT, 'content')))('what is shown of %s is a pack that plays the same', async (id) => {
  const pack = await bundled(id);
  const plugins = `plugins: [${pack.vocabulary.plugins.flatMap(({ plugin, at }) => (at ? plugin.id : []))}]\n`;
  const header = `format: 1\nid: copy\ntitle: Copy\nmarkup: ${id.startsWith('zoo')}\n${plugins}`;
  // A base's playthroughs may name what its mod removed.
  const content = showContent(pack).replace(/^tests:\n(?: .*\n|\n)*/m, '');
  const [original, copy] = [pack, await packOf({ 'pack.yaml': header + content })].map((each) => {
    const game = Game.start(each, { seed: 3 });
    const views = [game.view()];
    while (views.length < 40 && !game.view().ending) views.push(game.answer(someAnswer(game.view(), views.length)));
    return views;
  });
  expect(copy).toEqual(original);
});

test('the command takes mods, and an unknown id is a wrong call', async () => {
  const cwd = folderWith({
    'm/pack.yaml': 'format: 1\nid: m\ntitle: M\nextends: zoo\npatch: { animals: { tiger: { cost: 7 } } }',
  });
  const { stdout } = await inProcess(['show', 'zoo', 'tiger', '--with', 'm'], { cwd });
  expect(stdout).toMatch(/cost: 7 +# m\/pack.yaml:5\n/);
  expect(stdout).toMatch(/name: Tiger +# content\/zoo\/animals.yaml:\d+\n/);
  expect(await inProcess(['show', 'zoo', 'tigre'], { cwd })).toMatchObject({ status: 2, stdout: '' });
});
