import { solve, storyMap } from 'turnwright';
import { expect, test } from 'vitest';
import { SceneGraph } from '../../../packages/engine/src/lint/graph';
import { load, packOf } from '../../support/packs';

const ENDINGS = 'endings: { won: { result: win, text: Won. }, lost: { result: lose, text: Lost. } }';
const game = (size: number, hall: string, event: (index: number) => string) =>
  `${ENDINGS}\nvariables: { n: 0 }\nscenes:\n  hall: { do: [n = 0], ${hall} }\nevents:\n` +
  Array.from({ length: size }, (_, index) => `  e${index}: { deck: cards, ${event(index)} }\n`).join('');

const ONE_PROMPT = 'choices: { go: { label: Go, do: [draw: cards], end: lost } }';
const everyFourth = (index: number) => `end: ${index % 4 === 0 ? 'won' : 'lost'}`;

test('events that draw from their own deck take a route each', async () => {
  const choices = (index: number) =>
    `choices: { go: { label: Go, draw: cards }, stop: { label: Stop, ${everyFourth(index)} } }`;
  const { pack, diagnostics } = await load(game(1200, 'draw: cards', choices));
  expect(diagnostics).toEqual([]);
  expect([...new SceneGraph(pack!.program).routes.values()].flat().length).toBe(2401);
  expect(storyMap(pack!).split('\n').length).toBeLessThan(6 * 1200);
  const { best, random } = solve(pack!, { sees: 'all' });
  expect(best.win).toBeCloseTo(1, 12);
  expect(random.win).toBeCloseTo(0.25, 12);
});

test('one prompt with a deck of 10,000 is solved', async () => {
  const pack = await packOf(game(10_000, ONE_PROMPT, (index) => `when: n == 0, ${everyFourth(index)}`));
  expect(solve(pack).random.win).toBeCloseTo(0.25, 12);
});

test.each([
  ['chances', (index: number) => `chance: 0.002, ${everyFourth(index)}`, 0.1],
  ['chances that add up to more than 1', (index: number) => `chance: 0.1, ${everyFourth(index)}`, 0.25],
  ['conditions', (index: number) => `chance: 0.002, when: n < ${index % 8}, ${everyFourth(index)}`, 0.05],
  ['dice of their own', () => 'do: [{ if: chance(0.3), then: [end: won] }], end: lost', 0.3],
  ['nothing eligible', () => 'when: n > 0, end: won', 0],
])('the odds of a large deck with %s are exact', async (_, event, win) => {
  expect(solve(await packOf(game(200, ONE_PROMPT, event))).random.win).toBeCloseTo(win, 12);
});
