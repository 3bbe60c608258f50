import { Game, simulate, type View } from 'turnwright';
import { expect, test } from 'vitest';
import { bundled, play, someAnswer } from '../../support/packs';

const pack = await bundled('zoo-season');

const enabled = ({ prompt }: View) => prompt!.choices!.filter((choice) => choice.enabled).map(({ id }) => id);
const BY_EARNINGS = ['elephant', 'lion', 'tiger', 'giraffe', 'otter', 'zebra', 'meerkat'].map((id) => `buy.${id}`);
const CHEQUES = [
  'stampede',
  'private',
  'sell',
  'tickets',
  'borrow',
  'sign',
  'brazen',
  'forward',
  'wait',
  'stick',
  'hide',
];
const KINDNESSES = [
  'scenery',
  'public',
  'keep',
  'terms',
  'buckets',
  'tea',
  'decline',
  'adopt',
  'amends',
  'stick',
  'tour',
];

/** The share of 40 seeded games won by buying the biggest earner until a day, and otherwise by a list of liked answers. */
function winRateOf(liked: (view: View) => string[], lastPurchase = 22): number {
  const wins = Array.from({ length: 40 }, (_, seed) => {
    const game = Game.start(pack, { seed });
    for (let view = game.view(); view.prompt;) {
      const ids = enabled(view);
      const wanted = [
        ...(Number(view.variables.day) <= lastPurchase ? BY_EARNINGS : []),
        'pass',
        'two',
        ...liked(view),
      ];
      view = game.answer(wanted.find((id) => ids.includes(id)) ?? ids[0]!);
    }
    return game.view().ending!.result === 'win';
  });
  return wins.filter(Boolean).length / wins.length;
}

test.each(['late', 'continue', 'treats'])("Safari's fixed plan wins under 40%, with evenings of %s", (evening) => {
  for (const lastPurchase of [18, 22])
    expect(winRateOf(() => ['feed.generic', evening, 'continue', ...CHEQUES], lastPurchase)).toBeLessThan(0.4);
});

test('the same shopping wins when the animals are looked after', () => {
  const caring = ({ variables }: View) => [
    'feed.premium',
    Number(variables.spirits) < 9 ? 'treats' : 'continue',
    ...KINDNESSES,
  ];
  expect(winRateOf(caring)).toBeGreaterThan(0.5);
});

test('the smart bot wins over 70%', () => {
  const { winInterval, failures } = simulate(pack, { bot: 'smart', runs: 150 });
  expect(failures).toEqual([]);
  expect(winInterval[0]).toBeGreaterThan(0.7);
});

test('the random bot wins under 10%', () => {
  const { winInterval, failures } = simulate(pack, { runs: 500 });
  expect(failures).toEqual([]);
  expect(winInterval[1]).toBeLessThan(0.1);
});

test('every prompt is a decision, and no story is told twice', () => {
  const told = new Set<string>();
  for (let seed = 0; seed < 40; seed++) {
    // Stars that last let a careless game meet the later stories.
    const game = Game.start(pack, { seed, set: { stars: 5, bank: seed % 2 ? 12000 : 60000 } });
    const stories: string[] = [];
    for (let view = game.view(), turn = seed; view.prompt; view = game.answer(someAnswer(view, (turn * turn++) >> 1))) {
      expect(enabled(view).length, view.prompt.scene).toBeGreaterThan(1);
      if (!/^(opening|morning|market|closing)/.test(view.prompt.scene)) stories.push(view.prompt.scene);
    }
    expect([...new Set(stories)]).toEqual(stories);
    for (const story of stories) told.add(story);
  }
  expect(told.size).toBeGreaterThanOrEqual(10);
});

test.each([
  [8, 3, 4],
  [5, 3, 3],
  [3, 3, 2],
])('a review with spirits of %i takes %i stars to %i', (spirits, stars, after) => {
  expect(play(pack, [], { start: 'closing', set: { day: 4, spirits, stars } }).view.variables.stars).toBe(after);
});

test('the last star is the licence', () => {
  expect(play(pack, [], { start: 'closing', set: { day: 4, spirits: 0, stars: 1 } }).view.ending!.id).toBe(
    'struck_off',
  );
});
