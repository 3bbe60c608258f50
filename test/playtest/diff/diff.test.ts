import { diff, type DiffOptions } from 'turnwright';
import { describe, expect, test } from 'vitest';
import { dedent, HEADER, packOf } from '../../support/packs';

/** Each throw hits with `aim`, and there are `darts` of them. Random play walks away half of the time. */
const DARTS = `${HEADER}${dedent(`
  variables: { darts: 2, aim: 0.5 }
  kinds:
    prizes: { fields: { cost: { type: integer }, shiny: { type: boolean, default: false } } }
  prizes:
    bear: { cost: 5 }
    big_bear: { extends: bear }
  messages: { miss: [Wide., Short.] }
  scenes:
    hall:
      choices:
        throw:
          label: Throw
          do: [darts -= 1, { if: chance(aim), then: { goto: stall } }, { message: miss }]
          again: true
        leave: { label: Leave, end: left }
    stall: { end: won }
  endings:
    won: { result: win, text: A prize. }
    left: { result: lose, text: Bye. }
    spent: { when: darts == 0, result: lose, text: No more. }`)}`;
const old = await packOf(DARTS);

async function after(edits: Record<string, string>, options?: DiffOptions, game = DARTS) {
  const edited = Object.entries(edits).reduce(
    (text, [from, to]) => (from ? text.replaceAll(from, to) : `${text}${to}\n`),
    game,
  );
  expect(edited).not.toBe(game);
  return diff(game === DARTS ? old : await packOf(game), await packOf(edited), options);
}

describe('odds', () => {
  const best = (darts: number, aim: number) => 1 - (1 - aim) ** darts;
  const random = (darts: number, aim: number) => ((aim / 2) * (1 - ((1 - aim) / 2) ** darts)) / (1 - (1 - aim) / 2);
  const near = (value: number) => expect.closeTo(value, 12);

  test('agree with the closed form', async () => {
    const { odds } = await after({ 'darts: 2, aim: 0.5': 'darts: 4, aim: 0.3' });
    expect(odds).toMatchObject({
      exact: true,
      before: { best: near(best(2, 0.5)), random: near(random(2, 0.5)) },
      after: { best: near(best(4, 0.3)), random: near(random(4, 0.3)) },
    });
    expect(odds.endings).toContainEqual({ id: 'spent', before: near(0.25 ** 2), after: near(0.35 ** 4) });
  });

  test('are estimated from the same seeds where one side cannot be solved', async () => {
    const { odds } = await after({ 'darts: 2, aim: 0.5': 'darts: 90, aim: 0.6' }, { maxStates: 20, runs: 2000 });
    const [low, high] = odds.interval!;
    expect(odds).toMatchObject({ exact: false, runs: 2000 });
    expect(Object.keys(odds.before)).toEqual(['random']);
    expect(random(90, 0.6) - random(2, 0.5)).toSatisfy((moved: number) => low < moved && moved < high);
    // Games from other seeds would give an interval of 0.06.
    expect(high - low).toBeLessThan(0.03);
  });

  test('can be those of a goal', async () => {
    const { odds } = await after({ 'aim: 0.5': 'aim: 0.2' }, { goal: 'darts == 0' });
    expect(odds).toMatchObject({ goal: 'darts == 0', before: { best: near(0.5) }, after: { best: near(0.8) } });
  });

  test('do not move by chance where only text has changed', async () => {
    const { odds, unreached } = await after({ Bye: 'Farewell' }, { maxStates: 1 });
    expect([odds.after.random, unreached]).toEqual([odds.before.random, []]);
  });
});

describe('changes', () => {
  test('are in the merged content, with heirs', async () => {
    expect((await after({ 'cost: 5': 'cost: 7' })).changes).toEqual([
      { change: 'changed', path: 'prizes.bear.cost', before: 5, after: 7, file: 'pack.yaml', line: 9 },
      {
        change: 'changed',
        path: 'prizes.big_bear.cost',
        before: 5,
        after: 7,
        file: 'pack.yaml',
        line: 9,
        via: 'inherited',
      },
    ]);
  });

  test('do not include files, comments, or other ways to write the same', async () => {
    const rewritten = DARTS.replace('messages: { miss: [Wide., Short.] }', '# Moved.\nmessages: { miss: Short. }')
      .replace('  bear: { cost: 5 }\n', '')
      .replace('darts: 2', 'darts: { start: 2.0 }')
      .replace('again: true', 'again: yes')
      .replace('{ goto: stall }', '[{ goto: [stall] }]');
    const moved = 'prizes: { bear: { shiny: no, cost: "5" } }\nmessages: { miss: "Wide." }\n';
    expect(diff(old, await packOf({ 'pack.yaml': rewritten, 'z.yaml': moved }))).toMatchObject({
      changes: [],
      saves: [],
    });
  });

  test.each([
    [{ 'title: Case': 'title: Darts' }, ['changed title']],
    [{ 'aim: 0.5': 'aim: 0.5, luck: 1' }, ['added variables.luck']],
    [{ '  big_bear: { extends: bear }\n': '' }, ['removed prizes.big_bear']],
    [
      { 'default: false }': 'default: false }, size: { type: number, default: 1 }' },
      ['added kinds.prizes.fields.size'],
    ],
    [{ stall: 'booth' }, ['changed scenes.hall.choices.throw.do', 'removed scenes.stall', 'added scenes.booth']],
    [
      { stall: 'booth', '': 'renamed: { scenes: { stall: booth } }' },
      ['changed scenes.hall.choices.throw.do', 'renamed scenes.booth'],
    ],
    [{ prizes: 'toys', '': 'renamed: { kinds: { prizes: toys } }' }, ['renamed kinds.toys']],
    [{ '': 'routines: { rest: { do: darts += 1 } }' }, ['added routines.rest']],
    [{ '': 'hooks: { hi: { before: hall, text: Hi. } }' }, ['added hooks.hi']],
  ])('%j', async (edits, changes) => {
    expect((await after(edits)).changes.map(({ change, path }) => `${change} ${path}`)).toEqual(changes);
  });
});

test.each([
  [{ 'aim: 0.5': 'aim: 0' }, {}, true],
  [{ 'aim: 0.5': 'aim: 0' }, { maxStates: 1 }, false],
  [{ '{ goto: stall }': '{ end: left }' }, { maxStates: 1 }, true],
])('%j with %j cuts the stall off', async (edits, options, certain) => {
  expect((await after(edits, options)).unreached).toMatchObject([
    { kind: 'scene', id: 'stall', certain },
    { kind: 'ending', id: 'won', certain },
  ]);
});

describe('saves', () => {
  const told = ({ saves }: Awaited<ReturnType<typeof after>>) =>
    saves.map(({ severity, message, help }) => `${severity} ${message} ${help}`);

  test.each([
    [{ stall: 'booth' }, []],
    [{ big_bear: 'huge_bear' }, []],
    [{ hall: 'fair' }, [/^error .*`hall`.*`renamed: { scenes: { hall: fair } }`/]],
    [{ hall: 'fair', '': 'renamed: { scenes: { hall: fair } }' }, []],
    [{ darts: 'shots' }, [/^warning .*`renamed: { variables: { darts: shots } }`/]],
    [{ left: 'gone' }, [/^error .*`renamed: { endings: { left: gone } }`/]],
    [{ 'darts: 2': 'darts: { start: 1, max: 1 }' }, [/^warning .*above 1/]],
    [{ 'label: Leave': `label: "\${visits('hall')}"` }, [/^warning .*count of `hall`.*older release/]],
    [{ 'id: case': 'id: darts' }, [/^error No save will load/]],
    [
      { 'darts: 2': 'darts: 1', 'label: Leave': 'label: "${1 / (darts - 2)}"' },
      [/^error A save at `hall` can meet a fault/],
    ],
  ])('%j', async (edits, expected) => {
    expect(told(await after(edits))).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
  });

  test.each([
    ['prizes.bear', 'warning'],
    ['prizes.big_bear', 'error'],
    ['pick(prizes)', 'error'],
  ])('that can hold %s: an entry that is gone is a %s', async (value, severity) => {
    const game = DARTS.replace('aim: 0.5', 'aim: 0.5, prize: { of: prizes }')
      .replace('{ fields:', '{ state: { won: 0 }, fields:')
      .replace('darts -= 1,', `darts -= 1, prize = ${value}, prize.won = 1,`);
    expect((await after({ big_bear: 'huge_bear' }, {}, game)).saves).toMatchObject([{ severity }]);
  });

  test('that a plugin cannot carry over are found by loading them', async () => {
    const maze = `${HEADER}${dedent(`
      plugins: [grid]
      pieces: { wall: { symbol: "#", blocks: true }, door: { symbol: D, meet: { end: out } } }
      maps: { cave: { name: Cave, layout: "D@..." } }
      scenes: { hall: { do: { enter: maps.cave }, walk: {} } }
      endings: { out: { result: win, text: Out. } }`)}`;
    expect(told(await after({ 'D@...': 'D@.#.' }, {}, maze))).toEqual([expect.stringMatching(/^warning .*redrawn/)]);
    expect(told(await after({ cave: 'den' }, {}, maze))).toEqual([
      expect.stringMatching(/^error .*maps: { cave: den }/),
    ]);
  });
});
