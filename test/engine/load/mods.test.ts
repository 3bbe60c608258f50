import { expect, test } from 'vitest';
import { dedent, DONE, HEADER, load, packOf, play } from '../../support/packs';

const BASE = `${HEADER}${DONE}${dedent(`
  variables:
    life: { start: 5, min: 0, max: 9 }
    gold: 1
  kinds: { pets: { fields: { cost: { type: integer, minimum: 1 }, end: { type: string, default: x }, draw: { type: string, default: y } } } }
  pets:
    cat: { cost: 5, end: tail }
    lynx: { extends: cat }
  messages: { hello: [Hello.] }
  scenes:
    hall:
      text: \${pets} \${pets.lynx.cost} \${life} \${gold}
      do: { message: hello }
      choices:
        go: { label: Go, goto: [room, room], clear: true }
        again: { label: Again, again: true }
    room: { text: Room., end: done }
`)}`;

const mod = (id: string, body: string, base = '../base') => ({
  [`${id}/pack.yaml`]: `format: 1\nid: ${id}\ntitle: Mod\nextends: ${base}\n${body}\n`,
});
const files = (...mods: Record<string, string>[]) => Object.assign({ 'base/pack.yaml': BASE }, ...mods);
const patched = async (patch: string, answers: string[] = []) =>
  play(await packOf(files(mod('a', `patch: ${patch}`)), {}, 'a'), answers);

test('a patch reaches heirs, and a variable keeps the half that is not patched', async () => {
  const { text } = await patched('{ pets: { cat: { cost: 8 } }, variables: { life: 7, gold: { max: 3 } } }');
  expect(text[0]).toBe('cat, lynx 8 7 1');
});

test('a patched start keeps the type of its variable', async () => {
  const base = BASE.replace('  gold: 1', '  gold: 1\n  word: a').replace('${gold}', '${gold + 1}${word + word}');
  const loaded = (patch: string) =>
    load({ 'base/pack.yaml': base, ...mod('a', `patch: { variables: ${patch} }`) }, {}, 'a');
  expect(play((await loaded('{ gold: "5", word: No }')).pack!).text[0]).toMatch(/ 6NoNo$/);
  expect((await loaded('{ gold: lots }')).diagnostics).toMatchObject([{ code: 'wrong-type', file: 'a/pack.yaml' }]);
});

test('a patched exit replaces the old exit or prompt', async () => {
  expect((await patched('{ scenes: { hall: { choices: { go: { end: done } } } } }', ['go'])).text.slice(2)).toEqual([
    'Done.',
  ]);
  expect((await patched('{ scenes: { hall: { goto: room } } }')).text.slice(2)).toEqual(['Room.', 'Done.']);
  const { view } = await patched('{ scenes: { room: { choices: { out: { label: Out, end: done } } } } }', ['go']);
  expect(view.prompt!.scene).toBe('room');
});

test('a choice or a field that is called like an exit is no exit', async () => {
  const { view, text } = await patched(
    '{ pets: { cat: { draw: z } }, scenes: { hall: { text: "${pets.cat.end}", choices: { end: { label: End, end: done } } } } }',
  );
  expect(text[0]).toBe('tail');
  expect(view.prompt!.choices!.map(({ id }) => id)).toEqual(['go', 'again', 'end']);
});

test('lists are replaced, and null removes at any depth', async () => {
  const { view, text } = await patched(
    '{ messages: { hello: [Hi.] }, scenes: { hall: { text: null, choices: { again: ~ } } } }',
  );
  expect(text).toEqual(['Hi.']);
  expect(view.prompt!.choices).toHaveLength(1);
});

test('text in a patch may follow the steps of the base', async () => {
  expect((await patched('{ scenes: { hall: { text: New. } } }')).text).toEqual(['New.', 'Hello.']);
});

test('a problem in merged content points at the file that wrote it', async () => {
  const { diagnostics } = await load(
    files(mod('a', 'patch:\n  pets:\n    cat: { cost: 0 }\n  variables:\n    life: 10')),
    {},
    'a',
  );
  expect(diagnostics).toMatchObject([
    { file: 'a/pack.yaml', line: 7 },
    { file: 'a/pack.yaml', line: 9, message: expect.stringContaining('at most 9') },
  ]);
});

test('a shared base is loaded once, and mods add in the order given', async () => {
  const all = files(
    mod('a', 'pets: { ant: { cost: 1 } }'),
    mod('b', 'pets: { bat: { cost: 1 } }'),
    mod('c', 'pets: { cow: { extends: ant } }', '../a'),
  );
  const pack = await packOf(all, { with: ['b', 'c', 'a'] }, 'base');
  expect(pack.packs.map(({ id }) => id)).toEqual(['case', 'b', 'a', 'c']);
  expect(play(pack).text[0]).toMatch(/^cat, lynx, bat, ant, cow /);
});

test.each([
  ['the same value', 'variables: { life: 1 }', 'variables: { life: { start: 2 } }', 1],
  [
    'a value and what holds it',
    'scenes: { hall: { choices: { again: { label: A } } } }',
    'scenes: { hall: { choices: { again: null } } }',
    1,
  ],
  ['different values', 'variables: { life: 1 }', 'variables: { life: { max: 8 } }', 0],
])('two mods that patch %s', async (_, first, second, count) => {
  const { diagnostics } = await load(
    files(mod('a', `patch: { ${first} }`), mod('b', `patch: { ${second} }`)),
    { with: ['a', 'b'] },
    'base',
  );
  const conflict = {
    severity: 'warning',
    code: 'patch-conflict',
    file: 'b/pack.yaml',
    message: expect.stringMatching(/`a` and `b`/),
    related: [{ file: 'a/pack.yaml' }],
  };
  expect(diagnostics).toMatchObject(Array(count).fill(conflict));
});

test('the later mod wins, and one that extends the other gets no warning', async () => {
  const { pack, diagnostics } = await load(
    files(mod('a', 'patch: { variables: { life: 1 } }'), mod('b', 'patch: { variables: { life: 2 } }', '../a')),
    {},
    'b',
  );
  expect(diagnostics).toEqual([]);
  expect(play(pack!).view.variables.life).toBe(2);
});

test('a mod can have a start of its own', async () => {
  expect(play(await packOf(files(mod('a', 'start: room')), {}, 'a')).text).toEqual(['Room.', 'Done.']);
});

test("a patched `chance` takes the place of an event's `weight`", async () => {
  const events =
    'events:\n  rain: { deck: sky, weight: 0, text: Rain., end: done }\n  sun: { deck: sky, text: Sun., end: done }\n';
  const base = `${HEADER}${DONE}${events}scenes: { hall: { draw: sky } }`;
  const pack = await packOf(
    { 'base/pack.yaml': base, ...mod('a', 'patch: { events: { rain: { chance: 1 } } }') },
    {},
    'a',
  );
  expect(play(pack).text[0]).toBe('Rain.');
});
