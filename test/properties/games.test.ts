import fc from 'fast-check';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Fault, Game, SaveError, type Pack } from 'turnwright';
import { beforeAll, describe, expect, test } from 'vitest';
import { ROOT } from '../support/cli';
import { bundled, someAnswer } from '../support/packs';
import { runs, TIMEOUT } from './arbitraries';

const seeds = fc.integer({ min: -(2 ** 50), max: 2 ** 50 });
const rolls = fc.array(fc.nat(1000), { maxLength: 40, size: 'max' });
const asJson = (value: unknown) => JSON.parse(JSON.stringify(value));

/** Answers by the rolls until they or the game end, and gives each view as `--json` would print it. */
function playOn(game: Game, picks: number[]): string[] {
  const views = [JSON.stringify(game.view())];
  for (const pick of picks)
    if (game.view().prompt) views.push(JSON.stringify(game.answer(someAnswer(game.view(), pick))));
  return views;
}

/** Every place in some data where a value can be replaced. */
function places(data: any): [any, string][] {
  return Object.keys(data).flatMap((key) => [
    [data, key] as [any, string],
    ...(data[key] instanceof Object ? places(data[key]) : []),
  ]);
}

describe.each(readdirSync(join(ROOT, 'content')))('%s', { timeout: TIMEOUT }, (id) => {
  let pack: Pack;
  beforeAll(async () => {
    pack = await bundled(id);
  });

  test('the same seed and answers give the same game', () => {
    const property = fc.property(seeds, rolls, (seed, picks) => {
      const game = Game.start(pack, { seed });
      const views = playOn(game, picks);
      const recording = asJson(game.recording());
      const again = Game.begin(pack, recording);
      expect(
        [again.view(), ...recording.answers.map((answer: string) => again.answer(answer))].map((view) =>
          JSON.stringify(view),
        ),
      ).toEqual(views);
    });
    fc.assert(property, runs(25));
  });

  test('a refused answer changes nothing', () => {
    const wrong = fc.oneof(
      fc.string(),
      fc.constantFrom('', '0', '99', '-1', '1,5', 'constructor', 'buy.tiger', 'north'),
    );
    const property = fc.property(seeds, rolls, wrong, (seed, picks, answer) => {
      const game = Game.start(pack, { seed });
      playOn(game, picks);
      const untouched = game.fork();
      const view = game.answer(answer);
      fc.pre(view.error !== undefined);
      const before = untouched.view();
      const stage = before.stage && { ...before.stage, cues: [] };
      expect(view).toEqual({ ...before, text: [], styled: undefined, stage, error: view.error });
      expect(game.save()).toEqual(untouched.save());
      expect(playOn(game, picks)).toEqual(playOn(untouched, picks));
    });
    fc.assert(property, runs(25));
  });

  test('saving and loading at any prompt gives the same rest of the game', () => {
    const property = fc.property(seeds, rolls, (seed, picks) => {
      let reloaded = Game.start(pack, { seed });
      const views = [JSON.stringify(reloaded.view())];
      for (const pick of picks) {
        reloaded = Game.restore(pack, asJson(reloaded.save()));
        expect(JSON.stringify(reloaded.view())).toBe(views.at(-1));
        views.push(...playOn(reloaded, [pick]).slice(1));
      }
      expect(views).toEqual(playOn(Game.start(pack, { seed }), picks));
    });
    fc.assert(property, runs(25));
  });

  test('undo goes back through every view, though other answers are tried on the way', () => {
    const property = fc.property(seeds, rolls, (seed, picks) => {
      const game = Game.start(pack, { seed });
      for (const view of playOn(game, picks).slice(0, -1).reverse()) {
        expect(JSON.stringify(game.undo())).toBe(view);
        playOn(game, picks.slice(0, 1));
        expect(JSON.stringify(game.undo())).toBe(view);
      }
    });
    fc.assert(property, runs(10));
  });

  test('a damaged save is refused in words, or plays', () => {
    const junk = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.integer({ min: -2, max: 300 }),
      fc.constantFrom(undefined, 1e300, 0.5, '_1', '__proto__', 'constructor', { constructor: 1 }),
    );
    const property = fc.property(seeds, rolls, fc.nat(), junk, fc.boolean(), (seed, picks, place, value, rename) => {
      const game = Game.start(pack, { seed });
      playOn(game, picks.slice(0, 8));
      const save = asJson(game.save());
      const all = places(save);
      const [owner, key] = all[place % all.length]!;
      if (rename && typeof value === 'string' && !Array.isArray(owner))
        Object.defineProperty(owner, value, { value: owner[key], enumerable: true });
      else owner[key] = value;
      try {
        playOn(Game.restore(pack, asJson(save)), picks.slice(0, 8));
      } catch (error) {
        if (!(error instanceof SaveError || (error instanceof Fault && error.diagnostic.code !== 'plugin-error')))
          throw error;
      }
    });
    fc.assert(property, runs(150));
  });
});
