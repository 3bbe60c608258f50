import { describe, expect, test } from 'vitest';
import { DONE, load } from '../../support/packs';

/** Each problem as its code and the text that it points at. */
async function found(content: string, steps: string[] = [], exit = 'end: done') {
  const text = `${content}\n${DONE}scenes:\n  hall:\n    do: ${JSON.stringify(steps)}\n    ${exit}\n`;
  const { diagnostics } = await load(text);
  return diagnostics
    .filter(({ code }) => code !== 'unused-variable')
    .map((d) => `${d.severity} ${d.code} ${d.excerpt.slice(d.column - 1, d.endColumn - 1)}`);
}

describe('a comparison with a field that has an enum', () => {
  const content = `variables: { b: false, worn: { of: items } }
kinds: { items: { fields: { slot: { type: string, enum: [hand, armour] }, size: { type: integer, enum: [1, 2] } } } }
items: { coat: { slot: armour, size: 1 } }`;

  test.each([
    ["worn.slot == 'armor'", "'armor'"],
    ["'armor' != items.coat.slot", "'armor'"],
    ["worn.slot in ['hand', 'head']", "'head'"],
    ["'head' not in [i.slot for i in items]", "'head'"],
    ['worn.size == 3', '3'],
  ])('%s warns', async (condition, culprit) => {
    expect(await found(content, [`b = ${condition}`])).toEqual([`warning outside-enum ${culprit}`]);
  });

  test.each(["worn.slot == 'hand'", 'worn.size < 3', 'worn.size + 1 == 3', "upper(worn.slot) == 'HAND'"])(
    '%s does not',
    async (condition) => expect(await found(content, [`b = ${condition}`])).toEqual([]),
  );
});

test('a local that hides a variable warns only where it is assigned to', async () => {
  const content = 'variables: { coins: 0, total: 0 }';
  expect(await found(content, ['let coins = 6', 'coins += coins'])).toEqual(['warning hidden-variable coins']);
  expect(await found(content, ['let coins = 6', 'total += coins'])).toEqual([]);
  expect(await found(content, ['let own = 6', 'own += coins'])).toEqual([]);
});

test.each([
  ['kinds: { q: { fields: { s: { type: string } } } }\nq: { a: { s: "Got ${n}." }, b: { extends: a } }', 1],
  ['kinds: { q: { fields: { s: { type: string, default: "Got ${n}." } } } }', 1],
  ['kinds: { q: { fields: { s: { list: text } } } }\nq: { a: { s: [x, "${n}"] } }', 1],
  ['variables: { t: "Got ${n}." }', 1],
  ['kinds: { q: { fields: { s: { type: string } } } }\nq: { a: { s: "\\x24{n} costs $5 or ${}" } }', 0],
])('an expression in a stored value: %s', async (content, count) => {
  expect(await found(content)).toEqual(Array(count).fill('warning unread-expression ${n}'));
});

test.each([
  ["t = 'Got ${n}.'", 1],
  ['let both = [t, "${n}" if n > 0 else t]', 1],
  [{ say: "${t + ' and ${n}'}" }, 1],
  [{ say: "${'${n}'} ${t + '$'} ${n}" }, 0],
  ["t = '$' + '{n} costs $5 or ${}'", 0],
])('an expression in quotes in an expression: %j', async (step, count) => {
  const content = "variables: { n: 0, t: '' }";
  expect(await found(content, [step as string])).toEqual(Array(count).fill('warning unread-expression ${n}'));
});

describe('a start that is a number in quotes', () => {
  const content = `variables: { gold: "10", tip: { start: '5' }, pin: "0000", n: 0, b: false }
kinds: { pets: { state: { age: "1" } } }
pets: { cat: {} }`;

  test.each([
    [['gold += 1', 'gold -= 1', 'b = gold > 3', 'b = gold == 3', 'n = gold'], ['error quoted-number "10"']],
    [['n = tip * 2'], ["error quoted-number '5'"]],
    [['pets.cat.age += 1'], ['error quoted-number "1"']],
    [['gold += tip'], ['warning quoted-number "10"', "warning quoted-number '5'"]],
    [["b = gold == '10'", "gold += 'th'"], []],
    [['n = pin'], ['error type-mismatch pin']],
    [['b = gold'], ['error type-mismatch gold']],
  ])('%j', async (steps, expected) => expect(await found(content, steps)).toEqual(expected));

  test('is pointed at where an ask would take its bounds for a length', async () => {
    const ask = (bounds: string) => found(content, [], `ask: { into: gold, ${bounds}, end: done }`);
    expect(await ask('min: 1, max: 100')).toEqual(['warning quoted-number "10"']);
    expect(await ask('min: 2, max: 2')).toEqual([]);
  });
});
