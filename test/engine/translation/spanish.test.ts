import { translationProgress } from 'turnwright';
import { expect, test } from 'vitest';
import { ENGINE_WORDS, type WordId } from '../../../packages/engine/src/model/words';
import { engineCatalogues } from '../../../packages/engine/src/translation/languages';
import { bundled, play } from '../../support/packs';

test("each of the engine's words has Spanish, with the same values in it", async () => {
  const [spanish] = engineCatalogues((await bundled('zoo')).translations, 'es');
  const holes = (word = '') => [...new Set(word.match(/\$\{\w+\}/g))].sort().join();
  const isWrong = (id: WordId) => !spanish.word(id) || holes(spanish.word(id)!.translation) !== holes(ENGINE_WORDS[id]);
  const ids = Object.keys(ENGINE_WORDS) as WordId[];
  expect(ids.filter(isWrong), 'to add to packages/engine/src/locales/es.po').toEqual([]);
  expect(spanish.entries.length - 1, 'entries for words that are gone').toBe(ids.length);
});

test.each(['zoo', 'zoo-safari', 'zoo-season'])(
  'all of %s has Spanish; after an edit, run `translate --lang es`',
  async (id) => {
    expect(translationProgress(await bundled(id))).toMatchObject([{ language: 'es', fuzzy: 0, missing: 0 }]);
  },
);

test('the zoo is played in Spanish', async () => {
  const { game, text } = play(await bundled('zoo'), ['one', 'one', 'two'], { language: 'es' });
  expect(text.at(-1)).toBe('Día 1. 4 animales esperan el desayuno.');
  expect(game.view().prompt!.choices![0]!.label).toBe('Barato, 35\u00a0$ (50\u00a0% de riesgo de enfermedad)');
  expect(game.answer('9').error).toBe('No hay una opción `9`. Responde con un número del 1 al 3.');
});
