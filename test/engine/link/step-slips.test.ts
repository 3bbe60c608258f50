import { expect, test } from 'vitest';
import { DONE, load } from '../../support/packs';

const around = (lines: string) => `markup: true
variables: { n: 0, name: x, l: [1] }
formulas: { all: n + length(name) + sum(l) }
routines:
  sway: { takes: { a: number, b: number } }
  tell: { takes: { words: text } }
${DONE}scenes:
  hall:
    ${lines.replaceAll('\n', '\n      ')}
    end: done
`;

test.each([
  ['do: [sway(10, -5)]', 'a comma ends a step', 'sway(10, -5)', '"sway(10, -5)"'],
  ['do: [n = 1, let x = clamp(1, 2, 3), n = x]', 'as 3 steps', 'let x = clamp(1, 2, 3)', '"let x = clamp(1, 2, 3)"'],
  ["do: [tell('a, b')]", 'a comma ends a step', "tell('a, b')", `"tell('a, b')"`],
  ['do: [say: Hello, you there., n = 1]', 'a comma ends a step', 'say: Hello, you there.', 'say: "Hello, you there."'],
  ["do:\n- tell('Odo: hi')", 'The colon', "tell('Odo: hi')", `"tell('Odo: hi')"`],
  ["do: [tell('Odo: hi')]", 'The colon', "tell('Odo: hi')", `"tell('Odo: hi')"`],
  ["do:\n- name = 'Odo: hi'", 'The colon', "name = 'Odo: hi'", `"name = 'Odo: hi'"`],
  ["do:\n- tell('a: b: c')", 'a colon', "tell('a: b: c')", `"tell('a: b: c')"`],
  ["do:\n- if: 'iso' in name\n  then: [n = 1]", 'starts with a text in quotes', "'iso' in name", `"'iso' in name"`],
  ["do:\n- { if: 'iso' in name, then: [n = 1] }", 'a text in quotes', "'iso' in name", `"'iso' in name"`],
  ['do:\n- { if: clamp(n, 1, 2) > 1, then: [n = 1] }', 'a comma', 'clamp(n, 1, 2) > 1', '"clamp(n, 1, 2) > 1"'],
  ['text: *Never*', 'italic or bold', '*Never*', '"*Never*"'],
  ['text: **Never** again', 'italic or bold', '**Never** again', '"**Never** again"'],
  ['text: [dead]{bad} again', 'of a colour', '[dead]{bad} again', '"[dead]{bad} again"'],
])('%j is one error, which names the cause and whose advice mends it', async (lines, cause, written, mended) => {
  const { diagnostics } = await load(around(lines));
  expect(diagnostics).toMatchObject([
    { message: expect.stringContaining(cause), help: expect.stringContaining(mended) },
  ]);
  expect((await load(around(lines.replace(written, mended)))).diagnostics).toEqual([]);
});

test('an index inside brackets is named as the cause', async () => {
  const { diagnostics } = await load(around('do: [l[0] = 2]'));
  expect(diagnostics).toMatchObject([{ message: expect.stringContaining('square brackets of an expression') }]);
});
