import { Game, SaveError } from 'turnwright';
import { describe, expect, test } from 'vitest';
import { dedent, DONE, HEADER, packOf, play } from '../../support/packs';

const CONTENT = `${HEADER}${DONE}${dedent(`
  variables:
    gold: 1
    pal: { of: pets }
  kinds: { pets: { fields: { name: { type: string } }, state: { pats: 0 } } }
  pets:
    cat: { name: Cat }
    dog: { name: Dog }
  groups: { home: { of: pets, state: { age: 0 } } }
  scenes:
    hall:
      do: [{ spawn: pets.cat, into: home }, { create: pets, with: { name: Rex }, as: pal }]
      goto: [cave, last]
    cave:
      variables: { depth: 0 }
      goto: inner
      scenes:
        inner:
          text: Inner.
          do: depth += 1
          choices:
            pat: { for: p in pets, label: Pat, once: true, text: Patted., do: p.pats += 1, again: true }
            roll: { label: Roll, do: "gold = random(1, 1000000)", again: true }
            leave: { label: Leave }
    last: { end: done }
`)}`;

const saved = async () => JSON.parse(JSON.stringify(play(await packOf(CONTENT), ['roll', 'pat.cat']).game.save()));
const loadedInto = async (edit: (content: string) => string) =>
  Game.restore(await packOf(edit(CONTENT)), await saved());
const choices = (game: Game) => game.view().prompt!.choices!.map(({ id }) => id);

describe('after the content was edited', () => {
  test('the text is repeated, the prompt is rebuilt, and the steps do not run again', async () => {
    const game = await loadedInto((content) =>
      content
        .replace('gold: 1', 'silver: 3\n  gold: 1')
        .replace('  cat:', '  ant: { name: Ant }\n  cat:')
        .replace('age: 0', 'mood: glad, age: 0')
        .replace('name: { type: string }', 'legs: { type: integer, default: 4 }, name: { type: string }')
        .replace('Patted.', 'Stroked.')
        .replace('leave:', 'wait: { label: "${pal} has ${pal.legs}", again: true }\n          leave:'),
    );
    expect(game.warnings).toEqual([]);
    expect(game.view()).toMatchObject({
      text: ['Patted.'],
      variables: { silver: 3, 'cave.depth': 1, pal: '_1' },
      entries: { pets: { ant: { pats: 0 }, cat: { pats: 1 } } },
      groups: { home: [{ type: 'cat', age: 0, mood: 'glad' }] },
    });
    expect(choices(game)).toEqual(['pat.ant', 'pat.dog', 'pat._1', 'roll', 'wait', 'leave']);
    expect(game.view().prompt!.choices![4]!.label).toBe('Rex has 4');
    expect(game.answer('leave').ending!.id).toBe('done');
  });

  test('renamed finds scenes and what is inside them, variables, groups, kinds and entries, also in a chain', async () => {
    const renamed =
      'renamed: { scenes: { cave: hole, hole: grotto, last: exit }, variables: { gold: coins }, groups: { home: den }, kinds: { pets: pals }, pals: { cat: puss } }\n';
    const names = { cave: 'grotto', last: 'exit', gold: 'coins', home: 'den', pets: 'pals', cat: 'puss' };
    const game = await loadedInto(
      (content) => Object.entries(names).reduce((text, [old, now]) => text.replaceAll(old, now), content) + renamed,
    );
    expect(game.warnings).toEqual([]);
    expect(game.save()).toMatchObject({
      scene: 'grotto.inner',
      waiting: ['exit'],
      variables: { coins: (await saved()).variables.gold, 'grotto.depth': 1 },
      entries: { pals: { puss: { pats: 1 } } },
      groups: { den: [{ type: 'puss' }] },
    });
    expect(choices(game)).not.toContain('pat.puss');
  });

  test('a vanished variable is a warning, and so is a vanished entry that play never touched', async () => {
    const game = await loadedInto((content) =>
      content.replaceAll('gold', 'coins').replace('  dog: { name: Dog }\n', ''),
    );
    expect(game.warnings.map(({ message }) => /`(gold|dog)`/.exec(message)![1])).toEqual(['gold', 'dog']);
  });

  test('a value is brought within new bounds', async () => {
    expect(
      (await loadedInto((content) => content.replace('gold: 1', 'gold: { start: 1, max: 2 }'))).view().variables.gold,
    ).toBe(2);
  });

  test('a prompt that has become an exit takes that exit', async () => {
    const game = await loadedInto((content) => content.replace(/ {8}choices:[^]*?Leave }\n/, '        goto: last\n'));
    expect(game.view().text).toEqual(['Patted.', 'Done.']);
  });

  test.each([
    ['inner', 'deep', /scene `cave.inner`/, /renamed/],
    ['last', 'exit', /scene `last`/, /renamed/],
    ['cat', 'puss', /entry of `pets` `cat`/, /renamed/],
    ['id: case', 'id: other', /another game/, /`case`/],
  ])('%s becoming %s is an error', async (old, now, message, help) => {
    const error = await loadedInto((content) => content.replaceAll(old, now)).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(SaveError);
    expect(error.message).toMatch(message);
    expect(error.help).toMatch(help);
  });
});

test.each<[string, (save: any) => unknown, RegExp]>([
  ['a newer format', (save) => ({ ...save, format: 2 }), /newer release/],
  ['a value of the wrong type', (save) => ({ ...save, variables: { gold: 'many' } }), /`gold` has the wrong type/],
  ['no dice', (save) => ({ ...save, dice: undefined }), /damaged: `dice` is missing/],
  ['blank dice', (save) => ({ ...save, dice: { ...save.dice, game: [0, 0, 0, 0] } }), /damaged/],
  ['a member of nothing', (save) => ({ ...save, groups: { home: [{ type: '_9' }] } }), /`_9`/],
  ['null', () => null, /damaged/],
  ['a recording', () => ({ format: 1, answers: [] }), /recording, not a save/],
])('%s is refused in plain words', async (_, damage, words) => {
  const [pack, save] = [await packOf(CONTENT), await saved()];
  expect(() => Game.restore(pack, damage(save))).toThrow(words);
});

test('undo takes back the dice too, goes back 100 answers, and is left out of the recording', async () => {
  const { game } = play(await packOf(CONTENT), Array(120).fill('roll'));
  const before = game.view();
  const rolled = game.answer('roll');
  expect(game.undo()).toEqual(before);
  expect(game.answer('roll')).toEqual(rolled);
  let undone = 0;
  while (game.undo()) undone++;
  expect(undone).toBe(100);
  expect(game.recording().answers).toHaveLength(21);
});

test('a recording of a loaded game starts from its save', async () => {
  const pack = await packOf(CONTENT);
  const game = Game.restore(pack, await saved());
  game.answer('3');
  const recording = JSON.parse(JSON.stringify(game.recording()));
  expect(recording.answers).toEqual(['roll']);
  expect(Game.begin(pack, recording).answer('roll')).toEqual(game.view());
});
