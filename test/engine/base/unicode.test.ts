import { expect, test } from 'vitest';
import { graphemes } from '../../../packages/engine/src/base/unicode';
import { DONE, load, packOf, play } from '../../support/packs';

const COMPOSED = 'Ren\u00e9';
const DECOMPOSED = 'Rene\u0301';
const FAMILY = '👨‍👩‍👧';

test('long text splits as the segmenter splits it whole', () => {
  const text = `a${FAMILY}${DECOMPOSED}🇳🇴🇸🇪น้ำ${'한'.normalize('NFD')}👍🏽क्षि`.repeat(200);
  expect(graphemes(text)).toEqual(Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment));
});

test('text is equal in either form, and as long as a reader counts it', async () => {
  const pack = await packOf(`
variables: { who: Sam, known: ${COMPOSED}, guests: [${COMPOSED}, Odo] }
scenes:
  hall:
    ask:
      into: who
      min: 2
      max: 4
      text: \${who == '${COMPOSED}'} \${who != known} \${who in guests} \${[who] == [known]} \${length(who)}
      do: [guests -= who]
      end: done
${DONE}`);
  const { text, view } = play(pack, [DECOMPOSED]);
  expect(text[0]).toBe('true false true true 4');
  expect(view.variables).toMatchObject({ who: DECOMPOSED, guests: ['Odo'] });
  expect(play(pack).game.answer(FAMILY).error).toBe('The answer must be from 2 to 4 characters long.');
});

test("a field's `enum` and lengths go by what is read", async () => {
  const { diagnostics } = await load(`
kinds: { folk: { fields: { name: { type: string, enum: [${COMPOSED}] }, sign: { type: string, maxLength: 1 } } } }
folk: { a: { name: ${DECOMPOSED}, sign: ${FAMILY} }, b: { name: ${DECOMPOSED}, sign: ab } }
scenes: { hall: { end: done } }
${DONE}`);
  expect(diagnostics.map(({ message }) => message)).toEqual(['`sign` must have at most 1 character, but it is `ab`.']);
});

test('a refused id says which letters will do', async () => {
  const { diagnostics } = await load(
    `scenes: { hall: { do: [let ключ = 1], end: done }, подвал: { end: done } }\n${DONE}`,
  );
  expect(diagnostics.map(({ code, help }) => [code, help.includes('a to z')])).toEqual([
    ['bad-id', true],
    ['bad-id', true],
  ]);
});
