import { describe, expect, test } from 'vitest';
import {
  blueprintsOf,
  definePlugin,
  defineStep,
  Game,
  outlinePack,
  schema,
  showContent,
  simulate,
  solve,
} from 'turnwright';
import { DONE, HEADER, load, packOf, play } from '../../support/packs';
import { faultOf } from '../../support/plugins';

const game = (fields: string, cards: string, ...steps: unknown[]) => `
variables: { wind: 3, held: { of: cards } }
kinds: { cards: { fields: { ${fields} } } }
cards: { ${cards} }
groups: { fleet: { of: cards, state: { age: 0 } } }
scenes:
  hall:
    do: ${JSON.stringify(['wind += 0', 'held = held', ...steps])}
    choices: { look: { label: Look, text: '\${held}', do: [wind += 1], end: done } }
${DONE}`;
const shown = async (...content: Parameters<typeof game>) => play(await packOf(game(...content))).text;
const found = async (...content: Parameters<typeof game>) =>
  (await load(game(...content))).diagnostics.map(({ code, message, help }) => `${code}: ${message} ${help}`);

const MILES =
  "miles: { type: number, live: true, default: wind }, name: { type: string, live: true, default: '${this.id} ${this.miles}' }";

describe('a live field', () => {
  test('is worked out at each reading, for the entry that was asked', async () => {
    const say = { say: '${cards}' };
    const cards = 'a: { miles: 2 * wind + length(this.id) }, bb: { extends: a }, c: {}, d: { miles: 7, name: "007" }';
    expect(await shown(MILES, cards, say, 'wind = 0', say)).toEqual(['a 7, bb 8, c 3, 007', 'a 1, bb 2, c 0, 007']);
  });

  test('may be a boolean, an entry or a list', async () => {
    const fields =
      'ok: { type: boolean, live: true }, best: { of: cards, live: true }, others: { list: cards, live: true }';
    const cards =
      "a: { ok: wind > 2, best: last(cards), others: '[c for c in cards if c != this]' }, b: { ok: no, best: this, others: [cards.a, this] }";
    expect(
      await shown(fields, cards, {
        say: '${[c.ok for c in cards]} ${cards.a.best} ${cards.a.others} ${cards.b.others}',
      }),
    ).toEqual(['true, false b b a, b']);
  });

  test('keeps its locals while the same code runs for another entry', async () => {
    const fields =
      'own: { type: number }, parts: { list: cards, default: [] }, total: { type: number, live: true, default: "sum(p.total * p.own for p in this.parts) + this.own" }';
    const cards = 'a: { own: 1, parts: [b, c] }, b: { own: 2, parts: [c] }, c: { own: 3 }';
    expect(await shown(fields, cards, { say: '${cards.a.total}' })).toEqual(['32']);
  });

  test('is plain where `create` gives it, through a save and in the solver', async () => {
    const steps = [{ create: 'cards' }, { create: 'cards', with: { miles: 'wind * 2' }, as: 'held' }, 'wind = 10'];
    const pack = await packOf(game(MILES, 'a: {}', ...steps, { say: '${cards}' }));
    const { game: played, text } = play(pack);
    expect(text).toEqual(['a 10, _1 10, _2 6']);
    expect(played.save().created).toEqual({ cards: [{}, { miles: 6 }] });
    expect(Game.restore(pack, JSON.parse(JSON.stringify(played.save()))).answer('look').text).toEqual([
      '_2 6',
      'Done.',
    ]);
    expect(solve(pack)).toMatchObject({ random: { win: 1 }, faults: [] });
  });

  test('has its faults found where no text is built, also in a name', async () => {
    const pack = await packOf(game(MILES, 'a: { miles: 1 / (wind - 3) }'));
    expect(simulate(pack, { runs: 1 }).failures).toMatchObject([{ code: 'division-by-zero' }]);
    const halves = await packOf(game('n: { type: integer, live: true }', 'a: { n: wind / 2 }', 'wind = held.n'));
    expect(faultOf(() => play(halves)).message).toBe('`n` must be a whole number, but this is 1.5.');
  });

  test('in a circle is one error where that is certain, and otherwise a fault', async () => {
    expect(await found(MILES, 'a: { miles: length(this.name) }, b: { extends: a }')).toEqual([
      expect.stringMatching(/^cycle: .*`cards.a.(\w+) -> cards.a.\w+ -> cards.a.\1`/),
    ]);
    const pack = await packOf(game(MILES, 'a: { miles: held.miles }'));
    expect(faultOf(() => play(pack, ['look'])).message).toContain('`cards.a.miles -> cards.a.miles`');
    const formula = `formulas: { f: 'cards.a.miles' }${game(MILES, 'a: { miles: f + 1 }')}`;
    expect((await load(formula)).diagnostics).toMatchObject([
      { message: expect.stringContaining('cards.a.miles -> f ->') },
    ]);
  });

  test('in a long chain of entries meets a limit and not the stack', async () => {
    const fields = "up: { list: cards, default: [] }, name: { type: string, live: true, default: '${this.up}' }";
    const cards = Array.from(
      { length: 3000 },
      (_, index) => `c${index}: { up: [${index < 2999 ? `c${index + 1}` : ''}] }`,
    );
    const pack = await packOf(game(fields, cards.join(', ')));
    expect(faultOf(() => play(pack, ['look'])).code).toBe('limit');
  });

  test.each([
    ['n: { type: number, live: true, minimum: 1 }', 'a: { n: 1 }', 'use `clamp`'],
    ['n: { type: number, live: true }', 'a: { n: "random(1, 2)" }', 'dice-not-allowed'],
    ['n: { type: number, live: true }', 'a: {}', 'missing-key'],
    ['n: { type: number, live: true }, m: { type: number }', 'a: { n: m * 2, m: 1 }', 'Did you mean `this.m`?'],
    ['n: { type: number, live: true }', 'a: { n: this.age }', '`takes: { me: fleet }`'],
    ['n: { type: number, live: true, default: 0 }', 'a: {}, b: { abstract: true, n: wnd }', 'Did you mean `wind`?'],
    ['n: { type: number }', 'a: { n: 2 * wind }', '`live: true`'],
    ['n: { type: number, takes: { x: number } }', 'a: { n: 1 }', '`type: routine`'],
  ])('%s with %s is one error that says what to write', async (fields, cards, words) => {
    expect(await found(fields, cards)).toEqual([expect.stringContaining(words)]);
  });
});

describe('a routine field', () => {
  const TRICK = "trick: { type: routine, takes: { me: fleet }, default: [say: '${this} at ${me.age}'] }";

  test('runs for the entry of a member, and has a default for those made in play', async () => {
    const steps = [
      { create: 'cards', as: 'held' },
      { for: 'c in cards', do: [{ spawn: 'c', into: 'fleet' }] },
      { for: 'm in fleet', do: ['m.trick(m)'] },
      'fleet[0].trick(fleet[0])',
      { say: '${[m.age for m in fleet]}' },
    ];
    expect(await shown(TRICK, 'a: { trick: me.age += 2 }, b: { trick: [] }, c: {}', ...steps)).toEqual([
      'c at 0',
      '_1 at 0',
      '4, 0, 0, 0',
    ]);
  });

  test('may call itself on another entry, and then has its own locals again', async () => {
    const steps = "[let mine = this.id, { for: c in this.next, do: [c.go(depth + 1)] }, say: '${this}${mine}${depth}']";
    const fields = `next: { list: cards, default: [] }, go: { type: routine, takes: { depth: number }, default: ${steps} }`;
    expect(await shown(fields, 'a: { next: [b, c] }, b: { next: [c] }, c: {}', 'held.go(0)')).toEqual([
      'cc2',
      'bb1',
      'cc1',
      'aa0',
    ]);
    const ring = await packOf(game(fields, 'a: { next: [b] }, b: { next: [a] }', 'held.go(0)'));
    expect(faultOf(() => play(ring)).message).toContain('`cards.a.go -> cards.b.go -> cards.a.go`');
  });

  test('can be added to by a mod, from what the entry inherits or from the default', async () => {
    const base = game(
      'go: { type: routine, default: [say: usual] }',
      'a: { go: [say: own] }, b: { extends: a }, c: {}',
      { for: 'c in cards', do: ['c.go()'] },
    );
    const patch = 'patch: { cards: { b: { go: { append: [say: more] } }, c: { go: { prepend: [say: first] } } } }';
    const files = {
      'base/pack.yaml': HEADER + base,
      'mod/pack.yaml': `format: 1\nid: m\ntitle: M\nextends: ../base\n${patch}`,
    };
    expect(play(await packOf(files, {}, 'mod')).text).toEqual(['own', 'own', 'more', 'first', 'usual']);
  });

  test('leads the lints to the scenes of every entry', async () => {
    const yaml = game('go: { type: routine }', 'a: {}, b: { go: [goto: cave] }', 'held.go()');
    expect((await load(yaml.replace('scenes:', 'scenes:\n  cave: { end: done }'))).diagnostics).toEqual([]);
  });

  test.each([
    ['go: { type: routine }', 'a: { go: [this.go()] }', 'held.go()', '`cards.a.go -> cards.a.go`'],
    ['go: { type: routine }', 'a: {}', 'held.go', 'write `held.go()`'],
    ['go: { type: routine }', 'a: {}', { say: '${held.go}' }, 'gives no value'],
    ['go: { type: routine }', 'a: {}', { create: 'cards', with: { go: ['wind = 1'] } }, 'the default routine'],
    ['go: { type: routine }', 'a: { go: [this = held] }', 'held.go()', 'cannot be assigned to'],
    ['go: { type: routine }', 'a: { go: { text: Hi., do: [wind = 1] } }', 'held.go()', 'without `do`'],
    ['go: { type: routine }', 'a: { go: [choices: { a: { label: A } }] }', '(held).go()', 'cannot ask the player'],
    [MILES, 'a: {}', 'held.miles()', '`type: routine`'],
    [MILES, 'a: {}', 'held.miles = 1', 'worked out at each reading'],
  ])('%s, %s and %j is one error', async (fields, cards, step, words) => {
    expect(await found(fields, cards, step)).toEqual([expect.stringContaining(words)]);
  });
});

test("a pack's own `this` wins", async () => {
  const yaml = game('n: { type: number, live: true }', 'a: { n: this + 1 }', { say: '${held.n}' });
  expect(play(await packOf(yaml.replace('wind: 3', 'wind: 3, this: 4'))).text).toEqual(['5']);
});

test('plugins, `types`, `show` and `new` know both', async () => {
  const list = defineStep({
    key: 'list',
    schema: schema.object({ list: schema.boolean('Lists the cards.', true) }),
    compile: (_, compiler) => (now) => now.say(JSON.stringify(compiler.entries('cards')(now))),
  });
  const yaml = game('n: { type: number, live: true }, go: { type: routine }', 'a: { n: wind + 1 }', { list: true });
  const pack = await packOf(`plugins: [lister]${yaml}`, { plugins: [definePlugin({ id: 'lister', steps: [list] })] });
  expect(play(pack).text).toEqual(['[{"id":"a","n":4}]']);
  expect(outlinePack(pack).kinds[0]!.fields).toMatchObject([{ id: 'n', type: { is: 'number' } }]);
  expect(showContent(pack, { id: 'cards.a' })).toMatch(/n: wind \+ 1 .*\n *go: \[\] .*default/);
  const [cards] = blueprintsOf(pack);
  expect(cards!.blanks[0]).toMatchObject({ id: 'n', need: 'required', accepts: 'an expression' });
  const written = Object.fromEntries(cards!.files('b', new Map([['n', 'wind * 2']])));
  const grown = await packOf({
    'pack.yaml': `format: 1\nid: g\ntitle: G\nstart: hall\n${yaml.replace(',{"list":true}', '')}`,
    ...written,
  });
  expect(outlinePack(grown).kinds[0]!.entries).toEqual(['a', 'b']);
});
