import { expect, test } from 'vitest';
import { DONE, load } from '../support/packs';

const lines = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => `  ${line(index)}\n`).join('');

/** Each scene plays any card, and each card leaves for a scene. */
const cardGame = (size: number, target: (card: number) => string) =>
  'kinds: { cards: { fields: { play: { type: routine } } } }\nvariables: { held: { of: cards } }\n' +
  `cards:\n${lines(size, (card) => `c${card}: { play: [goto: ${target(card)}] }`)}` +
  `scenes:\n  hall: { goto: s0 }\n  s${size}: { end: done }\n  last: { end: done }\n` +
  lines(size, (at) => `s${at}: { choices: { a: { label: A, do: held.play() }, b: { label: B, goto: s${at + 1} } } }`) +
  DONE;

test('many exits to one scene count as few, and hide no other', async () => {
  const { diagnostics } = await load(cardGame(750, (card) => (card === 749 ? 'last' : 'hall')));
  expect(diagnostics).toEqual([]);
});

test('as many to different scenes meet a limit, and do not use up the memory', async () => {
  const { diagnostics } = await load(cardGame(750, (card) => (card === 749 ? 'last' : `s${card}`)));
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  expect(errors.map(({ code, message }) => [code, message.includes('500,000')])).toEqual([['limit', true]]);
}, 60_000);

test('a routine with a prompt is told to be a scene', async () => {
  const { diagnostics } = await load(
    `routines: { shop: { choices: { buy: { label: Buy } } } }\nscenes: { hall: { do: shop(), end: done } }\n${DONE}`,
  );
  expect(diagnostics).toMatchObject([{ code: 'misplaced-key', help: expect.stringContaining('goto: [shop, ') }]);
});
