import { solve } from 'turnwright';
import { expect, it } from 'vitest';
import { packOf } from '../../support/packs';
import { game } from './support';

it('refuses a game of endlessly many states long before it has counted to the limit, and shows progress', async () => {
  const pack = await packOf(
    game(`
      variables: { n: 0 }
      scenes:
        hall:
          choices:
            on: { label: On, do: ['n = (n * 7 + random(0, 6)) % 1000000007'], again: true }
            off: { label: Off, when: n == 5, end: won }`),
  );
  const known: number[] = [];
  expect(() => solve(pack, { progress: (states) => known.push(states) })).toThrow('more than 1,000,000 states');
  expect(known.at(-1)).toBeGreaterThan(10_000);
  expect(known.at(-1)).toBeLessThan(50_000);
});
