import fc from 'fast-check';
import { readdirSync } from 'node:fs';
import { checkTranslations, Game, type View } from 'turnwright';
import { expect, test } from 'vitest';
import { bundled, someAnswer } from '../../support/packs';

/** All the words of a view that are meant for a player. */
function wordsOf({ text, panels = [], picture, prompt, ending, error }: View): string[] {
  const { id, result, ...endingWords } = ending ?? {};
  const rows = panels.flatMap((panel) => panel.rows as any[]);
  return [
    ...[text, error, prompt?.question, id && result && Object.values(endingWords)],
    prompt?.choices?.flatMap(({ label, reason }) => [label, reason]),
    panels.map(({ title }) => title),
    rows.flatMap((row) => [row.image && row.drawing ? undefined : row.text, row.label]),
    picture && [picture.title, picture.caption, ...picture.legend.map(({ name }) => name)],
  ]
    .flat()
    .filter((words) => typeof words === 'string');
}

const stateOf = (game: Game) => ({ ...game.save(), text: [], styled: [] });

test.each(readdirSync('content'))(
  '%s has the same states in the pseudo-language, and no untranslated word',
  async (id) => {
    const pack = await bundled(id);
    expect(checkTranslations(pack)).toEqual([]);
    const rolls = fc.array(fc.nat(999), { minLength: 80, maxLength: 80 });
    const property = fc.property(fc.nat(), rolls, (seed, answers) => {
      const [english, pseudo] = [undefined, 'en-XA'].map((language) => Game.start(pack, { seed, language })) as [
        Game,
        Game,
      ];
      let view = pseudo.view();
      for (const roll of answers) {
        // What a player types begins with N, and an id in a refusal is in backticks.
        expect(wordsOf(view).filter((words) => /[a-z]{2}/i.test(words.replace(/\bN\d+n*|`\w+`/gi, '')))).toEqual([]);
        expect(stateOf(pseudo)).toEqual(stateOf(english));
        if (view.ending) break;
        const answer = roll % 20 === 0 ? String(roll % 11) : someAnswer(view, roll);
        view = pseudo.answer(answer);
        expect('error' in view).toBe('error' in english.answer(answer));
      }
    });
    fc.assert(property, { seed: 17, numRuns: 6, endOnFailure: true });
  },
);
