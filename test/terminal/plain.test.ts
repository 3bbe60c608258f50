import { expect, test } from 'vitest';
import { plainPresenter } from '../../packages/terminal/src/plain';
import { bundled, packOf, play } from '../support/packs';

test('a drawing is read by its label, and a score by what the ending calls it', async () => {
  const pack = await packOf(`
    scenes: { hall: { choices: { go: { label: Go, end: done } } } }
    panels: { pet: { title: Pet, rows: [{ art: '=^.^=', label: A cat }, { art: '~~~~' }, { text: Fed, wrap: false }] } }
    endings: { done: { result: win, text: Done., title: Rich, score: 5, score_label: Savings, score_text: $5 } }`);
  const { game, view } = play(pack, ['go']);
  expect(plainPresenter({ game })(view)).toBe('\nDone.\n\nPet:\n  A cat\n  Fed\n\nRich\nYou win. Savings: $5.\n');
});

test('a legend says what a piece does, and a refusal has no backticks', async () => {
  const { game, view } = play(await bundled('honey'), ['1']);
  const present = plainPresenter({ game });
  expect(present(view)).toContain('P Piglet (+1 honey)');
  expect(present(game.answer('north'))).toContain('"North" is not possible now.');
});
