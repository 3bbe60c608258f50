import { Game, solve } from 'turnwright';
import { expect, test } from 'vitest';
import { dedent, DONE, HEADER, load, packOf, play } from '../../support/packs';

const asJson = (game: Game) => JSON.parse(JSON.stringify(game.save()));
const offered = (game: Game) => game.view().prompt!.choices!.flatMap(({ id, label }) => (/^use/.test(id) ? label : []));

const using = (list: string, steps = '[]', more = '') =>
  packOf(`${DONE}
kinds: { cards: { fields: {} } }
cards: { ace: {}, two: {} }
groups: { pets: { of: cards, state: { tag: 0 } } }
variables:
  bag: { list: text, start: [lamp, rope, lamp, 'a/b.c#2'] }
  hand: { list: cards, start: [ace, ace, two] }
scenes:
  hall:
    do:
      - { for: n in 1..3, do: [{ spawn: cards.ace, into: pets, with: { tag: n } }] }
    choices:
      use: { for: 'x in ${list}', label: '\${x${list === 'pets' ? '.tag' : ''}}', once: true, do: ${steps}, again: true }
      shift: { label: Shift, do: ["bag = ['key'] + bag", 'hand = [cards.two] + hand', remove: first(pets)], again: true, once: true }
      stop: { label: Stop, end: done }
${more}`);

test.each([
  ['bag', '[]', ['use.2', 'shift'], ['key', 'lamp', 'lamp', 'a/b.c#2']],
  ['bag', '[]', ['use.3', 'use.1', 'use.4'], ['rope']],
  ['bag', '[bag -= x]', ['use.1'], ['rope', 'lamp', 'a/b.c#2']],
  ['hand', '[]', ['use.ace'], ['ace', 'two']],
  ['hand', '[]', ['use.ace', 'use.ace'], ['two']],
  ['hand', '[hand -= x]', ['use.ace'], ['ace', 'two']],
  ['hand', '[hand -= x, hand += x]', ['use.two', 'use.ace', 'use.ace'], []],
  ['hand', '[]', ['use.two', 'shift'], ['ace', 'ace', 'two']],
  ['pets', '[]', ['use.2', 'shift'], ['3']],
  ['pets', '[]', ['use.1', 'shift'], ['2', '3']],
  ['pets', '[remove: x]', ['use.1', 'use.1'], ['3']],
])('`once` follows the items of %s with %s after %j, over saves and undo', async (list, steps, answers, left) => {
  const pack = await using(list, steps);
  let game = play(pack).game;
  for (const answer of answers) {
    game.answer(answer);
    game.undo();
    expect(game.answer(answer).error).toBeUndefined();
    game = Game.restore(pack, asJson(game));
  }
  expect([offered(game), game.warnings]).toEqual([left, []]);
  expect(offered(play(pack, answers).game)).toEqual(left);
});

test('the solver follows members too', async () => {
  expect(solve(await using('pets', '[]')).maxTurns).toBe(5);
});

test.each([
  ['bag', ['key', 'lamp', 'lamp', 'a/b.c#2']],
  ['pets', ['3']],
])('a released save names an item of %s by its place', async (list, left) => {
  const pack = await using(list);
  const game = Game.restore(pack, { ...asJson(play(pack).game), once: ['hall/use.2'] });
  game.answer('shift');
  expect(offered(game)).toEqual(left);
});

test('a released save does not hide the item that moved into the place of a used one', async () => {
  const pack = await using('bag', '[bag -= x]');
  const game = Game.restore(pack, { ...asJson(play(pack, ['use.2']).game), once: ['hall/use.2'] });
  expect(offered(game)).toEqual(['lamp', 'lamp', 'a/b.c#2']);
});

const story = (scene: string, choice: string, event: string, card: string, more = '') =>
  dedent(`
    format: 1
    id: case
    title: Case
    start: ${scene}
    kinds: { cards: { fields: {} } }
    cards: { ${card}: {} }
    events: { ${event}: { deck: luck, once: true, goto: ${scene} } }
    scenes:
      ${scene}:
        do: [draw: luck]
        choices:
          ${choice}: { label: Open, once: true, again: true }
          use: { for: c in cards, label: Use, once: true, again: true }
          stop: { label: Stop, end: done }
    ${more}
  `) + DONE;

async function loadedInto(edited: string) {
  const { game } = play(await packOf(story('hall', 'chest', 'gift', 'ace')), ['chest', 'use.ace']);
  return Game.restore(await packOf(edited), asJson(game));
}

test('what was used up under another id is named, with what to write', async () => {
  const { warnings } = await loadedInto(story('hall', 'coffer', 'present', 'one'));
  expect(warnings.map(({ help }) => /`renamed: (.*)`/.exec(help)![1])).toEqual([
    '{ scenes: { gift: new_id } }',
    '{ choices: { hall/chest: hall/new_id } }',
    '{ cards: { ace: new_id } }',
  ]);
});

test.each(['hall/chest: room/coffer', 'room/chest: room/coffer'])('`renamed` carries it over with %s', async (pair) => {
  const renamed = `renamed: { scenes: { hall: room }, events: { gift: present }, cards: { ace: one }, choices: { ${pair} } }`;
  const game = await loadedInto(story('room', 'coffer', 'present', 'one', renamed));
  expect([game.save().once, game.warnings]).toEqual([['present', 'room/coffer', 'room/use.one'], []]);
});

test('a renamed choice needs its scene', async () => {
  const { diagnostics } = await load(
    story('hall', 'coffer', 'gift', 'ace', 'renamed: { choices: { chest: hall/coffer } }'),
  );
  expect(diagnostics.map(({ help }) => help)).toEqual(['Write `hall/chest`.']);
});

test('a mod that is missing is named', async () => {
  const files = {
    'pack.yaml': 'format: 1\nid: cheap\ntitle: Cheap\nextends: ./base\n',
    'base/pack.yaml': `${HEADER}scenes: { hall: { choices: { stop: { label: Stop, end: done } } } }\n${DONE}`,
  };
  const game = Game.restore(await packOf(files, {}, 'base'), asJson(play(await packOf(files)).game));
  expect(game.warnings.map(({ message }) => message)).toEqual([expect.stringContaining('the mod `cheap`')]);
});
