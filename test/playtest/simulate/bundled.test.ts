import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { simulate, solve } from 'turnwright';
import { expect, test } from 'vitest';
import { ROOT } from '../../support/cli';
import { bundled as load } from '../../support/packs';

const loaded = new Map<string, ReturnType<typeof load>>();
const bundled = (id: string) => loaded.get(id) ?? loaded.set(id, load(id)).get(id)!;

/** Fewer for the packs whose games are long. */
const RUNS: Record<string, number> = { honey: 300, 'zoo-safari': 300, 'zoo-season': 300 };

test.each(readdirSync(join(ROOT, 'content')))('%s has no fault', async (id) => {
  const pack = await bundled(id);
  const runs = RUNS[id] ?? 10_000;
  expect(simulate(pack, { runs }).failures).toEqual([]);
  expect(simulate(pack, { runs: runs / 10, bot: 'explore' }).failures).toEqual([]);
});

test.each([1, 2, 3])('explore sees every scene and choice of boss with the seed %i', async (seed) => {
  const pack = await bundled('boss');
  const unseen = (set = {}) => simulate(pack, { bot: 'explore', seed, set }).coverage.unseen.map(({ id }) => id);
  // The rematch is only for a player who has won before.
  expect(unseen()).toEqual(['doors/ledger_door', 'doors.ledger_door/ring', 'doors.ledger_door/back']);
  const names = pack.program.kinds.find(({ id }) => id === 'boss_cards')!.entries.map((card) => card.field('name'));
  expect(unseen({ ledger_wins: names })).toEqual([]);
});

test('smart comes within five points of best play on boss', async () => {
  const pack = await bundled('boss');
  expect(Math.abs(simulate(pack, { bot: 'smart' }).winRate - solve(pack).best.win)).toBeLessThan(0.05);
});
