import { Game, type Pack, type StartOptions, type View } from 'turnwright';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { folderWith } from '../../support/cli';
import { bundled, play } from '../../support/packs';

const SPECIES: Record<string, { cost: number; babies: number; food: number; payoff: number }> = {
  tiger: { cost: 10000, babies: 1, food: 5, payoff: 0.2 },
  penguin: { cost: 1000, babies: 5, food: 1, payoff: 0.1 },
  turtle: { cost: 100, babies: 10, food: 0.5, payoff: 0.05 },
  _1: { cost: 333, babies: 3, food: 0.77, payoff: 0.033 },
};
const PRICES = { cheap: 0.5, generic: 1, premium: 2 };
const OPENING = ['two', 'two', 'two'];
const INVENTION = ['invent', 'Yak', '333', '3', '0.77', '3.3'];

let zoo: Pack;
beforeAll(async () => {
  zoo = await bundled('zoo');
});

const members = (view: View) => view.groups.zoo as { type: string; age: number }[];
const bank = (view: View) => view.variables.bank as number;
const ids = (view: View) => view.prompt!.choices!.map(({ id }) => id);
const total = (view: View, each: (species: (typeof SPECIES)[string]) => number) =>
  members(view).reduce((sum, { type }) => sum + each(SPECIES[type]!), 0);

function eventOf(before: View, after: View): string {
  const change = members(after).length - members(before).length;
  if (change < 0 || /sickness/.test(after.text[0]!)) return 'sickness';
  if (change > 0 || /no adult/.test(after.text[0]!)) return 'birth';
  return /boom/.test(after.text[0]!) ? 'boom' : 'quiet';
}

/** The first day, over the seeds, on which this event happens. */
function firstDayWith(event: string, opening = OPENING, options: StartOptions = {}, pack = zoo) {
  for (let seed = 0; ; seed++) {
    const { game, view: before } = play(pack, opening, { ...options, seed });
    const after = game.answer('feed.generic');
    if (eventOf(before, after) === event) return { game, before, after };
  }
}

/** Every day of some seeded games, from before the feed to before the purchase. */
function* days(feed: string, games: number, length: number) {
  for (let seed = 0; seed < games; seed++) {
    const { game } = play(zoo, [...OPENING, 'feed.premium', ...INVENTION, 'buy._1', 'continue'], { seed });
    for (let day = 0; day < length; day++) {
      const before = game.view();
      const after = game.answer(`feed.${feed}`);
      const bought = ['pass', 'buy.turtle', 'buy._1', 'buy.penguin'][day % 4]!;
      yield { before, after, bought, closing: game.answer(bought) };
      game.answer('continue');
    }
  }
}

const played = new Map<string, ReturnType<typeof days> extends Iterable<infer Day> ? Day[] : never>();
afterAll(() => played.clear());
const manyDays = (feed: string) => played.get(feed) ?? played.set(feed, [...days(feed, 200, 20)]).get(feed)!;

test('opening: one or two of each starter, a day old, paid by the bank', () => {
  const { game, view } = play(zoo);
  expect(view.variables).toMatchObject({ bank: 100000, day: 0, base_food: 10 });
  expect(ids(view)).toEqual(['one', 'two']);
  game.answer('one');
  expect(members(game.answer('two'))).toEqual(['tiger', 'penguin', 'penguin'].map((type) => ({ type, age: 1 })));
  expect(bank(game.answer('one'))).toBe(87900);
});

test('morning: the day and every age go up before the feed is picked', () => {
  const { view } = play(zoo, OPENING);
  expect(view.variables.day).toBe(1);
  expect(members(view).map(({ age }) => age)).toEqual(Array(6).fill(2));
  expect(ids(view)).toEqual(['feed.cheap', 'feed.generic', 'feed.premium']);
});

test('morning: each animal runs its own routine, and the dice fall as they did', async () => {
  const mod = folderWith({
    'pack.yaml': `{ format: 1, id: tricks, title: Tricks, extends: zoo }`,
    'tiger.yaml': "patch: { animals: { tiger: { each_morning: [say: 'A ${this} of ${animal.age} roars.'] } } }",
  });
  const answers = [...OPENING, 'feed.cheap', 'pass', 'continue'];
  const { view, game } = play(await bundled(mod), answers);
  expect(view.text.filter((line) => line.includes('roars'))).toContain('A Tiger of 3 roars.');
  expect(game.save().dice).toEqual(play(zoo, answers).game.save().dice);
});

test.each(Object.entries(PRICES))('books: they add up to the cent over 4,000 days on %s feed', (feed, price) => {
  const cents = (amount: number) => Math.round(Number((amount * 100).toPrecision(14)));
  for (const { before, after, bought, closing } of manyDays(feed)) {
    const bill = total(before, ({ food }) => food * 10 * price);
    const takings = total(after, ({ cost, payoff }) => cost * payoff);
    const shown = after.variables as Record<string, number>;
    // Each sum is rounded to the nearest cent, and the bank then moves by exactly the sums that are shown.
    const error = Math.max(Math.abs(shown.food_bill! - bill), Math.abs(shown.takings! - takings));
    if (error > 0.00500001) expect(shown).toMatchObject({ food_bill: bill, takings });
    expect(bank(after)).toBe(
      (cents(bank(before)) - cents(shown.food_bill!) + cents(shown.takings!) + cents(shown.bonus!)) / 100,
    );
    expect(cents(bank(after) - bank(closing))).toBe(100 * (SPECIES[bought.slice(4)]?.cost ?? 0));
    expect(shown.bonus === 0 || eventOf(before, after) === 'boom').toBe(true);
  }
});

test.each([
  ['cheap', 1 / 2],
  ['generic', 1 / 4],
  ['premium', 1 / 8],
])('rates: on %s feed sickness has probability %f, and the others share the rest', (feed, sickness) => {
  const events = manyDays(feed).map(({ before, after }) => eventOf(before, after));
  for (const event of ['sickness', 'boom', 'birth', 'quiet']) {
    const rate = event === 'sickness' ? sickness : (1 - sickness) / 3;
    const found = events.filter((each) => each === event).length / events.length;
    expect(Math.abs(found - rate), event).toBeLessThan(3.5 * Math.sqrt((rate * (1 - rate)) / events.length));
  }
});

test('sickness: the victim is picked evenly from all the living', () => {
  const victims: string[] = [];
  for (let seed = 0; victims.length < 1000; seed++) {
    const after = play(zoo, ['one', 'two', 'one', 'feed.cheap'], { seed }).view;
    if (members(after).length === 3)
      victims.push(members(after).filter(({ type }) => type === 'penguin').length === 1 ? 'penguin' : 'other');
  }
  expect(victims.filter((victim) => victim === 'penguin').length / 1000).toBeCloseTo(0.5, 1);
});

test('sickness: in an empty zoo a message says so', () => {
  expect(firstDayWith('sickness', [], { start: 'morning' }).after.text[0]).toMatch(/empty/);
});

test('boom: one whole amount from 250 to 500 is paid for each tiger, and the message gives it and the total', () => {
  for (const { before, after } of days('premium', 40, 10)) {
    if (eventOf(before, after) !== 'boom') continue;
    const [amount, all] = [...after.text[0]!.matchAll(/\$([\d,]*\d)/g)].map(([, digits]) =>
      Number(digits!.replace(',', '')),
    );
    expect(Number.isInteger(amount) && amount! >= 250 && amount! <= 500).toBe(true);
    expect(all).toBe(amount! * members(after).filter(({ type }) => type === 'tiger').length);
    expect(after.variables.bonus).toBe(all);
  }
});

test('boom: it names only the star species that the zoo has', () => {
  expect(firstDayWith('boom').after.text[0]).toContain('for each tiger,');
  expect(firstDayWith('boom', [], { start: 'morning' }).after.text[0]).toMatch(/boom.* would .*\$0\.$/);
});

test('birth: a species with an adult has its litter, aged 0', () => {
  const parents = new Set<string>();
  for (const { before, after } of days('premium', 40, 10)) {
    const born = members(after).slice(members(before).length);
    if (born.length === 0) continue;
    const { type } = born[0]!;
    parents.add(type);
    expect(born).toEqual(Array(SPECIES[type]!.babies).fill({ type, age: 0 }));
    expect(members(before).some((member) => member.type === type && member.age >= 3)).toBe(true);
  }
  expect(parents).toEqual(new Set(Object.keys(SPECIES)));
});

test('birth: with no adult a message says so, and the day goes on', () => {
  const { before, after } = firstDayWith('birth');
  expect(members(after)).toEqual(members(before));
  expect(ids(after)).toContain('pass');
});

test('market: one adult may be bought, where the bank can pay', () => {
  const { game, view } = play(zoo, [], { start: 'market', set: { bank: 1000 } });
  expect(view.prompt!.choices!.map(({ id, enabled }) => `${id} ${enabled}`)).toEqual([
    'buy.tiger false',
    'buy.penguin true',
    'buy.turtle true',
    'pass true',
    'invent true',
  ]);
  expect(game.answer('buy.tiger').error).toContain('$9,000 short');
  const bought = play(zoo, [...OPENING, 'feed.generic', 'buy.penguin']).view;
  expect(members(bought).at(-1)).toEqual({ type: 'penguin', age: 3 });
  expect(ids(bought)).toEqual(['continue', 'retire']);
});

test('inventing: each question is asked again after a bad answer, and the offer comes back with the new species', () => {
  const { game } = play(zoo, [...OPENING, 'feed.generic', 'invent']);
  const questions = [
    { bad: ['', 'x'.repeat(31), 'Tiger', ' tURTLE '], good: '${bank} {red-fg}' },
    { bad: ['0', '1000001', '2.5', 'a lot'], good: '$1,000' },
    { bad: ['0', '101', '1.5'], good: '100' },
    { bad: ['-1', '100.1'], good: '0' },
    { bad: ['-1', '101'], good: '12.5' },
  ];
  for (const { bad, good } of questions) {
    for (const answer of bad) expect(game.answer(answer).error, answer).toBeDefined();
    expect(game.answer(good).error).toBeUndefined();
  }
  expect(game.view().prompt!.choices![3]).toEqual({
    id: 'buy._1',
    label: '${bank} {red-fg}, $1,000 (earns $125 a day)',
    enabled: true,
  });
  game.answer('invent');
  expect(game.answer('${BANK} {red-fg}').error).toContain('already in use');
});

test('closing: bankrupt at or below 0 after the purchase, and not earlier in the day', () => {
  const { after, game } = firstDayWith('quiet', OPENING, { set: { bank: 22200 } });
  expect(bank(after)).toBe(4210 - 130);
  expect(ids(game.answer('pass'))).toEqual(['continue', 'retire']);
  const broke = play(zoo, ['feed.generic', 'buy.turtle'], { start: 'morning', set: { bank: 100 } }).view;
  expect(broke).toMatchObject({ variables: { bank: 0 }, ending: { id: 'bankrupt', result: 'lose' } });
});

test('closing: retiring is neutral, and scored by the bank', () => {
  const { view } = play(zoo, [...OPENING, 'feed.generic', 'pass', 'retire']);
  expect(view.ending).toMatchObject({ id: 'retired', result: 'neutral', scoreText: '$81,880', score: bank(view) });
});

test('exhibits: the capacity doubles as often as needed, and no sooner', () => {
  const needed = (count: number) => (count <= 10 ? 10 : 10 * 2 ** Math.ceil(Math.log2(count / 10)));
  for (let seed = 0; seed < 10; seed++) {
    const { game } = play(zoo, [...OPENING, 'feed.premium', 'invent', 'Fly', '1', '100', '0', '0', 'buy._1'], { seed });
    const most: Record<string, number> = {};
    for (let turn = 0; turn < 90; turn++) {
      const view = game.answer(['continue', 'feed.premium', 'buy.turtle'][turn % 3]!);
      for (const [id, { capacity }] of Object.entries(view.entries.animals!)) {
        most[id] = Math.max(most[id] ?? 0, members(view).filter(({ type }) => type === id).length);
        expect(capacity).toBe(needed(most[id]));
      }
    }
  }
});

test("screen: the bank with its chart, and each exhibit's adults, babies and capacity", () => {
  expect(Game.start(zoo).view().panels![0]!.rows[0]).toMatchObject({ type: 'chart', text: '$100,000' });
  const rows = JSON.stringify(play(zoo, OPENING).view.panels);
  expect(rows).toMatch(/Tiger\D+0\D+2\D+10/);
});

test('screen: each animal is drawn, and good and bad news have their colours', () => {
  const { panels } = play(zoo, ['two', 'one', 'two']).view;
  expect(panels!.at(-1)!.rows.map(({ text }) => text)).toEqual(['🐅🐅', '🐧', '🐢🐢']);
  const colours = (event: string) =>
    firstDayWith(event).after.styled!.map((runs) => runs.find(({ color }) => color)?.color);
  expect(colours('sickness')).toEqual(['bad', 'good']);
  expect(colours('boom')).toEqual(['good', 'good']);
});

test('a new animal needs five fields and nothing else', async () => {
  const otter = 'animals: { otter: { name: Otter, cost: 2000, babies: 3, food: 1.5, payoff: 0.1 } }';
  const pack = await bundled(
    folderWith({ 'pack.yaml': `format: 1\nid: otters\ntitle: Otters\nextends: zoo\n${otter}` }),
  );
  expect(members(play(pack, [...OPENING, 'feed.generic', 'buy.otter']).view).at(-1)).toEqual({ type: 'otter', age: 3 });
});
