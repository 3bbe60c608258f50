import { Fault, Game, UsageError } from 'turnwright';
import { describe, expect, test } from 'vitest';
import { dedent, DONE, HEADER, packOf, play } from '../../support/packs';

const game = (yaml: string) => packOf(dedent(yaml) + DONE);
const ids = (played: ReturnType<typeof play>) => played.view.prompt!.choices!.map(({ id }) => id);

describe('choices', () => {
  const shop = () =>
    game(`
      variables: { gold: 1 }
      kinds: { items: {} }
      items: { lamp: {}, rope: {} }
      scenes:
        hall:
          text: Hall.
          question: You have \${gold}.
          choices:
            buy: { for: i in items, label: "\${i}", once: true, text: "Got \${i}.", again: true }
            bet: { for: n in 2..3, label: "\${n}", enabled: n < 3, reason: "\${n} is too much.", do: gold += n, again: true }
            say: { for: "w in ['a', 'b', 'c']", when: w != 'a', label: "\${w}", text: "\${w}", again: true }
            leave: { label: Leave, end: done }
    `);

  test('with for, an id is that of the entry, the number, or the place in the list', async () => {
    expect(ids(play(await shop()))).toEqual(['buy.lamp', 'buy.rope', 'bet.2', 'bet.3', 'say.2', 'say.3', 'leave']);
  });

  test('once goes by that id, and again repeats the prompt without the text', async () => {
    const played = play(await shop(), ['buy.rope', ' SAY.3 ', '2']);
    expect(played.text).toEqual(['Hall.', 'Got rope.', 'c']);
    expect(played.view.prompt!.question).toBe('You have 3.');
    expect(ids(played)).not.toContain('buy.rope');
    expect(ids(played)).toContain('buy.lamp');
  });

  test.each([
    ['4', '3 is too much.'],
    ['0', 'from 1 to 7'],
    ['8', 'from 1 to 7'],
    ['', 'from 1 to 7'],
    ['laeve', 'Did you mean `leave`?'],
    ['constructor', 'not one of the choices'],
    ['x'.repeat(1001), '1,000 characters'],
  ])('a wrong answer gets its reason (%#)', async (answer, reason) => {
    const { game, view } = play(await shop());
    expect(game.answer(answer)).toEqual({ ...view, text: [], error: expect.stringContaining(reason) });
  });

  test('a prompt with nothing enabled is a fault', async () => {
    const pack = await game('scenes: { hall: { choices: { go: { label: Go, enabled: false, end: done } } } }');
    expect(() => play(pack)).toThrow('No choice');
  });
});

describe('ask', () => {
  const asking = (keys: string, start = '0') =>
    game(`variables: { x: ${start} }\nscenes: { hall: { ask: { into: x, ${keys} again: true } } }`);

  test.each([
    [' $1,200.50 ', 1200.5],
    ['-$20', -20],
    ['.5', 0.5],
    ['007', 7],
  ])('%j is %d', async (answer, value) => {
    expect(play(await asking(''), [answer]).view.variables.x).toBe(value);
  });

  test.each(['1,5', '12,34', '0,500', '1e3', '0x10', 'Infinity', '5%', '', '1 2', '9'.repeat(400)])(
    '%j is no number',
    async (answer) => {
      expect(play(await asking('')).game.answer(answer).error).toMatch(/number/);
    },
  );

  test('the prompt shows its bounds, which both count as valid', async () => {
    const { game, view } = play(await asking('min: 1, max: x + 3, integer: true,'));
    expect(view.prompt).toEqual({ type: 'number', scene: 'hall', min: 1, max: 3, integer: true });
    expect(['0', '4', '1.5', '3', '1'].map((answer) => Boolean(game.answer(answer).error))).toEqual([
      true,
      true,
      true,
      false,
      false,
    ]);
  });

  test('text is bounded in characters, cleaned, and checked by accept', async () => {
    const { game } = play(await asking(`max: 2, accept: "answer != 'no'", reason: "Not \${answer}.",`, 'a'));
    expect(game.answer('abc').error).toContain('at most 2');
    expect(game.answer('no').error).toBe('Not no.');
    expect(game.answer('😀\u001b😀').variables.x).toBe('😀😀');
  });

  test.each(['min: 2, max: 1,', 'min: 1.2, max: 1.8, integer: true,'])('%s is a fault', async (keys) => {
    const pack = await asking(keys);
    expect(() => play(pack)).toThrow('no valid answer');
  });
});

describe('scenes', () => {
  test('names are found from the inside out, and by full id from outside', async () => {
    const { text, view } = play(
      await game(`
        variables: { hp: 1 }
        scenes:
          hall: { goto: [ogre, last, ogre.inner.last, out] }
          last: { text: "outer \${hp} \${ogre.hp}", do: ogre.hp += 1 }
          out: { end: done }
          ogre:
            variables: { hp: 5 }
            goto: inner
            scenes:
              inner: { goto: last, scenes: { last: { text: "inner \${hp}" } } }
      `),
    );
    expect(text).toEqual(['inner 5', 'outer 1 5', 'inner 6', 'Done.']);
    expect(view.variables).toEqual({ hp: 1, 'ogre.hp': 6 });
  });

  test('endings are tried in order, only before a prompt, and also after again', async () => {
    const pack = await packOf(`
      variables: { n: 0 }
      scenes:
        hall: { do: n = 9, goto: room }
        room: { do: n = 0, choices: { up: { label: Up, do: n += 1, again: true } } }
      endings:
        first: { when: n >= 2, result: lose, text: First., score: n }
        second: { when: n >= 2, result: win, text: Second. }
    `);
    const { game, view } = play(pack, ['up', 'up']);
    expect(view.ending).toEqual({ id: 'first', result: 'lose', score: 2 });
    expect(view).not.toHaveProperty('prompt');
    expect(game.answer('up').error).toBe('The game is over.');
  });

  test('a fault leaves the game as it was before the answer', async () => {
    const { game: played, view } = play(
      await game(`
        variables: { n: 0 }
        scenes:
          hall:
            choices:
              bad: { label: Bad, once: true, do: "n = random(1, 1000)", goto: nowhere }
              good: { label: Good, do: "n = random(1, 1000)", end: done }
          nowhere: {}
      `),
    );
    const before = played.fork();
    expect(() => played.answer('bad')).toThrow(Fault);
    expect(played.view()).toEqual(view);
    expect(played.save()).toEqual(before.save());
    expect(played.answer('good')).toEqual(before.answer('good'));
  });

  test('start and set begin anywhere, and a wrong one is a wrong call', async () => {
    const pack = await game(`
      variables: { n: { start: 0, max: 9 }, lit: no, bag: { list: items } }
      kinds: { items: { state: { wear: 0 } } }
      items: { lamp: {}, rope: {} }
      scenes: { hall: { end: done, scenes: { late: { text: "\${n} \${lit} \${bag} \${items.rope.wear}", end: done } } } }
    `);
    const set = { n: '4', lit: 'yes', bag: 'rope, lamp', 'items.rope.wear': 2 };
    expect(play(pack, [], { start: 'hall.late', set }).text[0]).toBe('4 true rope, lamp 2');
    for (const setup of [
      { start: 'late' },
      { set: { m: 1 } },
      { set: { n: 'x' } },
      { set: { n: 10 } },
      { set: { bag: 'axe' } },
    ]) {
      expect(() => Game.start(pack, setup)).toThrow(UsageError);
    }
  });
});

describe('decks', () => {
  async function shares(events: Record<string, string>): Promise<number[]> {
    const names = [...Object.keys(events), 'none'];
    const pack = await game(`
      variables: { round: 0, ${names.map((name) => `${name}: 0`).join(', ')} }
      events: { ${Object.entries(events).map(([name, keys]) => `${name}: { deck: d, ${keys}, do: ${name} += 1, goto: hall }`)} }
      scenes: { hall: { do: [round += 1, { if: round > 20000, then: { end: done } }, draw: d, none += 1], goto: hall } }
    `);
    const { variables } = play(pack).view;
    return names.map((name) => (variables[name] as number) / 20000);
  }

  test.each([
    [
      'chances are exact, and weights share the rest',
      { a: 'chance: 0.2', b: 'weight: 1', c: 'weight: 3' },
      [0.2, 0.2, 0.6, 0],
    ],
    ['without weights the rest is no event', { a: 'chance: 0.3', b: 'when: false' }, [0.3, 0, 0.7]],
    [
      'chances above 1 in all are scaled down',
      { a: 'chance: 1', b: 'chance: 0.5', c: 'weight: 9' },
      [2 / 3, 1 / 3, 0, 0],
    ],
    [
      'chances that add up to 1 leave nothing',
      { a: 'chance: 0.7', b: 'chance: 0.2', c: 'chance: 0.1' },
      [0.7, 0.2, 0.1, 0],
    ],
  ])('%s', async (_, events, expected) => {
    const found = await shares(events);
    expected.forEach((share, index) => expect(Math.abs(found[index]! - share)).toBeLessThanOrEqual(share && 0.012));
  });

  test('an event with once is drawn once', async () => {
    expect(await shares({ a: 'once: true' })).toEqual([1 / 20000, 19999 / 20000]);
  });

  test('neither moving an event to another file nor adding a message changes a seeded game', async () => {
    const pack = `${HEADER}${DONE}variables: { log: "" }\nmessages: { m: [one] }\nscenes: { hall: { choices: { go: { label: Go, do: { message: m }, draw: d } } } }`;
    const event = (id: string) => `events: { ${id}: { deck: d, do: "log += '${id}'", goto: hall } }`;
    const played = async (files: Record<string, string>) =>
      play(await packOf({ 'pack.yaml': pack, ...files }), Array(30).fill('go'));
    const first = await played({ '1.yaml': event('a'), '2.yaml': event('b') });
    const second = await played({ '1.yaml': event('b'), '2.yaml': event('a'), '3.yaml': 'messages: { m: two }' });
    expect(second.view.variables).toEqual(first.view.variables);
    expect(new Set(second.text)).toEqual(new Set(['one', 'two']));
  });
});

test('panels give text rows, repeated rows, gauges and charts', async () => {
  const pack = await game(`
    variables: { day: 0, gold: 5 }
    scenes:
      hall:
        choices:
          earn: { label: Earn, do: gold += 1, again: true }
          sleep: { label: Sleep, do: day += 1, again: true }
    panels:
      hidden: { title: Hidden, when: day > 9, rows: x }
      main:
        title: Day \${day}
        rows:
          - Gold \${gold}
          - { for: n in 1..3, when: n != 2, text: "n\${n}" }
          - { gauge: gold, label: Purse, max: 10 }
          - { chart: gold, per: day, label: Gold, text: "\${money(gold)}" }
  `);
  expect(play(pack, ['earn', 'sleep', 'earn', 'earn']).view.panels).toEqual([
    {
      id: 'main',
      title: 'Day 1',
      rows: [
        { type: 'text', text: 'Gold 8' },
        { type: 'text', text: 'n1' },
        { type: 'text', text: 'n3' },
        { type: 'gauge', label: 'Purse', text: '8', value: 8, min: 0, max: 10 },
        { type: 'chart', label: 'Gold', text: '$8', values: [6, 8] },
      ],
    },
  ]);
});
