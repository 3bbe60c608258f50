import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Game, simulate } from 'turnwright';
import { load, playSaving, someAnswer } from '../../support/packs';

// A role-playing game and a deck-builder, whose monsters, items and cards bring their own rules.
test.each(['marsh', 'crossing'])('%s plays the same with a save, a load and an undo at every turn', async (id) => {
  const text = readFileSync(new URL(`./games/${id}.yaml`, import.meta.url), 'utf8');
  const { pack, diagnostics } = await load({ 'pack.yaml': text });
  expect(diagnostics).toEqual([]);
  for (let seed = 1; seed <= 4; seed++) {
    const game = Game.start(pack!, { seed });
    for (let roll = seed; game.view().prompt && game.turns < 150; roll = (roll * 48271) % 2147483647)
      game.answer(someAnswer(game.view(), roll >> 4));
    expect(game.turns).toBeGreaterThan(20);
    expect(playSaving(pack!, game.recording().answers, { seed }).view).toEqual(game.view());
  }
  expect(simulate(pack!, { runs: 60, seed: 1 })).toMatchObject({ failures: [], unfinished: 0 });
});
