import { Game, simulate, solve, storyMap } from 'turnwright';
import { describe, expect, test } from 'vitest';
import { dedent, DONE, load, packOf, play, playSaving, savedJson } from '../../support/packs';

const HALL = `${DONE}variables: { n: 0 }
scenes:
  hall:
    text: Hall \${n}.
    choices:
      look: { label: Look, do: [n += 1], again: true }
      sleep: { label: Sleep, goto: hall }
      stop: { label: Stop, end: done }
`;
const withHall = (yaml: string) => HALL + dedent(yaml);
const ASKS = 'choices: { ok: { label: OK } }';
const problemsOf = async (yaml: string) =>
  (await load(withHall(yaml))).diagnostics.map(({ code, message }) => `${code}: ${message}`);

describe('hooks', () => {
  test('run at each entry by order and id, each tried as its turn comes', async () => {
    const pack = await packOf(
      withHall(`
        hooks:
          c: { before: hall, text: C., when: n == 1 }
          b: { before: hall, text: B., once: true, do: [n += 1], ${ASKS} }
          z: { before: [hall, hall], text: Z., order: -1 }
          a: { before: hall, text: A., when: n == 1 }
      `),
    );
    const { text } = playSaving(pack, ['ok', 'sleep', 'look', 'sleep']);
    expect(text.join(' ')).toBe('Z. B. C. Hall 1. Z. A. C. Hall 1. Z. Hall 2.');
  });

  test('go on when all that a hook leads to has finished, unless `clear` drops them', async () => {
    const pack = await packOf(
      withHall(`
        hooks:
          a:
            before: hall
            choices:
              on: { label: On, goto: [one, one] }
              off: { label: Off, goto: out, clear: true }
              skip: { label: Skip, do: [done: true] }
            scenes:
              one: { text: One. }
              out: { end: done }
          b: { before: hall, text: B. }
      `),
    );
    expect(playSaving(pack, ['on', 'sleep', 'skip', 'sleep', 'off']).text.join(' ')).toBe(
      'One. One. B. Hall 0. B. Hall 0. Done.',
    );
  });

  test('run before an event and a chosen start, and count as a visit only afterwards', async () => {
    const pack = await packOf(`${DONE}
scenes: { hall: { draw: luck } }
events: { gift: { deck: luck, text: "Gift \${visits('gift')}.", end: done } }
hooks: { knock: { before: gift, text: "Knock \${visits('gift')}." } }`);
    for (const start of ['hall', 'gift'])
      expect(play(pack, [], { start }).text).toEqual(['Knock 0.', 'Gift 1.', 'Done.']);
  });

  test.each([
    ['others were added', `a: { before: hall, text: A. }, m: { before: hall, ${ASKS} }`, '', 'Z. Hall 0.'],
    ['it was renamed', `zz: { before: hall, ${ASKS} }`, 'renamed: { hooks: { m: zz } }', 'Hall 0.'],
    ['it runs elsewhere', `a: { before: hall, text: A. }, m: { before: far, ${ASKS} }`, '', 'Z. Hall 0.'],
  ])('a save inside one goes on with those that remain, where %s', async (_, hooks, more, rest) => {
    const { game } = play(await packOf(withHall(`hooks: { m: { before: hall, ${ASKS} } }`)));
    expect(game.save()).toMatchObject({ scene: 'm', waiting: ['hall'], hooks: [{ waiting: 0, id: 'm', order: 0 }] });
    const edited = `${HALL}  far: { end: done }\nhooks: { ${hooks}, z: { before: hall, text: Z. } }\n${more}`;
    const loaded = Game.restore(await packOf(edited), savedJson(game));
    expect(loaded.answer('ok').text.join(' ')).toBe(rest);
  });

  test.each([
    ['a: { before: hal }', 'unknown-scene: There is no scene called `hal`.'],
    ['a: { text: A. }', 'missing-key: `a` needs `before`.'],
    ['a: { before: hall }, b: { before: a }', 'bad-value: `a` is a hook, and a hook cannot be hooked.'],
    ['hall: { before: hall }', expect.stringMatching(/^duplicate-id/)],
    ['a: { before: hall, goto: hall }', expect.stringMatching(/^scenes-pile-up: `a` leads back here while `hall` is/)],
  ])('%s is reported', async (hooks, problem) => {
    expect(await problemsOf(`hooks: { ${hooks} }`)).toEqual([problem]);
  });
});

describe('triggers', () => {
  const TRIGGERS = withHall(`
    triggers:
      b: { when: n == 2, text: B., do: [n += 1] }
      a: { when: n == 3, text: A. }
      c: { when: n >= 3, once: true, text: C. }
      d: { when: n >= 5, end: done }
  `);

  test('run in one pass by id before each prompt, and never on loading or undo', async () => {
    const { text, game } = playSaving(await packOf(TRIGGERS), ['look', 'look', 'sleep', 'look', 'look']);
    expect(text.join(' ')).toBe('Hall 0. B. C. Hall 3. A. Done.');
    expect(game.save().once).toEqual(['trigger:c']);
  });

  test('follow `renamed`, and are named when they are gone', async () => {
    const save = savedJson(play(await packOf(TRIGGERS), ['look', 'look']).game);
    const edited = TRIGGERS.replace('  c:', '  e:');
    expect(Game.restore(await packOf(edited), save).warnings[0]!.help).toContain('renamed: { triggers: { c: ');
    const carried = Game.restore(await packOf(`${edited}renamed: { triggers: { c: e } }`), save);
    expect(carried.answer('look').text).toEqual([]);
  });

  test('run after each move of a walk, where coming back is no entry', async () => {
    const pack = await packOf(`${DONE}plugins: [grid]
pieces: { imp: { symbol: i, meet: { goto: chat } } }
maps: { room: { name: Room, layout: '@i.' } }
scenes:
  hall: { do: [enter: maps.room], walk: }
  chat: { choices: { bye: { label: Bye }, stop: { label: Stop, end: done } } }
hooks: { door: { before: hall, text: Door. } }
triggers: { tick: { when: true, text: Tick. } }`);
    expect(playSaving(pack, ['east', 'bye', 'east']).text.join(' ')).toBe('Door. Tick. Tick. Tick. Tick.');
  });

  test.each(['do: [goto: hall]', 'do: [done: true]', 'goto: hall', 'do: [leave()]'])(
    'may not take the exit in %s',
    async (keys) => {
      const { diagnostics } = await load(
        withHall(
          `${keys.includes('leave') ? 'routines: { leave: { goto: hall } }\n' : ''}triggers: { a: { when: n > 0, ${keys} } }`,
        ),
      );
      expect(diagnostics.map(({ message, help }) => `${message} ${help}`)).toEqual([expect.stringContaining('`end`')]);
    },
  );
});

test('the solver, the bots and the map know both', async () => {
  const pack = await packOf(`
    variables: { luck: 0 }
    scenes:
      hall: { choices: { go: { label: Go, end: lost } } }
    hooks:
      toss: { before: hall, do: ['luck = random(0, 1)'] }
    triggers:
      lucky: { when: luck == 1, do: [{ if: chance(0.5), then: [end: won] }] }
      never: { when: luck == 2, text: Never. }
    endings: { won: { result: win, text: Won. }, lost: { result: lose, text: Lost. } }
  `);
  const { random, unreached } = solve(pack);
  expect([random.win, unreached.map(({ id }) => id)]).toEqual([0.25, ['trigger:never']]);
  expect(simulate(pack, { runs: 400, seed: 1 }).winRate).toBeCloseTo(0.25, 1);
  expect(storyMap(pack)).toMatch(/scene_hall --.*hook.* scene_toss/);
  expect(storyMap(pack)).toContain('trigger lucky');
});

test('hooks before too many scenes in all are refused at the one that passes the limit', async () => {
  const ids = Array.from({ length: 500 }, (_, index) => `s${index}`);
  const hooks = ids.slice(0, 402).map((id, index) => `  h${id}: { before: ${index ? '*all' : `&all [${ids}]`} }`);
  const scenes = ['hall', ...ids].map((id) => `  ${id}: { end: done }`);
  const { diagnostics } = await load(`${DONE}scenes:\n${scenes.join('\n')}\nhooks:\n${hooks.join('\n')}\n`);
  expect(diagnostics).toMatchObject([{ code: 'limit', excerpt: expect.stringContaining('hs400:') }]);
});
