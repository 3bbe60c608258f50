import { expect, test } from 'vitest';
import { dedent, DONE, load, packOf, play } from '../../support/packs';

const WORLD = `
variables:
  n: 0
  life: { start: 5, min: 0, max: 9 }
  word: a
  xs: { list: number }
  ys: [1, 2, 1]
  made: { of: pets }
kinds:
  pets:
    fields:
      name: { type: string, maxLength: 8 }
      size: { type: integer, minimum: 1, default: 1 }
    state:
      visits: { start: 0, max: 3 }
      toys: { list: text }
pets:
  cat: { name: Cat, visits: 1 }
  kitten: { extends: cat, name: Kitten }
groups:
  home:
    of: pets
    state:
      age: { start: 1, max: 20 }
      tricks: { list: number }
`;

const running = (steps: string) =>
  `${WORLD}${DONE}scenes:\n  hall:\n    do:\n${dedent(steps).replace(/^(?=.)/gm, '      ')}    end: done\n`;
const run = async (steps: string, seed = 1) => play(await packOf(running(steps)), [], { seed });

test('assignments are clamped, for variables and for state', async () => {
  const { view } = await run(`
    - life *= 4
    - n = life
    - life -= 100
    - pets.kitten.visits += 7
    - spawn: pets.cat
      into: home
      with: { age: 99 }
    - word += 'b'
  `);
  expect(view.variables).toMatchObject({ n: 9, life: 0, word: 'ab' });
  expect(view.entries.pets).toEqual({ cat: { visits: 1, toys: [] }, kitten: { visits: 3, toys: [] } });
  expect(view.groups.home).toEqual([{ type: 'cat', age: 20, tricks: [] }]);
});

test('lists are values: changing one changes no other', async () => {
  const { view, text } = await run(`
    - xs = ys
    - let kept = xs
    - let nested = [xs]
    - xs -= 1
    - xs -= 7
    - xs += xs
    - pets.cat.toys += 'ball'
    - spawn: pets.cat
      into: home
      count: 2
      with: { tricks: ys }
    - home[0].tricks += 9
    - say: \${kept}; \${nested}
  `);
  expect(view.variables).toMatchObject({ xs: [2, 1, 2, 1], ys: [1, 2, 1] });
  expect(view.entries.pets!.kitten!.toys).toEqual([]);
  expect(view.groups.home!.map(({ tricks }) => tricks)).toEqual([
    [1, 2, 1, 9],
    [1, 2, 1],
  ]);
  expect(text[0]).toBe('1, 2, 1; 1, 2, 1');
});

test('a second game starts from the same values', async () => {
  const pack = await packOf(running("- ys += 5\n- pets.cat.toys += 'a'"));
  expect(play(pack).view).toEqual(play(pack).view);
});

test('for goes over the list as it was when the loop began', async () => {
  const { view } = await run(`
    - spawn: pets.cat
      into: home
      count: 3
    - for: p in home
      do:
        - remove: p
        - remove: p
        - n += p.age
        - spawn: pets.kitten
          into: home
    - for: y in ys
      do: ys += y
  `);
  expect(view.variables).toMatchObject({ n: 3, ys: [1, 2, 1, 1, 2, 1] });
  expect(view.groups.home!.map(({ type }) => type)).toEqual(['kitten', 'kitten', 'kitten']);
});

test('a local shadows, can start as an empty list, and lasts to the end of its list of steps', async () => {
  const { text } = await run(`
    - let found = []
    - for: x in 1..5
      do:
        - if: not any(f + 1 == x for f in found)
          then: found += x
    - if: true
      then:
        - let n = n + 5
        - say: \${n}
    - say: \${n} \${found}
  `);
  expect(text).toEqual(['5', '0 1, 3, 5', 'Done.']);
  const { diagnostics } = await load(running('- if: true\n  then: let x = 1\n- n = x'));
  expect(diagnostics).toMatchObject([{ code: 'unknown-name' }]);
});

test('a member has what its entry has, and can change the state of its entry', async () => {
  const { text } = await run(`
    - spawn: pets.kitten
      into: home
    - let p = first(home)
    - p.visits += 1
    - say: \${p} \${p.id} \${p.size} \${p.type == pets.kitten} \${pets.kitten.visits} \${p in home}
  `);
  expect(text[0]).toBe('Kitten kitten 1 true 2 true');
});

test('an exit leaves loops and the scene at once', async () => {
  const { view } = await run(`
    - for: x in 1..9
      do:
        - while: true
          do:
            - n += 1
            - end: done
  `);
  expect(view.variables.n).toBe(1);
});

test('one_of runs one eligible block as often as its weight says, or none', async () => {
  const { view } = await run(`
    - for: i in 1..8000
      do:
        - one_of:
            - { weight: 3, do: n += 1 }
            - { weight: life - 4 }
            - { weight: 0, do: word = 'never' }
            - { when: life == 0, do: word = 'never' }
        - one_of:
            - { when: false, do: word = 'never' }
  `);
  expect(view.variables.word).toBe('a');
  expect((view.variables.n as number) / 8000).toBeCloseTo(0.75, 1.5);
});

test('random gives every whole number of its range and no other', async () => {
  const { view } = await run('- xs = [random(-1, 4) for i in 1..500]');
  expect([...new Set(view.variables.xs as number[])].sort()).toEqual([-1, 0, 1, 2, 3, 4]);
});

test('create numbers its entries, and gives them defaults and state', async () => {
  const { view, text } = await run(`
    - for: i in 1..2
      do:
        - create: pets
          with:
            name: No. \${i}
            visits: i
          as: made
    - made.visits += 1
    - say: \${pets} \${made.size}
  `);
  expect(text[0]).toBe('Cat, Kitten, No. 1, No. 2 1');
  expect(view.variables.made).toBe('_2');
  expect(view.entries.pets).toMatchObject({ _1: { visits: 1 }, _2: { visits: 3 } });
});

test.each([
  ['- create: pets\n  with: { name: Bartholomew }', 'at most 8 characters'],
  ['- create: pets\n  with: { name: Bo, size: 1.5 }', 'whole number'],
  ['- spawn: pets.cat\n  into: home\n  count: n - 1', 'not negative'],
  ['- one_of: [{ weight: n - 1 }, {}]', 'negative'],
  ['- n = pick(xs)', 'empty'],
  ['- n = random(2, 1)', 'no number from 2'],
  ['- life /= n', 'zero'],
])('%j is a fault', async (steps, words) => {
  await expect(run(steps)).rejects.toThrow(words);
});
