import { join } from 'node:path';
import { Game, runTests, simulate, walkthrough, type Pack, type WalkthroughOptions } from 'turnwright';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../../support/cli';
import { bundled, packOf, play } from '../../support/packs';
import { game, winIf } from '../simulate/games';

/** Finds a game, and holds it to what ordinary play makes of its answers. */
function found(pack: Pack, options: WalkthroughOptions = {}) {
  const result = walkthrough(pack, options);
  if (!result.found) throw new Error(`none found: ${JSON.stringify(result.searched)}`);
  const played = Game.begin(pack, JSON.parse(JSON.stringify(result.recording)));
  for (const answer of result.answers) expect(played.answer(answer).error).toBeUndefined();
  expect(played.view().ending?.id ?? null).toBe(result.ending);
  return result;
}

const hard = (name: string) => bundled(join(ROOT, 'test/fixtures/hard', name));
const DOORS = game(
  {
    hall: {
      choices: {
        idle: { label: 'Idle', do: 'idled += 1', again: true },
        key: { label: 'Key', once: true, do: 'has_key = true', again: true },
        door: { label: 'Door', when: 'has_key', goto: 'yard' },
        quit: { label: 'Quit', end: 'lost' },
      },
    },
    yard: { choices: { back: { label: 'Back', goto: 'hall' }, out: { label: 'Out', end: 'won' } } },
  },
  { idled: 0, has_key: false },
);

describe('a bundled game is won', () => {
  test('against every boss', async () => {
    const pack = await bundled('boss');
    for (const { scene } of pack.program.decks.get('bosses')!.events)
      expect(found(pack, { start: scene.id }).ending).toBe('victory');
  });

  test('in every forest', async () => {
    const pack = await bundled('honey');
    for (const { id } of pack.program.kinds.find((kind) => kind.id === 'maps')!.entries)
      expect(found(pack, { start: 'set_out', set: { forest: id }, maxWork: 4_000_000 }).ending).toBe('feast');
  });

  test('in Safari', async () => {
    expect(found(await bundled('zoo-safari')).ending).toBe('saved');
  });
});

// The search wins the barrow in nearly 9,000 answers, and most cuts make some later fight go wrong.
test.each([
  ['barrow', {}, 1500],
  ['ferry', { might: -2 }, 250],
])('%s is won, though random play never is, and the win is shortened', async (name, set, most) => {
  const pack = await hard(name);
  expect(simulate(pack, { set, runs: 50 }).winRate).toBe(0);
  expect(found(pack, { set, maxWork: 25_000_000 }).answers.length).toBeLessThan(most);
});

test('detours are cut out, and the same options give the same game', async () => {
  const pack = await packOf(DOORS);
  expect(found(pack)).toMatchObject({ seed: 1, answers: ['key', 'door', 'out'], ending: 'won' });
  expect(walkthrough(pack)).toEqual(walkthrough(pack));
  expect(found(pack, { to: 'lost', seed: 9 })).toMatchObject({ seed: 9, answers: ['quit'] });
  expect(found(pack, { goal: 'idled == 3' })).toMatchObject({ answers: ['idle', 'idle', 'idle'], ending: null });
  expect(() => walkthrough(pack, { to: 'wun' })).toThrow(/no ending called `wun`/);
});

test('a game from a save has its dice, and no seed', async () => {
  const pack = await packOf(DOORS);
  const result = found(pack, { load: play(pack, ['key']).game.save() });
  expect(result.answers).toEqual(['door', 'out']);
  expect(result).not.toHaveProperty('seed');
});

test('luck is found among the seeds, and a long count is seen through', async () => {
  const lucky = await packOf(game({ hall: { choices: { go: { label: 'Go', ...winIf('random(1, 1000) == 7') } } } }));
  expect(found(lucky).answers).toEqual(['go']);
  const on = { label: 'On', do: ['n += 1', { if: 'n == 300', then: { end: 'won' } }], again: true };
  const long = await packOf(game({ hall: { choices: { on, off: { label: 'Off', end: 'lost' } } } }, { n: 0 }));
  expect(found(long).answers).toHaveLength(300);
});

describe('a secret', () => {
  const decoys = Array.from({ length: 40 }, (_, index) => `'decoy ${index}'`).join(', ');
  test.each([
    ['in a list', {}, "lower(word) in ['an egg', 'egg']"],
    ['in a variable that play fills', { do: "secret = pick(['ash', 'elm']) + '-tree'" }, 'word == secret'],
  ])('%s is tried, by the bots too', async (_, before, condition) => {
    const hall = { do: { if: `secret in [${decoys}]`, then: { end: 'lost' } }, goto: 'gate' };
    const gate = { ...before, ask: { into: 'word', ...winIf(condition) } };
    const pack = await packOf(game({ hall, gate }, { word: '', secret: '' }));
    expect(found(pack).answers).toHaveLength(1);
    expect(simulate(pack, { bot: 'smart', runs: 10, sees: 'all' }).winRate).toBe(1);
    expect(simulate(pack, { bot: 'explore', runs: 50 }).winRate).toBeGreaterThan(0);
  });
});

test('a search that fails says how far it came, and whether that is proof', async () => {
  const shut = await packOf(DOORS.replace('"has_key = true"', '"has_key = false"'));
  expect(walkthrough(shut, { maxWork: 100_000 })).toMatchObject({
    found: false,
    impossible: false,
    endings: ['lost'],
    furthest: { scene: 'hall' },
    unseen: expect.arrayContaining([expect.objectContaining({ kind: 'scene', id: 'yard' })]),
  });
  const never = await packOf(game({ hall: { choices: { go: { label: 'Go', ...winIf('random(1, 6) == 7') } } } }));
  expect(walkthrough(never)).toMatchObject({ found: false, impossible: true });
});

test('a test may demand that an ending can be reached', async () => {
  const tests = [
    { walkthrough: 'won' },
    { walkthrough: { to: ['won', 'lost'] } },
    { goal: 'has_key', walkthrough: {} },
  ];
  const failing = { start: 'yard', goal: 'idled < 0', walkthrough: {} };
  const pack = await packOf(
    `${DOORS}tests: ${JSON.stringify([...tests, failing].map((each) => ({ name: 'T', ...each })))}`,
  );
  const results = [...runTests(pack, { maxWork: 1_000_000 })];
  expect(results.map(({ status }) => status)).toEqual(['passed', 'passed', 'passed', 'failed']);
  expect(results[1]!.notes).toEqual(['won in 3 answers, seed 1', 'lost in 1 answer, seed 1']);
  expect(results[3]!.failures[0]!.message).toMatch(/^Expected some game to meet the goal, but none was found in/);
});

test('the work on a long story grows with its length, and no faster', async () => {
  const workFor = async (length: number): Promise<number> => {
    const scenes = Array.from({ length }, (_, index) => {
      const on = { label: 'On', ...(index < length - 1 ? { goto: `page${index + 1}` } : { end: 'won' }) };
      return [index > 0 ? `page${index}` : 'hall', { choices: { on, off: { label: 'Off', end: 'lost' } } }];
    });
    return found(await packOf(game(Object.fromEntries(scenes)))).searched.work;
  };
  expect(await workFor(2000)).toBeLessThan(6 * (await workFor(500)));
});
