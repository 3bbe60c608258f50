import fc from 'fast-check';
import { expect, it } from 'vitest';
import { modelled } from './support';

const SIZE = 5;
/** A target is a scene, or past those `won` and `lost`. */
const outcome = fc.record({
  target: fc.oneof(fc.nat(SIZE - 1), fc.nat(SIZE + 1)),
  weight: fc.integer({ min: 1, max: 3 }),
});
const action = fc.array(outcome, { minLength: 1, maxLength: 3 });
const scenes = fc.array(fc.array(action, { minLength: 1, maxLength: 3 }), { minLength: SIZE, maxLength: SIZE });

type Action = { target: number; weight: number }[];
type Matrix = number[][];

const name = (scene: number): string => (scene === 0 ? 'hall' : `s${scene}`);
const exit = (target: number) => (target < SIZE ? { goto: name(target) } : { end: target === SIZE ? 'won' : 'lost' });
const steps = (outcomes: Action) => [{ one_of: outcomes.map(({ target, weight }) => ({ weight, ...exit(target) })) }];

/** A scene with one action has no prompt. */
function yamlOf(all: Action[][]): string {
  const written = all.map((actions, scene) => {
    const choices = Object.fromEntries(actions.map((each, index) => [`c${index}`, { label: 'Go', do: steps(each) }]));
    return [name(scene), actions.length === 1 ? { do: steps(actions[0]!) } : { choices }];
  });
  return `scenes: ${JSON.stringify(Object.fromEntries(written))}`;
}

/** Where play is after 2^30 steps, and the prompts on the way, when each scene picks evenly among its actions. */
function farFuture(all: Action[][]): { ends: number[]; turns: number } {
  let matrix: Matrix = Array.from({ length: SIZE + 2 }, (_, from) => {
    const row = Array.from({ length: SIZE + 2 }, (_, to) => Number(from >= SIZE && to === from));
    for (const outcomes of all[from] ?? []) {
      const total = outcomes.reduce((sum, { weight }) => sum + weight, 0);
      for (const { target, weight } of outcomes) row[target]! += weight / total / all[from]!.length;
    }
    return row;
  });
  let turns = matrix.map((_, scene) => Number((all[scene]?.length ?? 0) > 1));
  const dot = (row: number[], values: number[]): number => row.reduce((sum, p, to) => sum + p * values[to]!, 0);
  for (let doubling = 0; doubling < 30; doubling++) {
    turns = turns.map((sofar, from) => sofar + dot(matrix[from]!, turns));
    const columns = matrix.map((_, to) => matrix.map((row) => row[to]!));
    const squared = matrix.map((row) => columns.map((column) => dot(row, column)));
    matrix = squared.map((row) => row.map((p) => p / row.reduce((sum, each) => sum + each)));
  }
  return { ends: matrix[0]!.slice(SIZE), turns: turns[0]! };
}

const policies = (all: Action[][]): Action[][][] =>
  all.reduce<Action[][][]>(
    (sofar, actions) => sofar.flatMap((policy) => actions.map((one) => [...policy, [one]])),
    [[]],
  );

it('agrees with powers of the matrix, and with trying every policy', async () => {
  await fc.assert(
    fc.asyncProperty(scenes, async (all) => {
      const { best, random, traps } = await modelled(yamlOf(all));
      const { ends, turns } = farFuture(all);
      expect(random.endings.won).toBeCloseTo(ends[0]!, 11);
      expect(random.endings.lost).toBeCloseTo(ends[1]!, 11);
      expect(traps > 0).toBe(ends[0]! + ends[1]! < 1 - 1e-9);
      if (traps === 0) expect(random.expectedTurns).toBeCloseTo(turns, 8);
      expect(best.win).toBeCloseTo(Math.max(...policies(all).map((policy) => farFuture(policy).ends[0]!)), 11);
    }),
    { seed: 6, numRuns: 60 },
  );
});
