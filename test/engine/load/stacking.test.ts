import { definePlugin, defineStep, schema } from 'turnwright';
import { describe, expect, test } from 'vitest';
import { dedent, DONE, HEADER, load, packOf, play } from '../../support/packs';

const BASE = `${HEADER}${DONE}${dedent(`
  variables:
    gold: 1
    bag: { list: text, start: [lamp] }
    marks: [1]
    notes: { list: text }
  kinds:
    pets:
      fields:
        legs: { type: integer }
        poison: { type: integer, default: 0 }
        tricks: { list: text, default: [sit] }
      state:
        toys: [ball]
  pets:
    viper: { legs: 0, poison: 5, tricks: [hiss] }
    boa: { extends: viper }
    baby: { extends: boa }
    dog: { legs: 4 }
  messages: { hello: [Hello.] }
  scenes:
    hall:
      text: \${gold} \${bag} \${marks} (\${notes})
      do: { message: hello }
      choices:
        go: { label: Go, goto: room }
        look: { label: Look, text: '\${pets.baby.poison} \${pets.baby.tricks}; \${pets.dog.tricks}; \${pets.dog.toys}', again: true }
    room: { text: Room., end: done }
`)}`;

/** Each mod is its id's body, and extends the base unless it says otherwise. They load in the order given. */
function withMods(mods: Record<string, string>, plugins = []) {
  const files = Object.entries(mods).map(([id, body]) => [
    `${id}/pack.yaml`,
    `format: 1\nid: ${id}\ntitle: Mod\n${body.includes('extends: [') ? '' : 'extends: ../base\n'}${body}\n`,
  ]);
  return load({ 'base/pack.yaml': BASE, ...Object.fromEntries(files) }, { with: Object.keys(mods), plugins }, 'base');
}
async function shown(mods: Record<string, string>, answers: string[] = []) {
  const { pack, diagnostics } = await withMods(mods);
  expect(diagnostics).toEqual([]);
  return play(pack!, answers).text;
}
const hall = (keys: string) => `patch: { scenes: { hall: { ${keys} } } }`;
const pets = (keys: string) => `patch: { pets: { ${keys} } }`;
const looked = async (mods: Record<string, string>) => (await shown(mods, ['look'])).at(-1);

describe('append and prepend', () => {
  test('any number of mods add to a list, in load order', async () => {
    const a = hall('do: { append: [{ say: A. }], prepend: { say: First. } }');
    const b = hall('do: { append: { say: B. } }');
    expect((await shown({ a, b })).slice(1)).toEqual(['First.', 'Hello.', 'A.', 'B.']);
    expect((await shown({ b, a })).slice(1)).toEqual(['First.', 'Hello.', 'B.', 'A.']);
  });

  test('a list that was not there starts empty, and an exit stays', async () => {
    const a = 'patch: { scenes: { room: { do: { append: [{ say: Dust. }] } } } }';
    expect((await shown({ a }, ['go'])).slice(2)).toEqual(['Room.', 'Dust.', 'Done.']);
  });

  test('a `goto` is a list', async () => {
    const a = `scenes: { porch: { text: Porch. } }\n${hall('choices: { go: { goto: { prepend: porch } } }')}`;
    expect((await shown({ a }, ['go'])).slice(2)).toEqual(['Porch.', 'Room.', 'Done.']);
  });

  test("a variable's start is a list, in either form", async () => {
    const a =
      'patch: { variables: { bag: { append: rope }, marks: { start: { prepend: [0] } }, notes: { append: x } } }';
    expect((await shown({ a }))[0]).toBe('1 lamp, rope 0, 1 (x)');
  });

  test('a field starts from what is inherited or the default, also where a later mod changes that', async () => {
    const a = pets('baby: { tricks: { append: nap } }, dog: { tricks: { prepend: beg }, toys: { append: bone } }');
    const b = pets('boa: { tricks: { append: hug } }, viper: { tricks: { prepend: bite } }');
    for (const mods of [
      { a, b },
      { b, a },
    ])
      expect(await looked(mods)).toBe('5 bite, hiss, hug, nap; beg, sit; ball, bone');
  });

  test('what is no list cannot be added to', async () => {
    for (const a of [
      hall('text: { append: More. }'),
      pets('boa: { poison: { append: 1 } }'),
      'patch: { variables: { gold: { append: 1 } } }',
    ])
      expect((await withMods({ a })).diagnostics).toMatchObject([
        { code: 'wrong-type', file: 'a/pack.yaml', message: expect.stringContaining('not a list') },
      ]);
  });

  test('a choice or a step that is called `append` is just that', async () => {
    expect((await shown({ a: hall('choices: { append: { label: Add, end: done } }') }, ['append'])).at(-1)).toBe(
      'Done.',
    );
    const step = defineStep({
      key: 'append',
      schema: schema.object({ append: schema.text('A word.', 'a') }),
      compile: (node) => (game) => game.say(node.get('append').text),
    });
    const a = `plugins: [words]\npatch: { scenes: { room: { do: { append: word } } } }`;
    const { pack } = await withMods({ a }, [definePlugin({ id: 'words', steps: [step] })] as never);
    expect(play(pack!, ['go']).text.slice(2)).toEqual(['Room.', 'word', 'Done.']);
  });
});

describe('null', () => {
  test('drops an inherited key, for heirs too', async () => {
    expect(await looked({ a: pets('boa: { poison: null, tricks: null }') })).toMatch(/^0 sit;/);
  });

  test("takes an entry's own value away, which leaves the inherited one", async () => {
    const b = `extends: [../a]\n${pets('boa: { poison: null }')}`;
    expect(await looked({ a: pets('boa: { poison: 9 }'), b })).toMatch(/^5 /);
  });

  test.each([
    ['an entry that is extended', pets('viper: null'), 'pets.viper'],
    ['a required field that is inherited', pets('boa: { legs: null }'), 'pets.boa.legs'],
    ['a variable', 'patch: { variables: { gold: null } }', 'variables.gold'],
    ['a scene, beside something unused', 'patch: { scenes: { room: null, hall: { text: null } } }', 'scenes.room'],
    [
      'a label, beside something unused',
      hall('do: null, choices: { go: { label: null } }'),
      'scenes.hall.choices.go.label',
    ],
  ])('the removal of %s is blamed on its mod', async (_, cull, path) => {
    const errors = (await withMods({ cull })).diagnostics.filter(({ severity }) => severity === 'error');
    expect(errors).toMatchObject([
      { file: 'cull/pack.yaml', line: 5, message: expect.stringContaining(`\`cull\` removes \`${path}\``) },
    ]);
    expect(errors[0]!.related![0]).toMatchObject({ file: 'base/pack.yaml' });
  });

  test('each of many removals is blamed for its own error, and not for a word in the message', async () => {
    const ids = Array.from({ length: 60 }, (_, index) => `room${index}`);
    const each = (write: (id: string) => string) => ids.map(write).join(', ');
    const a = `variables: { called: 0 }
scenes: { ${each((id) => `${id}: { end: done }`)} }
patch: { scenes: { hall: { choices: { ${each((id) => `to_${id}: { label: Go, goto: '${id}' }`)} } } } }`;
    const b = `extends: [../a]
patch:
  variables: { called: null }
  scenes: { ${each((id) => `${id}: null`)}, hall: { choices: { go: { label: null } } } }`;
    const errors = (await withMods({ a, b })).diagnostics.filter(({ severity }) => severity === 'error');
    expect(errors.map(({ message }) => /removes `(.*?)`/.exec(message)?.[1]).sort()).toEqual(
      ['scenes.hall.choices.go.label', ...ids.map((id) => `scenes.${id}`)].sort(),
    );
  });

  test('a slip in the YAML is not blamed on a removal', async () => {
    const a = `${hall('choices: { look: null }')}\nmessages:\n  hello:\n    - [Oh] no.`;
    expect((await withMods({ a })).diagnostics).toMatchObject([{ code: 'yaml-syntax', line: 8 }]);
  });

  test('a mistake in what is removed and defined anew stays where it is', async () => {
    const a = 'patch: { scenes: { room: null } }\nscenes:\n  room: { end: dnoe }';
    expect((await withMods({ a })).diagnostics).toMatchObject([{ line: 7, help: expect.stringContaining('`done`') }]);
  });
});

describe('a patch that wipes what an unrelated mod added', () => {
  const line = 'messages: { hello: [Ahoy.] }';
  const pool = 'patch: { messages: { hello: [Hi.] } }';

  test.each([
    ['a line of a pool', line, pool],
    ['a step', hall('do: { append: { say: A. } }'), hall('do: [{ message: hello }]')],
    [
      'a step of a list that it began',
      hall('choices: { go: { do: { append: gold += 1 } } }'),
      hall('choices: { go: { do: [gold += 2] } }'),
    ],
  ])('%s is a conflict', async (_, a, b) => {
    expect((await withMods({ a, b })).diagnostics).toMatchObject([
      {
        code: 'patch-conflict',
        file: 'b/pack.yaml',
        message: expect.stringMatching(/`b` replaces .* `a` added/),
        help: expect.stringContaining('`append:`'),
        related: [{ file: 'a/pack.yaml' }],
      },
    ]);
  });

  test('is none where it extends that mod, or patches what that mod defined', async () => {
    await shown({ a: line, b: `extends: [../a]\n${pool}` });
    await shown({ a: 'pets: { cat: { legs: 4 } }', b: pets('cat: { legs: 3 }') });
  });

  test('is settled by a mod that extends both and patches it too', async () => {
    const gold = (value: number) => `patch: { variables: { gold: ${value} } }`;
    expect((await shown({ a: gold(2), b: gold(3), c: `extends: [../a, ../b]\n${gold(4)}` }))[0]).toMatch(/^4 /);
  });
});

describe('a mod that extends several', () => {
  const mod = (id: string, bases: string) => ({
    [`${id}/pack.yaml`]: `format: 1\nid: ${id}\ntitle: Mod\nextends: ${bases}\n`,
  });
  const files = { 'base/pack.yaml': BASE, 'other/pack.yaml': BASE, ...mod('a', '../base'), ...mod('b', '../base') };

  test('loads each after the base that they share', async () => {
    const pack = await packOf({ ...files, ...mod('c', '[../b, ../a]') }, {}, 'c');
    expect(pack.packs.map(({ id }) => id)).toEqual(['case', 'b', 'a', 'c']);
  });

  test.each([
    ['[../a, ../other]', 'wrong-base'],
    ['[../a, ../c]', 'cycle'],
    ['[../a, ../gone]', 'unknown-pack'],
  ])('%s is an error', async (bases, code) => {
    expect((await load({ ...files, ...mod('c', bases) }, {}, 'c')).diagnostics).toMatchObject([{ code }]);
  });
});

describe('patches reach what a story is made of', () => {
  const story = dedent(`
    messages: { tale: { cycle: [One.] } }
    hooks: { knock: { before: room, do: [say: Knock.] } }
    triggers: { tick: { when: true, once: true, do: [say: Tick.] } }
    patch:
      scenes:
        hall:
          text: { sequence: [Hall.] }
          do: [{ for: n in 1..2, do: [message: tale] }]
          choices:
            look: { text: null, choices: { in: { label: In, do: [say: In.], again: hall } } }
  `);
  const choice = (keys: string) => hall(`choices: { look: { ${keys} } }`);

  test.each([
    [choice('choices: { in: { do: { append: { say: Deep. } } } }'), ['look', 'in'], 'Hall. One. One. Tick. In. Deep.'],
    [choice('choices: { in: { end: done } }'), ['look', 'in'], 'Hall. One. One. Tick. In. Done.'],
    [choice('goto: hall'), ['look'], 'Hall. One. One. Tick. Hall. One. One.'],
    [
      'patch: { hooks: { knock: { before: { append: hall }, do: { append: { say: Twice. } } } } }',
      [],
      'Knock. Twice. Hall. One. One. Tick.',
    ],
    ['patch: { triggers: { tick: { do: { prepend: { say: Tock. } } } } }', [], 'Hall. One. One. Tock. Tick.'],
    [hall('text: { sequence: { prepend: First. } }'), [], 'First. One. One. Tick.'],
    [hall('text: { prepend: First. }'), [], 'First. One. One. Tick.'],
    [hall('text: { cycle: [New.] }'), [], 'New. One. One. Tick.'],
    [hall('text: Still.'), [], 'Still. One. One. Tick.'],
    ['patch: { messages: { tale: { append: Two. } } }', [], 'Hall. One. Two. Tick.'],
    ['patch: { messages: { tale: { sequence: { prepend: Zero. } } } }', [], 'Hall. Zero. One. Tick.'],
    ['messages: { tale: [Two.] }', [], 'Hall. One. Two. Tick.'],
  ])('%s', async (patch, answers, text) => {
    const { pack, diagnostics } = await withMods({ story, more: `extends: [../story]\n${patch}` });
    expect(diagnostics.filter(({ code }) => !code.startsWith('unused'))).toEqual([]);
    expect(play(pack!, answers).text.join(' ')).toBe(text);
  });
});
