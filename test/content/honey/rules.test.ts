import { describe, expect, test } from 'vitest';
import { rowsOf } from '../../engine/grid/world';
import { cellsOf, forest, walk } from './forest';

const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);
const enabled = (view: any) => view.prompt.choices.flatMap((choice: any) => (choice.enabled ? choice.id : []));

describe('walking', () => {
  test('a day starts with no honey, full life and the clock at 0', async () => {
    const { view } = walk(await forest('@.H'));
    expect(view.variables).toMatchObject({ honey: 0, stings: 0, life: 100, clock: 0, round: 1 });
    expect(view.prompt!.type).toBe('walk');
    expect(view.prompt!.choices!.map(({ id }) => id).join(' ')).toBe(
      'north north_east east south_east south south_west west north_west wait',
    );
  });

  test('each move or wait adds one to the clock', async () => {
    const { game } = walk(await forest('@.. ..H'), 'e.');
    expect(game.answer('south_west').variables.clock).toBe(3);
    expect(game.answer('west').error).toBeDefined();
    expect(game.view().variables.clock).toBe(3);
  });

  test('trees and water block Pooh, also at a corner', async () => {
    expect(enabled(walk(await forest('.#. .@~ ..H')).view)).toEqual(['south', 'south_west', 'west', 'wait']);
  });

  test('life drains by 40 over a day, exactly', async () => {
    expect(walk(await forest('@.H'), '...').view.variables.life).toBe(99);
    for (const dusk of [7, 30, 120]) {
      const { view } = walk(await forest('@.H', `dusk: ${dusk}`), '.'.repeat(dusk));
      expect(view.variables.life).toBe(60);
    }
  });

  test('the light fades toward dusk', async () => {
    const { game } = walk(await forest('@.H', 'dusk: 4'));
    const light = [game.view(), ...[1, 2, 3, 4].map(() => game.answer('wait'))].map(({ picture }) => picture!.light);
    expect(light).toEqual([1, 15 / 16, 12 / 16, 7 / 16, 0]);
  });

  test('a forest with only a name and a layout has no arrivals, and honey and flowers never move', async () => {
    expect(rowsOf(walk(await forest('@..h. ..f.H'), '.'.repeat(119)).view)).toBe('@..h. ..f.H');
  });

  test('newcomers turn up only on free cells that Pooh can reach', async () => {
    const pack = await forest('@.f.#.. ..#H...', 'scatter: { honey: { chance: 1 } }');
    expect(cellsOf(walk(pack, '.').view, 'h')).toHaveLength(1);
    expect(rowsOf(walk(pack, '.'.repeat(10)).view)).toBe('@hfh#.. hh#H...');
  });
});

describe('things', () => {
  test('honey is one serving, and is gone', async () => {
    const { view } = walk(await forest('@h.H'), 'ewew');
    expect([view.variables.honey, rowsOf(view)]).toEqual([1, '@..H']);
  });

  test('a flower gives 15 life, up to 100, and is gone', async () => {
    const pack = await forest('@f.H', 'dusk: 40');
    expect(walk(pack, 'ewe', { set: { life: 50 } }).view.variables.life).toBe(62);
    expect(walk(pack, 'e').view.variables.life).toBe(99);
  });
});

describe('bees', () => {
  test('a sting costs 35 life, and that bee is gone', async () => {
    const { view } = walk(await forest('@b.H', 'dusk: 40'), 'ew');
    expect(view.variables).toMatchObject({ stings: 1, life: 63 });
    expect(rowsOf(view)).toBe('@..H');
  });

  test('Pooh cannot swap places with a bee unstung', async () => {
    // On the second move the bee has its turn to fly at him.
    expect(walk(await forest('@.b.H'), 'ee').view.variables.stings).toBe(1);
  });

  test('bees cross water, but not trees', async () => {
    expect(walk(await forest('H@~~b'), '......').view.variables.stings).toBe(1);
    expect(walk(await forest('H@.#b'), '.'.repeat(30)).view.variables.stings).toBe(0);
  });

  test('a bee within four cells never moves away', async () => {
    const pack = await forest('@........ ..#...... .##..~~.. ....#.... .#.....b. ........H');
    let approaches = 0;
    for (const seed of SEEDS) {
      const { game } = walk(pack, '', { seed });
      for (let move = 0, view = game.view(); !view.ending && view.variables.stings === 0 && move < 60; move++) {
        const [before] = cellsOf(view, 'b');
        const ways = enabled(view);
        view = game.answer(ways[(move * 7 + seed) % ways.length]);
        const [[after], pooh] = [cellsOf(view, 'b'), view.picture!.focus!];
        const gap = (bee: any) => [Math.abs(bee.x - pooh.x), Math.abs(bee.y - pooh.y)] as const;
        if (!after || Math.max(...gap(before)) > 4) continue;
        for (const axis of [0, 1] as const) expect(gap(after)[axis]).toBeLessThanOrEqual(gap(before)[axis]);
        if (after.x !== before!.x || after.y !== before!.y) approaches++;
      }
    }
    expect(approaches).toBeGreaterThan(20);
  });

  test('bees fly about, and are slower than Pooh', async () => {
    const far = await forest('@H......... .........b. ...........');
    expect(rowsOf(walk(far, '..').view)).not.toBe(rowsOf(walk(far).view));
    const { view } = walk(await forest('b@.........H'), 'eeeeee');
    expect([view.variables.stings, rowsOf(view)]).toEqual([0, '...b...@...H']);
  });
});

describe('friends', () => {
  test('Owl takes Pooh to the nearest station, in no time, for three servings', async () => {
    const { view } = walk(await forest('S....@O#S.H #######....'), 'e');
    expect(view.variables).toMatchObject({ honey: 3, clock: 1 });
    expect(view.picture!.rows[0]).toBe('.......#@.H');
  });

  test('a station is unseen and like open ground until Owl flies there', async () => {
    const pack = await forest('S@O.H');
    const { view } = walk(pack, 'we');
    expect(view.variables.honey).toBe(0);
    expect(JSON.stringify(view.picture)).not.toMatch(/station|S@|"S"/);
    expect(rowsOf(walk(pack, 'ee').view)).toBe('S@..H');
    expect(walk(pack, 'eew').view.variables.honey).toBe(3);
  });

  test('with no station, Owl gives three servings on the spot', async () => {
    const { view } = walk(await forest('@O.H'), 'e');
    expect([view.variables.honey, rowsOf(view)]).toEqual([3, '.@.H']);
  });

  test('a bee at the station stings', async () => {
    const { view } = walk(await forest('H@O#S ####b'), '..e');
    expect(view.variables).toMatchObject({ honey: 3, stings: 1 });
  });

  test('Piglet gives one serving, and leaves', async () => {
    const { view } = walk(await forest('@P.H'), 'ewew');
    expect([view.variables.honey, rowsOf(view)]).toEqual([1, '@..H']);
  });

  test('Eeyore drives out the nearest bee, which earns a serving', async () => {
    const { view } = walk(await forest('b#H@E#b'), 'e');
    expect([view.variables.honey, rowsOf(view)]).toEqual([1, 'b#H.@#.']);
  });

  test('with no bee, Eeyore earns nothing', async () => {
    const { view } = walk(await forest('@E.H'), 'ew');
    expect([view.variables.honey, rowsOf(view)]).toEqual([0, '@..H']);
  });

  test('ties for nearest go in reading order', async () => {
    expect(rowsOf(walk(await forest('..S.. ..... S@O.S ....H'), 'e').view)).toBe('..@.. ..... ..... ....H');
    expect(rowsOf(walk(await forest('b#H@E.#b#b ########## ####b#####'), 'e').view)).toMatch(/^b#H.@.#b#b #+ ####\./);
    expect(rowsOf(walk(await forest('b#.@E.H#b'), 'e').view)).toBe('.#..@.H#b');
  });

  test.each(['O', 'P', 'E'])('%s stands still beside Pooh, moves otherwise, and keeps out of water', async (friend) => {
    const beside = await forest(`@... .${friend}.. ...H`);
    expect(rowsOf(walk(beside, '.'.repeat(30)).view)).toBe(`@... .${friend}.. ...H`);
    const { game } = walk(await forest(`@H#${friend}.~.`));
    const places = Array.from({ length: 60 }, () => cellsOf(game.answer('wait'), friend)[0]!.x);
    expect(new Set(places)).toEqual(new Set([3, 4]));
  });
});

describe('endings', () => {
  const home = async (servings: number) => walk(await forest(`@${'h'.repeat(servings)}H`), 'e'.repeat(servings + 1));

  test('home with 4 servings is starving', async () => {
    expect((await home(4)).view.ending).toEqual({ id: 'starving', result: 'lose' });
  });

  test.each([5, 21])('home with %i servings wins the day, but not the week', async (servings) => {
    const { view } = await home(servings);
    expect(view.text.join(' ')).toMatch(/won the day.*the week needs more/);
    expect(enabled(view)).toEqual(['next_round']);
  });

  test('home with 22 servings is a feast', async () => {
    expect((await home(22)).view.ending).toMatchObject({ id: 'feast', result: 'win' });
  });

  test('fewer rounds and more honey score higher', async () => {
    const pack = await forest('@H');
    const score = (honey: number, round: number) => walk(pack, 'e', { set: { honey, round } }).view.ending!.score!;
    expect(score(23, 1)).toBeGreaterThan(score(22, 1));
    expect(score(22, 1)).toBeGreaterThan(score(22, 2));
  });

  test('the next round starts the forest afresh and keeps the honey', async () => {
    const { game } = walk(await forest('@bPhhhhH'), 'eeeeeee');
    expect(game.view().variables).toMatchObject({ honey: 5, stings: 1, clock: 7 });
    const view = game.answer('next_round');
    expect(view.variables).toMatchObject({ honey: 5, stings: 0, life: 100, clock: 0, round: 2 });
    expect(rowsOf(view)).toBe('@bPhhhhH');
    expect(game.answer('wait').prompt!.type).toBe('walk');
  });

  test('two stings are borne, and the third ends the game', async () => {
    const pack = await forest('@bbb.H');
    expect(walk(pack, 'e').view.variables.stings).toBe(1);
    expect(walk(await forest('@bb.H'), 'eee').view).toMatchObject({ variables: { stings: 2 }, prompt: {} });
    // Life is at 0 too, but `stung` is tried first.
    const { view } = walk(pack, 'ee');
    expect(view.variables).toMatchObject({ stings: 3, life: 0 });
    expect(view.ending).toEqual({ id: 'stung', result: 'lose' });
  });

  test('life at 0 is exhausted, even as night falls', async () => {
    const pack = await forest('@.H', 'dusk: 30');
    expect(walk(pack, '..', { set: { life: 4 } }).view.ending).toBeUndefined();
    expect(walk(pack, '...', { set: { life: 4 } }).view.ending).toEqual({ id: 'exhausted', result: 'lose' });
    expect(walk(pack, '.'.repeat(30), { set: { life: 40 } }).view.ending!.id).toBe('exhausted');
  });

  test('dark and not home is lost, after 120 moves unless the map says otherwise', async () => {
    const { game } = walk(await forest('@.H'), '.'.repeat(119));
    expect(game.answer('wait').ending).toEqual({ id: 'lost', result: 'lose' });
    expect(walk(await forest('@..H', 'dusk: 2'), 'ee').view.ending!.id).toBe('lost');
  });

  test('home on the last move counts, even with the last of his life', async () => {
    const pack = await forest('@.H', 'dusk: 2');
    expect(walk(pack, 'ee', { set: { honey: 22, life: 40 } }).view.ending!.id).toBe('feast');
    const { game } = walk(pack, 'ee', { set: { honey: 5, life: 40 } });
    expect(game.answer('next_round').prompt!.type).toBe('walk');
  });
});
