import { Game, solve } from 'turnwright';
import { expect, test } from 'vitest';
import { HEADER, load, packOf, play } from '../../support/packs';

const packWith = (steps: string) => `${HEADER}
variables: { wins: { start: 0, remember: true }, gold: 0 }
routines: { leave: { do: [{ goto: hall }] } }
scenes:
  hall:
    choices:
      dig: { label: Dig, do: [gold += 1], again: true }
      stop: { label: Stop, end: home }
endings:
  home: { when: gold > 1, result: win, text: Home., do: [${steps}], score: 10 * wins }
`;

test.each([[['stop']], [['dig', 'dig']]])(
  "an ending's steps run once, between its text and its score: %s",
  async (answers) => {
    const pack = await packOf(packWith('wins += 1, { say: "Win ${wins}." }'));
    const { game, view } = play(pack, answers);
    expect(view).toMatchObject({ text: ['Home.', 'Win 1.'], variables: { wins: 1 }, ending: { score: 10 } });
    expect(Game.restore(pack, game.save()).view()).toEqual(view);
    expect(game.undo()!.variables.wins).toBe(0);
  },
);

test('their dice leave the odds exact', async () => {
  const { random } = solve(await packOf(packWith('"wins += random(1, 6)"')));
  expect(random.win).toBeCloseTo(1, 12);
  expect(random.expectedTurns).toBeCloseTo(1.5, 12);
});

test.each(['{ goto: hall }', '{ end: home }', 'leave()'])('they can take no exit, such as %s', async (step) => {
  const { diagnostics } = await load(packWith(`wins += 1, ${step}`));
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toMatchObject([{ code: 'misplaced-key' }]);
});
