import { Session } from '@turnwright/player';
import { expect, test } from 'vitest';
import { answering } from '../../packages/terminal/src/lines';
import { plainPresenter } from '../../packages/terminal/src/plain';
import { bundled, packOf, play } from '../support/packs';
import { PORCH, staged } from '../support/stage';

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

test('pictures, sounds and addresses are told in words, and a panel is opened by its name', async () => {
  const session = Session.start(await packOf(staged(`${PORCH}\n  theme: { hide: [verdict] }`)));
  const [present, answer] = [plainPresenter(session, { isLive: true }), answering(session)];
  const prompt = '  1. Go in\n  2. Leave\nTo read one of these, type its name: Journal, Credits.\n';
  expect(present(session.view)).toBe(
    `\n[Picture: A hall]\n\n[Music: Rain]\n\nWren: Come in.\n\n[Sound: A knock]\n\nThe door is open. See us (https://example.org).\n\n${prompt}`,
  );
  expect(present(answer(' journal'))).toBe(`\nJournal:\n  A wet glove\n\n${prompt}`);
  expect(present(answer('leave'))).toBe('\nOdo: Bye.\n\nDone.\n\nThe end.\n');
});
