import { loadPack, runTests } from 'turnwright';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../../support/cli';
import { dedent } from '../../support/packs';

/** The failures of a mod, which must load without a word. The bundled packs' own tests are run by .ci/run. */
async function failuresOfMod(base: string, content: string) {
  const folder = folderWith({ 'pack.yaml': `format: 1\nid: mod\ntitle: Mod\nextends: ${base}\n${content}` });
  const { pack, diagnostics } = await loadPack(folder);
  expect(diagnostics).toEqual([]);
  const results = [...runTests(pack!)];
  expect(results.filter(({ status }) => status !== 'skipped')).not.toEqual([]);
  return results.flatMap(({ event, failures }) => failures.map(({ message }) => `${event}: ${message}`));
}

describe("a mod's boss", () => {
  const pair = (exit: string) => ({ left: { label: 'Left', goto: exit }, right: { label: 'Right', goto: exit } });
  const ends = { win: { label: 'Win', end: 'victory' }, die: { label: 'Die', end: 'defeat' } };
  const extra = (count: number) =>
    Object.fromEntries(Array.from({ length: count }, (_, n) => [`way_${n}`, { label: 'Way', end: 'defeat' }]));

  function boss({ first = {}, last = ends as object, more = '' } = {}) {
    const scenes = { two: { choices: pair('three') }, three: { choices: pair('four') }, four: { choices: last } };
    const slug = { deck: 'bosses', choices: { ...pair('two'), ...first }, scenes };
    return failuresOfMod('boss', `events: ${JSON.stringify({ slug })}\n${more}`);
  }

  test('passes if it is sound, however simple and however easy', async () => {
    expect(await boss()).toEqual([]);
    expect(await boss({ last: { ...ends, also: ends.win, ...extra(6) } })).toEqual([]);
    expect(await boss({ last: { ...ends, also: ends.win } })).toEqual([]);
  });

  test('passes if it is sound and has no end of states', async () => {
    expect(await boss({ first: { taunt: { label: 'Taunt', do: ['flair += 1'], again: true } } })).toEqual([]);
  });

  const rarely = { label: 'Lunge', do: [{ if: 'chance(0.00001)', then: [{ end: 'victory' }] }], goto: 'two' };
  const third = 'endings: { fled: { result: neutral, text: You run. } }';
  test.each([
    ['can end after one scene', { first: { trip: ends.die } }, 'ends as `defeat` after 1 turn'],
    ['can end so, very rarely', { first: { lunge: rarely } }, 'ends as `victory` after 1 turn'],
    ['can skip a scene', { first: { skip: { label: 'Skip', goto: 'three' } } }, 'after 3 turns'],
    ['has ten choices', { last: { ...ends, ...extra(8) } }, '`slug.four` has 10'],
    [
      'has one choice',
      { last: { go: { label: 'Go', do: [{ one_of: [{ end: 'victory' }, { end: 'defeat' }] }] } } },
      'has 1.',
    ],
    ['has a third ending', { last: { ...ends, run: { label: 'Run', end: 'fled' } }, more: third }, 'ends as `fled`'],
    ['cannot be beaten', { last: extra(2) }, 'some game to end as `victory`'],
    ['cannot kill', { last: { win: ends.win, also: ends.win } }, 'some game to end as `defeat`'],
  ])('fails if it %s', async (_, changes, words) => {
    const failures = await boss(changes);
    expect(failures).toEqual([expect.stringMatching(/^slug: /)]);
    expect(failures[0]).toContain(words);
  });
});

test('a mod of zoo passes with a new starter, another bank, and without the turtle', async () => {
  const mod = dedent(`
    animals:
      otter: { name: Otter, cost: 2000.5, babies: 3, food: 1.5, payoff: 0.1, starter: true, capacity: 1 }
    patch:
      variables: { bank: 500 }
      animals: { turtle: null }
      scenes: { market: { choices: { pass: { label: No }, buy: null } } }
      messages: { purchase: null }`);
  expect(await failuresOfMod('zoo', mod)).toEqual([]);
});

test('a mod of zoo fails with an event that faults', async () => {
  const mod = 'events: { audit: { deck: daily, do: bank /= count(zoo) - 4 } }';
  expect(await failuresOfMod('zoo', mod)).toEqual([expect.stringContaining('divides by zero')]);
});

test('a mod of honey passes with a new forest', async () => {
  const mod = dedent(`
    maps:
      glade:
        name: The Glade
        layout: |
          #########
          #@.h.f.H#
          #########`);
  expect(await failuresOfMod('honey', mod)).toEqual([]);
});
