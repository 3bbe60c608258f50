import { Session } from '@turnwright/player';
import { languageOf } from 'turnwright';
import { expect, test } from 'vitest';
import { load } from '../support/packs';

async function typed(language: string, integer: boolean, text: string) {
  const { pack } = await load(`
    language: ${language}
    variables: { bid: 0 }
    scenes: { hall: { question: Your bid?, ask: { into: bid, integer: ${integer}, goto: hall } } }`);
  const session = Session.start(pack!, { language: languageOf(pack!, [language]) });
  const { error, variables } = session.answerTyped(text);
  return { error, bid: variables.bid, session };
}

test.each([
  ['es', true, '10.000', 10000],
  ['es', true, '10,000', 10000],
  ['es', true, '1.000.000 $', 1000000],
  ['es', false, '0,5', 0.5],
  ['es', false, '0.125', 0.125],
  ['es', false, '1.5', 1.5],
  ['es', false, '1.1250', 1.125],
  ['de', false, '-1.234,5', -1234.5],
  ['fr', true, '10 000', 10000],
  ['ar-EG', true, '١٢', 12],
  ['en', true, '10.000', 10],
  ['en', false, '1,500', 1500],
])('in %s (whole: %s), %s is %d, and is recorded for any language', async (language, integer, text, value) => {
  const { error, bid, session } = await typed(language, integer, text);
  expect([error, bid, session.log.at(-1)!.answer]).toEqual([undefined, value, text]);
  const [recorded] = session.recording().answers;
  expect(Session.start(session.pack).answer(recorded!).variables.bid).toBe(value);
});

test.each([
  ['10.000', 'Escribe 10000 o 10.'],
  ['1,500', 'Escribe 1500 o 1.5.'],
  ['1.125', 'Escribe 1125 o 1.1250.'],
])('in Spanish, %s has two readings, and the refusal says what to type', async (text, advice) => {
  const { error, session } = await typed('es', false, text);
  expect([error, session.error, session.game.turns]).toEqual([expect.stringContaining(advice), error, 0]);
});
