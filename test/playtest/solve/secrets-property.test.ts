import fc from 'fast-check';
import { solve } from 'turnwright';
import { expect, it } from 'vitest';
import { packOf } from '../../support/packs';
import { bestOverHistories } from './histories';
import { secretGames, yamlOf } from './secret-games';
import { game, solved } from './support';

it('best play is what a search over all that a player may have been shown finds', async () => {
  let inDoubt = 0;
  await fc.assert(
    fc.asyncProperty(secretGames, async (made) => {
      const pack = await packOf(game(yamlOf(made)));
      const { best, allSeeing } = solve(pack);
      expect(best.win).toBeCloseTo(bestOverHistories(pack), 10);
      if (best.max < allSeeing.win) inDoubt++;
    }),
    { seed: 23, numRuns: 60 },
  );
  expect(inDoubt).toBeGreaterThan(15);
});

it('neither best nor random play depends on when an unseen die is rolled', async () => {
  const roll = ['twist = pick([0, 0, 1])'];
  await fc.assert(
    fc.asyncProperty(secretGames, fc.nat(2), async (made, scene) => {
      const late = await solved(yamlOf(made, [[], [], [], roll]));
      const early = await solved(yamlOf(made, [...Array(scene).fill([]), roll]));
      expect(early.best.win).toBeCloseTo(late.best.win!, 10);
      expect(early.random.win).toBeCloseTo(late.random.win, 10);
    }),
    { seed: 23, numRuns: 25 },
  );
});
