import { Game } from 'turnwright';
import { expect, test } from 'vitest';
import { bundled, play, someAnswer } from '../../support/packs';
import { forestText, loadMod } from './forest';
import { playOut, walker } from './walker';

const pack = await bundled('honey');
const FORESTS = ['sunny_glade', 'six_pines', 'floody_place', 'hundred_acre_wood'];
const EARLY = 'early_gorse';
const GAMES = Number(process.env.HONEY_GAMES ?? 100);

/** The answers by their place on a number pad. */
const PAD = ['', 'south_west', 'south', 'south_east', 'west', 'wait', 'east', 'north_west', 'north', 'north_east'];

/** The percentage of games won, over the seeds from 1. */
function winRate(forest: string, games: number, player: (seed: number) => Parameters<typeof playOut>[2]): number {
  const seeds = Array.from({ length: games }, (_, index) => index + 1);
  const endings = seeds.map((seed) => playOut(Game.start(pack, { seed }), forest, player(seed)).ending!);
  return (100 * endings.filter(({ result }) => result === 'win').length) / games;
}

test('the game begins with a choice of forest, from easy to hard', () => {
  expect(play(pack).view.prompt!.choices!.map(({ id }) => id)).toEqual([...FORESTS, EARLY].map((id) => `forest.${id}`));
});

test.each(FORESTS)('honey, flowers, bees and friends turn up in %s', (forest) => {
  const scatter = pack.program.content.get('maps')!.get(forest).get('scatter').values();
  const arriving = scatter.filter((each) => each.get('chance').number! > 0).map(({ name }) => name);
  expect(arriving).toEqual(['honey', 'flower', 'bee', 'piglet', 'eeyore', 'owl']);
});

test.each([
  ['sunny_glade', 1, '23223688887244743224413374411414168844477744444114447741221236998966666632233226666666'],
  ['six_pines', 1, '22222666921782233212214444877221888899888644444441187444422222227888889666636966663333633233'],
  ['floody_place', 3, '316993112216338936666376666992224777888887237136642222236696646626993666666932'],
  [
    'hundred_acre_wood',
    3,
    '231999236666699887696966363111414777899888993333339978889271214223222633369999987888441141113363666666336666666',
  ],
])('a list of answers brings home 22 servings in one day in %s', (forest, seed, keys) => {
  const { view } = play(pack, [`forest.${forest}`, ...[...keys].map((key) => PAD[Number(key)]!)], { seed });
  expect(view.variables.honey).toBeGreaterThanOrEqual(22);
  expect([view.variables.round, view.ending!.id]).toEqual([1, 'feast']);
});

test('a capable player wins at least 15 points less in each forest than in the one before', () => {
  const rates = FORESTS.map((forest) => winRate(forest, GAMES, () => walker()));
  if (process.env.HONEY_GAMES) console.log(rates);
  expect(rates[0]).toBeGreaterThanOrEqual(95);
  expect(rates.at(-1)).toBeGreaterThanOrEqual(20);
  for (const [index, rate] of rates.slice(1).entries()) expect(rates[index]! - rate).toBeGreaterThanOrEqual(15);
});

test.each([...FORESTS, EARLY])('a player who picks at random loses in %s', (forest) => {
  const anyhow = (seed: number) => (view: any) => someAnswer(view, (seed = (seed * 48271) % 2147483647) >> 8);
  expect(winRate(forest, 25, anyhow)).toBe(0);
});

test('the early forest begins with nobody about, and each turns up, at no set time', () => {
  const times: Record<string, Set<number>> = { b: new Set(), P: new Set(), E: new Set(), O: new Set() };
  for (let seed = 1; seed <= 12; seed++) {
    const { game } = play(pack, [`forest.${EARLY}`], { seed });
    const awaited = new Set(Object.keys(times));
    for (let clock = 0; !game.view().ending; clock++, game.answer('wait')) {
      const cells = game.view().picture!.rows.join('');
      for (const symbol of awaited) if (cells.includes(symbol) && awaited.delete(symbol)) times[symbol]!.add(clock);
    }
    if ((game.view().variables.clock as number) >= 80) expect([...awaited]).toEqual([]);
  }
  for (const seen of Object.values(times)) expect([seen.has(0), seen.size >= 5]).toEqual([false, true]);
});

test('a capable player often brings home the week in one day in the early forest', () => {
  const seeds = Array.from({ length: GAMES }, (_, index) => index + 1);
  const views = seeds.map((seed) => playOut(Game.start(pack, { seed }), EARLY, walker()));
  const wins = views.filter(({ ending }) => ending!.id === 'feast');
  if (process.env.HONEY_GAMES) console.log((100 * wins.length) / GAMES);
  expect(wins.filter(({ variables }) => variables.round === 1).length).toBeGreaterThan(GAMES / 3);
});

test.each([
  ['h', 20, false],
  ['h', 21, true],
  ['h', 22, false],
  ['P', 21, true],
  ['E', 21, true],
  ['O', 18, false],
  ['O', 19, true],
  ['O', 21, true],
  ['O', 22, false],
])('meeting %s with %i servings says that there is enough: %s', async (symbol, honey, isSaid) => {
  const { pack: mod } = await loadMod(forestText(`@${symbol}.H#b`));
  const { view } = play(mod!, ['forest.test', 'east'], { set: { honey } });
  expect(view.text.join().includes('enough honey')).toBe(isSaid);
  expect(JSON.stringify(view.panels).includes('Enough honey')).toBe((view.variables.honey as number) >= 22);
});
