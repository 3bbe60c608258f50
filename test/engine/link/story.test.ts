import { definePlugin, defineStep, Game, runTests, schema, solve, storyMap } from 'turnwright';
import { describe, expect, test } from 'vitest';
import { DONE, load, packOf, play, playSaving, savedJson } from '../../support/packs';

const scenes = (yaml: string, more = '') => `${DONE}scenes: { ${yaml} }\n${more}`;
const STOP = 'stop: { label: Stop, end: done }';
const times = (count: number, answer: string): string[] => Array(count).fill(answer);

async function problemsOf(content: string): Promise<string[]> {
  return (await load(content)).diagnostics.map(({ code, message, help }) => `${code}: ${message} ${help}`);
}

const INN = `${DONE}variables: { bet: 0 }
scenes:
  hall:
    text: Inn.
    choices:
      news:
        label: News
        text: Which?
        question: Well?
        choices:
          good: { label: Good, text: None., again: hall }
          same: { label: Same, again: true }
          bad: { label: Bad, text: Plenty. }
          skip: { label: Skip, done: true }
          more:
            label: More
            choices:
              back: { label: Back, again: news }
              out: { label: Out }
              bet: { label: Bet, ask: { into: bet, min: 1, max: 2, integer: true }, next: [news, last] }
      leave: { label: Leave }
    next: square
  square: { text: Square., goto: [hall, last], clear: true }
  news: { text: Paper. }
  last: { text: Last., end: done }
`;

describe('a prompt inside a choice', () => {
  test.each([
    [['news'], 'Inn. Which?', 'hall.news'],
    [['news', 'same', 'good'], 'Inn. Which? None.', 'hall'],
    [['news', 'bad'], 'Inn. Which? Plenty. Square. Inn.', 'hall'],
    [['news', 'more', 'back'], 'Inn. Which?', 'hall.news'],
    [['news', 'more', 'out'], 'Inn. Which? Square. Inn.', 'hall'],
    [['news', 'more', 'bet'], 'Inn. Which?', 'hall.news.more.bet'],
    [['news', 'more', 'bet', '2'], 'Inn. Which? Paper. Last. Done.', undefined],
    [['leave', 'news', 'skip'], 'Inn. Square. Inn. Which? Last. Done.', undefined],
  ])('%j', async (answers, shown, prompt) => {
    const { text, view } = playSaving(await packOf(INN), answers);
    expect([text.join(' '), view.prompt?.scene]).toEqual([shown, prompt]);
  });

  test('is no place to start, and has a box on the map', async () => {
    const pack = await packOf(INN);
    expect(() => Game.start(pack, { start: 'hall.news' })).toThrow('the prompt of a choice');
    expect(storyMap(pack)).toMatch(/scene_hall_news --.*Good.* scene_hall$/m);
    expect(storyMap(pack)).toMatch(/scene_hall_news_more --.*Out.* scene_square$/m);
  });

  test('follows the renaming of its choice and of its scene', async () => {
    const nested = (scene: string, choice: string, more?: string) =>
      `format: 1\nid: case\ntitle: Case\nstart: ${scene}\n${scenes(
        `${scene}: { text: { cycle: [A., B.] }, choices: { ${choice}: { label: Talk, choices: { ${STOP}, hi: { label: Hi,
          text: "\${chosen('${scene}', '${choice}')}", goto: ${scene} }, one: { label: One, once: true, again: true } } } } }`,
        more,
      )}`;
    const save = savedJson(play(await packOf(nested('hall', 'talk')), ['talk', 'one']).game);
    const renamed = 'renamed: { scenes: { hall: inn }, choices: { inn/talk: inn/chat } }';
    const game = Game.restore(await packOf(nested('inn', 'chat', renamed)), save);
    expect([game.view().prompt!.scene, game.save().once, game.warnings]).toEqual(['inn.chat', ['inn.chat/one'], []]);
    expect(game.answer('hi').text).toEqual(['1', 'B.']);
  });

  test.each(['yes', 'no'])('may be called `%s`', async (id) => {
    const inner = `deep: { label: Deep, choices: { back: { label: Back, again: ${id} } } }`;
    const pack = await packOf(scenes(`hall: { choices: { ${STOP}, ${id}: { label: A, choices: { ${inner} } } } }`));
    expect(play(pack, [id, 'deep', 'back']).view.prompt!.scene).toBe(`hall.${id}`);
  });

  test('a scene inside another can put the prompt of that one', async () => {
    const pack = await packOf(
      scenes(
        `hall: { text: A., choices: { go: { label: Go, goto: bar }, ${STOP} }, scenes: { bar: { text: B., again: hall } } }`,
      ),
    );
    expect(playSaving(pack, ['go', 'go']).text).toEqual(['A.', 'B.', 'B.']);
  });
});

test('`done` leaves a scene before its prompt, and `first_of` runs one block', async () => {
  const pack = await packOf(
    scenes(
      `hall: { goto: [step, step, step, last] }, last: { end: done },
       step: { do: [n += 1, { first_of: [{ when: n == 1, text: One., done: true }, { when: n <= 2, text: Two., done: true }, { text: More. }] }],
         choices: { ${STOP} } }`,
      'variables: { n: 0 }',
    ),
  );
  expect(play(pack).text).toEqual(['One.', 'Two.', 'More.']);
});

describe('text that varies', () => {
  const varying = (mode: string, lines = 'A., B., C.') =>
    scenes(
      `hall: { text: { ${mode}: [${lines}] }, choices: { go: { label: Go, goto: hall }, say: { label: Say, do: [message: m], again: true },
        own: { label: Own, text: { ${mode}: [${lines}] }, again: true }, ${STOP} } }`,
      `messages: { m: { ${mode}: [${lines}] } }`,
    );

  test.each([
    ['sequence', 'A. B. C. C. C.'],
    ['cycle', 'A. B. C. A. B.'],
  ])('as a %s', async (mode, shown) => {
    const pack = await packOf(varying(mode));
    expect(playSaving(pack, times(4, 'go')).text.join(' ')).toBe(shown);
    for (const answer of ['say', 'own']) expect(playSaving(pack, times(5, answer)).text.slice(1).join(' ')).toBe(shown);
    expect(solve(pack).states).toBe(1);
  });

  test('as a shuffle, with every order, and without the dice of the game', async () => {
    const pack = await packOf(varying('shuffle'));
    const orders = new Set<string>();
    for (let seed = 0; seed < 20; seed++) {
      const { text, game } = playSaving(pack, times(5, 'go'), { seed });
      for (const round of [text.slice(0, 3), text.slice(3)]) orders.add(round.join(''));
      expect(game.save().dice.game).toEqual(play(pack, [], { seed }).game.save().dice.game);
    }
    expect([...orders].sort()).toEqual(['A.B.C.', 'A.C.B.', 'B.A.C.', 'B.C.A.', 'C.A.B.', 'C.B.A.']);
    expect(solve(pack).states).toBe(1);
  });

  test('a save holds a count, so lines can be added', async () => {
    const save = savedJson(play(await packOf(varying('sequence')), times(3, 'go')).game);
    expect(save.counts).toEqual({ texts: { hall: 4 } });
    expect(Game.restore(await packOf(varying('sequence', 'A, B, C, D, E, F')), save).answer('go').text).toEqual(['E']);
  });

  test.each(['sequence', 'cycle'])('the solver finds the way to a line of a %s that faults', async (mode) => {
    const pack = await packOf(
      scenes(
        `hall: { text: { ${mode}: [A., B., '\${1 / n}'] }, choices: { go: { label: Go, goto: hall }, ${STOP} } }`,
        'variables: { n: 0 }',
      ),
    );
    expect(solve(pack).faults.map(({ steps }) => steps.length)).toEqual([2]);
  });

  test('pools join their lines, and the first mode wins', async () => {
    const pack = await packOf({
      'pack.yaml': `format: 1\nid: case\ntitle: Case\nstart: hall\n${scenes('hall: { do: [{ for: n in 1..4, do: [message: m] }], end: done }', 'messages: { m: A. }')}`,
      'b.yaml': 'messages: { m: { cycle: [B.] } }',
      'c.yaml': 'messages: { m: { shuffle: C. } }',
    });
    expect(play(pack).text.join(' ')).toBe('A. B. C. A. Done.');
  });
});

describe('counts', () => {
  const counting = (condition: string, more = '') =>
    scenes(
      `hall: { text: "\${plural(visits('hall'), 'visit')}, \${chosen('hall', 'go')}", choices: { go: { for: n in 1..2, label: Go, goto: hall },
        stay: { label: Stay, again: true }, door: { label: Door, when: "${condition}", end: done } } }`,
      more,
    );

  test('rise with each entry and with any item of a `for`', async () => {
    const { text, game } = playSaving(await packOf(counting('true')), ['go.1', 'stay', 'go.2']);
    expect(text).toEqual(['1 visit, 0', '2 visits, 1', '3 visits, 2']);
    expect(game.save().counts).toEqual({ visits: { hall: 3 }, chosen: { 'hall/go': 2 } });
  });

  test.each([
    ["visits('hall') >= 3", 3],
    ["2 < visits('hall')", 3],
    ["chosen('hall', 'go') == goal", 5],
    ["visits('hall') not in 0..3", 4],
    ["visits('hall') not in [1, 2]", 3],
    ['seen > 3', 4],
  ])('leave the game finite with %s', async (condition, turns) => {
    const pack = await packOf(
      counting(condition, `formulas: { goal: 4${/seen/.test(condition) ? `, seen: "visits('hall')"` : ''} }`),
    );
    expect(solve(pack, { maxStates: 50 }).minTurns).toBe(turns);
  });

  test('stay exact where they are used in another way', async () => {
    const pack = await packOf(counting("visits('hall') % 7 == 0"));
    expect(() => solve(pack, { maxStates: 50 })).toThrow('more than 50 states');
  });

  test('are told apart for a test that asks, and for that test alone', async () => {
    const tests = `tests: [{ name: Few, solve: { always: "visits('hall') < 4" } }]`;
    const pack = await packOf(scenes(`hall: { choices: { go: { label: Go, goto: hall }, ${STOP} } }`, tests));
    expect(JSON.stringify([...runTests(pack)])).toContain('The shortest way there is `go`, `go`, `go`');
    expect(solve(pack).states).toBe(1);
  });

  const plain = scenes(`hall: { choices: { go: { label: Go, goto: hall }, ${STOP} } }`);

  test('are kept before the pack asks, through undo, forks and saves', async () => {
    const pack = await packOf(plain);
    const { game } = play(pack, ['go', 'go']);
    game.undo();
    game.fork().answer('go');
    const save = savedJson(Game.restore(pack, savedJson(game)));
    expect(save.tally).toEqual({ hall: 2, 'hall/go': 1 });
    const updated = Game.restore(await packOf(counting('true')), save);
    expect([updated.warnings, updated.answer('go.1').text]).toEqual([[], ['3 visits, 2']]);
    expect(solve(pack, { load: save, goal: "visits('hall') == 2" }).minTurns).toBe(0);
    expect(Game.restore(await packOf(plain.replace('go:', 'on:')), save).warnings).toEqual([]);
  });

  test('that an older save lacks are told of once, unless the version is the same', async () => {
    const older = { ...savedJson(play(await packOf(plain), ['go']).game), tally: undefined };
    const asking = await packOf(counting('true'));
    const game = Game.restore(asking, older);
    expect(game.warnings).toMatchObject([{ message: expect.stringContaining('`hall`, `hall/go` may be too low') }]);
    expect(Game.restore(asking, savedJson(game)).warnings).toEqual([]);
    expect(game.answer('go.1').text).toEqual(['1 visit, 1']);

    const goneOn = savedJson(Game.restore(await packOf(plain), older));
    expect(Game.restore(asking, goneOn).warnings).toHaveLength(1);
    const warnings = async (version: string, today: string) => {
      const header = `format: 1\nid: case\ntitle: Case\nversion: ${today}\nstart: hall`;
      const pack = await packOf({ 'pack.yaml': `${header}\n${counting('true')}` });
      return Game.restore(pack, { ...older, packs: [{ id: 'case', version }] }).warnings;
    };
    expect(await warnings('1.0.0', '1.0.0')).toHaveLength(0);
    expect(await warnings('1.0.0', '1.1.0')).toHaveLength(1);
    expect(await warnings('0.1.0', '0.1.0')).toHaveLength(1);
  });
});

const choice = (keys: string, more = '') => scenes(`hall: { choices: { a: { label: A, ${keys} }, ${STOP} }${more} }`);

test.each([
  [choice(`for: x in 1..2, choices: { b: { label: '\${x}', end: done } }`), /^unknown-name: .*Copy it to a variable/],
  [choice(`choices: { ${STOP} }`, ', scenes: { a: { end: done } }'), /^duplicate-id: .*`hall.a`/],
  [choice(`choices: { b: { label: B, goto: hall.a } }`), /^unknown-scene: .*write `again: hall.a`/],
  [choice(`goto: hall, choices: { ${STOP} }`), /^conflicting-keys: .*write `next`/],
  [choice(`do: [end: done], choices: { ${STOP} }`), /^unreachable-step: This prompt/],
  [choice('again: hal'), /^unknown-scene: .*Did you mean `hall`/],
  [choice('again: b', ', scenes: { b: { end: done } }'), /^unknown-scene: .*write `goto: b`/],
  [choice('next: hall'), /^unknown-key: .*Did you mean `goto`/],
  [choice('question: Why?, end: done'), /^misplaced-key: This choice has a `question`/],
  [choice('done: true', ', next: hall'), /^dead-end: .*`done`/],
  [choice('text: Bye.', ', next: hal'), /^unknown-scene: /],
  [choice('when: visits(hall) > 0, end: done'), /^wrong-arguments: .*in quotes/],
  [choice(`when: "visits('hal') > 0", end: done`), /^unknown-scene: .*Did you mean `hall`/],
  [choice(`when: "visits('a') > 0", choices: { ${STOP} }`), /^unknown-scene: .*chosen\('hall', 'a'\)/],
  [choice(`when: "chosen('hall', 'stp') > 0", end: done`), /^unknown-choice: .*Did you mean `stop`/],
  [choice('text: { sequence: [Well, well., You again.] }, end: done'), /^split-by-comma: .*"Well, well."/],
  [choice('text: { sequnce: [A.] }, end: done'), /^unknown-key: .*Did you mean `sequence`/],
  [choice('text: { cycle: [A.], shuffle: [B.] }, end: done'), /^conflicting-keys: /],
  [choice('text: { cycle: [] }, end: done'), /^out-of-bounds: /],
  [choice('do: [say: { cycle: [A.] }], end: done'), /^wrong-type: .*`messages`/],
  [choice('do: [first_of: [{ text: A. }, { text: B. }]], end: done'), /^unreachable-step: /],
])('mistake %# is explained once', async (content, problem) => {
  expect(await problemsOf(content)).toEqual([expect.stringMatching(problem)]);
});

test.each([
  choice('text: { cycle: [Tick, Tock] }, end: done'),
  choice(
    `choices: { b: { label: B, when: "chosen('a', 'b') + chosen('hall.a', 'b') == chosen('hall', 'a.b')" } }`,
    ', next: hall',
  ),
])('sound pack %# has no warning', async (content) => {
  expect(await problemsOf(content)).toEqual([]);
});

test("a plugin's own `done` stays its own", async () => {
  const quest = defineStep({
    key: 'quest',
    schema: schema.block({ quest: schema.name('A quest.', 'a'), done: schema.boolean('It is over.', true) }),
    compile: (node, compiler) => compiler.block(node),
  });
  const plugins = [definePlugin({ id: 'own', steps: [quest] })];
  const content = scenes('hall: { do: [{ quest: a, done: true, text: Over. }], end: done }', 'plugins: [own]');
  expect(play(await packOf(content, { plugins })).text).toEqual(['Over.', 'Done.']);
});
