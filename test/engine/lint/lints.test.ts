import { expect, test } from 'vitest';
import { DONE, load } from '../../support/packs';

async function found(scenes: string, more = '', endings = DONE) {
  const { diagnostics } = await load(
    `variables: { n: 0 }\nformulas: { used: n }\nscenes: { ${scenes} }\n${more}\n${endings}`,
  );
  return diagnostics.map(({ code, message }) => `${code} ${/`(.*?)`/.exec(message)![1]}`);
}

const OUT = 'out: { label: Out, end: done }';
const WATCHED = 'endings: { done: { when: n > 3, result: win, text: x } }';

test.each([
  [
    'scenes that finish into a waiting one',
    'hall: { goto: [a, b] }, a: { choices: { x: { label: X } } }, b: { end: done }',
  ],
  ['if and else that both leave', 'hall: { do: { if: n > 0, then: { end: done }, else: { end: done } } }'],
  [
    'conditions that may cover every case',
    'hall: { do: [{ if: n > 0, then: { end: done } }, { if: n <= 0, then: { end: done } }] }',
  ],
  ['a one_of whose blocks all leave', 'hall: { do: { one_of: [{ end: done }, { goto: hall }] } }'],
  ['a loop that only an exit ends', 'hall: { do: { while: true, do: { if: chance(0.5), then: { end: done } } } }'],
  [
    'a deck with an event for every case',
    'hall: { draw: d }',
    'events: { a: { deck: d, when: n > 0, end: done }, b: { deck: d, when: n <= 0, end: done } }',
  ],
  [
    'chances that add up to 1',
    'hall: { draw: d }',
    'events: { a: { deck: d, chance: 0.5, end: done }, b: { deck: d, chance: 1/2, end: done } }',
  ],
  [
    'a day that starts over from its last scene',
    `hall: { goto: [a, b] }, a: {}, b: { choices: { on: { label: On, goto: hall }, ${OUT} } }`,
  ],
  [
    'starting over with clear',
    `hall: { goto: [a, b] }, a: { choices: { x: { label: X }, y: { label: Y, goto: hall, clear: true } } }, b: { end: done }`,
  ],
  [
    'recursion with a bound',
    'hall: { goto: [a, b] }, a: { do: [n += 1, { if: n < 3, then: { goto: [a, c] } }] }, b: { end: done }, c: {}',
  ],
  [
    'a loop that an ending with a condition ends',
    'hall: { choices: { x: { label: X, do: n += 1, again: true } } }',
    '',
    WATCHED,
  ],
  ['a game without endings', 'hall: { choices: { x: { label: X, again: true } } }', '', ''],
  ['a scene that only holds others', 'hall: { goto: act.one }, act: { scenes: { one: { end: done } } }'],
])('no false alarm for %s', async (_, scenes, more = '', endings = DONE) => {
  expect(await found(scenes, more, endings)).toEqual([]);
});

test.each([
  ['dead-end x', `hall: { choices: { x: { label: X }, ${OUT} } }`],
  ['dead-end b', `hall: { choices: { x: { label: X, goto: [a, b] }, ${OUT} } }, a: {}, b: {}`],
  [
    'dead-end b',
    `hall: { goto: [a, c] }, a: { choices: { x: { label: X }, y: { label: Y, goto: b, clear: true } } }, b: {}, c: { end: done }`,
  ],
  ['dead-end hall', 'hall: { do: { if: n > 0, then: { end: done } } }'],
  ['dead-end hall', 'hall: { do: { one_of: [{ end: done }, { text: x }] } }'],
  ['dead-end hall', 'hall: { draw: d }', 'events: { a: { deck: d, chance: 0.5, end: done } }'],
  ['dead-end b', 'hall: { draw: d }', 'events: { a: { deck: d, end: done }, b: { deck: d } }'],
  [
    'endless-loop a',
    `hall: { choices: { x: { label: X, goto: a }, ${OUT} } }, a: { choices: { x: { label: X, again: true } } }`,
  ],
  [
    'endless-loop b, c',
    'hall: { choices: { x: { label: X, goto: a } } }, a: { goto: b }, b: { goto: c }, c: { goto: b }',
    '',
    WATCHED,
  ],
  ['unreachable-scene a', 'hall: { end: done }, b: { goto: c }, a: { goto: b }, c: { end: done }'],
  ['unreachable-scene b', 'hall: { goto: [a, b] }, a: { end: done }, b: { end: done }'],
  ['unreachable-scene a', 'hall: { end: done }', 'events: { a: { deck: d, end: done }, b: { deck: d, end: done } }'],
  ['unreachable-ending lost', 'hall: { end: done }', '', `${DONE}  lost: { result: lose, text: x }`],
  [
    'scenes-pile-up a',
    `hall: { goto: [a, b] }, a: { choices: { x: { label: X }, y: { label: Y, goto: hall } } }, b: { end: done }`,
  ],
  ['unused-variable hall.hp', 'hall: { variables: { hp: 1 }, end: done }'],
  ['unused-message rain', 'hall: { end: done }', 'messages: { rain: Rain. }'],
])('%s is found once (%#)', async (expected, scenes, more = '', endings = DONE) => {
  expect(await found(scenes, more, endings)).toEqual([expected]);
});
