import { Fault, Game, simulate, type Failure, type Pack } from 'turnwright';
import { expect, test } from 'vitest';
import { packOf } from '../../support/packs';
import { game, MARKET } from './games';

/** The place of the fault that a recording meets when it is played with text and views, as a player would. */
function replayed(pack: Pack, { recording }: Failure): string | undefined {
  try {
    const again = Game.begin(pack, JSON.parse(JSON.stringify(recording)));
    for (const answer of recording.answers) expect(again.answer(answer).error).toBeUndefined();
  } catch (error) {
    if (error instanceof Fault) return `${error.diagnostic.line}:${error.diagnostic.column}`;
    throw error;
  }
}

function expectReproduced(pack: Pack, failures: Failure[], count: number): void {
  expect(failures.map((failure) => replayed(pack, failure))).toEqual(
    failures.map(({ line, column }) => `${line}:${column}`),
  );
  expect(failures).toHaveLength(count);
}

test.each(['random', 'explore'] as const)('%s reports each fault once, by the shortest way', async (bot) => {
  const pack = await packOf(MARKET);
  const { failures } = simulate(pack, { bot, runs: 600, from: 50 });
  expectReproduced(pack, failures, 2);
  expect(failures.map(({ recording }) => recording.answers.join(' ')).sort()).toEqual([
    'risk risk haggle',
    'risk risk risk',
  ]);
});

test('a recording loses the answers that the fault does not need', async () => {
  const idle = Object.fromEntries([...'abcdefgh'].map((id) => [id, { label: id, goto: 'porch' }]));
  const pack = await packOf(
    game(
      {
        hall: { choices: { ...idle, burn: { label: 'Burn', do: ['logs -= 1', 'heat = 1 / logs'], again: true } } },
        porch: { choices: { back: { label: 'Back', goto: 'hall' } } },
      },
      { logs: 20, heat: 0 },
    ),
  );
  const { failures } = simulate(pack, { runs: 1, set: { logs: 10 } });
  expect(failures[0]!.turns).toBeGreaterThan(50);
  expect(failures[0]!.recording.answers).toEqual(Array(10).fill('burn'));
  expectReproduced(pack, failures, 1);
});

const go = { go: { label: 'Go', end: 'won' } };
const BAD = '${1 / zero}';

test.each<[string, Record<string, unknown>, string?]>([
  ['text', { text: BAD, choices: go }],
  ['a question', { question: BAD, choices: go }],
  ['a label', { choices: { go: { label: BAD, end: 'won' } } }],
  ['a reason', { choices: { ...go, no: { label: 'No', enabled: 'zero > 0', reason: BAD, end: 'won' } } }],
  ['one line of a pool', { do: { message: 'news' }, choices: go }, `messages: { news: [Fine., "${BAD}"] }`],
  ['a panel', { choices: go }, `panels: { side: { title: Side, rows: ["${BAD}"] } }`],
  ['an `accept`', { ask: { into: 'zero', integer: true, min: 0, max: 3, accept: '6 / answer > 2', end: 'won' } }],
  [
    'the answer to a fractional ask',
    { ask: { into: 'zero', min: '1 / 3', max: '1 / 3', do: 'zero /= zero - 1 / 3', end: 'won' } },
  ],
])('a fault in %s is found and reproduced', async (_, hall, more = '') => {
  const pack = await packOf(`${game({ hall }, { zero: 0 })}${more}\n`);
  expectReproduced(pack, simulate(pack, { runs: 30 }).failures, 1);
});

test('a watcher sees every prompt and ending, and can fail a run', async () => {
  const pack = await packOf(game({ hall: { choices: { ...go, stay: { label: 'Stay', again: true } } } }));
  let calls = 0;
  const { turns } = simulate(pack, { runs: 50, watch: () => void calls++ });
  expect(calls).toBe(turns + 50);

  const { failures } = simulate(pack, {
    watch(machine, answers) {
      if (machine.ending && answers > 2) throw new Fault('slow', machine.scene.at, 'Too slow.', 'Hurry.');
    },
  });
  expect(failures).toMatchObject([{ code: 'slow', recording: { answers: ['stay', 'stay', 'go'] } }]);
});
