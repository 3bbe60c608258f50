import { runTests, testText } from 'turnwright';
import { describe, expect, test } from 'vitest';
import { dedent, DONE, HEADER, load, packOf, play } from '../../support/packs';
import { messagesOf, withTests } from './support';

const fight = (hp: number) =>
  `${HEADER}${DONE}${dedent(`
    variables: { hp: ${hp}, rests: 0, name: "" }
    scenes:
      hall:
        choices:
          hit: { label: Hit, do: [hp -= 1, { if: hp <= 0, then: { goto: loot } }], again: true }
          rest: { label: Rest, do: rests += 1, again: true }
          trip: { label: Trip, do: hp = 1 / rests, again: true }
          flee: { label: Flee, end: done }
      loot: { ask: { into: name, end: done } }`)}`;

describe('until', () => {
  test.each([
    '{ answer: hit, until: hp <= 2, expect: hp == 2 }',
    '{ answer: hit, until: { at: loot }, expect: hp == 0 }',
    '{ answer: [hit, rest], until: hp == 3, expect: rests == 1 }',
    '{ until: hp == 5, answer: flee, at: hall }',
    '{ answer: hit, until: { ending: done }, expect: "name == \'hit\'" }',
  ])('%s', async (step) => {
    expect(await messagesOf(`play: [${step}]`, fight(5))).toEqual([]);
  });

  test.each([
    ['rest', 'Expected `hp == 0` to hold, but after 1,000 answers `hp` is `5`.'],
    ['flee', 'Expected `hp == 0` to hold, but the game has ended as `done` after 1 answer.'],
  ])('fails where %s never gets there', async (answer, message) => {
    expect(await messagesOf(`play: { answer: ${answer}, until: hp == 0 }`, fight(5))).toEqual([message]);
  });

  test('needs an answer', async () => {
    const { diagnostics } = await load(withTests('- { name: T, play: { until: hp == 0 } }', fight(5)));
    expect(diagnostics).toMatchObject([{ code: 'missing-key' }]);
  });
});

describe('a test that is written from a game', () => {
  const statusOn = async (game: string, text: string) =>
    [...runTests(await packOf({ 'pack.yaml': game, 'tests.yaml': text }))].map(({ status }) => status);

  test.each(['null', '007', '', '"a": [b] #c', '${hp}'])(
    'passes with the answer %j, also after tuning',
    async (name) => {
      const pack = await packOf(fight(4));
      const { game } = play(pack, ['hit', 'hit', 'hit', 'hit', name], { seed: 7, set: { rests: 2 } });
      const text = testText(pack, game.recording());
      expect(await statusOn(fight(4), text)).toEqual(['passed']);
      expect(await statusOn(fight(9), text)).toEqual(['passed']);
      expect(await statusOn(fight(4).replace('goto: loot', 'end: done'), text)).toEqual(['failed']);
    },
  );

  test('fails until the fault that the game met is mended', async () => {
    const text = testText(await packOf(fight(4)), { seed: 1, answers: ['hit', 'trip'] });
    expect(await statusOn(fight(4), text)).toEqual(['failed']);
    expect(await statusOn(fight(4).replace('1 / rests', '1'), text)).toEqual(['passed']);
  });
});
