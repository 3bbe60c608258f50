import { describe, expect, test } from 'vitest';
import { defineFunction, definePlugin, solve, storyMap } from 'turnwright';
import { dedent, DONE, HEADER, load, packOf, play } from '../../support/packs';
import { faultOf } from '../../support/plugins';

const game = (yaml: string, ...steps: unknown[]) =>
  `${dedent(yaml)}scenes: { hall: { do: ${JSON.stringify(steps)}, end: done } }\n${DONE}`;
const shown = async (yaml: string, ...steps: unknown[]) => play(await packOf(game(yaml, ...steps))).text.slice(0, -1);
const found = async (yaml: string) =>
  (await load(yaml)).diagnostics.map(({ code, message, help }) => `${code}: ${message} ${help}`);

describe('a formula with parameters', () => {
  const FORMULAS = `
    variables: { gap: 100 }
    formulas:
      gap: { takes: { a: number, b: number }, value: a - b }
      longest: { takes: { rows: { list: { list: text } } }, value: max(count(row) for row in rows) }
      twice: { value: 2 * gap }`;

  test('binds its arguments only when all are worked out, and is named apart from variables', async () => {
    const say = "${gap(gap(9, 1), gap(5, 2))} ${longest([['a'], ['b', 'c']])} ${twice}";
    expect(await shown(FORMULAS, { say })).toEqual(['5 2 200']);
  });

  test('rolls the dice of an argument once, where the caller may roll', async () => {
    const square = 'formulas: { square: { takes: { x: number }, value: x * x } }';
    const steps = [{ if: 'square(random(1, 3)) in [1, 4, 9]', then: [{ end: 'done' }] }, 'let never = 1 / 0'];
    expect(solve(await packOf(game(square, ...steps)))).toMatchObject({ random: { win: 1 }, faults: [] });
    expect(await found(game(square, { say: '${square(random(1, 3))}' }))).toEqual([expect.stringMatching(/^dice-not/)]);
  });

  test("may not take the name of a plugin's function", async () => {
    const named = (name: string) => `formulas: { ${name}: { takes: { x: number }, value: x + 1 } }`;
    const luck = defineFunction({ name: 'luck', parameters: [], returns: 'number', compile: () => () => 1 });
    const plugins = [definePlugin({ id: 'fate', functions: [luck] })];
    const { diagnostics } = await load(game(`plugins: [fate]\n${named('luck')}`), { plugins });
    expect(diagnostics).toMatchObject([{ message: '`luck` is already a function of the plugin `fate`.' }]);
  });
});

describe('a routine', () => {
  test('gets copies of its arguments, in order, and sees only the top level', async () => {
    const pack = await packOf(`
      variables: { n: 1 }
      routines:
        grow:
          takes: { list: { list: number }, by: number }
          do: [list += by, by += n, say: '\${list} \${by}']
      scenes:
        hall:
          variables: { n: 50 }
          do: ['let by = [n]', 'grow(by, 2)', say: '\${by}']
          end: done
      endings: { done: { result: win, text: Done. } }`);
    expect(play(pack).text).toEqual(['50, 2 3', '50', 'Done.']);
  });

  const WAYS = `
variables: { life: 2 }
routines:
  hurt:
    do: [life -= 1, { if: life == 0, then: [die()] }]
  die: { text: Ouch., goto: [grave, after] }
scenes:
  hall:
    choices:
      jump: { label: Jump, do: [hurt(), say: Alive.], again: true }
      quit: { label: Quit, do: [die()] }
  grave: { text: Here lies. }
  after: { end: done }
${DONE}`;

  test("leaves the caller's scene, and the lints and the story map follow it", async () => {
    const { pack, diagnostics } = await load(WAYS);
    expect(diagnostics).toEqual([]);
    expect(play(pack!, ['jump', 'jump']).text).toEqual(['Alive.', 'Ouch.', 'Here lies.', 'Done.']);
    expect(storyMap(pack!, { format: 'dot' })).toMatch(/Jump.*if life == 0/s);
    expect(await found(WAYS.replace('[die()] }\n  grave', '[hurt()] }\n  grave'))).toEqual([
      expect.stringMatching(/^dead-end: The answer `quit`.*only in some cases/),
    ]);
    expect(await found(WAYS.replace('[die()] }\n  grave', '[die(), life = 1] }\n  grave'))).toEqual([
      expect.stringMatching(/^unreachable-step/),
    ]);
  });

  test('returns to its caller at `done`, which is then no exit of the scene', async () => {
    const yaml = `variables: { n: 0 }\nroutines: { tick: { do: [{ if: n > 0, then: [done: true] }, n += 1], done: true } }`;
    expect(await found(game(yaml, 'tick()', 'tick()'))).toEqual([]);
    expect(await shown(yaml, 'tick()', 'tick()', { say: '${n}' })).toEqual(['1']);
  });

  test('can be patched and added to, and a bare value keeps the parameters of a formula', async () => {
    const base = game(
      `formulas: { cost: { takes: { n: number }, value: n } }\nroutines: { pay: { takes: { n: number }, do: [say: '\${cost(n)}'] } }`,
      'pay(2)',
    );
    const patch = 'patch: { formulas: { cost: n * 5 }, routines: { pay: { do: { append: [say: Thanks.] } } } }';
    const files = {
      'base/pack.yaml': HEADER + base,
      'mod/pack.yaml': `format: 1\nid: mod\ntitle: M\nextends: ../base\n${patch}`,
    };
    expect(play(await packOf(files, {}, 'mod')).text).toEqual(['10', 'Thanks.', 'Done.']);
  });

  test.each([
    ['rest', 'brackets: `rest()`'],
    [{ heal: 5 }, 'no colon: `heal(5)`'],
    [{ call: 'rest' }, 'no colon: `rest()`'],
    ['haal(5)', 'unknown-routine: There is no routine called `haal`. Did you mean `heal`?'],
    ['heal()', 'Write it like `heal(amount)`'],
    ["heal('5')", 'without quotes'],
    ['let x = heal(5)', 'gives no value'],
    ['heal(1) rest()', 'a step of its own'],
    ['shuffle(deck)', '`deck = shuffle(deck)`'],
    ['deck.push(1)', '`deck += item`'],
    ['let n = deck.count()', '`count(deck)`'],
  ])('%j is one error that says what to write', async (step, words) => {
    const yaml =
      'variables: { deck: [1] }\nroutines: { rest: {}, heal: { takes: { amount: number }, do: [deck += amount] } }';
    expect(await found(game(yaml, step))).toEqual([expect.stringContaining(words)]);
  });

  test.each([
    ['r: { takes: { a: string } }', 'Did you mean `text`?'],
    ['r: { takes: { a: [number] } }', 'Write `{ list: number }`'],
    ['r: { takes: { a: { type: number } } }', 'Write `number`'],
    ['r: { takes: [a], do: [let b = a] }', 'must be a set of keys'],
    ['r: [say: Hi.]', 'need a `do`'],
    ['r: { do: [again: true] }', 'after the step that calls it'],
    ['r: { params: { a: number }, do: [let b = a] }', 'Did you mean `takes`?'],
    ['r: { choices: { a: { label: A } } }', 'A routine cannot ask the player'],
  ])('so is the routine %s', async (routine, words) => {
    expect(await found(game(`routines: { ${routine} }`))).toEqual([expect.stringContaining(words)]);
  });

  test('keeps the odds exact for a loop of chance inside it, whatever the caller holds', async () => {
    const pack = await packOf(`
kinds: { pets: {} }
pets: { cat: {} }
groups: { home: { of: pets, state: { fed: false } } }
routines:
  lose_some:
    do:
      - for: i in 1..2
        do: [{ if: i == 1, then: [remove: pick(home)] }]
  wait:
    do: [{ while: chance(0.5), do: [] }]
scenes:
  hall:
    do:
      - wait()
      - { spawn: pets.cat, into: home, count: 4 }
      - let mine = first(home)
      - lose_some()
      - { if: mine in home, then: [end: done] }
    end: lost
${DONE}  lost: { result: lose, text: Lost. }`);
    expect(solve(pack).random.win).toBeCloseTo(3 / 4, 14);
  });
});

describe('a circle of calls', () => {
  const routines = (ping: unknown, pong: unknown) =>
    game(
      `variables: { n: 0 }\nroutines: ${JSON.stringify({ ping: { do: [ping] }, pong: { do: [pong] } })}`,
      'n += 1',
      'ping()',
    );
  const guarded = (condition: string, call: string) => ({ if: condition, then: [call] });

  test('is an error where one of its calls can never be made safely', async () => {
    for (const pong of ['ping()', guarded('n > 5', 'ping()')])
      expect(await found(routines('pong()', pong))).toEqual([
        expect.stringMatching(/^cycle: .*`(p.ng) -> p.ng -> \1`/),
      ]);
  });

  test('is otherwise a fault, and only if it closes', async () => {
    const open = await packOf(routines(guarded('n == 1', 'pong()'), guarded('n == 2', 'ping()')));
    expect(play(open).text).toEqual(['Done.']);
    const closed = await packOf(routines(guarded('n == 1', 'pong()'), guarded('n < 2', 'ping()')));
    expect(faultOf(() => play(closed)).message).toBe('`ping` calls itself, in a cycle: `ping -> pong -> ping`.');
    expect(play(closed, [], { set: { n: 5 } }).text).toEqual(['Done.']);
  });

  test('a long chain meets a limit and not the stack, and a wide one the limit of work', async () => {
    const chain = (length: number, calls: number) => {
      const body = (index: number) =>
        index < length - 1 ? Array(calls).fill(`r${index + 1}()`) : [{ if: false, then: [{ end: 'done' }] }];
      const all = Array.from({ length }, (_, index) => [`r${index}`, { do: body(index) }]);
      return packOf(game(`routines: ${JSON.stringify(Object.fromEntries(all))}`, 'r0()'));
    };
    const [short, long, wide] = [await chain(200, 1), await chain(5000, 1), await chain(60, 2)];
    expect(play(short).text).toEqual(['Done.']);
    expect(faultOf(() => play(long)).message).toContain('limit of 2,000 calls');
    expect(faultOf(() => play(wide)).message).toContain('units of work');
  });
});
