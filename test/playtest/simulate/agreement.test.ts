import fc from 'fast-check';
import { simulate, solve } from 'turnwright';
import { expect, test } from 'vitest';
import { folderWith, turnwright } from '../../support/cli';
import { HEADER, packOf } from '../../support/packs';
import { timeless } from './games';

const SCENES = ['hall', 'yard', 'cave'];
const condition = fc.constantFrom('hp > 2', 'gold == 0', 'gold < hp', 'hp + gold != 4');
const change = fc.constantFrom('hp -= 1', 'hp += 1', 'gold += random(0, 2)', 'gold -= 1', 'hp -= pick([0, 0, 2])');
const exit = fc.oneof(
  { weight: 5, arbitrary: fc.constantFrom(...SCENES).map((scene) => ({ goto: scene })) },
  { weight: 1, arbitrary: fc.constantFrom({ end: 'won' }, { end: 'left' }, { draw: 'luck' }) },
);
const step = fc.oneof(
  change,
  fc.record({ if: fc.oneof(condition, fc.constantFrom('chance(0.3)', 'chance(0.85)')), then: change, else: change }),
  fc.record({
    one_of: fc.array(fc.record({ weight: fc.integer({ min: 1, max: 4 }), do: change }), { minLength: 1, maxLength: 3 }),
  }),
);
const block = fc
  .tuple(fc.array(step, { maxLength: 2 }), exit)
  .map(([steps, way]) => ({ do: ['gold += 0', ...steps], ...way }));
const limit = fc.oneof(
  fc.constant({}),
  fc.record({ when: condition }),
  fc.record({ enabled: condition }),
  fc.constant({ once: true }),
);
const choices = fc.tuple(block, fc.array(fc.tuple(limit, block), { maxLength: 2 })).map(([first, more]) => ({
  choices: Object.fromEntries(
    [first, ...more.map(([keys, rest]) => ({ ...keys, ...rest }))].map((choice, index) => [
      `c${index}`,
      { label: 'Go', ...choice },
    ]),
  ),
}));
const ask = block.map((rest) => ({
  ask: { into: 'gold', integer: true, min: 0, max: 'hp', accept: 'answer != 2', ...rest },
}));
// Every scene may end the game, so that no pack has a trap.
const scene = fc
  .oneof(choices, choices, ask)
  .map((prompt) => ({ do: { if: 'chance(0.1)', then: { end: 'left' } }, ...prompt }));

const packs = fc.tuple(scene, scene, scene).map(
  ([hall, yard, cave]) => `${HEADER}variables:
  hp: { start: 3, min: 0, max: 5 }
  gold: { start: 1, min: 0, max: 5 }
scenes: ${JSON.stringify({ hall, yard, cave })}
events:
  find: { deck: luck, chance: 0.2, do: gold += 2, goto: hall }
  fall: { deck: luck, weight: 2, do: hp -= 1, goto: cave }
  rest: { deck: luck, once: true, do: hp += 2, goto: yard }
endings:
  won: { when: gold >= 4, result: win, text: Won., score: hp / 3 }
  dead: { when: hp == 0, result: lose, text: Dead. }
  left: { result: neutral, text: Left. }
`,
);

const RUNS = 4000;
/** Four and a half standard errors, and a little for outcomes so rare that the normal curve does not fit. */
const margin = (chance: number) => 4.5 * Math.sqrt(Math.abs(chance * (1 - chance)) / RUNS) + 3 / RUNS;

test('simulate agrees with solve within sampling error', async () => {
  const property = fc.asyncProperty(packs, fc.nat(), async (text, seed) => {
    const pack = await packOf(text);
    const { random, best, minTurns } = solve(pack, { sees: 'all' });
    const played = simulate(pack, { runs: RUNS, seed });
    expect(played).toMatchObject({ failures: [], unfinished: 0 });
    for (const [id, chance] of Object.entries(random.endings))
      expect(Math.abs(played.endings[id]! / RUNS - chance), id).toBeLessThan(margin(chance));
    // One turn in ten ends the game, which bounds the spread of its length.
    expect(Math.abs(played.turns / RUNS - random.expectedTurns!)).toBeLessThan((4.5 * 10) / Math.sqrt(RUNS));
    expect(played.turnsPerRun!.min).toBe(minTurns);
    expect(Math.abs(simulate(pack, { runs: RUNS, seed, bot: 'smart', sees: 'all' }).winRate - best.win)).toBeLessThan(
      margin(best.win),
    );
  });
  await fc.assert(property, { seed: 6, numRuns: 30 });
});

test.each(['random', 'explore', 'smart'])('--jobs changes nothing for %s', (bot) => {
  const property = fc.property(packs, fc.nat(), fc.integer({ min: 2, max: 3 }), (text, seed, jobs) => {
    const cwd = folderWith({ 'pack.yaml': text });
    const args = ['simulate', '.', '--bot', bot, '--runs', '5000', '--seed', String(seed), '--format', 'json'];
    const [one, many] = [1, jobs].map((each) =>
      JSON.parse(turnwright([...args, '--jobs', String(each)], { cwd }).stdout),
    );
    expect(one.runs).toBe(5000);
    expect(timeless(many)).toBe(timeless(one));
  });
  fc.assert(property, { seed: bot.length, numRuns: 1, endOnFailure: true });
});
