import { Game, simulate, type Pack, type View } from 'turnwright';
import { beforeAll, expect, test } from 'vitest';
import { bundled, play } from '../../support/packs';

let pack: Pack;
let zoo: Pack;
beforeAll(async () => {
  [pack, zoo] = [await bundled('zoo-safari'), await bundled('zoo')];
});

const enabled = ({ prompt }: View) => prompt!.choices!.filter((choice) => choice.enabled).map(({ id }) => id);

/** The share of 60 seeded games that a way of shopping wins. It feeds generic, and takes an event's first answer. */
function winRateOf(shop: (day: number, offers: string[]) => string | undefined): number {
  const wins = Array.from({ length: 60 }, (_, seed) => {
    const game = Game.start(pack, { seed });
    while (game.view().prompt) {
      const view = game.view();
      const ids = enabled(view);
      const usual = ['two', 'feed.generic', 'scenery', 'keep', 'stick'].find((id) => ids.includes(id)) ?? ids[0]!;
      game.answer(view.prompt!.scene === 'market' ? (shop(Number(view.variables.day), ids) ?? 'pass') : usual);
    }
    return game.view().ending!.result === 'win';
  });
  return wins.filter(Boolean).length / wins.length;
}

const dearest = (offers: string[]) =>
  ['elephant', 'lion', 'tiger', 'giraffe', 'zebra', 'meerkat']
    .map((id) => `buy.${id}`)
    .find((id) => offers.includes(id));

test('it adds four or more species and six or more events with decisions, and starts with less money', () => {
  const [ours, theirs] = [play(pack).view, play(zoo).view];
  expect(
    Object.keys(ours.entries.animals!).length - Object.keys(theirs.entries.animals!).length,
  ).toBeGreaterThanOrEqual(4);
  expect(ours.variables.bank).toBeLessThan(theirs.variables.bank as number);
  const events = pack.program.decks.get('daily')!.events.filter(({ scene }) => !zoo.program.scenes.has(scene.id));
  const choicesOf = (id: string) => pack.program.sites.filter((site) => site.id.startsWith(`${id}/`));
  expect(events.filter(({ scene }) => choicesOf(scene.id).length >= 2).length).toBeGreaterThanOrEqual(6);
});

test('the screen shows the target and the deadline', () => {
  expect(JSON.stringify(play(pack).view.panels)).toContain('$150,000 by day 30');
});

test('nobody can retire or invent a species', () => {
  expect(enabled(play(pack, [], { start: 'closing' }).view)).toEqual(['continue']);
  expect(enabled(play(pack, [], { start: 'market' }).view).filter((id) => !id.startsWith('buy.'))).toEqual(['pass']);
});

test.each([
  [29, 149_999, undefined],
  [30, 149_999, 'foreclosed'],
  [30, 150_000, 'saved'],
  [12, 150_000, 'saved'],
  [12, 0, 'bankrupt'],
])('closing on day %i with $%i gives %s', (day, bank, ending) => {
  expect(play(pack, [], { start: 'closing', set: { day, bank } }).view.ending?.id).toBe(ending);
});

test('the smart bot wins more than 70% of games', () => {
  const { winInterval, failures } = simulate(pack, { bot: 'smart', runs: 200 });
  expect(failures).toEqual([]);
  expect(winInterval[0]).toBeGreaterThan(0.7);
});

test('the random bot wins fewer than 20%, and meets every event and choice', () => {
  const { winInterval, coverage } = simulate(pack, { runs: 500 });
  expect(winInterval[1]).toBeLessThan(0.2);
  expect(coverage.unseen.filter(({ kind }) => kind !== 'message')).toEqual([]);
});

test('it takes both investing and stopping in time', () => {
  expect(winRateOf((day, offers) => (day <= 22 ? dearest(offers) : undefined))).toBeGreaterThan(0.7);
  expect(winRateOf(() => undefined)).toBe(0);
  expect(winRateOf((_, offers) => offers.find((id) => id === 'buy.meerkat'))).toBe(0);
});
