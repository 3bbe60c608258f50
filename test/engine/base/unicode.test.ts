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

const hall = (pieces: string, row: string) => `
plugins: [grid]
pieces: { ${pieces} }
maps: { room: { name: Room, layout: '${row}' } }
scenes: { hall: { do: [enter: maps.room], walk: {} } }`;

test('a symbol is one character as a reader sees it, however the layout spells it', async () => {
  const pieces = `heart: { symbol: ❤️, pickup: true }, folk: { symbol: ${FAMILY} }, tea: { symbol: \u00e9 }, flag: { symbol: 🇳🇴 }`;
  const pack = await packOf(hall(pieces, `@❤️❤${FAMILY}e\u0301🇳🇴🇳🇴`));
  expect(play(pack, ['east']).view.picture!.rows).toEqual([`.@❤️${FAMILY}\u00e9🇳🇴🇳🇴`]);
  expect(play(pack, Array(6).fill('east')).view.picture!.rows).toEqual([`...${FAMILY}\u00e9🇳🇴@`]);
});

test('symbols that would fuse into one character are still cells of their own', async () => {
  const pack = await packOf(hall('n: { symbol: 🇳 }, o: { symbol: 🇴 }', '@🇳🇴'));
  expect(play(pack, ['east', 'east']).view.picture).toMatchObject({ rows: ['.🇳@'], focus: { x: 2 } });
});

test('an unknown symbol is shown whole, at its column', async () => {
  const { diagnostics } = await load(hall('heart: { symbol: ❤️ }', `@❤️${FAMILY}`));
  expect(diagnostics.map(({ message }) => message)).toEqual([
    `Row 1, column 3 has \`${FAMILY}\`, which is the symbol of no piece.`,
  ]);
});
