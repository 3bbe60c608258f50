import fc from 'fast-check';
import { Game, packSchema, simulate, solve, storyMap, type Pack } from 'turnwright';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { load, packOf, playSaving, someAnswer } from '../support/packs';
import { runs, TIMEOUT } from './arbitraries';
import { stories } from './stories';

const packFrom = (text: string) => packOf({ 'pack.yaml': text });

function someGame(pack: Pack, seed: number) {
  const game = Game.start(pack, { seed });
  const views = [game.view()];
  while (game.view().prompt) {
    const { choices } = game.view().prompt!;
    const roll = Math.abs(Math.imul(seed + views.length, 0x9e3779b1) >> 8);
    const open = choices?.flatMap(({ enabled }, index) => (enabled ? String(index + 1) : []));
    views.push(game.answer(open?.[roll % open.length] ?? someAnswer(game.view(), roll)));
  }
  return { game, views };
}

test('the stories use every part of the format', () => {
  const all = fc.sample(stories, { numRuns: 30, seed: 1 }).join('').replace(/\s+/g, '');
  const parts = `"hooks":{" "alarm" "sequence" "cycle" "shuffle" "first_of" "next" "done" "again":"a" "ask" visits( chosen( rest()
    .play( above( shuffle( row[0]= "step_back" "met" "markup":true "cinpets"`;
  expect(parts.split(/\s+/).filter((part) => !all.includes(part))).toEqual([]);
});

test('saving anywhere changes nothing, and undo restores', { timeout: TIMEOUT }, async () => {
  const property = fc.asyncProperty(stories, fc.nat(), async (text, first) => {
    const pack = await packFrom(text);
    for (let seed = first; seed < first + 4; seed++) {
      const { game, views } = someGame(pack, seed);
      expect(playSaving(pack, game.recording().answers, { seed }).view).toEqual(views.at(-1));
      for (const view of views.slice(0, -1).reverse()) expect(game.undo()).toEqual(view);
    }
  });
  await fc.assert(property, runs(25));
});

test('`solve` agrees with `simulate`, and loses nothing by merging counts', { timeout: TIMEOUT }, async () => {
  const games = 600;
  const property = fc.asyncProperty(stories, async (text) => {
    const { pack, diagnostics } = await load({ 'pack.yaml': text });
    if (!pack) return expect(diagnostics).toEqual([]);
    const exact = solve(pack);
    // What the lints call unreachable is so, and they find no dead end where there is none.
    const isMissed = (line: number) => exact.unreached.some((each) => each.line === line);
    const wrong = diagnostics.filter(
      ({ code, line }) => code === 'dead-end' || (code === 'unreachable-scene' && !isMissed(line)),
    );
    expect(wrong).toEqual([]);
    const sample = simulate(pack, { runs: games });
    expect([exact.faults, exact.traps, sample.failures, sample.unfinished]).toEqual([[], 0, [], 0]);
    const { win } = exact.random;
    expect(Math.abs(sample.winRate - win)).toBeLessThanOrEqual(
      5 * Math.sqrt(Math.abs(win * (1 - win)) / games) + 2 / games,
    );
    expect(sample.turnsPerRun!.min).toBeGreaterThanOrEqual(exact.minTurns!);
    expect(sample.turnsPerRun!.max).toBeLessThanOrEqual(exact.maxTurns!);
    const unseen = sample.coverage.unseen.map(({ id }) => id);
    expect(exact.unreached.filter(({ kind, id }) => kind !== 'ending' && !unseen.includes(id))).toEqual([]);

    const countReadings = pack.program.countReadings.map(({ counter }) => ({ counter, limit: Infinity }));
    const whole = solve({ ...pack, program: { ...pack.program, countReadings } });
    expect(whole.random.win).toBeCloseTo(win, 10);
    expect(whole.best.win).toBeCloseTo(exact.best.win, 10);
  });
  await fc.assert(property, runs(20));
});

test("the editor's schema accepts them, and the map and the bots take them", { timeout: TIMEOUT }, async () => {
  const validators = new Map<boolean, ReturnType<Ajv['compile']>>();
  const property = fc.asyncProperty(stories, async (text) => {
    const pack = await packFrom(text);
    const hasMap = text.includes('"grid"');
    if (!validators.has(hasMap)) validators.set(hasMap, new Ajv({ strict: false }).compile(packSchema(pack)));
    const validate = validators.get(hasMap)!;
    expect(validate(JSON.parse(text)) || validate.errors).toBe(true);
    expect(storyMap(pack)).toContain('scene_hall');
    for (const bot of ['explore', 'smart'] as const) expect(simulate(pack, { runs: 5, bot }).failures).toEqual([]);
  });
  await fc.assert(property, runs(8));
});
